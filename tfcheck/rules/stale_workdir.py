from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses.failures import current
from tfcheck.analyses.plans import planned
from tfcheck.analyses.predicted import stale
from tfcheck.analyses.present import was_just_edited
from tfcheck.errors.phases import Phase
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import with_value
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Difference, Effect, Plan
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import text
from tfcheck.model.workdir import Config, StrayFile, Workdir
from tfcheck.plan.predict import predict
from tfcheck.remedies import commands, edits, patches
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case

_BEFORE_CONNECT = ("unresolved-reference", "creation-result-unknown", "credentials-error")


@rule("stale-workdir", Severity.WARNING, explains=("prevent-destroy-conflict",), outranks=("immutable-field-changed",))
def stale_workdir(case: Case) -> Iterator[Diagnosis]:
    """`main.tf.json` no longer matches the resource's spec.

    What it means:
    Terraform uses a configuration that differs from the spec, so its plan and its errors may be out of date. A `.tf`
    file left in the workdir has the same effect, because Terraform loads it too. A scan of a cluster also reports a
    workdir whose resource is gone.

    Why it happens:
    upjet rewrites the file on every reconcile that gets far enough. It is normally behind while an apply or destroy
    runs, while the resource is paused or blocked, while references or credentials fail, for one reconcile after late
    initialisation, and on a replica that is not the leader.

    What to do:
    Remove the reason, or wait one reconcile and check again. Never edit the file: upjet overwrites it.

    When it is wrong:
    The manifest and the workdir may have been copied at different moments.
    """
    workdir = case.workdir
    if workdir is None or workdir.config is None:
        return
    if workdir.orphaned:
        yield _orphan(workdir)
        return
    strays = [stray for stray in workdir.stray_files if stray.overrides or workdir.address not in stray.addresses]
    if strays:
        yield _stray_files(case, strays)
    if case.resource and case[stale]:
        yield _lagging(case, case.resource, workdir.config)
    if case.resource and case.resource.init_provider and case.resource.created_here and not case.is_preview:
        yield from _initial_values_dropped(case, case.resource, workdir.config)


def _initial_values_dropped(case: Case, resource: KubeObject, config: Config) -> Iterator[Diagnosis]:
    """The diagnosis of initProvider values that main.tf.json lacks, as with providers made from upjet's template."""
    dropped = [
        Difference((name,), value, case.recorded.get(name), Effect.UNKNOWN, case.facts.at((name,)))
        for name, value in case.initial.items()
        if value and name not in config.arguments and name not in case.spec and case.recorded.get(name) != value
    ]
    if dropped and case.recorded and not config.ignore_changes:
        names = fields(case, dropped)
        summary = f"Move {names} to forProvider, where it is enforced."
        yield Diagnosis(
            f"initProvider never reaches main.tf.json in this provider, so the external resource lacks {names}",
            clues=[Clue(config.source, f"it has neither {names} nor ignore_changes")],
            differences=dropped,
            remedies=[
                edits.edit(case, "review", summary, patches.enforce(case, [(e.path, e.wanted) for e in dropped]))
            ],
        )


def _plan_after_resync(case: Case, config: Config) -> Plan | None:
    arguments = config.arguments
    for difference in case[stale]:
        arguments = with_value(arguments, difference.path, difference.wanted)
    return predict(case.facts, replace(config, arguments=arguments), case.state) if case.state else None


def _lagging(case: Case, resource: KubeObject, config: Config) -> Diagnosis:
    names = fields(case, case[stale])
    reason = _legitimate_reason(case, resource)
    summary = f"main.tf.json is behind the spec in {names}" + (f" because {reason}" if reason else "")
    plan, after = case[planned], _plan_after_resync(case, config)
    will_block = after is not None and after.blocked and after.untainted is None
    if will_block:
        summary += "; once it catches up, the plan is a refused replacement"
    elif after and plan and plan.blocked and not after.blocked:
        summary += "; once it catches up, the refusal clears"
    advice = "Wait for that to end." if reason else "Wait one reconcile, then check a fresh copy from the leader pod."
    remedies = [Remedy("safe", advice, commands.look(case.identity))]
    if will_block and after:
        remedies.append(Remedy("safe", f"Put {fields(case, after.forcing)} back before then."))
    clues = [Clue(config.source, f"it differs from generation {resource.generation or '?'} of the spec")]
    if after:
        clues.append(Clue(case.source, f"with the spec's values the plan would be: {after.action}"))
    return Diagnosis(
        summary,
        confirmed=True,
        clues=clues,
        differences=case[stale],
        actual_in="main.tf.json",
        remedies=remedies,
        severity=Severity.INFO if reason and not will_block else None,
    )


def _legitimate_reason(case: Case, resource: KubeObject) -> str | None:
    operation = resource.conditions.get("AsyncOperation")
    if operation and operation.reason == "Ongoing":
        return "an apply or destroy is still running"
    if resource.paused:
        return "the resource is paused"
    if was_just_edited(case):
        return "the spec has just been edited"
    if any(each.phase is Phase.CONNECT or each.code in _BEFORE_CONNECT for each in case[current]):
        return "the reconcile fails before the file is written"
    state = case.workdir.attributes if case.workdir else {}
    if case.allows("LateInitialize") and all(
        each.actual is None and len(each.path) == 1 and each.wanted == state.get(str(each.path[0]))
        for each in case[stale]
    ):
        return "late initialisation has just filled the spec"
    return None


def _stray_files(case: Case, strays: list[StrayFile]) -> Diagnosis:
    names = [stray.source.rpartition("/")[2] for stray in strays]
    return Diagnosis(
        f"Terraform also loads {listed(names)}, which upjet did not write",
        confirmed=True,
        clues=[
            Clue(
                stray.source, f"it {'overrides' if stray.overrides else 'adds'} {listed(stray.addresses) or 'settings'}"
            )
            for stray in strays
        ],
        remedies=[
            Remedy(
                "review",
                f"Remove it unless you need it there.{commands.where_to_run(case)}",
                commands.remove_files(case, names),
            )
        ],
        severity=None if any(stray.addresses for stray in strays) else Severity.INFO,
    )


def _orphan(workdir: Workdir) -> Diagnosis:
    left_behind = text(workdir.attributes.get("id"))
    advice = (
        f"Check if {left_behind} is still in the cloud: nothing manages it now." if left_behind else "Nothing to do."
    )
    return Diagnosis(
        "its managed resource no longer exists, which happens when the finalizer is removed by hand",
        clues=[
            Clue(f"pod {workdir.pod.name}" if workdir.pod else workdir.source, f"no resource has the UID {workdir.uid}")
        ],
        remedies=[Remedy("safe", f"{advice} The folder is removed when the pod restarts.")],
        severity=None if left_behind else Severity.INFO,
    )

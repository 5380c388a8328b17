from collections.abc import Iterator, Sequence
from functools import partial

from tfcheck.analyses.cloud import is_borne_out
from tfcheck.analyses.condition import cloud_status
from tfcheck.analyses.failures import blocking
from tfcheck.analyses.pending import unapplied
from tfcheck.analyses.present import was_just_edited
from tfcheck.knowledge.vocabulary import StatusVerdict
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import value_at
from tfcheck.model.phrases import agree, listed
from tfcheck.model.plan import Difference, Effect, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import text
from tfcheck.plan.align import zeros_overridden
from tfcheck.preview.doubts import edit_of
from tfcheck.remedies import commands, edits, patches
from tfcheck.rules._rule import Diagnosis, Signal, divisible, rule
from tfcheck.rules._wording import fields, knowledge_clue
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import LONGEST_OPERATION, time_since


@rule("update-not-applied", Severity.WARNING, explains=("update-loop",))
def update_not_applied(case: Case) -> Iterator[Diagnosis]:
    """A spec change is accepted but has not taken effect.

    What it means:
    The resource reports no error, but its status still differs from its spec.

    Why it happens:
    The cloud has queued the change for a maintenance window, the provider has not reconciled this generation, or the
    provider ignores changes to the field. initProvider also overrides a false, 0 or empty string in forProvider, and
    late initialisation restores a field that a previewed manifest removes.

    What to do:
    Wait for the window, or ask for the change to be applied at once. Otherwise look at the events and the provider pod.

    When it is wrong:
    The evidence may be from the moment between an edit and its update, or the cloud may format the value differently.
    """
    resource = case.resource
    if resource is None or case.deleting or not case.allows("Update"):
        return
    if restored := edit_of(case).written_back:
        yield _written_back(case, restored)
    yield from _overridden(case, resource) if resource.init_provider else ()
    waiting = [] if case[blocking] else case[unapplied]
    deferred = [e for e in waiting if (on := e.attribute.deferred_unless) and text(case.spec.get(on)) != "true"]
    if deferred and not resource.paused:
        yield _deferred(case, deferred)
        waiting = without(waiting, deferred)
    yield from divisible(waiting, partial(_waiting, case, resource))


def _written_back(case: Case, restored: Sequence[str]) -> Diagnosis:
    names, it = listed(restored), agree(restored, "it", "them")
    return Diagnosis(
        f"removing {names} has no effect: late initialisation writes the cloud's value back to the spec",
        clues=[Clue(case.source, f"the policies allow LateInitialize, and the {case.actual_view} has {names}")],
        paths=[(case.facts.root.member(name).name,) for name in restored],
        remedies=[Remedy("safe", f"Set {it} to the value you want, even an empty one. Do not omit {it}.")],
    )


def _overridden(case: Case, resource: KubeObject) -> Iterator[Diagnosis]:
    zeros = zeros_overridden(case.aligned(resource.for_provider), case.initial)
    lost = [Difference(path, zero, initial, Effect.UPDATE, case.facts.at(path)) for path, zero, initial in zeros]
    if lost := [each for each in lost if value_at(case.recorded, each.path) != each.wanted]:
        names = fields(case, lost)
        pointers = [patches.pointer("spec", "initProvider", *case.spec_path(each.path)[0]) for each in lost]
        removals = [{"op": "remove", "path": each} for each in pointers]
        yield Diagnosis(
            f"{names} is not applied: initProvider overrides a zero value in forProvider",
            clues=[Clue(resource.source, f"initProvider sets {names} too")],
            differences=lost,
            actual_in="initProvider",
            remedies=[edits.edit(case, "review", f"Remove {names} from initProvider.", removals)],
        )


def _clues(case: Case, waiting: list[Difference]) -> list[Clue]:
    names = fields(case, waiting)
    clues = [Clue(case.source, f"the status has another value for {names}, and no condition reports an error")]
    if case.cloud and is_borne_out(case, waiting):
        clues.append(Clue(case.cloud.source, "the cloud does not have the wanted value either"))
    return clues


def _deferred(case: Case, waiting: list[Difference]) -> Diagnosis:
    attribute, names = waiting[0].attribute, fields(case, waiting)
    switch, at_once = case.field((attribute.deferred_unless,)), [((attribute.deferred_unless,), True)]
    return Diagnosis(
        f"the change of {names} is waiting for the maintenance window, because {switch} is not true",
        confirmed=is_borne_out(case, waiting),
        clues=[
            *_clues(case, waiting),
            knowledge_clue(case, attribute.source, f"such changes wait unless {switch} is set"),
        ],
        differences=waiting,
        remedies=[
            Remedy("safe", "Wait for the window."),
            edits.edit(case, "review", f"Or set {switch} and accept the downtime.", patches.set_to(case, at_once)),
        ],
        about=[*waiting, Signal.DEFERRAL],
    )


def _waiting(case: Case, resource: KubeObject, waiting: list[Difference]) -> Diagnosis:
    reason, under_way = _why(case, resource)
    return Diagnosis(
        f"the change of {fields(case, waiting)} has not taken effect{reason}",
        confirmed=is_borne_out(case, waiting),
        clues=_clues(case, waiting),
        differences=waiting,
        remedies=[Remedy("safe", "Check again after one poll, with the events.", commands.events(case.identity))],
        severity=Severity.INFO if under_way else None,
        under_way=under_way,
    )


def _why(case: Case, resource: KubeObject) -> tuple[str, bool]:
    status, operation = case[cloud_status], resource.conditions.get("AsyncOperation")
    synced, ready = resource.conditions.get("Synced"), resource.conditions.get("Ready")
    if status and status.verdict is StatusVerdict.FAILED:
        return f", because the external resource is {status.value}", False
    if status and status.verdict is StatusVerdict.BUSY:
        return f" yet: the external resource is {status.value}", True
    running = (
        operation
        if operation and operation.reason == "Ongoing"
        else ready
        if ready and ready.status != "True"
        else None
    )
    if running and time_since(case, running.time) < LONGEST_OPERATION:
        return " yet: an operation is running", True
    if was_just_edited(case):
        return " yet: the spec has just been edited", True
    if synced and resource.is_behind:
        return f": the provider has reconciled generation {synced.observed_generation} of {resource.generation}", False
    return "", False

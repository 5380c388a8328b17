from collections.abc import Iterator

from tfcheck.analyses.cloud import against_cloud
from tfcheck.analyses.imports import lost_on_import
from tfcheck.analyses.pending import will_be_refused
from tfcheck.analyses.plans import planned
from tfcheck.model.phrases import agree
from tfcheck.model.plan import Difference, without
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.remedies import commands, edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import NO_MANUAL_APPLY, fields, knowledge_clue, restart_hazard, restart_warning
from tfcheck.snapshot.case import Case


@rule(
    "import-missing-attribute",
    Severity.ERROR,
    explains=("prevent-destroy-conflict",),
    outranks=("immutable-field-changed",),
)
def import_missing_attribute(case: Case) -> Iterator[Diagnosis]:
    """The state lacks an argument or default because the API never returns it.

    What it means:
    The object probably has the wanted value, but the state does not, so Terraform takes it for a change. If the
    argument forces replacement the resource is stuck; otherwise one update settles it.

    Why it happens:
    An observe-only resource is imported, which fills the state from the API alone, and is later given full control.
    Adopting an object by its external name loses the provider's defaults in the same way.

    What to do:
    Move the field to initProvider or, if it is optional, remove it. Or have upjet rebuild the state, which copies the
    spec into it; a missing default must be written into the spec first. Do not recreate the object.

    When it is wrong:
    An argument that was added to the spec after the import looks the same.
    """
    lost, plan = case[lost_on_import], case[planned]
    if not lost or plan is None or case.deleting or not case[will_be_refused]:
        return
    blocking = without(plan.forcing, without(plan.forcing, lost))
    shown = blocking or sorted(lost, key=lambda difference: difference.weak)
    names = fields(case, (difference.path for difference in shown))
    subject = f"{names} {agree(shown, 'is', 'are')} missing from the imported {case.actual_view}"
    clues = [Clue(case.actual_source, _how_it_was_lost(case, shown))]
    cited = next((each for each in shown if each.attribute.never_read), None)
    if cited:
        clues.append(knowledge_clue(case, cited.attribute.source, f"a read never sets {case.field(cited.path)}"))
    in_cloud = case.cloud is not None and not without(shown, case[against_cloud].already_there)
    if case.cloud and in_cloud:
        clues.insert(0, Clue(case.cloud.source, "the cloud has the wanted value, so the state merely lacks it"))
    if blocking:
        yield Diagnosis(
            f"{subject}, and filling {agree(shown, 'it', 'them')} in forces replacement",
            confirmed=in_cloud or plan.basis == "terraform",
            clues=clues,
            differences=blocking,
            paths=[difference.path for difference in lost],
            accounts_for=[each for each in plan.forcing if each.weak],
            remedies=_remedies(case, blocking),
            avoid=[NO_MANUAL_APPLY, restart_warning(case)] if case.workdir else (),
        )
        return
    overwrites_secret = any(difference.attribute.sensitive for difference in lost)
    advice = "Nothing to do: the next update writes the values into the state."
    if overwrites_secret:
        advice = "Check that the referenced Secret holds the value in use: the next update sends it to the cloud."
    yield Diagnosis(
        f"{subject}; one update will settle it",
        confirmed=in_cloud or plan.basis == "terraform",
        clues=clues,
        differences=shown,
        remedies=[Remedy("safe", advice)],
        severity=Severity.WARNING if overwrites_secret else Severity.INFO,
    )


def _how_it_was_lost(case: Case, shown: list[Difference]) -> str:
    if all(difference.defaulted for difference in shown):
        return "it lacks the provider's defaults, which only a create fills in"
    state = case.state
    if state and case.identity.uid and state.lineage != case.identity.uid:
        return "its lineage is not the resource's UID, so terraform import wrote it"
    if case.resource and not case.resource.created_here:
        return "it has no value, and the resource has no create annotations, so it adopted the object"
    return "it has no value where the configuration has one"


def _remedies(case: Case, blocking: list[Difference]) -> list[Remedy]:
    written = [difference.path for difference in blocking if not difference.defaulted]
    defaults = [(difference.path, difference.wanted) for difference in blocking if difference.defaulted]
    remedies = []
    if written and not defaults:
        names = fields(case, written)
        removable = not any(difference.attribute.required for difference in blocking)
        if removable and case.resource and "initProvider" not in case.resource.spec:
            summary = f"Remove {names} from forProvider. The object keeps what it has."
            remedies.append(edits.edit(case, "safe", summary, edits.remove(case, written)))
        else:
            summary = f"Move {names} to initProvider, where it is not enforced. The object keeps what it has."
            remedies.append(edits.edit(case, "safe", summary, edits.move_to_init_provider(case, written)))
    if defaults and case.workdir:
        summary = "Write the defaults into the spec, if the object was made with them."
        remedies.append(edits.edit(case, "review", summary, edits.set_to(case, defaults))._replace(rebuilds_state=True))
    elif defaults:
        summary = (
            "Give the field the value that the object has, or go back to the provider version that lacked the default."
        )
        remedies.append(edits.edit(case, "review", summary, None))
    folder = commands.workdir_path(case)
    if case.workdir and folder and (defaults or not restart_hazard(case)):
        state = f"{folder}/terraform.tfstate"
        summary = f"{'Then' if defaults else 'Or'} move the state aside: upjet rebuilds it with the spec's values."
        summary += f" {restart_hazard(case) or ''}".rstrip() + commands.where_to_run(case)
        remedies.append(Remedy("review", summary, commands.in_pod(case, "mv", state, f"{state}.aside")))
    return remedies

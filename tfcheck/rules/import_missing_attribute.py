from collections.abc import Iterator

from tfcheck.analyses.client import Client, client
from tfcheck.analyses.cloud import against_cloud
from tfcheck.analyses.imports import is_adopted, lost_on_import
from tfcheck.analyses.pending import will_be_refused
from tfcheck.analyses.plans import planned
from tfcheck.analyses.predicted import taken_on_trust
from tfcheck.analyses.secret_inputs import secret_inputs
from tfcheck.model.paths import AttrPath, Key
from tfcheck.model.phrases import agree
from tfcheck.model.plan import Difference, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, PlanBasis, Severity
from tfcheck.model.values import Json
from tfcheck.remedies import commands, edits, patches, policies
from tfcheck.remedies.managers import manager
from tfcheck.remedies.restart import harm, restart_warning
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import NO_MANUAL_APPLY, fields, knowledge_clue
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
    The external resource probably has the wanted value, but the state does not, so Terraform sees a change. If the
    argument forces replacement the resource is stuck; otherwise one update fixes it.

    Why it happens:
    An observe-only resource is imported, which fills the state from the API alone, and is later given full control.
    Adopting an external resource by its external name loses the provider's defaults in the same way.

    What to do:
    Move the field to initProvider or, if it is optional, remove it. Or let upjet rebuild the state, which copies the
    spec into it; a missing default must be written into the spec first. An adopted resource can go back to Observe.

    When it is wrong:
    An argument that was added to the spec after the import looks the same.
    """
    if trusted := case[taken_on_trust]:
        yield _foreseen(case, trusted)
    lost, plan = case[lost_on_import], case[planned]
    if not lost or plan is None or case.deleting or not case[will_be_refused]:
        return
    blocking = without(plan.forcing, without(plan.forcing, lost))
    shown = blocking or sorted(lost, key=lambda difference: difference.zero_value_only)
    names = fields(case, shown)
    subject = f"{names} {agree(shown, 'is', 'are')} missing from the imported {case.actual_view}"
    clues = [Clue(case.actual_source, _how_it_was_lost(case, shown))]
    cited = next((each for each in shown if each.attribute.never_read), None)
    if cited:
        clues.append(knowledge_clue(case, cited.attribute.source, f"a read never sets {case.field(cited.path)}"))
    in_cloud = case.cloud is not None and not without(shown, case[against_cloud].already_there)
    if case.cloud and in_cloud:
        clues.insert(0, Clue(case.cloud.source, "the cloud has the wanted value, and only the state lacks it"))
    if blocking:
        yield Diagnosis(
            f"{subject}, and setting {agree(shown, 'it', 'them')} forces replacement",
            confirmed=in_cloud or plan.basis is PlanBasis.TERRAFORM,
            clues=clues,
            differences=blocking,
            paths=[difference.path for difference in lost],
            accounts_for=[each for each in plan.forcing if each.zero_value_only],
            remedies=_remedies(case, blocking),
            avoid=[NO_MANUAL_APPLY, restart_warning(case)] if case.workdir else (),
        )
        return
    if not plan.certain:
        look = "Check the Synced condition for a refused replacement, or run with --terraform."
        summary = f"{subject}, and setting {agree(shown, 'it', 'them')} may force replacement"
        yield Diagnosis(summary, False, clues, [Remedy("safe", look)], differences=shown, severity=Severity.INFO)
        return
    overwrites_secret = any(difference.attribute.sensitive for difference in lost)
    advice = "Nothing to do: the next update writes the values into the state."
    if overwrites_secret:
        advice = "Check that the referenced Secret holds the value in use: the next update sends it to the cloud."
    yield Diagnosis(
        f"{subject}; one update will settle it",
        confirmed=in_cloud or plan.basis is PlanBasis.TERRAFORM,
        clues=clues,
        differences=shown,
        remedies=[Remedy("safe", advice)],
        severity=Severity.WARNING if overwrites_secret else Severity.INFO,
    )


def _foreseen(case: Case, trusted: list[Difference]) -> Diagnosis:
    names = fields(case, trusted)
    outcome = "so the spec is not verified" if case.allows("Update") else "so full control may later be refused"
    return Diagnosis(
        f"no read returns {names}, {outcome}",
        clues=[knowledge_clue(case, trusted[0].attribute.source, f"a read never sets {case.field(trusted[0].path)}")],
        paths=[each.path for each in trusted],
        remedies=[Remedy("safe", f"Check that {names} is correct, and preview again before you change the policies.")],
        severity=Severity.INFO,
    )


def _how_it_was_lost(case: Case, shown: list[Difference]) -> str:
    if all(difference.defaulted for difference in shown):
        return "it lacks the provider's defaults, which only a create sets"
    state = case.state
    if state and case.identity.uid and state.lineage != case.identity.uid:
        return "its lineage is not the resource's UID, so terraform import wrote it"
    if case.resource and not case.resource.created_here:
        return "it has no value, and the resource has no create annotations, so it was adopted"
    return "it has no value where the configuration has one"


def _remedies(case: Case, blocking: list[Difference]) -> list[Remedy]:
    defaults = [(difference.path, difference.wanted) for difference in blocking if difference.defaulted]
    rebuilding, observing = _rebuilding(case, blocking, defaults), _observing(case)
    if not defaults:
        return sorted([*_unenforcing(case, blocking), *rebuilding, *observing], key=lambda each: each.risk != "safe")
    if rebuilding:
        return [*rebuilding, *observing]
    summary = "Set the field to the cloud's value, or go back to the provider version without this default."
    return [*observing, edits.edit(case, "review", summary, None)]


def _observing(case: Case) -> list[Remedy]:
    """The remedy of giving up control of an adopted resource, which works whatever the state lacks."""
    resource = case.resource
    if resource is None or resource.created_here or not is_adopted(case) or patches.predates_policies(case):
        return []
    summary = "Go back to the Observe policy. Crossplane then neither updates nor deletes the external resource."
    return [edits.edit(case, "review", summary, policies.setting(["Observe"]))]


def _unenforcing(case: Case, blocking: list[Difference]) -> list[Remedy]:
    # The spec has the reference to a secret, and a map goes whole.
    references = {each.path: each.field for each in case[secret_inputs]}
    paths = [references.get(e.path, e.path[:-1] if isinstance(e.path[-1], Key) else e.path) for e in blocking]
    names, is_required = fields(case, paths), any(difference.attribute.required for difference in blocking)
    has_init_provider = case.resource is None or "initProvider" in case.resource.spec
    if case[client] is Client.FRAMEWORK or patches.predates_policies(case) or not (is_required or has_init_provider):
        removal = f"Remove {names} from forProvider. The cloud keeps its value."
        return [] if is_required else [edits.edit(case, "safe", removal, patches.remove(case, paths))]
    summary = f"Move {names} to initProvider, where it is not enforced. The cloud keeps its value."
    # A provider that drops initProvider leaves the argument out, which fixes it too unless it is required.
    may_fail = is_required and case[client] is Client.CLI and not edits.init_provider_frees(case)
    if may_fail:
        summary += " Move it back if Terraform then requires the argument."
    elif may_fail := any(each.path in references for each in blocking):
        summary += " Older CRDs have no Secret references there, and drop them."
    return [edits.edit(case, "review" if may_fail else "safe", summary, patches.move_to_init_provider(case, paths))]


def _rebuilding(case: Case, blocking: list[Difference], defaults: list[tuple[AttrPath, Json]]) -> list[Remedy]:
    """The remedy of rebuilding the state, where that helps.

    upjet lays the status over the spec for each top-level key, so what the status has would come straight back.
    """
    if not case.workdir or any(each.path[0] in case.observed for each in blocking) or (case[harm] and not defaults):
        return []
    summary = "Move the state aside: upjet rebuilds it with the spec's values."
    operations = patches.set_to(case, defaults) or []
    if defaults:
        summary = f"If the external resource was created with the defaults, add them to the spec. {summary}"
    if owner := case[manager] if defaults else None:
        summary += f" Write them in {owner.place} too, for {owner.name}."
    summary += f" {case[harm] or ''}".rstrip() + commands.where_to_run(case)
    is_exact = operations or not defaults or case.resource is None
    command = commands.rebuild_state(case, patches.guarded(case, operations)) if is_exact else None
    return [Remedy("review", summary, command, patch=tuple(operations), rebuilds_state=True)]

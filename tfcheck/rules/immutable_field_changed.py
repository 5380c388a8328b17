from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tfcheck.analyses.cloud import against_cloud, is_borne_out
from tfcheck.analyses.failures import failing_with
from tfcheck.analyses.pending import will_be_refused
from tfcheck.analyses.plans import changes, planned
from tfcheck.analyses.predicted import changed_by_refresh
from tfcheck.errors.patterns import pattern_named
from tfcheck.knowledge.conventions import conventional_equivalence
from tfcheck.model.facts import ChangeEffect
from tfcheck.model.paths import value_at
from tfcheck.model.phrases import agree
from tfcheck.model.plan import NOT_SHOWN, Difference, Effect, Plan, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, PlanBasis, Severity
from tfcheck.model.values import is_unset, text
from tfcheck.remedies import commands, edits, patches
from tfcheck.remedies.deletion import MIGRATE, replace_on_purpose
from tfcheck.remedies.restart import restarting
from tfcheck.rules._errors import origin_clues, upgrade_to_update
from tfcheck.rules._rule import Diagnosis, divisible, rule
from tfcheck.rules._wording import NO_MANUAL_APPLY, defect_clues, fields, from_errors, knowledge_clue, repeat_clues
from tfcheck.snapshot.case import Case


@rule(
    "immutable-field-changed",
    Severity.ERROR,
    explains=("prevent-destroy-conflict",),
    outranks=("policy-blocks-change",),
)
def immutable_field_changed(case: Case) -> Iterator[Diagnosis]:
    """An argument that forces replacement differs.

    What it means:
    The spec and the external resource disagree on a value that the cloud cannot change in place.

    Why it happens:
    Someone edited, added or removed the field, a composition changed, or the external resource was recreated outside
    Crossplane with another value.

    What to do:
    Revert the field, or move it to initProvider so that it is not enforced. To get the new value, create a second
    resource and migrate, or delete and recreate this one and accept the data loss.

    When it is wrong:
    Replacement is predicted from a catalogue of one provider version, and some providers decide it from other fields.
    For a type with no catalogue, every differing field is only a candidate, until `--terraform-in-pod` names one.
    """
    for diagnosis in from_errors(case, "immutable-field-changed"):
        differences = [each for each in case[changes] if each.path[0] in {path[0] for path in diagnosis.paths}]
        remedies = [*diagnosis.remedies, replace_on_purpose(case)]
        yield replace(diagnosis, differences=differences, remedies=remedies)
    plan = case[planned]
    if plan and plan.forcing and not case.deleting and case[will_be_refused]:
        named = {path[0] for each in failing_with(case, "immutable-field-changed") for path in each.paths}
        changed = [e for e in without(plan.forcing, case[against_cloud].already_there) if e.path[0] not in named]
        yield from divisible(
            [each for each in changed if not each.zero_value_only] or changed, partial(_diagnosis, case, plan)
        )


def _diagnosis(case: Case, plan: Plan, changed: list[Difference]) -> Diagnosis:
    names = fields(case, changed)
    known = changed[0].effect is Effect.REPLACE
    outside = len(without(changed, case[changed_by_refresh])) < len(changed)
    is_a_fragment = case.workdir is None and (case.resource is None or case.resource.partial)
    has_other_causes = is_a_fragment and not case.observed and all(is_unset(each.actual) for each in changed)
    if all(each.wanted == each.actual == NOT_SHOWN for each in changed):
        return _without_values(case, changed)
    if not known:
        summary = f"{names} {agree(changed, 'differs and is the candidate', 'differ and are the candidates')}"
        summary += " for forcing the replacement"
    elif _are_defaults(case, changed):
        summary = f"the provider adds a default for {names}, which the state lacks, and that forces replacement"
    elif has_other_causes:
        summary = (
            f"{names} would need a replacement: after an edit or an import, or because the external resource is missing"
        )
    elif outside:
        summary = f"{names} changed outside Crossplane, and reverting that needs a replacement"
    elif all(map(_is_respelled, changed)):
        summary = f"the spec and the cloud spell {names} differently, which forces replacement"
    elif all(map(_is_left_out, changed)):
        summary = f"the spec omits {names}, which is set in the cloud, and clearing it forces replacement"
    else:
        summary = f"{names} changed, and the change forces replacement"
    clues = [Clue(case.actual_source, f"the {case.actual_view} has another value for {names}")]
    attested = all(each.attested for each in changed)
    if attested:
        clues = repeat_clues(case) or [Clue(case.source, f"the provider names {names} in its refusal")]
    elif known and plan.basis is PlanBasis.PREDICTED:
        clues.append(_why(case, changed[0]))
    if case.cloud and is_borne_out(case, changed):
        clues.append(Clue(case.cloud.source, "the cloud does not have the wanted value either"))
    if outside and case.workdir and case.workdir.backup:
        clues.append(Clue(case.workdir.backup.source, "before the last refresh, the state agreed with the spec"))
    if attested and not case.workdir:
        clues += origin_clues(case, [each.path for each in changed if each.wanted != NOT_SHOWN], only_written=True)
    remedies = [*upgrade_to_update(case, changed), *_remedies(case, changed)]
    if not known and (asking := commands.plan_in_pod(case)):
        remedies.insert(0, Remedy("safe", "Ask the provider pod's Terraform what forces the replacement.", asking))
    if all(_is_initial(case, each) for each in changed):
        defect = pattern_named("init-provider-in-block")
        summary = f"{names} is only under initProvider, but {defect.meaning}, and that needs a replacement"
        clues += defect_clues(defect)
        remedies = [edits.edit(case, "review", defect.advice, None)]
    return Diagnosis(
        summary,
        confirmed=(attested and not has_other_causes) or plan.basis is PlanBasis.TERRAFORM,
        clues=clues,
        differences=changed,
        accounts_for=[*(each for each in plan.forcing if each.zero_value_only), *case[against_cloud].already_there],
        remedies=remedies,
        avoid=[f"{NO_MANUAL_APPLY} A pod restart does not help."] if case.workdir else (),
    )


def _without_values(case: Case, changed: list[Difference]) -> Diagnosis:
    """The diagnosis of a refusal that names fields and no values, and so does not show that anyone edited them."""
    paths = [each.path for each in changed]
    names = fields(case, paths)
    summary = (
        f"Compare {names} in spec.forProvider and status.atProvider. If they differ, copy the status value to the "
        "spec. If the spec has none, a provider upgrade may have added a default: set the value that the cloud has."
    )
    return Diagnosis(
        f"{names} would need a replacement: after an edit, an import, or a provider release with a new default",
        clues=[Clue(case.source, f"the provider names {names} in its refusal, and gives no values")],
        paths=paths,
        accounts_for=changed,
        remedies=[
            *upgrade_to_update(case, changed),
            Remedy("safe", summary, commands.look(case.identity, as_yaml=True)),
            Remedy("review", MIGRATE),
        ],
    )


def _is_respelled(difference: Difference) -> bool:
    """Whether the cloud gives the same value back in its own form, so that nobody need have edited anything."""
    wanted, actual = difference.wanted, difference.actual
    if not (difference.attested and isinstance(wanted, str) and isinstance(actual, str)) or wanted == actual:
        return False
    return conventional_equivalence(str(difference.path[-1]), wanted, actual, catalogued=False) is not None


def _is_left_out(difference: Difference) -> bool:
    return difference.attested and is_unset(difference.wanted) and not is_unset(difference.actual)


def _is_initial(case: Case, difference: Difference) -> bool:
    """Whether the provider refuses a field of a block that initProvider has and forProvider lacks."""
    steps, is_enforced = case.spec_path(difference.path)
    initial = value_at(case.resource.init_provider, steps) if case.resource else None
    return difference.attested and len(steps) > 1 and initial is not None and not is_enforced


def _why(case: Case, difference: Difference) -> Clue:
    attribute = difference.attribute
    which = "this" if attribute.change_effect is ChangeEffect.CONDITIONAL else "a"
    detail = f"{which} change of {case.field(difference.path)} forces replacement"
    if attribute.change_effect is ChangeEffect.UNKNOWN and attribute.described_effect is not ChangeEffect.UNKNOWN:
        detail += ", judging by the field's description or its use in the id; no plugin was asked"
    is_curated = attribute.replace_when is not None or attribute.probes is None
    return knowledge_clue(case, attribute.source if is_curated else "", difference.reason or detail)


def _comes_from_external_name(case: Case, difference: Difference) -> bool:
    """Whether the argument comes from the external name. The CRD then lacks it, and a patch would be dropped."""
    is_absent = case.resource is not None and not case.spec_path(difference.path)[1]
    return is_absent and difference.path == (case.facts.name_argument,) and bool(text(difference.actual))


def _are_defaults(case: Case, changed: list[Difference]) -> bool:
    """Whether each refused change is from no value to a zero value that the spec is not known to set."""
    zeros = [each for each in changed if each.attested and is_unset(each.actual) and each.wanted in ("false", "0", 0)]
    return zeros == changed and not (case.workdir or any(case.spec_path(each.path)[1] for each in changed))


def _remedies(case: Case, changed: list[Difference]) -> list[Remedy]:
    if _are_defaults(case, changed):
        summary = "If you set that value, remove it. If not, try another release of the provider."
        return [Remedy("review", restarting(case, summary))]
    if renamed := next((each for each in changed if _comes_from_external_name(case, each)), None):
        summary = (
            f"{case.field(renamed.path)} comes from the external name. Revert the external name wherever it is set."
        )
        restore = Remedy("review", summary, commands.set_external_name(case, text(renamed.actual)))
        others = [each for each in changed if each is not renamed]
        return [restore, *(_remedies(case, others) if others else [replace_on_purpose(case, refused=changed)])]
    names = fields(case, changed)
    summary = f"Put {names} back to the {case.actual_view}'s {agree(changed, 'value', 'values')}."
    if all(_is_respelled(each) or _is_left_out(each) for each in changed):
        summary = f"Write {names} exactly as the {case.actual_view} has {agree(changed, 'it', 'them')}."
    elif not (case.recorded or case.workdir) and all(each.attested and is_unset(each.actual) for each in changed):
        summary = (
            f"The state has no value for {names}. If the external resource was created without one, or was imported "
            f"and no read returns it, remove {names} from spec.forProvider. If it may not exist, check the external "
            "name."
        )
    elif not case.spec and [each.path for each in changed] == [(case.facts.name_argument or "name",)]:
        summary += " If spec.forProvider has no such field, the value comes from the external name."
    if any(difference.attribute.sensitive for difference in changed):
        summary += " A sensitive value comes from the referenced Secret."
    if len(changed) > 1 and changed[0].effect is not Effect.REPLACE:
        summary += " Some of these edits may be harmless: retry them one at a time afterwards."
    reverted = patches.revert(case, changed)
    remedies = [edits.edit(case, "safe", summary, reverted)]
    # Late initialisation writes the state's value back into forProvider, which frees the field in every client.
    is_freed = edits.init_provider_frees(case) or (
        case.allows("LateInitialize") and all(each.actual for each in changed)
    )
    if not reverted and is_freed and (moves := patches.move_to_init_provider(case, [each.path for each in changed])):
        remedies.append(edits.edit(case, "review", f"Or stop enforcing {names}: the change is never applied.", moves))
    if case.facts.holds_data is not False:
        remedies.append(Remedy("review", MIGRATE))
    return [*remedies, replace_on_purpose(case, refused=changed)]

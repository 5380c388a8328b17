from collections.abc import Iterator
from functools import partial

from tfcheck.analyses.error_fields import requiring
from tfcheck.analyses.failures import Failure, current
from tfcheck.analyses.plans import changes
from tfcheck.analyses.predicted import edited
from tfcheck.errors.phases import Phase
from tfcheck.model.edit import MISPLACED
from tfcheck.model.facts import UNKNOWN
from tfcheck.model.paths import fold, names, snake
from tfcheck.model.phrases import agree
from tfcheck.model.plan import Effect
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import text, version_key
from tfcheck.plan.effects import others_match
from tfcheck.preview.doubts import edit_of
from tfcheck.remedies import edits, patches
from tfcheck.remedies.deletion import MIGRATE
from tfcheck.rules._errors import origin_clues
from tfcheck.rules._rule import Diagnosis, divisible, rule
from tfcheck.rules._wording import fields, meaning
from tfcheck.snapshot.case import Case

_SOMEWHERE = (
    "Look for the block that lacks it in the live spec, where late initialisation may have added one that you "
    "never wrote"
)
_FROM_A_SECRET = (
    " A password comes from the Secret that a ...SecretRef names, and is empty if that Secret or its key is absent."
)
_NOT_WRITTEN = (
    " If it is a field that you never set, late initialisation copied it into the live spec: remove it there."
)
_NO_FIELD = (
    "Cannot tell which field is at fault, if any. Compare the message with the spec, and with the request in the "
    "cloud's audit log. If the spec is valid, search the Terraform provider's issues for the message."
)
_OF_THE_CRD = ("required-by-crd", "unknown-field")


@rule("invalid-argument", Severity.ERROR)
def invalid_argument(case: Case) -> Iterator[Diagnosis]:
    """The provider or the cloud rejects a value.

    What it means:
    The spec passed the CRD's schema, but Terraform's validation or the cloud's rejects it. Retrying cannot help.

    Why it happens:
    A value is out of range, two arguments exclude each other, a required one is missing, a string holds `${`, or one of
    Crossplane's own fields is indented under forProvider.

    What to do:
    Correct the field that the message names.

    When it is wrong:
    The field is found in the message by name or value, and the message may mention others too. If in doubt, tfcheck
    names no field.
    """
    rejections = [each for each in case[current] if each.code in ("invalid-argument", "late-init-conflict")]
    yield from divisible(rejections, partial(_diagnosis, case))
    yield from (misplaced := list(_misplaced(case)))
    yield from (each for each in _schema_violations(case) if all(each.paths != said.paths for said in misplaced))
    yield from _shrunk(case) if case.is_preview and case.allows("Update") else ()


def _shrunk(case: Case) -> Iterator[Diagnosis]:
    for each in (each for each in case[changes] if each.path[0] in (case[edited] or ())):
        terms = each.attribute.only_grows
        is_bound = others_match(terms, case.spec, case.facts.root) if isinstance(terms, dict) else terms
        if (
            is_bound
            and each.effect is not Effect.REPLACE
            and () < version_key(text(each.wanted)) < version_key(text(each.actual))
        ):
            field = case.field(each.path)
            yield Diagnosis(
                f"{field} can only be increased, so the smaller value would never be applied",
                clues=[Clue(each.attribute.source, "the value cannot be decreased")],
                differences=[each],
                remedies=[Remedy("safe", f"Keep {field} at its present value or above. {MIGRATE}")],
            )


def _diagnosis(case: Case, failures: list[Failure]) -> Diagnosis:
    first = failures[0]
    pattern, named = first.pattern, fields(case, first.paths)
    advice = pattern.advice if pattern else ""
    is_conflict = pattern is not None and pattern.code == "late-init-conflict"
    if is_conflict:
        late = " If you wrote only one, late initialisation added the other to the live spec."
        advice = "Set only one of them." + ("" if case.spec else late)
    is_missing = pattern is not None and pattern.name == "missing-argument"
    lacked = [path for path in first.paths if is_missing and not case.spec_path(path)[1]]
    if lacked:
        opening = f"{fields(case, lacked)} {agree(lacked, 'is', 'are')} missing"
        advice = (
            f"Set {fields(case, lacked)} under spec.forProvider. If a reference or a patch should fill it, check that."
        )
        if lacked == [(case.facts.name_argument,)]:
            advice = "Put the external resource's name in the crossplane.io/external-name annotation."
        elif case.facts.at(lacked[0]).sensitive:
            advice = f"Set {case.field(lacked[0])}SecretRef, and check that its Secret and key exist."
        if (block := lacked[0][:-1]) and not case.facts.at(block).required:
            advice += f" Or leave {case.field(names(block))} out altogether."
            advice += "" if case.spec else " If you never wrote it, late initialisation added it to the live spec."
    elif is_missing:
        opening = "a required argument is missing"
        if places := [path[:-1] for path in requiring(case.facts.root, first.argument) if path[:-1]]:
            advice = f"The schema requires it within {fields(case, places)}. {_SOMEWHERE}."
        elif first.argument:
            advice = f"Terraform does not say in which block. {_SOMEWHERE}; else it is the ProviderConfig's."
            advice += "" if case.spec else " If the spec has it, the provider drops it, and that is its defect."
    elif is_conflict and len(first.paths) > 1:
        opening = f"{named} exclude each other"
    elif (pattern and pattern.name in _OF_THE_CRD) or (first.is_inferred and not first.paths):
        opening = meaning(first)
    elif first.is_inferred:
        opening = f"{named} {agree(first.paths, 'names', 'name')} something that the API cannot find or parse"
    else:
        opening = f"{named or 'a value'} {agree(first.paths or [named], 'is', 'are')} rejected"
        if pattern and pattern.name == "rejected-value" and not (first.paths or first.argument):
            opening, advice = "the request is rejected", _NO_FIELD
        if not case.spec and "password" in first.cause.lower():
            advice += _FROM_A_SECRET
        elif first.phase is Phase.UPDATE and not (first.paths or case.observed or is_conflict):
            advice += _NOT_WRITTEN
    is_named = bool(first.paths) and all(fold(names(path)[-1]) in fold(first.cause) for path in first.paths)
    return Diagnosis(
        f"{opening}: {first.cause}",
        confirmed=first.is_certain or (is_named and not first.is_inferred),
        clues=list(origin_clues(case, first.paths)),
        failures=failures,
        paths=first.paths,
        remedies=_putting_back(case, first) or [edits.edit(case, "review", advice, None)],
    )


def _misplaced(case: Case) -> Iterator[Diagnosis]:
    """A diagnosis of each of Crossplane's own fields under forProvider. Only an unapplied manifest can have one."""
    manifest = case.authored or case.resource
    if manifest is None:
        return
    for name in filter(MISPLACED.__contains__, manifest.for_provider):
        is_crossplanes = name != "deletionPolicy" or manifest.for_provider[name] == "Orphan"
        if is_crossplanes and case.facts.root.member(name) is UNKNOWN:
            yield Diagnosis(
                f"{name} is indented under forProvider, where the API server rejects it or drops it in silence",
                confirmed=True,
                clues=[Clue(manifest.source, f"it has spec.forProvider.{name}")],
                paths=[(snake(name),)],
                remedies=[Remedy("safe", f"In the manifest, move it up to spec.{name}.")],
            )


def _schema_violations(case: Case) -> Iterator[Diagnosis]:
    for each in edit_of(case).violations:
        if each.is_rejected:
            yield Diagnosis(
                f"{each.field} {each.fault}",
                clues=[Clue("the manifest", "the API server rejects it, or drops an unknown field in silence")],
                paths=[tuple(map(snake, each.field.split(".")))],
                remedies=[Remedy("safe", f"Correct {each.field} in the manifest. `kubectl explain` lists the fields.")],
            )


def _putting_back(case: Case, failure: Failure) -> list[Remedy]:
    """The remedy for a rejected update: the value that the cloud still has, which is known to be accepted."""
    roots = {path[0] for path in failure.paths}
    is_update = failure.phase in (Phase.UPDATE, Phase.APPLY)
    rejected = [each for each in case[changes] if each.path[0] in roots] if is_update else []
    if not rejected or not (reverted := patches.revert(case, rejected)):
        return []
    summary = f"Put {fields(case, rejected)} back to the cloud's value, or correct it."
    return [edits.edit(case, "safe", summary, reverted)]

"""Apply each remedy's patch to the evidence before it is offered."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import to_builtins
from msgspec.structs import replace

from tfcheck.analyses.failures import Failure
from tfcheck.engine.triage import Coverage, RankedFinding
from tfcheck.model.kube import KubeObject
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Severity
from tfcheck.remedies import commands
from tfcheck.remedies.consequences import with_consequences
from tfcheck.remedies.context import in_context
from tfcheck.remedies.patches import POLICIES, fields_touched, predates_policies
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.workdirs import after_edit, with_rebuilt_state

_NO_CURE = Remedy("review", "The usual spec change would not fix this, or would cause another error.")


def verify_remedies(
    case: Case, findings: Sequence[RankedFinding], diagnose: Callable[[Case], list[RankedFinding]]
) -> Iterator[RankedFinding]:
    """The findings with the remedies that work. No two edit one field, and each ends in a check."""
    edited: dict[str, str] = {}
    for found in findings:
        if found.cause:  # an edit aimed at a symptom would work against the fix for its cause
            remedies = [Remedy("safe", f"Fix its cause, {found.cause}.")]
        else:
            remedies = [
                with_consequences(case, each, found.diagnosis.all_paths)
                for each in found.diagnosis.remedies
                if not each.patch or (_fits_crd(case, each) and _works(case, found, findings, each, diagnose))
            ]
        if earlier := next((edited[e] for e in _fields_touched(remedies) if e in edited), None):
            remedies = [each for each in remedies if edited.keys().isdisjoint(fields_touched(each.patch))]
            remedies.insert(0, Remedy("safe", f"Apply the fix for {earlier} first, which edits the same field."))
        edited |= dict.fromkeys(_fields_touched(remedies), found.rule.code)
        if found.diagnosis.remedies and not remedies:
            remedies = [_NO_CURE]
        if _is_unapplied(case):
            remedies = [replace(each, command=None) for each in remedies]
        evidence = case.snapshot.evidence
        checked = [in_context(replace(each, check=each.check or case[commands.check]), evidence) for each in remedies]
        yield replace(found, diagnosis=replace(found.diagnosis, remedies=checked))


def _fields_touched(remedies: list[Remedy]) -> list[str]:
    return fields_touched([operation for each in remedies for operation in each.patch])


def _fits_crd(case: Case, remedy: Remedy) -> bool:
    return not predates_policies(case) or all(operation["path"] != POLICIES for operation in remedy.patch)


def _is_unapplied(case: Case) -> bool:
    """Whether the fault is in a previewed file, so that a command would act on a live resource without it."""
    resource = case.resource
    return bool(resource and resource.edit and (resource.edit.renames or resource.spec != resource.previous_spec))


def _works(
    case: Case,
    found: RankedFinding,
    before: Sequence[RankedFinding],
    remedy: Remedy,
    diagnose: Callable[[Case], list[RankedFinding]],
) -> bool:
    """Whether its finding goes, and no new error comes."""
    if (after := _patched(case, remedy)) is None:
        return False
    fixed = Coverage([found])
    for left in (each for each in diagnose(after) if each.is_actionable):
        if left.rule is found.rule and (not left.about or any(each in fixed for each in left.about)):
            return False
        # A patch makes no new message, so a finding that rests on messages alone is about the old spec.
        is_leftover = left.about and all(map(_is_the_providers_word, left.about))
        is_old = is_leftover or any(each.rule is left.rule for each in before)
        if left.severity is Severity.ERROR and not is_old:
            return False
    return True


def _patched(case: Case, remedy: Remedy) -> Case | None:
    """The case once the remedy has been carried out. None if its patch does not apply."""
    import jsonpatch

    if (before := case.resource) is None:
        return None
    spec = to_builtins(before.spec, enc_hook=str)  # a deep copy, in which each Key is a string
    try:
        patched = jsonpatch.apply_patch({"spec": spec}, remedy.patch, in_place=True)
    except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException):
        return None
    resource = KubeObject(before.source, before.body | patched, before.described, before.spec)
    after = after_edit(replace(case, resource=resource))
    return replace(after, workdirs=[*map(with_rebuilt_state, after.workdirs)]) if remedy.rebuilds_state else after


def _is_the_providers_word(observation: object) -> bool:
    """Whether it is an error, or a difference that the provider logged, as it does at each refused update."""
    return isinstance(observation, Failure) or (isinstance(observation, Difference) and observation.attested)

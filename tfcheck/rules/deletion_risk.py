from collections.abc import Iterable, Iterator

from tfcheck.analyses.owners import beneath, owners
from tfcheck.knowledge.schema_registry import kind_subject
from tfcheck.knowledge.vocabulary import prune_guard
from tfcheck.model.edit import PRUNED, Edit
from tfcheck.model.kube import EXTERNAL_NAME, KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.preview.doubts import before_edit, edit_of, is_new
from tfcheck.remedies.deletion import obstacle, price
from tfcheck.remedies.policies import deletes_the_object
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.snapshot.case import Case

_IF_MEANT = Remedy("review", "If you intend this, pass --ignore deletion-risk.")
_NO_PARTS = "None of them is in the evidence, so external resources may be destroyed."
_MOST_SUCCESSORS = 4


@rule("deletion-risk", Severity.WARNING)
def deletion_risk(case: Case) -> Iterator[Diagnosis]:
    """A previewed change deletes a resource, or newly lets Crossplane delete its external resource.

    What it means:
    The manifests or the rendered composition no longer contain a resource, so a pruning tool or Crossplane would delete
    it. Or the policies change so that deleting the resource would also delete the external resource.

    Why it happens:
    A resource was removed or renamed, an observe-only resource gets full control, or `deletionPolicy: Orphan` is
    removed.

    What to do:
    To keep the external resource, remove Delete from the resource's policies first, and only then remove the resource.

    When it is wrong:
    A plain `kubectl apply` prunes nothing. A function may delay a resource until others are ready. Render with
    --observed-resources.
    """
    resource, before = case.resource, case[before_edit]
    if resource and edit_of(case).dropped_by:
        yield _dropped(case, resource, edit_of(case))
    elif (
        resource and before and resource.is_managed and deletes_the_object(resource) and not deletes_the_object(before)
    ):
        yield Diagnosis(
            "the new policies let Crossplane delete the external resource; the current ones do not",
            confirmed=True,
            clues=[Clue(case.source, "today, deleting the managed resource keeps the external resource")],
            remedies=[Remedy("safe", "To keep that protection, list managementPolicies without Delete."), _IF_MEANT],
        )


def _dropped(case: Case, resource: KubeObject, edit: Edit) -> Diagnosis:
    parts = [case] if resource.is_managed else case[beneath]
    lost = [each for each in parts if each.resource and deletes_the_object(each.resource)]
    if resource.is_managed:
        outcome = f"{price(case)} {obstacle(case)}" if lost else "The external resource stays in the cloud, unmanaged."
    elif lost:
        outcome = f"All its composed resources are deleted too, and the external resources of {_labels(lost)}."
    else:
        outcome = "All its composed resources are deleted too. " + (
            "The external resources stay." if parts else _NO_PARTS
        )
    why = f"it is deleted with {edit.dropped_by}" if edit.goes_with else f"{edit.dropped_by} no longer contains it"
    clues = [Clue(case.source, f"--base contains it, and {why}" if edit.dropped_by == PRUNED else why)]
    if resource.name_in_composition:
        clues.append(Clue(case.source, f"its composition-resource-name is {resource.name_in_composition}"))
    if not resource.is_live:
        clues.append(Clue(case.source, "the evidence has no live resource, so the manifest is used"))
    guards = (prune_guard(each) for each in (resource, *case[owners]))
    if guard := next(filter(None, guards), "") if edit.dropped_by == PRUNED or edit.goes_with else "":
        outcome = f"Its tool does not prune it, because of {guard}. If something else deletes it: {outcome}"
    keep = "its composed resources' policies" if not resource.is_managed else "its policies"
    restore = f"Keep {resource.name_in_composition} in the Composition under that name."
    restore = (
        "Keep its manifest." if edit.dropped_by == PRUNED else f"Keep {edit.dropped_by}." if edit.goes_with else restore
    )
    keeping = (
        f"{restore} To keep only the external resource, first remove Delete from {keep}, and remove the resource later."
    )
    return Diagnosis(
        f"it {'may' if guard else 'would'} be deleted, since {why}. {outcome.rstrip('. ')}",
        clues=clues,
        remedies=[*_renaming(case, resource, bool(lost)), Remedy("safe", keeping), _IF_MEANT],
        severity=Severity.ERROR if (lost or not parts) and not guard else Severity.WARNING,
    )


def _renaming(case: Case, resource: KubeObject, is_lost: bool) -> Iterator[Remedy]:
    """How to carry the external name over, if a new resource of its kind may be this one under another name."""
    successors = case.snapshot.having(_new_kinds, kind_subject(case.identity))[:_MOST_SUCCESSORS]
    if not (successors and resource.is_managed):
        return
    name = resource.external_name or "the live resource's external name"
    first = (
        "first remove Delete from this resource's policies, and wait until that is applied. Then " if is_lost else ""
    )
    rename = f"A rename is a deletion and a create. If {_labels(successors)} takes its place, {first}"
    yield Remedy("safe", f"{rename}give the new manifest the annotation {EXTERNAL_NAME}: {name}")


def _new_kinds(case: Case) -> list[str]:
    return [kind_subject(case.identity)] if is_new(case) else []


def _labels(cases: Iterable[Case]) -> str:
    return listed(each.identity.label for each in cases)

"""What an edit that is only being previewed does to a resource's plan and to its old errors."""

from tfcheck.compare.refusals import never_filled
from tfcheck.model.activity import Repeats
from tfcheck.model.case import Case, Failure
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import value_at
from tfcheck.model.plan import CHANGES, Difference, Plan
from tfcheck.model.values import JsonMap
from tfcheck.plan.align import align
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import plan_of

_BEYOND_THE_SPEC = (
    "credentials-error",
    "throttled",
    "creation-result-unknown",
    "terraform-init-failed",
    "stuck-deletion",
)


def heed_edit(case: Case, resource: KubeObject, previous_spec: JsonMap) -> None:
    before = KubeObject(resource.source, {"spec": previous_spec})
    old = align(before.for_provider, case.facts.root, case.spec)
    edited = {name for name in old.keys() | case.spec.keys() if old.get(name) != case.spec.get(name)}
    any_edit = bool(edited) or before.for_provider != resource.for_provider
    case.failures = [failure for failure in case.failures if not any_edit or _outlives(case, failure, edited)]
    if any_edit:
        case.updates, case.watched = Repeats(), None
        case.logged = [difference for difference in case.logged if difference.path[0] not in edited]
        case.logged_diff = case.logged_diff if case.logged else None
    if case.workdir:
        return
    if not resource.is_live:
        case.plan = Plan("create", [], guarded=True) if resource.is_managed else None
    elif case.plan and case.observed:
        differences = [each for each in case.plan.differences if each.path[0] not in edited]
        differences += _edited_differences(case, old, edited)
        if "Update" in resource.policies - before.policies and case.facts.root.members:
            known = {each.path for each in differences if each.effect in CHANGES}
            differences += [each for each in never_filled(case) if each.path not in known]
        case.plan = plan_of(differences, guarded=True)


def _outlives(case: Case, failure: Failure, edited: set[str]) -> bool:
    if failure.code in _BEYOND_THE_SPEC:
        return True
    if failure.code == "prevent-destroy-conflict" and (case.workdir or not failure.captured):
        return not case.workdir and case.failed_create is not None  # only a taint is sure to stay
    return failure is case.failed_create or (
        bool(failure.paths) and not any(path[0] in edited for path in failure.paths)
    )


def _edited_differences(case: Case, old: JsonMap, edited: set[str]) -> list[Difference]:
    """The status says too little to compare everything strictly, but an edit is certain to be a change."""
    wanted = {name: value for name, value in case.spec.items() if name in edited}
    found = Differ(case.facts, case.spec, partial=True).against({name: case.observed.get(name) for name in edited})
    if not case.facts.catalogue_version:
        actual = {name: case.observed.get(name, old.get(name)) for name in edited}
        found = Differ(case.facts, wanted).against(actual)
    else:
        # Where the status is silent, the value last applied is the best guess at what the cloud has.
        actual = {name: case.observed.get(name, old.get(name)) for name in case.spec.keys() | edited}
        strict = Differ(case.facts, case.spec).against(actual)
        respelled = {
            each.path for each in found if each.effect not in CHANGES and each.wanted is not None and each.actual
        }
        certain = [each for each in strict if each.path[0] in edited and each.path not in respelled]
        certain = [each for each in certain if value_at(old, each.path) != value_at(case.spec, each.path)]
        found = [each for each in found if each.path not in {one.path for one in certain}] + certain
    return [each for each in found if each.path[0] in edited and not (each.path == ("region",) and each.actual is None)]

"""Which composed resources a composite waits for, why, and whether waiting can help."""

from collections.abc import Iterator

from msgspec import Struct

from tfcheck.composition.misspellings import field_meant, unread_fields
from tfcheck.composition.origins import written_in
from tfcheck.composition.parts import composed_by
from tfcheck.composition.pipeline import Pipeline, Template, field_path
from tfcheck.composition.revisions import pipeline_in_use
from tfcheck.knowledge.vocabulary import has_no_ready_condition, status_verdict
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import AttrPath, spell, value_at
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, mapping, show, text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import time_since

_LISTED = regex(r"(?:Unready|Unsynced|Invalid) resources: (.*?)(?:,? and \d+ more)?$")
_NOT_ADDED = regex(r'not adding new composed resource "([^"]+)" .*Required\': (\S+): no such field')
_TWO_POLLS = 120
_WITHOUT_A_CONTROLLER = ("ConfigMap", "Secret", "ServiceAccount", "Namespace")
_ADD_CHECK = "give it readinessChecks: type None if it only has to exist, or else a check of a field or a condition."
_MARK_READY = "mark it ready in the step that creates it."
_EXPECTED = {"MatchTrue": True, "MatchFalse": False}


class Wait(Struct, frozen=True):
    name: str
    """In the Composition."""
    item: KubeObject | None
    reason: str
    """Empty if the evidence does not show it."""
    fix: str = ""
    """Set where waiting will not help."""
    is_certain: bool = False

    @property
    def in_words(self) -> str:
        return f"{self.name} ({self.item.identity.label}) {self.reason}" if self.item else f"{self.name} {self.reason}"


def listed_names(message: str) -> list[str]:
    """The composed resources that a condition lists. Crossplane names three at most."""
    found = _LISTED.match(message)
    return found[1].replace(", and ", ", ").split(", ") if found else []


def waits(case: Case) -> list[Wait]:
    composite = case.resource
    ready = composite.conditions.get("Ready") if composite and composite.is_composite else None
    if composite is None or ready is None or ready.status == "True" or composite.deleting or composite.is_claim:
        return []
    parts = {each.name_in_composition: each for each in composed_by(case.snapshot, composite)}
    pipeline = pipeline_in_use(case.snapshot, composite)
    found = [_wait(case, name, parts.get(name), pipeline) for name in listed_names(ready.message)]
    is_all_ready = bool(parts) and not found and all(map(_is_settled, parts.values()))
    for name, path in dict(_required(case, composite, pipeline)).items():
        if name not in parts:
            found.append(_not_created(case, composite, name, path, is_all_ready))
    return found


def _wait(case: Case, name: str, item: KubeObject | None, pipeline: Pipeline | None) -> Wait:
    template = pipeline.templates.get(name) if pipeline else None
    if template and template.readiness_checks:
        return _failed_check(template, item)
    kind = item.identity if item else Identity.of_reference(template.base if template else {})
    lacks_ready = has_no_ready_condition(kind.group, kind.kind or "") and bool(kind.api_version)
    if lacks_ready and pipeline and template and not pipeline.ends_with_auto_ready:
        reason = f"has no readiness check, and a {kind.kind} has no Ready condition"
        return Wait(name, item, reason, f"In {pipeline.label}, {_ADD_CHECK}", is_certain=True)
    if item is None:
        return Wait(name, None, "")
    ready, waited = item.conditions.get("Ready"), time_since(case, item.last_change)
    may_lag = waited < _TWO_POLLS and (pipeline is None or case.snapshot.evidence.captured_at is not None)
    if _is_settled(item) and not may_lag:
        place = f"In {pipeline.label if pipeline else 'the Composition'},"
        if ready is None:
            fix = f"{place} {_ADD_CHECK if template else _MARK_READY}"
            newer = " function-auto-ready supports built-in Kubernetes kinds only in newer versions."
            return Wait(name, item, "has no Ready condition, and no readiness check passes it", fix + newer)
        if pipeline and not (template or pipeline.ends_with_auto_ready):
            fix = f"{place} add function-auto-ready as the last step, or {_MARK_READY}"
            return Wait(name, item, "is Ready, but no step of the pipeline reports its readiness", fix)
    return Wait(name, item, _state(item))


def _is_settled(item: KubeObject) -> bool:
    """Whether the object is as ready as it will ever say."""
    if "Ready" in item.conditions or item.is_managed or item.is_composite:
        return item.is_true("Ready")
    group, kind = item.identity.group, item.identity.kind or ""
    is_inert = kind in _WITHOUT_A_CONTROLLER or kind.endswith(("Config", "Role", "RoleBinding"))
    return has_no_ready_condition(group, kind) and (is_inert or item.is_true("Available"))


def _state(item: KubeObject) -> str:
    if item.is_true("Ready"):
        return "is Ready, but the composite has not seen that yet"
    failed = [each for name in ("Synced", "Ready", "Available") if (each := item.conditions.get(name))]
    said = next((f"{e.type}={e.status} ({e.reason or 'no reason'})" for e in failed if e.status != "True"), "")
    return f"has {said}" if said else "has no Ready condition yet"


def _failed_check(template: Template, item: KubeObject | None) -> Wait:
    for check in template.readiness_checks:
        if item and (failure := _failure(check, item)):
            words, is_changing = failure
            is_final = _is_settled(item) and not is_changing
            fix = f"Correct the readinessChecks of {template.name} in the Composition." if is_final else ""
            return Wait(template.name, item, f"fails its readiness check: {words}", fix)
    return Wait(template.name, item, "has not passed its readiness checks")


def _failure(check: JsonMap, item: KubeObject) -> tuple[str, bool] | None:
    """What the check finds, if it fails, and whether the object reports a state that it may yet leave."""
    kind, path = text(check.get("type")), field_path(text(check.get("fieldPath")))
    if kind == "MatchCondition":
        match = mapping(check.get("matchCondition"))
        name, wanted = text(match.get("type")) or "Ready", text(match.get("status")).capitalize() or "True"
        actual = item.conditions[name].status if name in item.conditions else "absent"
        return None if actual == wanted else (f"the condition {name} is {actual}, not {wanted}", actual != "absent")
    if kind == "None" or not (path[:1] == ("status",) or item.is_managed or item.is_composite):
        return None  # a bundle holds only the status of a plain object
    value = value_at(item.body, path)
    if value is None:
        return f"{spell(path)} is unset", False
    expected = _EXPECTED.get(kind, check.get("matchString" if kind == "MatchString" else "matchInteger"))
    if kind == "NonEmpty" or text(value) == text(expected):
        return None
    is_changing = not isinstance(value, str) or status_verdict(value) is not None
    return f"{spell(path)} is {show(value)}, not {show(expected)}", is_changing


def _required(case: Case, composite: KubeObject, pipeline: Pipeline | None) -> Iterator[tuple[str, AttrPath]]:
    """Each composed resource with a field that one of its patches requires, and that the composite lacks."""
    said = filter(None, (_NOT_ADDED.search(event.message) for event in case.events if event.warning))
    wanted = [(found[1], field_path(found[2])) for found in said if not (pipeline and pipeline.is_understood)]
    for template in pipeline.templates.values() if pipeline else ():
        wanted += [(template.name, path) for e in reversed(template.patches) if e.is_required for path in e.sources]
    return ((name, path) for name, path in wanted if value_at(composite.body, path) is None)


def _not_created(case: Case, composite: KubeObject, name: str, path: AttrPath, is_all_ready: bool) -> Wait:
    reason = f"is not created while {spell(path)} is unset, which one of its patches requires"
    if path[:1] == ("status",):
        fix = f"All else is ready. Check in the Composition what should set {spell(path)}."
        return Wait(name, None, reason, fix if is_all_ready else "")
    pipeline = pipeline_in_use(case.snapshot, composite)
    if pipeline and (meant := field_meant(path, unread_fields(composite, pipeline))):
        return Wait(name, None, reason, f"In {pipeline.label}, make the patch read {spell(meant)}.")
    fix = f"Set {written_in(case.snapshot, composite, (path,)).in_words}, or make the patch optional."
    return Wait(name, None, reason, fix, is_certain=True)

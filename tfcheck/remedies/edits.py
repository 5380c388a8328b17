"""Remedies that edit a resource's spec."""

import json
import re
from collections.abc import Sequence

from tfcheck.analyses.logged import logged_differences
from tfcheck.analyses.owners import owners
from tfcheck.model.paths import AttrPath, Key, camel, value_at
from tfcheck.model.plan import Difference
from tfcheck.model.report import Remedy, Risk
from tfcheck.model.values import Json, JsonMap, is_sealed, is_unset
from tfcheck.remedies.commands import kubectl, patch_command
from tfcheck.snapshot.case import Case

_LONGEST_VALUE = 2000
_WITHOUT_LATE_INIT = ("Observe", "Create", "Update", "Delete")


def pointer(*steps: str | int) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in steps)


def edit(
    case: Case, risk: Risk, summary: str, operations: Sequence[JsonMap] | None, on_live_object: bool = False
) -> Remedy:
    """`operations` is a JSON patch, or None when the evidence does not allow an exact one.

    `on_live_object` is for a field that Crossplane filled in, which no composition sets.
    """
    resource = case.resource
    owner = resource.controller if resource else None
    if owner and not on_live_object:
        top = case[owners][-1].identity if case[owners] else owner._replace(namespace=case.identity.namespace)
        summary += f" Make the change in {top.label} or its composition: direct edits are overwritten."
        return Remedy(risk, summary, kubectl("edit", top), tuple(operations or ()))
    if not operations or resource is None:
        return Remedy(risk, summary, kubectl("edit", case.identity))
    return Remedy(risk, summary, patch_command(case.identity, operations), tuple(operations))


def set_to(case: Case, values: Sequence[tuple[AttrPath, Json]]) -> list[JsonMap] | None:
    """The patch that gives each field its value, or removes it for None."""
    operations: list[JsonMap] = []
    for path, value in values:
        steps, present = case.spec_path(path)
        attribute = case.facts.at(path)
        if case.resource is None or is_sealed(value) or attribute.sensitive or len(str(value)) > _LONGEST_VALUE:
            return None
        if case.resource.described and (isinstance(value, list | dict) or len(steps) > 1):
            return None
        if is_unset(value):
            if not present:
                return None
            operations.append({"op": "remove", "path": pointer("spec", "forProvider", *steps)})
        elif value_at(case.resource.for_provider, steps[:-1]) is None:
            return None
        else:
            if attribute.members is not None and not isinstance(path[-1], Key):
                value = _as_spec(case, path, value, value_at(case.resource.for_provider, steps))
            verb = "replace" if present else "add"
            operations.append({"op": verb, "path": pointer("spec", "forProvider", *steps), "value": value})
    return operations


def _as_spec(case: Case, path: AttrPath, value: Json, current: Json) -> Json:
    """A block from the state, with the spec's names and without what cannot be set."""
    if isinstance(value, list):
        items = [_as_spec(case, path, item, None) for item in value]
        return items[0] if isinstance(current, dict) and len(items) == 1 else items
    block = case.facts.at(path)
    if not isinstance(value, dict) or block.members is None:
        return value
    return {
        camel(name): _as_spec(case, (*path, name), member, value_at(current, (camel(name),)))
        for name, member in value.items()
        if not is_unset(member) and block.member(name).configurable
    }


def revert(case: Case, differences: Sequence[Difference]) -> list[JsonMap] | None:
    values = []
    for difference in differences:
        value = difference.actual
        if value is not None and difference.attested and (isinstance(value, str) or case[logged_differences]):
            value = _unquoted(case, difference)
            if value is None:
                return None
        values.append((difference.path, value))
    return set_to(case, values)


def _unquoted(case: Case, difference: Difference) -> Json:
    """The provider quotes every value as text, and of a collection only its size or the members that differ."""
    current, kind, quoted = value_at(case.spec, difference.path), difference.attribute.kind, difference.actual
    if isinstance(current, str) or (current is None and kind == "string"):
        return quoted if isinstance(quoted, str) else None
    if isinstance(current, int | float) or kind in ("number", "bool"):
        is_literal = isinstance(quoted, str) and re.fullmatch(r"true|false|-?(0|[1-9]\d{0,18})(\.\d+)?", quoted)
        return json.loads(quoted) if is_literal else None
    return value_at(case.observed, difference.path)


def remove(case: Case, paths: Sequence[AttrPath]) -> list[JsonMap] | None:
    return set_to(case, [(path, None) for path in paths])


def move_to_init_provider(case: Case, paths: Sequence[AttrPath]) -> list[JsonMap] | None:
    """Whole top-level fields move, so the patch needs no value and can carry no secret."""
    resource = case.resource
    fields = [case.spec_path(path[:1]) for path in paths]
    if resource is None or not all(present for _, present in fields):
        return None
    operations: list[JsonMap] = []
    if not isinstance(resource.spec.get("initProvider"), dict):
        operations.append({"op": "add", "path": "/spec/initProvider", "value": {}})
    for steps, _ in dict.fromkeys(fields):
        source, target = pointer("spec", "forProvider", *steps), pointer("spec", "initProvider", *steps)
        operations.append({"op": "move", "from": source, "path": target})
    return operations


def stop_late_init(case: Case) -> list[JsonMap]:
    """Late initialisation would write a removed field straight back."""
    if case.resource is None or not case.allows("LateInitialize"):
        return []
    policies = [action for action in _WITHOUT_LATE_INIT if case.allows(action)]
    if case.resource.spec.get("deletionPolicy") == "Orphan" and "Delete" in policies:
        policies.remove("Delete")  # an explicit Delete would override Orphan
    return [{"op": "add", "path": "/spec/managementPolicies", "value": policies}]


def replace_on_purpose(case: Case, opening: str = "Or") -> Remedy:
    harmless = case.facts.holds_data is False
    loss = "" if harmless else " and its data" if case.facts.holds_data else " and any data in it"
    again = "so that its composite recreates it" if case.resource and case.resource.controller else "and apply it again"
    summary = f"{opening} replace it on purpose: delete the managed resource {again}. That destroys the object{loss}."
    return Remedy("destructive", summary, kubectl("delete", case.identity))

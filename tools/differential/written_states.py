"""States for a cloud that no server stands in for: the plan that would create a base, with its unknowns filled in."""

from tfcheck.model.facts import Attribute
from tfcheck.model.values import Json, JsonMap

_EMPTY: dict[str, Json] = {"string": "", "number": 0, "bool": False, "list": [], "set": [], "map": {}}


def written_attributes(root: Attribute, change: JsonMap, computed: JsonMap) -> JsonMap:
    """What the base does not say of a computed value is left empty, as the SDK stores what an API leaves out."""
    return dict(_known(root, change["after"], change["after_unknown"]) | computed)


def _known(attribute: Attribute, value: Json, unknown: Json) -> Json:
    if unknown is True:
        return _EMPTY.get(attribute.kind)
    if isinstance(unknown, list):
        return [_known(attribute, item, marks) for item, marks in zip(value, unknown, strict=True)]
    if isinstance(unknown, dict):
        return value | {name: _known(attribute.member(name), value.get(name), marks) for name, marks in unknown.items()}
    return value

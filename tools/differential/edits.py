"""Seeded edits to a configuration. They use the catalogue for shapes only, never its verdicts or curated facts."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tfcheck.model.facts import Attribute
from tfcheck.model.paths import AttrPath, Key, spell, value_at, with_value
from tfcheck.model.values import Json, JsonMap
from tools.differential import values
from tools.differential.catalogues import schema_of
from tools.differential.configurations import Base

_WEIGHTS = {"change": 30, "add": 30, "remove": 15, "respell": 9, "reorder": 4, "restate": 6, "empty": 6}
_SHARE_WITH_TWO, _SHARE_IGNORED = 0.15, 0.08


class Edit(NamedTuple):
    base: Base
    kind: str
    description: str
    body: JsonMap


class _Place(NamedTuple):
    path: AttrPath
    attribute: Attribute
    value: Json


def unedited(base: Base) -> Edit:
    return Edit(base, "none", "no edit", base.arguments)


def edited(base: Base, random: Random) -> Edit:
    body, kinds, descriptions, paths = base.arguments, [], [], []
    for _ in range(1 + (random.random() < _SHARE_WITH_TWO)):
        kind, path, value = _step(base, body, random)
        descriptions.append(f"{kind} {spell(path)}: {value_at(body, path)!r:.70} -> {value!r:.70}")
        body = with_value(body, path, value)
        kinds.append(kind)
        paths.append(path)
    if random.random() < _SHARE_IGNORED:
        ignored = spell(paths[0][: random.randint(1, len(paths[0]))])
        body = {**body, "lifecycle": {"ignore_changes": [ignored]}}
        kinds, descriptions = ["ignore"], [*descriptions, f"ignore_changes {ignored}"]
    return Edit(base, kinds[0] if len(kinds) == 1 else "two", "; ".join(descriptions), body)


def _places(path: AttrPath, block: Attribute, body: JsonMap) -> Iterator[_Place]:
    for name, member in (block.members or {}).items():
        if not member.configurable or (not path and name in ("id", "tags_all")):
            continue
        here, value = (*path, name), body.get(name)
        yield _Place(here, member, value)
        if isinstance(value, dict) and member.kind == "object":
            yield from _places(here, member, value)
        elif isinstance(value, dict | list):
            for step, item in enumerate(value) if isinstance(value, list) else ((Key(k), v) for k, v in value.items()):
                yield _Place((*here, step), member, item)
                if isinstance(item, dict):
                    yield from _places((*here, step), member, item)


def _step(base: Base, body: JsonMap, random: Random) -> tuple[str, AttrPath, Json]:
    places = list(_places((), schema_of(base.type).root, body))
    while True:
        kind = random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))[0]
        fitting = [place for place in places if _fits(kind, place, base)]
        if fitting:
            place = random.choice(fitting)
            return kind, place.path, _new_value(kind, place, base, random)


def _fits(kind: str, place: _Place, base: Base) -> bool:
    path, attribute, value = place
    is_item = type(path[-1]) is not str
    is_collection = isinstance(value, list | dict) and not is_item and attribute.kind != "object"
    match kind:
        case "change" | "respell":
            return isinstance(value, str | int | float)
        case "add":
            return value is None or (is_collection and not attribute.single)
        case "remove":
            return value is not None and (is_item or not attribute.required)
        case "reorder":
            return isinstance(value, list) and len(value) > 1
        case "restate":  # as late initialisation does
            return value is None and not attribute.is_block and bool(value_at(base.instance["attributes"], path))
        case _:
            return not is_item and not attribute.required and attribute.kind in ("string", "list", "set", "map")


def _new_value(kind: str, place: _Place, base: Base, random: Random) -> Json:
    path, attribute, value = place
    match kind:
        case "change":
            return values.changed(attribute, value, random)
        case "respell":
            return values.respelled(value, random)
        case "add":
            return _extended(attribute, value, random) if value else values.invented(attribute, random)
        case "reorder":
            return value[::-1]
        case "restate":
            return value_at(base.instance["attributes"], path)
        case "empty":
            return {"string": "", "map": {}}.get(attribute.kind, [])
        case _:
            return None


def _extended(attribute: Attribute, value: Json, random: Random) -> Json:
    if isinstance(value, dict):
        return value | values.invented(attribute, random)
    item = random.choice(value)
    if not isinstance(item, dict):
        return [*value, values.changed(attribute, item, random)]
    scalars = [name for name, member in item.items() if isinstance(member, str | int | float)]
    if not scalars:
        return value + values.invented(attribute, random)
    name = random.choice(scalars)
    return [*value, {**item, name: values.changed(attribute.member(name), item[name], random)}]

"""The output of `terraform providers schema -json`, which an upjet provider keeps as config/schema.json."""

from collections import deque
from collections.abc import Iterator

from tfcheck.knowledge.learn.crds import MOST_PATHS
from tfcheck.model.values import Json, JsonMap, mapping

_FLAGS = {"required": "r", "optional": "o", "computed": "c", "sensitive": "s", "write_only": "w"}


def resource_schemas(document: JsonMap) -> JsonMap:
    providers = mapping(document.get("provider_schemas")).values()
    return {name: schema for each in providers for name, schema in mapping(each.get("resource_schemas")).items()}


def member_from_schema(schema: JsonMap) -> JsonMap:
    paths: dict[str, JsonMap] = {}
    is_framework = False
    queue = deque([("", mapping(schema.get("block")))])
    while queue and len(paths) < MOST_PATHS:
        prefix, block = queue.popleft()
        is_framework |= any("nested_type" in each for each in mapping(block.get("attributes")).values())
        for name, entry, inner in _entries(block):
            if prefix or name != "timeouts":
                paths[prefix + name] = entry
                if inner is not None:
                    queue.append((f"{prefix}{name}.", inner))
    return {"partial": bool(queue), "paths": paths, "schema_version": schema.get("version", 0), "sdk": not is_framework}


def _entries(block: JsonMap) -> Iterator[tuple[str, JsonMap, JsonMap | None]]:
    for name, attribute in mapping(block.get("attributes")).items():
        flags = "".join(flag for key, flag in _FLAGS.items() if attribute.get(key))
        if nested := attribute.get("nested_type"):
            yield name, {"block": nested["nesting_mode"], "f": flags}, nested
        elif objects := _objects(attribute["type"], "optional" if "r" in flags or "o" in flags else "computed"):
            yield name, {"block": objects[0], "f": flags}, objects[1]
        else:
            yield name, {"t": attribute["type"], "f": flags}, None
    for name, nested in mapping(block.get("block_types")).items():
        yield name, {"block": nested["nesting_mode"], "max": nested.get("max_items", 0)}, nested["block"]


def _objects(cty_type: Json, flag: str) -> tuple[str, JsonMap] | None:
    """A collection of objects counts as a block, so that each of its members can be marked on its own."""
    match cty_type:
        case ["list" | "set" as nesting, ["object", members]]:
            return nesting, {"attributes": {name: {"type": each, flag: True} for name, each in members.items()}}
    return None

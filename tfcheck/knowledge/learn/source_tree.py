"""Learn an upjet provider from its source tree. Nothing in the tree is run."""

import json
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from tfcheck.knowledge.catalogue import MALFORMED, SOURCE, UNKNOWN_VERSION, Learned
from tfcheck.knowledge.kinds import KindRow, cluster_scoped_group
from tfcheck.knowledge.learn.crds import MOST_PATHS, member_from
from tfcheck.knowledge.learn.external_names import Forms
from tfcheck.knowledge.learn.go_types import GoKind, GoPackage, read_text
from tfcheck.model.errors import TfcheckError
from tfcheck.model.paths import fold
from tfcheck.model.values import JsonMap, mapping, version_key

_FLAGS = {"required": "r", "optional": "o", "computed": "c", "sensitive": "s", "write_only": "w"}
_TERRAFORMED = "apis/**/zz_*terraformed.go"
_SETTING = r"^(?:export )?TERRAFORM_PROVIDER_{}\s*[:?]?=\s*v?([\w./-]+)\s*$"
_REQUIREMENT = r"terraform-provider-{}\S* v([\d.]+)\s"
_FROM_THE_API = ("spec", "ref", "described")


def is_source_tree(path: Path) -> bool:
    return path.is_dir() and any(path.glob(_TERRAFORMED))


def read_source_tree(path: Path, version: str = "") -> list[Learned]:
    try:
        return [_read(path, version)]
    except OSError as error:
        raise TfcheckError(f"{error.filename}: {error.strerror}") from error


def _read(tree: Path, version: str) -> Learned:
    schemas = _schemas(tree / "config" / "schema.json")
    # Beside Go's tests, providers keep forms that are not in use in externalnamenottested.go.
    in_use = [each for each in sorted(tree.glob("config/**/*.go")) if not each.stem.endswith(("_test", "nottested"))]
    forms = Forms(map(read_text, in_use))
    members: dict[str, JsonMap] = {}
    rows: dict[tuple[str, str], KindRow] = {}
    for package in _packages(tree):
        for kind in package.kinds():
            row = KindRow(cluster_scoped_group(package.group), *kind[:2], *forms.of(kind.terraform_type))
            rows.setdefault((row.group, row.kind), row)
            api = member_from(package.schema(kind.kind))
            objects = [path for path, entry in api["paths"].items() if entry.get("shape") == "object" and entry["spec"]]
            if kind.terraform_type not in members:
                members[kind.terraform_type] = _member(kind, api, schemas.get(kind.terraform_type), row.name_argument)
            members[kind.terraform_type].setdefault("objects", {})[package.api_version] = objects
    if not members:
        raise TfcheckError(f"{tree}: no file under apis/ names a Terraform type")
    source = _stated(tree / "Makefile", _SETTING.format("SOURCE")) or next(iter(members)).partition("_")[0]
    version = version or _stated(tree / "Makefile", _SETTING.format("VERSION"))
    version = version or _stated(tree / "go.mod", _REQUIREMENT.format(re.escape(source.rpartition("/")[2])))
    return Learned(source, version or UNKNOWN_VERSION, SOURCE, members, list(rows.values()))


def _packages(tree: Path) -> Iterator[GoPackage]:
    """The newest API version of each group comes first, and a cluster-scoped one before its namespaced twin."""

    def precedence(folder: Path) -> tuple[object, ...]:
        stability = ("alpha" not in folder.name, "beta" not in folder.name)
        return "namespaced" not in folder.parts, stability, version_key(folder.name), folder

    for folder in sorted({each.parent for each in tree.glob(_TERRAFORMED)}, key=precedence, reverse=True):
        yield GoPackage(folder)


def _schemas(path: Path) -> dict[str, JsonMap]:
    try:
        document = json.loads(path.read_bytes()) if path.exists() else {}
        providers = mapping(document.get("provider_schemas")).values()
        schemas = (pair for each in providers for pair in mapping(each.get("resource_schemas")).items())
        return {name: _from_schema(schema) for name, schema in schemas}
    except (*MALFORMED, RecursionError) as error:
        raise TfcheckError(f"{path}: not the output of `terraform providers schema -json`") from error


def _stated(path: Path, pattern: str) -> str:
    """What the pattern captures in a file. Empty if the file or the match is missing."""
    found = re.search(pattern, read_text(path), re.MULTILINE) if path.is_file() else None
    return found[1] if found else ""


def _member(kind: GoKind, api: JsonMap, schema: JsonMap | None, name_argument: str) -> JsonMap:
    member = _with_api(schema, api) if schema else _from_api_alone(kind, api, name_argument)
    paths = member["paths"]
    for path in kind.sensitive:
        entry = paths.setdefault(path, {"t": "dynamic", "f": "c", "spec": False})
        # A block has no flags of its own, so its members carry the mark.
        for each in [entry] if "f" in entry else [paths[inner] for inner in paths if inner.startswith(f"{path}.")]:
            if "f" in each and "s" not in each["f"]:
                each["f"] += "s"
    if name_argument in paths:
        paths[name_argument]["described"] = "F"  # it is in the id
    return member


def _with_api(schema: JsonMap, api: JsonMap) -> JsonMap:
    stated = {fold(path): entry for path, entry in api["paths"].items()}
    for path, entry in schema["paths"].items():
        unlisted = {} if api["partial"] else {"spec": False}
        entry.update({key: value for key, value in stated.get(fold(path), unlisted).items() if key in _FROM_THE_API})
    return schema


def _from_api_alone(kind: GoKind, api: JsonMap, name_argument: str) -> JsonMap:
    """The API leaves out the name argument, and does not tell how a secret's name is spelt."""
    secrets = {fold(path): path for path in kind.sensitive}
    paths = {secrets.get(fold(path), path): entry for path, entry in api["paths"].items()}
    for entry in paths.values():
        entry.pop("init", None)  # it differs between releases, so only the installed CRD is trusted
        if entry.pop("shape", "") == "object":  # upjet makes an object of a list of at most one
            entry.update(block="list", max=1)
    if name_argument:
        paths[name_argument] = {"t": "string", "f": "oc", "spec": False}
    return {"partial": True, "paths": paths, "schema_version": kind.schema_version}


def _from_schema(schema: JsonMap) -> JsonMap:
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
            continue
        match attribute["type"]:
            case ["list" | "set" as nesting, ["object", members]]:
                # A collection of objects counts as a block, so that each of its members can be marked on its own.
                flag = "optional" if "r" in flags or "o" in flags else "computed"
                inner = {member: {"type": each, flag: True} for member, each in members.items()}
                yield name, {"block": nesting, "f": flags}, {"attributes": inner}
            case cty_type:
                yield name, {"t": cty_type, "f": flags}, None
    for name, nested in mapping(block.get("block_types")).items():
        yield name, {"block": nested["nesting_mode"], "max": nested.get("max_items", 0)}, nested["block"]

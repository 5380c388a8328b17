"""Probed catalogues: one zip per provider, read one resource type at a time."""

import json
import re
import zipfile
import zlib
from pathlib import Path

from tfcheck.model.errors import TfcheckError
from tfcheck.model.facts import Attribute, TypeFacts
from tfcheck.model.values import Json, JsonMap

_FORMAT = 1


class Catalogue:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._archive = zipfile.ZipFile(path)
            self.types = frozenset(self._archive.namelist()) - {"_meta"}
            meta = json.loads(self._archive.read("_meta")) if "_meta" in self._archive.NameToInfo else {}
            in_name = re.search(r"\d+\.\d+\.\d+", path.name)
            self.version = str(meta.get("version") or (in_name[0] if in_name else "unknown"))
        except OSError as error:
            raise TfcheckError(f"catalogue {path}: {error.strerror}") from error
        except (zipfile.BadZipFile, zlib.error, ValueError, AttributeError) as error:
            raise TfcheckError(f"catalogue {path}: not a catalogue zip, such as `make catalogue` writes") from error
        if meta.get("format", _FORMAT) != _FORMAT:
            raise TfcheckError(f"catalogue {path}: its format is newer than this tfcheck reads")

    def load(self, terraform_type: str) -> TypeFacts:
        try:
            member = json.loads(self._archive.read(terraform_type))
            root = _tree(member["paths"])
        except (zipfile.BadZipFile, zlib.error, ValueError, LookupError, TypeError, AttributeError) as error:
            raise TfcheckError(f"catalogue {self._path}: the entry for {terraform_type} is damaged") from error
        return TypeFacts(
            terraform_type,
            root,
            catalogue_version=self.version,
            partial=bool(member.get("partial")),
            schema_version=member.get("schema_version"),
            sdk=member.get("sdk") is not False,
        )


def _tree(paths: JsonMap) -> Attribute:
    root = Attribute(kind="object", members={})
    by_path = {"": root}
    for path in sorted(paths, key=lambda dotted: dotted.count(".")):
        parent_path, _, name = path.rpartition(".")
        parent = by_path.get(parent_path)
        if parent is not None and parent.members is not None:
            parent.members[name] = by_path[path] = _attribute(name, paths[path])
    return root


def _attribute(name: str, entry: JsonMap) -> Attribute:
    flags = entry.get("f", "")
    directions = entry.get("d", "")
    if "block" in entry:
        nesting = entry["block"]
        attribute = Attribute(name, nesting if nesting in ("list", "set", "map") else "object", "object", {})
        attribute.is_block = not flags
        attribute.single = entry.get("max") == 1
        directions = f"--{directions}"  # adding a block is unset to set, removing it is set to unset
    else:
        attribute = _typed(name, entry["t"])
    attribute.configurable = attribute.is_block or "r" in flags or "o" in flags
    attribute.required = "r" in flags
    attribute.computed = "c" in flags
    attribute.sensitive = "s" in flags
    attribute.write_only = "w" in flags
    attribute.default = entry.get("default")
    attribute.verdict = entry.get("v", "?")
    attribute.directions = directions if len(directions) == 4 else ""
    attribute.enum = tuple(entry.get("enum", ()))
    attribute.conflicts = tuple(entry.get("conflicts", ()))
    attribute.same = tuple(entry.get("same", ()))
    return attribute


def _typed(name: str, cty_type: Json) -> Attribute:
    if isinstance(cty_type, str):
        return Attribute(name, "any" if cty_type == "dynamic" else cty_type)
    kind, inner = cty_type[:2]
    if kind == "object":
        return Attribute(name, kind, kind, {key: _typed(key, member) for key, member in inner.items()})
    if kind == "tuple":
        return Attribute(name, "list")
    element = _typed(name, inner)
    return Attribute(name, kind, element.kind, element.members if element.kind == "object" else None)

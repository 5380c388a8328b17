"""The Go files that upjet generates for one API version. They say all that its CRDs do, and name the types."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tfcheck.knowledge.learn.crds import TERRAFORM_NAME
from tfcheck.knowledge.references import REFERENCE_SUFFIXES
from tfcheck.model.values import JsonMap

_GROUP = re.compile(r'\+groupName=(\S+)|Group\s*=\s*"([^"]+)"')
_METHOD = re.compile(r"^func \(\w+ \*(\w+)\) (Get\w+)\(\) \S+ \{\n\treturn (.*)", re.MULTILINE)
_STRUCT = re.compile(r"^type (\w+) struct \{\n((?:\t.*\n|\n)*)", re.MULTILINE)
_FIELD = re.compile(r'\t\w+\s+(\S+)\s+`json:"(\w+)([^"]*)"(?: tf:"([^",]*))?')
_SCALARS = {"string": "string", "bool": "boolean", "float64": "number", "int64": "integer"}
_POINTER = {"type": "object", "properties": {"name": {}}}


class GoKind(NamedTuple):
    kind: str
    terraform_type: str
    schema_version: int
    sensitive: list[str]
    """Dotted Terraform paths."""


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


class GoPackage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        found = _GROUP.search(self._text("*groupversion_info.go"))
        self.group = found[1] or found[2] if found else ""
        self.api_version = f"{self.group}/{folder.name}"
        self._structs: dict[str, str] = dict(_STRUCT.findall(self._text("zz_*_types.go")))

    def kinds(self) -> Iterator[GoKind]:
        returned = {(kind, method): value for kind, method, value in _METHOD.findall(self._text("zz_*terraformed.go"))}
        for (kind, method), value in returned.items():
            if method == "GetTerraformResourceType":
                version = returned.get((kind, "GetTerraformSchemaVersion"), "")
                secrets = re.findall(r'"([^"]+)":', returned.get((kind, "GetConnectionDetailsMapping"), ""))
                paths = [secret.replace("[*]", "") for secret in secrets]
                yield GoKind(kind, value.strip('"'), int(version) if version.isdecimal() else 0, paths)

    def schema(self, kind: str) -> JsonMap:
        """The schema that the kind's CRD would have."""
        # A validation rule stands inside the kind's struct, above its Spec.
        rules = [{"message": each} for each in re.findall(r'message="([^"]*)"', self._structs.get(kind, ""))]
        spec = {**self._object(f"{kind}Spec"), "x-kubernetes-validations": rules}
        return {"properties": {"spec": spec, "status": self._object(f"{kind}Status")}}

    def _text(self, pattern: str) -> str:
        return "\n".join(map(read_text, sorted(self._folder.glob(pattern))))

    def _object(self, struct: str, within: tuple[str, ...] = ()) -> JsonMap:
        properties, required, comments = {}, [], []
        for line in self._structs.get(struct, "").splitlines() if struct not in within else ():
            if line.startswith("\t//"):
                comments.append(line[3:].strip())
            elif found := _FIELD.match(line):
                go_type, name, options, terraform_name = found.groups()
                field = self._field(go_type, (*within, struct))
                field["description"] = " ".join(each for each in comments if not each.startswith("+"))
                if "+listType=set" in comments:
                    field["x-kubernetes-list-type"] = "set"
                if terraform_name and terraform_name != "-":
                    field[TERRAFORM_NAME] = terraform_name
                if "+kubebuilder:validation:Required" in comments and not options:
                    required.append(name)
                if terraform_name != "-" or name.endswith(REFERENCE_SUFFIXES):
                    properties[name] = field
                comments = []
        return {"type": "object", "properties": properties, "required": required}

    def _field(self, go_type: str, within: tuple[str, ...]) -> JsonMap:
        go_type = go_type.lstrip("*")
        if go_type.startswith("[]"):
            return {"type": "array", "items": self._field(go_type.removeprefix("[]"), within)}
        if go_type.startswith("map[string]"):
            return {"type": "object", "additionalProperties": self._field(go_type.removeprefix("map[string]"), within)}
        if go_type.endswith(("Reference", "Selector")) and "." in go_type:
            return dict(_POINTER)
        return self._object(go_type, within) if go_type in self._structs else {"type": _SCALARS.get(go_type)}

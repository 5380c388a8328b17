"""The base configurations in bases/, and what applying them leaves in the state."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

from tfcheck.model.values import Json, JsonMap
from tools.differential.catalogues import schema_of
from tools.differential.terraform import Resource, Terraform, provider_of
from tools.differential.written_states import written_attributes
from tools.programs import PROVIDERS, TOOLS

_FOLDER = Path(__file__).parent / "bases"
_CACHE = TOOLS / "differential"
_REFERENCE = re.compile(r"<([a-z0-9_/]+)\.(\w+)>")


class Base(NamedTuple):
    """A resource as it was really made, with its references filled in."""

    type: str
    arguments: JsonMap
    instance: JsonMap
    imported: JsonMap | None
    """Terraform's plan for the same arguments right after importing the object."""


class _Loader(yaml.SafeLoader):
    pass


_Loader.add_constructor("!json", lambda loader, node: json.dumps(loader.construct_mapping(node, deep=True)))  # type: ignore[arg-type]


def type_of(key: str) -> str:
    return key.partition("/")[0]


def written(target: str = "*", fixtures: bool = False) -> dict[str, JsonMap]:
    files = [path for path in sorted(_FOLDER.glob(f"{target}/*.yaml")) if fixtures or path.stem != "fixtures"]
    return {key: body for path in files for key, body in yaml.load(path.read_text(), _Loader).items()}


def applied(keys: list[str], terraform: Terraform, fresh: bool = False) -> list[Base]:
    """Applying takes minutes, so each result is kept until its configuration or the provider changes."""
    bodies = written(fixtures=True)
    files = {key: _cache_file(key, bodies) for key in keys}
    for path in files.values() if fresh else ():
        path.unlink(missing_ok=True)
    missing = [key for key in keys if not files[key].exists()]
    _CACHE.mkdir(parents=True, exist_ok=True)
    make = _write if terraform.target.is_written else _apply
    for key, base in make(missing, bodies, terraform).items() if missing else ():
        files[key].write_text(json.dumps(base))
    return [Base(*json.loads(path.read_text())) for path in files.values() if path.exists()]


def _cache_file(key: str, bodies: dict[str, JsonMap]) -> Path:
    inputs = [PROVIDERS[provider_of(key)], [bodies[each] for each in _with_dependencies([key], bodies)]]
    return _CACHE / f"{_name(key)}-{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:12]}.json"


def _with_dependencies(keys: Iterable[str], bodies: dict[str, JsonMap]) -> list[str]:
    needed = list(keys)
    for key in needed:
        referred = dict.fromkeys(other for other, _ in _REFERENCE.findall(json.dumps(bodies[key])))
        needed += [other for other in referred if other not in needed]
    return needed


def _name(key: str) -> str:
    return key.replace("/", "-")


def _filled(value: Json, fill: Callable[[re.Match[str]], str]) -> Json:
    if isinstance(value, dict):
        return {name: _filled(member, fill) for name, member in value.items() if name not in ("import_id", "computed")}
    if isinstance(value, list):
        return [_filled(item, fill) for item in value]
    return _REFERENCE.sub(fill, value) if isinstance(value, str) else value


def created(keys: list[str], bodies: dict[str, JsonMap], terraform: Terraform) -> dict[str, Base]:
    """Make these and all that they refer to. What could not be made is left out."""

    def expression(found: re.Match[str]) -> str:
        return f"${{{type_of(found[1])}.{_name(found[1])}.{found[2]}}}"

    print(f"applying {len(keys)} base configurations", flush=True)
    needed = _with_dependencies(keys, bodies)
    instances, errors = terraform.apply(
        {_name(key): Resource(type_of(key), _filled(bodies[key], expression)) for key in needed}
    )
    for key in needed:
        if _name(key) not in instances:
            print(f"not applied: {key}: {errors.get(_name(key), '')[:300]}", flush=True)
    made = [key for key in needed if all(_name(each) in instances for each in _with_dependencies([key], bodies))]
    literal = _literals({key: instances[_name(key)] for key in made})
    return {key: Base(type_of(key), _filled(bodies[key], literal), instances[_name(key)], None) for key in made}


def _literals(instances: dict[str, JsonMap]) -> Callable[[re.Match[str]], str]:
    return lambda found: str(instances[found[1]]["attributes"][found[2]])


def _apply(keys: list[str], bodies: dict[str, JsonMap], terraform: Terraform) -> dict[str, Base]:
    bases = created(keys, bodies, terraform)
    literal = _literals({key: base.instance for key, base in bases.items()})
    made = {key: bases[key] for key in keys if key in bases}
    ids = {_name(key): _filled(bodies[key].get("import_id", f"<{key}.id>"), literal) for key in made}
    resources = {_name(key): Resource(base.type, base.arguments) for key, base in made.items() if ids[_name(key)]}
    imported = terraform.plan(resources, ids)
    return {key: base._replace(imported=imported.get(_name(key))) for key, base in made.items()}


def _write(keys: list[str], bodies: dict[str, JsonMap], terraform: Terraform) -> dict[str, Base]:
    """A written state counts only if Terraform finds nothing to do on it. `computed` holds what the cloud would add."""
    resources = {_name(key): Resource(type_of(key), _filled(bodies[key], lambda found: found[0])) for key in keys}
    computed = {_name(key): bodies[key]["computed"] for key in keys}
    settled = {}
    for name, change in terraform.plan(resources).items():
        schema = schema_of(resources[name].type)
        attributes = written_attributes(schema.root, change, computed[name])
        instance: JsonMap = {
            "schema_version": schema.schema_version,
            "attributes": attributes,
            "sensitive_attributes": [],
        }
        settled[name] = resources[name]._replace(instance=instance)
    changes = terraform.plan(settled)
    bases = {}
    for key, name in zip(keys, map(_name, keys), strict=True):
        if name in changes and changes[name]["actions"] == ["no-op"]:
            bases[key] = Base(type_of(key), settled[name].body, settled[name].instance or {}, None)
        else:
            print(f"not applied: {key}: {terraform.rejections.get(name) or _changed(changes[name])}", flush=True)
    return bases


def _changed(change: JsonMap) -> str:
    return ", ".join(name for name, value in change["before"].items() if value != change["after"].get(name))

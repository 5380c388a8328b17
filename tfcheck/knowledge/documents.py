"""Canonical forms of documents that providers keep in strings and compare by meaning."""

import json

from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, mapping, mappings, sequence, text

_POLICY_LISTS = ("Action", "NotAction", "Resource", "NotResource")
_COLUMN_TYPES = {"INT64": "INTEGER", "FLOAT64": "FLOAT", "BOOL": "BOOLEAN"}
_MOST_DIGITS = 400
_ACCOUNT_ROOT = regex(r"arn:aws[\w-]*:iam::(\d{12}):root")


def parse_document(value: str) -> Json:
    """The JSON object or array in a string, or None."""
    if value.lstrip()[:1] not in ("{", "["):
        return None
    try:
        return json.loads(value, parse_float=_number)
    except (ValueError, ArithmeticError, RecursionError):
        return None


def _number(spelling: str) -> float:
    """The number, and exactly so if it is whole."""
    from decimal import Decimal

    exact = Decimal(spelling)
    return int(exact) if exact.adjusted() < _MOST_DIGITS and exact == exact.to_integral_value() else float(spelling)


def dump(document: Json) -> str:
    return json.dumps(document, sort_keys=True, separators=(",", ":"))


def unordered(document: Json) -> Json:
    """A document in which no list's order means anything."""
    if isinstance(document, dict):
        return {key: unordered(member) for key, member in document.items()}
    return sorted(map(unordered, document), key=dump) if isinstance(document, list) else document


def policy(document: Json) -> Json:
    """An IAM policy without the freedom of order, of one-item lists and of empty members."""
    if not isinstance(document, dict) or "Statement" not in document:
        return document
    statements = [_statement(mapping(statement)) for statement in sequence(document["Statement"])]
    rest = {key: value for key, value in document.items() if value not in ("", None)}
    return {**rest, "Statement": sorted(statements, key=lambda each: (text(each.get("Sid")), dump(each)))}


def _statement(statement: JsonMap) -> Json:
    result = {key: value for key, value in statement.items() if value not in ("", None, [], {})}
    for key, value in result.items():
        if key in _POLICY_LISTS:
            result[key] = _members(value)
        elif key == "Effect":
            result[key] = text(value).capitalize()
        elif key in ("Principal", "NotPrincipal"):
            kinds = {"AWS": "*"} if value == "*" else mapping(value)
            result[key] = {
                kind: _members([_ACCOUNT_ROOT.sub(r"\1", text(name)) for name in sequence(names)])
                for kind, names in kinds.items()
            }
        elif key == "Condition":
            result[key] = {
                test: {name: _members(values) for name, values in mapping(terms).items()}
                for test, terms in mapping(value).items()
            }
    return result


def _members(value: Json) -> Json:
    members = sorted({text(member) for member in sequence(value)})
    return members[0] if len(members) == 1 else members


def container_definitions(document: Json) -> Json:
    """ECS container definitions, or Batch's single one, without what the API sorts and fills in."""
    if isinstance(document, dict):
        return _container(_lower_initials(document))
    if not isinstance(document, list):
        return document
    containers = [_container(mapping(_lower_initials(container))) for container in document]
    return sorted(containers, key=lambda container: text(container.get("name")))


def _lower_initials(value: Json) -> Json:
    """The API's decoder ignores the case of member names; option maps are user data."""
    if isinstance(value, list):
        return [_lower_initials(item) for item in value]
    if not isinstance(value, dict):
        return value
    members = {key[:1].lower() + key[1:]: member for key, member in value.items() if member not in (None, [], {})}
    return {
        key: member if key in ("options", "dockerLabels") else _lower_initials(member)
        for key, member in members.items()
    }


def _container(container: JsonMap) -> JsonMap:
    container = _without(container, {"essential": True, "cpu": 0})
    for key in ("environment", "secrets"):
        if key in container:
            container[key] = sorted(sequence(container[key]), key=lambda entry: text(mapping(entry).get("name")))
    if "portMappings" in container:
        container["portMappings"] = [
            _without(_without(port, {"protocol": "tcp", "hostPort": 0}), {"hostPort": port.get("containerPort")})
            for port in map(mapping, sequence(container["portMappings"]))
        ]
    if "healthCheck" in container:
        defaults = {"interval": 30, "retries": 3, "timeout": 5}
        container["healthCheck"] = _without(mapping(container["healthCheck"]), defaults)
    if "firelensConfiguration" in container:
        container = _without(container, {"user": "0"})
    return container


def _without(members: JsonMap, defaults: JsonMap) -> JsonMap:
    return {key: value for key, value in members.items() if key not in defaults or value != defaults[key]}


def columns(document: Json) -> Json:
    """A BigQuery table's schema in one spelling, whatever its order, type aliases and defaults.

    Read in hashicorp/terraform-provider-google google/services/bigquery/resource_bigquery_table.go.
    """
    if not isinstance(document, list) or not all(isinstance(each, dict) for each in document):
        return document
    return sorted(map(_column, document), key=lambda column: text(column.get("name")))


def _column(column: JsonMap) -> JsonMap:
    kind = text(column.get("type")).upper()
    stated = {key: value for key, value in column.items() if value not in (None, "", {"names": []})}
    nested = {"fields": columns(column["fields"])} if "fields" in stated else {}
    return (
        stated
        | nested
        | {"type": _COLUMN_TYPES.get(kind, kind), "mode": text(column.get("mode")).upper() or "NULLABLE"}
    )


def needs_new_table(wanted: Json, actual: Json, is_top_level: bool = True) -> bool:
    """Whether the change does more than add optional columns, drop top-level ones, or make a column optional."""
    new, old = ({text(each.get("name")): each for each in mappings(columns(side))} for side in (wanted, actual))
    added, dropped = new.keys() - old.keys(), old.keys() - new.keys()
    if any(new[name].get("mode") == "REQUIRED" for name in added) or (dropped and (added or not is_top_level)):
        return True
    return any(_breaks(new[name], old[name]) for name in new.keys() & old.keys())


def _breaks(new: JsonMap, old: JsonMap) -> bool:
    modes = old.get("mode"), new.get("mode")
    if new.get("type") != old.get("type") or (modes[0] != modes[1] and modes != ("REQUIRED", "NULLABLE")):
        return True
    return needs_new_table(new.get("fields"), old.get("fields"), is_top_level=False)

"""JMESPath, with the closed set of conversions that the readers' data may use."""

import json
import re
from collections.abc import Callable

import jmespath
from jmespath.functions import Functions

from tfcheck.model.values import Json, JsonMap, mappings, text


def _tags(tags: Json) -> JsonMap:
    """The tags as a map, whichever way the service spells them, without AWS's own, which the provider hides."""
    if not isinstance(tags, dict):
        spellings = (("Key", "Value"), ("key", "value"), ("TagKey", "TagValue"))
        tags = {tag[key]: tag.get(value) or "" for tag in mappings(tags) for key, value in spellings if key in tag}
    return {key: value for key, value in tags.items() if not key.startswith("aws:")}


def _dns(name: str) -> str:
    """The name without Route 53's final dot, and with `*` for its octal escape."""
    return re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), name).lower().removesuffix(".")


def _fqdn(name: str, zone: str) -> str:
    name, zone = _dns(name), _dns(zone)
    return name if name == zone or name.endswith(f".{zone}") else f"{name}.{zone}".removeprefix(".")


def _document(value: Json) -> str:
    """The policy as text. botocore parses IAM's policies and leaves other services' as text."""
    return json.dumps(json.loads(value) if isinstance(value, str) else value, separators=(",", ":"), sort_keys=True)


def _without_nulls(block: JsonMap) -> JsonMap:
    return {name: value for name, value in block.items() if value is not None}


CONVERSIONS: dict[str, Callable[..., Json]] = {
    "after": lambda value, separator: value.rpartition(separator)[2],
    "block": lambda value: [_without_nulls(value)],
    "blocks": lambda values: [_without_nulls(value) for value in values],
    "bool": lambda value: text(value).lower() == "true",
    "dns": _dns,
    "document": _document,
    "fqdn": _fqdn,
    "matches": lambda value, pattern: re.fullmatch(pattern, value) is not None,
    "tag_list": lambda tags: [{"key": key, "value": value} for key, value in _tags(tags).items()],
    "tags": _tags,
    "unquoted": lambda values: [value.removeprefix('"').removesuffix('"') for value in values],
    "without": lambda value, suffix: value.removesuffix(suffix),
}
_OF_NOTHING = ("tags", "tag_list")  # AWS leaves out an empty list of tags


def _in_version(live: str, written: str) -> str:
    return written if live.startswith(f"{written}.") else live


def _in_reference(live: str, written: str) -> str:
    return live if written.startswith("arn:") else live.rpartition("/")[2]


def _in_key(live: str, written: str) -> str | None:
    """Which key an alias stands for is not known, and a service may leave its own default key out."""
    if not live and "alias/aws/" not in written:
        return live
    return None if "alias/" in written and "alias/" not in live else written if live.endswith(f"/{written}") else live


SPELLINGS: dict[str, Callable[[str, str], str | None]] = {
    "case": lambda live, written: written if live.lower() == written.lower() else live,
    "key": _in_key,
    "reference": _in_reference,
    "version": _in_version,
}
"""A live value in the form that the user wrote, where AWS accepts several."""


class _Functions(Functions):
    def call_function(self, function_name: str, resolved_args: Json) -> Json:
        if function_name not in CONVERSIONS:
            return super().call_function(function_name, resolved_args)
        if resolved_args[0] is None and function_name not in _OF_NOTHING:
            return None
        return CONVERSIONS[function_name](*resolved_args)


_OPTIONS = jmespath.Options(custom_functions=_Functions())


def evaluate(expression: str, data: Json) -> Json:
    return jmespath.search(expression, data, _OPTIONS) if expression else None


def evaluate_all(expressions: dict[str, str], data: Json) -> JsonMap:
    return _without_nulls({name: evaluate(expression, data) for name, expression in expressions.items()})

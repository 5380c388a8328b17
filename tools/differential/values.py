"""New values for an argument that its validation is likely to accept, and new spellings of old ones."""

import json
import re
from random import Random

from tfcheck.model.facts import Attribute
from tfcheck.model.values import Json, JsonMap, text

_ACCOUNT = "123456789012"
_BY_NAME = (
    ("role", f"arn:aws:iam::{_ACCOUNT}:role/other"),
    ("kms|key_id", f"arn:aws:kms:eu-west-1:{_ACCOUNT}:key/1234abcd-12ab-34cd-56ef-1234567890ab"),
    ("arns?$|_actions$", f"arn:aws:sns:eu-west-1:{_ACCOUNT}:other"),
    ("ipv6.*cidr|cidr.*ipv6", "2001:db8::/56"),
    ("cidr", "10.77.0.0/16"),
    ("ipv6", "2001:db8::7"),
    ("_ips?$|ip_address", "10.0.1.77"),
    ("policy$", json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Action": "*"}]})),
    ("account|owner", _ACCOUNT),
    ("rfc3339|_time$|_date$", "2090-01-02T03:04:05Z"),
    ("duration", "30s"),
    ("ur[li]s?$", "https://other.example.com"),
    ("zones?$", "eu-west-1c"),
)


def invented(attribute: Attribute, random: Random) -> Json:
    if attribute.members is not None:
        block = invented_block(attribute, random)
        return block if attribute.kind == "object" else {"extra": block} if attribute.kind == "map" else [block]
    if attribute.kind in ("list", "set"):
        return [scalar(attribute, attribute.element, random)]
    if attribute.kind == "map":
        return {"extra": scalar(attribute, attribute.element, random)}
    return scalar(attribute, attribute.kind, random)


def invented_block(block: Attribute, random: Random) -> JsonMap:
    members = [each for each in (block.members or {}).values() if each.configurable]
    chosen = [each for each in members if each.required] + random.sample(members, min(len(members), 1))
    unset = {} if block.is_block else dict.fromkeys(block.members or ())  # an object must name all its members
    return unset | {each.name: invented(each, random) for each in chosen}


def scalar(attribute: Attribute, kind: str, random: Random) -> Json:
    if kind == "bool":
        return random.random() < 0.6
    if kind == "number":
        return random.choice((0, 1, 2, 5, 30, 60, 300))
    if attribute.enum:
        return random.choice(attribute.enum)
    return next((value for pattern, value in _BY_NAME if re.search(pattern, attribute.name)), "other")


def changed(attribute: Attribute, value: Json, random: Random) -> Json:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return random.choice((value + 1, value - 1, value * 2, 0))
    if value in ("true", "false"):
        return text(value == "false")
    if others := [each for each in attribute.enum if each != value]:
        return random.choice(others)
    if (document := _document(value)) is not None:
        return json.dumps(_changed_inside(document, random))
    if cidr := re.fullmatch(r"\d+(\.[\d.]+/\d+)", value):
        return "11" + cidr[1] if value != "0.0.0.0/0" else "11.0.0.0/8"
    if digit := re.search(r"\d(?=\D{0,2}$)", value):
        return value[: digit.start()] + str((int(digit[0]) + 1) % 10) + value[digit.end() :]
    return value + "x"


def respelled(value: Json, random: Random) -> Json:
    """Another spelling, which the provider may or may not take for the same value."""
    if not isinstance(value, str):
        return text(value)
    if (document := _document(value)) is not None:
        loosened = _loosened(document, random) if random.random() < 0.5 else document
        return json.dumps(loosened, indent=random.choice((None, 2)), sort_keys=True) + random.choice(("", "\n"))
    if value.isdigit():
        return int(value)
    return random.choice((value.upper(), value.lower(), value + "\n", value + ".", value + "/"))


def _document(value: str) -> Json:
    try:
        return json.loads(value) if value.startswith(("{", "[")) else None
    except ValueError:
        return None


def _changed_inside(document: Json, random: Random) -> Json:
    if not document or not isinstance(document, dict | list):
        return changed(Attribute(), document or "", random)
    copy = document.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    copy[key] = _changed_inside(copy[key], random)
    return copy


def _loosened(document: Json, random: Random) -> Json:
    """Lists reversed, and lists of one string unwrapped."""
    if isinstance(document, dict):
        return {key: _loosened(member, random) for key, member in document.items()}
    if not isinstance(document, list):
        return document
    if len(document) == 1 and isinstance(document[0], str) and random.random() < 0.5:
        return document[0]
    return [_loosened(item, random) for item in reversed(document)]

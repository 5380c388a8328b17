"""How sensitive a member of a map or an item of a list is, by its schema, its name and what stands beside it."""

from enum import IntEnum

from tfcheck.knowledge.equivalence import DIGESTS
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.values import Json, JsonMap, text
from tfcheck.redact import names


class Sensitivity(IntEnum):
    PLAIN = 0
    PRIVATE = 1
    """Hidden where it stands. Most such values are harmless words, so other text keeps them."""
    NAMED = 2
    """A secret, going by its name."""
    SECRET = 3


def sensitivity_of(parent: Attribute, name: str) -> Sensitivity:
    """What the schema and the name say of a member."""
    member = parent.member(name)
    if member.sensitive or member.write_only:
        return Sensitivity.SECRET
    if names.is_secret_name(name):
        is_text = "string" in (member.kind, member.element) or (member.kind == "any" and member.members is None)
        # The schema's author may have seen no secret here, but such marks get forgotten.
        if is_text and not member.enum and not {"self-link", "arn-or-id"}.intersection(member.same):
            return Sensitivity.NAMED
    if member.private or not set(DIGESTS).isdisjoint(member.same):
        return Sensitivity.PRIVATE
    if member is UNKNOWN and parent.kind != "map" and names.is_private_name(name):
        return Sensitivity.PRIVATE
    return Sensitivity.PLAIN


def by_siblings(values: JsonMap) -> tuple[str, ...]:
    """The members that another one shows to be secret: a Kubernetes Secret's data, or the value of a named pair."""
    if values.get("kind") == "Secret" and values.get("apiVersion", "v1") == "v1":
        return "data", "stringData"
    if not any(map(names.is_value_name, values)):
        return ()
    labels = [e for name, e in values.items() if type(e) is str and name.endswith(("name", "key", "Name", "Key"))]
    if values.get("sensitive") is not True and not any(map(names.is_secret_name, labels)):
        return ()
    return tuple(name for name in filter(names.is_value_name, values) if not names.is_reference(text(values[name])))


def is_value_of_flag(flag: Json, item: Json) -> bool:
    """Whether the item is a secret because it follows an option such as `--password`."""
    if not (type(flag) is str and flag.startswith("-") and type(item) is str):
        return False
    is_value = not item.startswith(("-", "$(")) and not names.is_reference(item)
    return is_value and "=" not in flag and names.is_secret_name(flag)


def selects_a_secret(value: Json) -> bool:
    """Whether it only says where a Kubernetes Secret is, which a remedy has to say too."""
    return type(value) is dict and value.keys() <= {"namespace", "name", "key"}

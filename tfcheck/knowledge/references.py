"""How a managed resource's Ref, Refs and Selector fields are recognised."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tfcheck.knowledge.releases import provider_of_group
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.facts import Attribute
from tfcheck.model.paths import AttrPath, fold, names, snake
from tfcheck.model.values import Json, JsonMap, sequence

_USER_DATA = (*ROLES.labels, *ROLES.manifest)
REFERENCE_SUFFIXES = ("Ref", "Refs", "Selector")
REFERENCE_MEMBERS = frozenset({"name", "namespace", "policy", "key", "matchLabels", "matchControllerRef"})


def is_reference_field(name: str, value: Json) -> bool:
    """Whether it is a reference, by name and shape. Real arguments can end in Ref or Selector too."""
    return name.endswith(REFERENCE_SUFFIXES) and all(map(_is_reference, sequence(value)))


def _is_reference(value: Json) -> bool:
    return isinstance(value, dict) and REFERENCE_MEMBERS.issuperset(value)


@lru_cache(maxsize=4096)
def reference_stem(name: str) -> str:
    return re.sub(r"(Refs?|Selector)$", "", name)


def reference_fields(holder: JsonMap, place: AttrPath = ()) -> Iterator[tuple[AttrPath, JsonMap, str]]:
    for name, value in holder.items():
        if type(value) not in (dict, list) or name in _USER_DATA:
            continue
        if is_reference_field(name, value):
            if not name.endswith("SecretRef"):
                yield place, holder, name
        elif isinstance(value, dict):
            yield from reference_fields(value, (*place, name))
        else:
            for index, item in enumerate(value):
                if isinstance(item, dict):
                    yield from reference_fields(item, (*place, name, index))


def filled_by(root: Attribute, place: AttrPath, field: str) -> Attribute | None:
    """The argument that a Ref, Refs or Selector field fills, where a CRD or the provider's source has said."""
    for name in names(place):
        root = root.member(name)
    stem = reference_stem(field)
    members = (root.members or {}).values()
    return next((each for each in members if each.target and reference_stem(each.target.field) == stem), None)


def may_be_target(filled: Attribute | None, field: str, origin_group: str, group: str, kind: str) -> bool:
    """Whether a reference can point to this kind. Where nothing states the target, the field's name must do."""
    if filled is None or filled.target is None:
        return kind_fits(reference_stem(field), kind)
    provider = provider_of_group(origin_group)
    is_of_provider = provider is None or provider is provider_of_group(group)
    is_of_service = fold(filled.target.service) in ("", fold(group.partition(".")[0]))
    return kind == filled.target.kind and is_of_provider and is_of_service


@lru_cache(maxsize=8192)
def kind_fits(stem: str, kind: str) -> bool:
    """Whether a reference's name ends as the kind does. References do not say which kind they point to."""
    words = [
        word
        for word in snake(stem).split("_")
        if word.rstrip("s") not in ("id", "arn", "name", "identifier", "self", "link", "email", "url", "")
    ]
    subject, folded = "".join(words), re.sub(r"v\d+$", "", fold(kind))
    return bool(words and folded) and (
        subject.removesuffix("s").endswith(folded.removesuffix("s")) or folded.endswith(words[-1].removesuffix("s"))
    )

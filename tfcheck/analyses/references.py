"""A resource's references, each with the objects in the evidence that it names."""

from functools import lru_cache

from msgspec import Struct

from tfcheck.analyses.failures import current
from tfcheck.knowledge.references import filled_by, reference_fields, reference_stem
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import AttrPath, camel, fold, snake
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, mapping, mappings, sequence, text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.links import Relation

_PREFIXED_ID = regex(r"(?P<prefix>[a-z]+[-_])[0-9a-zA-Z]{8,}")
_FILLED_ENDINGS = ("", "s", "es", "ids", "id", "arns", "arn", "uid", "uuid", "name", "names")


class Reference(Struct, frozen=True):
    path: AttrPath
    """The argument that it fills."""
    field: AttrPath
    """The Ref, Refs or Selector field, as the spec spells it."""
    names: list[str]
    labels: JsonMap
    values: list[str]
    """What it has been resolved to."""
    always: bool
    targets: list[KubeObject]


def references(case: Case) -> list[Reference]:
    resource = case.resource
    if resource is None or not (fields := list(reference_fields(resource.for_provider))):
        return []
    found, links = [], case.snapshot.links.out_of(resource, Relation.REFERENCES)
    for place, holder, name in fields:
        stated, entries = filled_by(case.facts.root, place, name), mappings(holder[name])
        filled = camel(stated.name) if stated else _filled_field(tuple(holder), reference_stem(name))
        values = [text(value) for value in sequence(holder.get(filled))]
        # Where the kind's name is no help, the value may be what the cloud complains of.
        is_blamed = links and any(value and value in failure.message for value in values for failure in case[current])
        targets = [
            each.target
            for each in links
            if each.field == (*place, name)
            and (is_blamed or not each.by_name_alone or _has_such_an_id(each.target, values))
        ]
        found.append(
            Reference(
                tuple(snake(step) if isinstance(step, str) else step for step in (*place, filled)),
                (*place, name),
                [text(entry["name"]) for entry in entries if "name" in entry],
                mapping(entries[0].get("matchLabels")) if entries else {},
                values,
                any(mapping(entry.get("policy")).get("resolve") == "Always" for entry in entries),
                targets,
            )
        )
    return found


def _has_such_an_id(target: KubeObject, values: list[str]) -> bool:
    """An id that the cloud assigned, such as `vpc-0a1b2c3d`, tells its kind by its prefix."""
    name = target.external_name.strip()
    own = _PREFIXED_ID.fullmatch(name) if name != target.identity.name else None
    return own is not None and any(each.startswith(own["prefix"]) and len(each) == len(own[0]) for each in values)


@lru_cache(maxsize=4096)
def _filled_field(fields: tuple[str, ...], stem: str) -> str:
    """`subnetIdRefs` fills `subnetIds`, and `subnetRefs` fills `subnets`."""
    present, spellings = {fold(name): name for name in fields}, [fold(stem) + each for each in _FILLED_ENDINGS]
    return next((present[spelling] for spelling in spellings if spelling in present), stem)

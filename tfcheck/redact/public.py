"""The values that the evidence shows in public."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import repeat

from msgspec import Struct
from msgspec.structs import asdict

from tfcheck.knowledge.roles import ROLES
from tfcheck.model.evidence import Records
from tfcheck.model.values import Json
from tfcheck.redact.names import is_id_name, looks_like_name
from tfcheck.redact.tokens import random_parts

_MOST_PARTS = 4
"""Of a name, that make one value: `us-gov-west-1`."""
_ID_PREFIXES = tuple(prefix for prefix in ROLES.global_ids if "://" not in prefix)  # a URL may hold a token


class Public:
    """Gathered on the first question, which most runs never ask."""

    def __init__(self, evidence: Records) -> None:
        self._evidence = evidence

    def __contains__(self, value: object) -> bool:
        """A name is public whatever it looks like. Another value that looks like none may be a misplaced secret."""
        return value in self._names or (looks_like_name(str(value)) and (value in self._values or value in self._parts))

    @cached_property
    def _values(self) -> set[str]:
        found: set[str] = set()
        resources = [item for item in self._evidence.objects if item.is_managed or item.is_composite]
        for item in resources:
            gather((item.spec, item.at_provider, item.external_name, item.identity.uid), found)
        described = {item.identity.uid for item in resources} - {None}
        for workdir in self._evidence.workdirs:
            gather((workdir.uid, workdir.config and workdir.config.provider_settings), found)
            if workdir.uid not in described:
                gather((workdir.attributes, workdir.config and workdir.config.arguments), found)
        return found

    @cached_property
    def _names(self) -> set[str]:
        evidence = self._evidence
        identities = [item.identity for item in evidence.objects]
        identities += [each.target for each in evidence.logs] + [each.target for each in evidence.events]
        names = {name for each in identities for name in (each.name, each.namespace) if name}
        return names | {workdir.name for workdir in evidence.workdirs}

    @cached_property
    def _parts(self) -> set[str]:
        found: set[str] = set()
        for name in self._names:
            parts = name.split("-")
            for start in range(len(parts)):
                found.update("-".join(parts[start : start + size]) for size in range(1, _MOST_PARTS + 1))
        ids = " ".join(value for value in self._values if value.startswith(_ID_PREFIXES))
        return found.union(re.split("[ :/]", ids))


class PublicIds:
    """The random tokens that the evidence has in a name or an id. It is searched only for one not seen so far."""

    def __init__(self, evidence: Struct | None = None) -> None:
        self._evidence = evidence
        self._ids: set[str] = set()
        self._unsplit: list[str] = []
        self._parts: set[str] = set()

    def add(self, value: str) -> None:
        if value not in self._ids and "://" not in value:  # a URL may hold a token
            self._ids.add(value)
            self._unsplit.append(value)

    def __contains__(self, token: str) -> bool:
        if not self._has(token) and self._evidence:
            for value in _ids_in(self._evidence):
                self.add(value)
            self._evidence = None
        return self._has(token)

    def _has(self, token: str) -> bool:
        if token in self._ids:
            return True
        while self._unsplit:
            self._parts.update(random_parts(self._unsplit.pop()))
        return self._parts.issuperset(random_parts(token) or (token,))


def _ids_in(evidence: Struct) -> set[str]:
    found: set[str] = set()
    unvisited: list[tuple[str, Json]] = [("", evidence)]
    seen = set()  # resources share logs
    while unvisited:
        name, value = unvisited.pop()
        members: Iterable[tuple[str, Json]] = ()
        if isinstance(value, dict):
            members = value.items()
        elif isinstance(value, list):
            members = zip(repeat(name), value)
        elif isinstance(value, Struct) and id(value) not in seen:
            seen.add(id(value))
            members = asdict(value).items()
        for key, member in members:
            if type(member) is not str:
                unvisited += [(key, member)] if member and member is not True else ()
            elif is_id_name(key):
                found.add(member)
    return found


def gather(values: Iterable[Json], found: set[str]) -> None:
    """Add every string, however deep."""
    unvisited = list(values)
    while unvisited:
        value = unvisited.pop()
        kind = type(value)
        if kind is str:
            found.add(value)
        elif kind is dict:
            unvisited += value.values()
        elif kind is list:
            unvisited += value

"""Which kinds the cluster serves, and which one a name on the command line means."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from msgspec import Struct

from tfcheck.knowledge.vocabulary import tracker
from tfcheck.model.errors import TfcheckError
from tfcheck.model.values import JsonMap, mapping, mappings, sequence, text
from tfcheck.sources.cluster.api import JSON, Api, ApiError

_PROVIDERS = ("provider", "providers", "providerrevision", "providerrevisions")
_CONFIGS = ("providerconfig", "providerconfigs", "clusterproviderconfig", "clusterproviderconfigs")
_CATEGORIES = ("managed", "composite", "claim")
_AGGREGATED = ",".join(
    [*(f"{JSON};g=apidiscovery.k8s.io;v={version};as=APIGroupDiscoveryList" for version in ("v2", "v2beta1")), JSON]
)


class UnknownKindError(TfcheckError):
    def __init__(self, spelling: str, message: str) -> None:
        super().__init__(message)
        self.spelling = spelling


class Kind(Struct, eq=False):
    group: str
    kind: str
    plural: str
    namespaced: bool
    categories: list[str]
    aliases: set[str]
    versions: list[str] = []
    """The preferred one first."""

    @property
    def name(self) -> str:
        """The name of its CRD."""
        return f"{self.plural}.{self.group}" if self.group else self.plural

    @property
    def is_managed(self) -> bool:
        return "managed" in self.categories

    @property
    def is_checked(self) -> bool:
        return bool(tracker(self.kind)) or any(each in _CATEGORIES for each in self.categories)

    def path(self, version: str, namespace: str | None, name: str = "") -> str:
        scope = ("namespaces", namespace) if namespace and self.namespaced else ()
        root = ("apis", self.group) if self.group else ("api",)
        return "/".join(
            quote(part, safe="") for part in ("", *root, version, *scope, self.plural, *filter(None, [name]))
        )


class Kinds:
    def __init__(self, api: Api) -> None:
        self._by_name: dict[tuple[str, str], Kind] = {}
        self._api, self._knows_core = api, False
        self._add(_served(api))
        self.checked = [kind for kind in self._by_name.values() if kind.is_checked]

    def add_core(self) -> None:
        """Learn the core group too. Only what a composite is made of can be in it."""
        if not self._knows_core:
            self._knows_core = True
            self._add(_of_version(self._api, "", "v1"))

    def _add(self, served: Iterator[tuple[str, str, JsonMap]]) -> None:
        for group, version, resource in served:
            kind = text(resource.get("kind") or mapping(resource.get("responseKind")).get("kind"))
            plural = text(resource.get("resource") or resource.get("name"))
            if (group, kind) not in self._by_name:
                singular = text(resource.get("singularResource") or resource.get("singularName"))
                namespaced = resource.get("scope") == "Namespaced" or resource.get("namespaced") is True
                aliases = {kind.lower(), plural, singular, *sequence(resource.get("shortNames"))}
                self._by_name[group, kind] = Kind(
                    group, kind, plural, namespaced, sequence(resource.get("categories")), aliases
                )
            self._by_name[group, kind].versions.append(version)

    def __len__(self) -> int:
        return len(self._by_name)

    def find(self, group: str, kind: str | None) -> Kind | None:
        return self._by_name.get((group, kind or ""))

    def has(self, spelling: str) -> bool:
        """Whether a kind that can be checked goes by this name, as a managed kind called Provider does."""
        name, _, group = spelling.lower().partition(".")
        return bool(group) and any(name in kind.aliases and kind.group.startswith(group) for kind in self.checked)

    def resolve(self, spelling: str) -> Kind:
        """The kind meant by `KIND[.VERSION][.GROUP]`. The kind may be plural or short, and the group only its start."""
        name, _, group = spelling.lower().partition(".")
        named = [kind for kind in self.checked if name in kind.aliases]

        def spellings(kind: Kind) -> list[str]:
            return [kind.group, *(f"{version}.{kind.group}" for version in kind.versions)]

        exact = [kind for kind in named if group in spellings(kind)]
        fitting = exact or [kind for kind in named if any(each.startswith(group) for each in spellings(kind))]
        if len(fitting) == 1:
            return fitting[0]
        choices = "".join(
            f"\n  {kind.kind.lower()}.{kind.group}" for kind in sorted(fitting or named, key=lambda k: k.group)
        )
        if fitting:
            raise TfcheckError(f"{spelling} is ambiguous. Name one of:{choices}")
        raise UnknownKindError(
            spelling,
            f"the cluster has no managed, composite or claim kind {spelling}" + (choices and f". It has:{choices}"),
        )


def _served(api: Api) -> Iterator[tuple[str, str, JsonMap]]:
    answer = api.get("/apis", _AGGREGATED)
    for group in mappings(answer.get("items")):
        name = text(mapping(group.get("metadata")).get("name"))
        for version in mappings(group.get("versions")):
            yield from ((name, text(version.get("version")), each) for each in mappings(version.get("resources")))
    # A server from before aggregated discovery must be asked group by group.
    for group in mappings(answer.get("groups")):
        for version in mappings(group.get("versions")):
            yield from _of_version(api, text(group.get("name")), text(version.get("version")))


def _of_version(api: Api, group: str, version: str) -> Iterator[tuple[str, str, JsonMap]]:
    with suppress(ApiError):
        for resource in mappings(api.get(f"/apis/{group}/{version}" if group else f"/api/{version}").get("resources")):
            if "/" not in text(resource.get("name")):
                yield group, version, resource


class Selection(NamedTuple):
    named: list[tuple[Kind, str]]
    kinds: list[Kind]
    """All the resources of these."""
    providers: list[str]
    configs: list[str]


def selection(targets: Sequence[str], kinds: Kinds) -> Selection:
    """What the targets mean: `KIND/NAME...`, `KIND[,KIND...] [NAME...]`, or all of a provider or ProviderConfig."""
    chosen = Selection([], [], [], [])
    for spelling, name in _pairs(targets):
        word = spelling.lower().partition(".")[0]
        if word in (*_PROVIDERS, *_CONFIGS) and not kinds.has(spelling):
            if not name:
                raise TfcheckError(f"name the {word}, as in {word}/NAME")
            (chosen.providers if word in _PROVIDERS else chosen.configs).append(name)
        elif word in _CATEGORIES and not name:
            chosen.kinds.extend(kind for kind in kinds.checked if word in kind.categories)
        elif name:
            chosen.named.append((kinds.resolve(spelling), name))
        else:
            chosen.kinds.append(kinds.resolve(spelling))
    return chosen


def _pairs(targets: Sequence[str]) -> list[tuple[str, str]]:
    if targets and not any("/" in target for target in targets):
        return [(spelling, name) for spelling in targets[0].split(",") for name in targets[1:] or [""]]
    pairs = [target.partition("/")[::2] for target in targets]
    if malformed := [target for target, pair in zip(targets, pairs, strict=True) if not all(pair)]:
        raise TfcheckError(f"{malformed[0]} is not of the form KIND[.GROUP]/NAME")
    return pairs

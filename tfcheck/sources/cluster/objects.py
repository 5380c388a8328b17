"""Fetch objects: those that were selected, whose absence is a problem, and those that only help to explain them."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import NamedTuple, TypeAlias

from tfcheck.model.activity import Event, LoggedError, LogSummary, Occurrences
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.evidence import RawInput
from tfcheck.model.kube import Identity, KubeObject, owners_of_arguments
from tfcheck.model.progress import Progress
from tfcheck.model.report import NotChecked, Problem
from tfcheck.model.values import JsonMap, mappings
from tfcheck.parse.events import event_from_object
from tfcheck.sources.cluster.api import FROM_CACHE, Api, ApiError
from tfcheck.sources.cluster.discovery import Kind, Kinds
from tfcheck.sources.cluster.kubectl import Kubectl

SOURCE = "cluster"

_MOST_GAPS = 12
"""For one resource. A narrow role may be denied hundreds of its provider's kinds."""
_MOST_ASKED_SINGLY = 20
"""Beyond this, one listing is cheaper."""


class Cluster(NamedTuple):
    """What every step of a collection works with."""

    options: ClusterOptions
    kubectl: Kubectl
    api: Api
    kinds: Kinds
    pool: Executor
    progress: Progress
    is_preview: bool


class Address(NamedTuple):
    kind: Kind
    namespace: str | None
    name: str

    @classmethod
    def of(cls, kind: Kind, namespace: str | None, name: str) -> "Address":
        return cls(kind, namespace if kind.namespaced else None, name)


Wanted: TypeAlias = Iterable[tuple[Address, KubeObject]]
"""Each object to fetch, with the resource that needs it."""


class Objects:
    def __init__(self, cluster: Cluster, raw: RawInput, from_cache: bool = False) -> None:
        self._api, self.kinds, self._pool, self._progress = cluster.api, cluster.kinds, cluster.pool, cluster.progress
        self._raw, self._is_preview = raw, cluster.is_preview
        self._freshness = FROM_CACHE if from_cache else {}
        self._by_address: dict[Address, KubeObject] = {}
        self._listed_whole: set[Kind] = set()
        self.found: dict[str, KubeObject] = {}
        self.unlisted = False
        """Some kind could not be listed, so an object that was not found may still exist."""

    def scan(self, kinds: Sequence[Kind], namespace: str | None, selector: str | None = None) -> list[KubeObject]:
        """Those of these kinds, in the namespace if they have one, and everything beneath them."""
        listed = self._pool.map(lambda kind: self._list(kind, namespace, selector), kinds)
        chosen: list[KubeObject] = []
        denied: list[str] = []
        for kind, answer in zip(kinds, self._progress(listed, "Listing kinds", len(kinds)), strict=True):
            if isinstance(answer, ApiError):
                self.unlisted = True
                if answer.status == 403:
                    denied.append(kind.name)
                else:
                    self._raw.problems.append(Problem(kind.name, f"cannot be listed: {answer}"))
            else:
                chosen += answer
        if denied:
            more = f" and {len(denied) - 3} more" if len(denied) > 3 else ""
            self._raw.problems.append(Problem(SOURCE, f"denied: list {', '.join(denied[:3])}{more}"))
        return self.with_descendants(chosen)

    def named(self, kind: Kind, namespace: str | None, name: str, may_be_absent: bool = False) -> list[KubeObject]:
        """The object and everything beneath it."""
        answer = self._read(kind, namespace, name, is_selected=True)
        if not isinstance(answer, ApiError):
            return self.with_descendants([self.keep(kind, answer[0])])
        if not (may_be_absent and answer.status == 404):
            where = f" in namespace {namespace}" if kind.namespaced else ""
            reason = f"not found{where}" if answer.status == 404 else str(answer)
            self._raw.problems.append(Problem(f"{kind.name}/{name}", reason))
        return []

    def with_descendants(self, items: list[KubeObject], is_selected: bool = True) -> list[KubeObject]:
        """The objects and all that they compose, but for plain Kubernetes objects."""
        found, level = dict.fromkeys(items), items
        while level:
            wanted = {child: item for item in level for child in self.children(item) if child.kind.is_checked}
            level = []
            for child, answer in self._get_all(wanted, is_selected, dict).items():
                if not isinstance(answer, ApiError):
                    level += [] if answer in found else [answer]
                elif is_selected:
                    message = f"{wanted[child].identity.label} points to it, but: {answer}"
                    self._raw.problems.append(Problem(f"{child.kind.kind}/{child.name}", message))
            found |= dict.fromkeys(level)
        return list(found)

    def children(self, item: KubeObject) -> Iterator[Address]:
        if not item.is_managed:
            for reference in (*mappings(item.spec.get("resourceRef")), *mappings(item.machinery.get("resourceRefs"))):
                yield from self.address_of(Identity.of_reference(reference, item.identity.namespace))

    def address_of(self, target: Identity) -> list[Address]:
        """Its address; none if the cluster does not serve its kind."""
        kind = self.kinds.find(target.group, target.kind)
        return [Address.of(kind, target.namespace, target.name)] if kind and target.name else []

    def fetch(self, wanted: Wanted, trim: Callable[[JsonMap], JsonMap] = dict) -> dict[Address, KubeObject]:
        """Those that exist. One that cannot be read is noted as not checked for each resource that needs it."""
        pairs = list(wanted)
        answers = self._get_all(dict(pairs), False, trim)
        for address, item in pairs:
            if isinstance(error := answers[address], ApiError) and error.status != 404:
                self._note_unread(address.kind, error, [item])
        return {address: each for address, each in answers.items() if not isinstance(each, ApiError)}

    def fetch_kinds(
        self,
        wanted: Mapping[Kind, Sequence[KubeObject]],
        selector: str | None = None,
        is_kept: Callable[[KubeObject], bool] = bool,
    ) -> list[KubeObject]:
        """The objects of these kinds, for the resources that need each. A role may allow only their namespaces."""

        def read(kind: Kind) -> list[JsonMap]:
            answer = self._read(kind, None, selector=selector, freshness=FROM_CACHE)
            if not isinstance(answer, ApiError):
                return answer
            self._note_unread(kind, answer, wanted[kind])
            is_local = answer.status == 403 and kind.namespaced
            namespaces = {item.identity.namespace for item in wanted[kind] if is_local} - {None}
            answers = (self._read(kind, each, selector=selector, freshness=FROM_CACHE) for each in namespaces)
            return [each for answer in answers if not isinstance(answer, ApiError) for each in answer]

        kinds = [kind for kind in wanted if kind not in self._listed_whole]
        listed = zip(kinds, self._pool.map(read, kinds), strict=True)
        return [self.keep(kind, each) for kind, page in listed for each in page if is_kept(KubeObject(SOURCE, each))]

    def events(self, subjects: list[KubeObject], is_selected: bool = True) -> list[Event]:
        uids = {item.identity.uid for item in subjects}
        selectors = [f"involvedObject.uid={uid}" for uid in uids] if len(uids) <= _MOST_ASKED_SINGLY else [""]
        # The events of a cluster-scoped object are filed under "default".
        namespaces = sorted({item.identity.namespace or "default" for item in subjects})

        def read(selector: str) -> list[JsonMap]:
            try:
                return list(self._api.items("/api/v1/events", fieldSelector=selector))
            except ApiError as error:
                if error.status != 403:
                    raise
            paths = (f"/api/v1/namespaces/{namespace}/events" for namespace in namespaces)
            return [each for path in paths for each in self._api.items(path, fieldSelector=selector)]

        try:
            events = [event_from_object("events", each) for page in self._pool.map(read, selectors) for each in page]
        except ApiError as error:
            if is_selected:
                self._raw.problems.append(Problem("events", f"not read: {error}"))
            return []
        return [event for event in events if event.target.uid in uids]

    def keep(self, kind: Kind, document: JsonMap) -> KubeObject:
        """The object as it was first read."""
        item = KubeObject(SOURCE, document)
        if "managedFields" in item.metadata and not self._is_preview:  # only a preview needs this half of an object
            item.metadata["managedFields"] = list(owners_of_arguments(item.metadata))
        item = self._by_address.setdefault(Address(kind, item.identity.namespace, item.identity.name), item)
        return self.found.setdefault(item.identity.uid or item.identity.label, item)

    def _get_all(
        self, wanted: Mapping[Address, object], is_selected: bool, trim: Callable[[JsonMap], JsonMap]
    ) -> dict[Address, KubeObject | ApiError]:
        """Each object, or why it was not read. What has been read is not asked for again."""
        missing: dict[tuple[Kind, str | None], set[str]] = {}
        for kind, namespace, name in wanted.keys() - self._by_address.keys():
            missing.setdefault((kind, namespace), set()).add(name)
        many = [place for place, names in missing.items() if len(names) > _MOST_ASKED_SINGLY and place[0].is_checked]
        listed = set()
        for place, page in zip(many, self._pool.map(lambda each: self._read(*each), many), strict=True):
            if not isinstance(page, ApiError):
                listed.add(place)
                for document in (e for e in page if KubeObject(SOURCE, e).identity.name in missing[place]):
                    self.keep(place[0], trim(document))

        def get(address: Address) -> KubeObject | ApiError:
            if not is_selected and (address[:2] in listed or address.kind in self._listed_whole):
                return ApiError(404, "not found")
            answer = self._read(*address, is_selected=is_selected)
            return answer if isinstance(answer, ApiError) else self.keep(address.kind, trim(answer[0]))

        rest = [each for each in wanted if each not in self._by_address]
        answers = dict(zip(rest, self._pool.map(get, rest), strict=True))
        return {each: answers.get(each) or self._by_address[each] for each in wanted}

    def _list(self, kind: Kind, namespace: str | None, selector: str | None) -> list[KubeObject] | ApiError:
        answer = self._read(kind, namespace, selector=selector, freshness=self._freshness, is_selected=True)
        if isinstance(answer, ApiError):
            return answer
        if not selector and not (namespace and kind.namespaced):
            self._listed_whole.add(kind)
        return [self.keep(kind, each) for each in answer]

    def _read(
        self,
        kind: Kind,
        namespace: str | None,
        name: str = "",
        *,
        selector: str | None = None,
        freshness: Mapping[str, str] = {},
        is_selected: bool = False,
    ) -> list[JsonMap] | ApiError:
        """One object or all, in the first version that can be read. With conversion down, that is the stored one."""
        failure = None
        for version in kind.versions:
            path = kind.path(version, namespace, name)
            try:
                if name:
                    return [self._api.get(path)]
                return list(self._api.items(path, labelSelector=selector or "", **freshness))
            except ApiError as error:
                if not error.is_conversion_failure:
                    return error
                failure = failure or error
                if is_selected:
                    self._note_conversion_failure(kind, error)
        return failure or ApiError(404, "no version is served")

    def _note_unread(self, kind: Kind, error: ApiError, items: Iterable[KubeObject]) -> None:
        reason = f"reading {kind.name} is denied" if error.status == 403 else f"{kind.name} cannot be read: {error}"
        gap = NotChecked(kind.kind, reason)
        for item in items:
            gaps = self._raw.unread.setdefault(item.identity.uid or "", [])
            if gap not in gaps and len(gaps) < _MOST_GAPS:
                gaps.append(gap)

    def _note_conversion_failure(self, kind: Kind, error: ApiError) -> None:
        target = Identity(f"{kind.group}/", kind.kind, None, "", None)
        if not any(log.target == target for log in self._raw.logs):
            seen = Occurrences(1, now := time.time(), now)  # undated, it could pass for older than a fresh edit
            self._raw.logs.append(LogSummary(SOURCE, target, errors=[LoggedError(str(error), "", seen)]))

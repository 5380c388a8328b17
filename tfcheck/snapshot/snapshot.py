"""All the evidence at one moment."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import astuple
from propcache import cached_property

from tfcheck.knowledge.schema_registry import SchemaRegistry
from tfcheck.model.evidence import Evidence
from tfcheck.model.facts import Attribute
from tfcheck.model.kube import KubeObject
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import last_seen
from tfcheck.snapshot.links import Links

T = TypeVar("T")
Keys: TypeAlias = Callable[[Case], Iterable[Hashable]]


class Snapshot:
    def __init__(self, evidence: Evidence, schemas: SchemaRegistry) -> None:
        self.evidence, self.schemas = evidence, schemas
        self._memo: dict[Callable[..., Any], Any] = {}

    @cached_property
    def cases(self) -> Sequence[Case]:
        return [Case(*astuple(each), snapshot=self, position=at) for at, each in enumerate(self.evidence.resources)]

    def __getitem__(self, analysis: Callable[["Snapshot"], T]) -> T:
        """The result of an analysis of all the cases, which is computed once."""
        if analysis not in self._memo:
            self._memo[analysis] = analysis(self)
        result: T = self._memo[analysis]
        return result

    @cached_property
    def now(self) -> float:
        """When the evidence was captured or, for files, the latest time in any of them. 0 if nothing is dated."""
        return max([self.evidence.captured_at or 0, *(case[last_seen] for case in self.cases)])

    @cached_property
    def links(self) -> Links:
        return Links([*self._by_object, *self.evidence.others], self._arguments_of)

    @cached_property
    def _by_object(self) -> dict[KubeObject, Case]:
        return {case.resource: case for case in self.cases if case.resource}

    def _arguments_of(self, item: KubeObject) -> Attribute:
        case = self.case_of(item)
        return (case.facts if case else self.schemas.facts_of_kind(item.identity)).root

    def case_of(self, item: KubeObject) -> Case | None:
        return self._by_object.get(item)

    def having(self, keys: Keys, key: Hashable) -> Sequence[Case]:
        """The cases among whose `keys` is `key`. This is how a rule finds the resources that its own relates to."""
        if keys not in self._memo:
            index: dict[Hashable, list[Case]] = {}
            for case in self.cases:
                for each in set(self.or_nothing(keys, case)):
                    index.setdefault(each, []).append(case)
            self._memo[keys] = index
        found: Sequence[Case] = self._memo[keys].get(key, ())
        return found

    @staticmethod
    def or_nothing(analysis: Callable[[Case], Iterable[T]], case: Case) -> list[T]:
        """A crash is reported when that case's own turn comes, and must not spoil the others."""
        try:
            return list(analysis(case))
        except Exception:
            return []

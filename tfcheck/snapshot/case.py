"""One resource in its snapshot: what a rule looks at."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from propcache import cached_property

from tfcheck.knowledge.documents import parse_document
from tfcheck.model.evidence import ResourceRecords
from tfcheck.model.facts import TypeFacts
from tfcheck.model.kube import Condition
from tfcheck.model.paths import AttrPath, Key, camel, fold, spell, with_value
from tfcheck.model.values import Json, JsonMap
from tfcheck.model.workdir import Config, State, Workdir
from tfcheck.plan.align import align, zeros_overridden
from tfcheck.snapshot.providers import facts_of

if TYPE_CHECKING:
    from tfcheck.snapshot.snapshot import Snapshot

T = TypeVar("T")


class Case(ResourceRecords, frozen=True, eq=False, dict=True, kw_only=True):  # type: ignore[misc]  # msgspec allows it
    """The evidence, and the views of it in Terraform's terms. Every conclusion is an analysis."""

    snapshot: "Snapshot"
    position: int
    """Among the snapshot's cases. It is the same before and after a change."""

    __repr__ = object.__repr__

    @cached_property
    def _memo(self) -> dict[Callable[..., Any], Any]:
        return {}

    def __getitem__(self, analysis: Callable[["Case"], T]) -> T:
        memo = self._memo
        if analysis in memo:
            result: T = memo[analysis]
        else:
            result = memo[analysis] = analysis(self)
        return result

    def forget(self) -> None:
        """Free what has been worked out, all of which can be worked out again."""
        vars(self).clear()

    @property
    def records(self) -> ResourceRecords:
        return ResourceRecords(*(getattr(self, name) for name in ResourceRecords.__struct_fields__))

    @cached_property
    def workdir(self) -> Workdir | None:
        return self.workdirs[0] if self.workdirs else None

    @cached_property
    def config(self) -> Config | None:
        return self.workdirs[0].config if self.workdirs else None

    @cached_property
    def state(self) -> State | None:
        return self.workdirs[0].state if self.workdirs else None

    @cached_property
    def deleting(self) -> bool:
        return self.resource is not None and self.resource.deleting

    @cached_property
    def paused(self) -> bool:
        return self.resource is not None and self.resource.paused

    @cached_property
    def external_name(self) -> str:
        return self.resource.external_name if self.resource else ""

    def condition(self, condition_type: str) -> Condition | None:
        return self.resource.conditions.get(condition_type) if self.resource else None

    @cached_property
    def is_preview(self) -> bool:
        return self.resource is not None and self.resource.previous_spec is not None

    @cached_property
    def facts(self) -> TypeFacts:
        return facts_of(self)

    @cached_property
    def spec(self) -> JsonMap:
        """`forProvider` in Terraform's shape, as it takes effect."""
        if self.resource is None:
            return {}
        spec = self.aligned(self.resource.for_provider)
        for path, _, initial in zeros_overridden(spec, self.initial) if self.initial else ():
            spec = with_value(spec, path, initial)
        return spec

    @cached_property
    def initial(self) -> JsonMap:
        """`initProvider` in Terraform's shape."""
        return self.aligned(self.resource.init_provider) if self.resource and self.resource.init_provider else {}

    @cached_property
    def observed(self) -> JsonMap:
        """`atProvider` in Terraform's shape. Some providers echo an object of the spec as a JSON string."""
        if self.resource is None:
            return {}
        observed = self.resource.at_provider
        for name, wanted in self.resource.for_provider.items():
            if type(wanted) is dict and isinstance(echo := observed.get(name), str):
                observed = {**observed, name: parse_document(echo) or echo}
        return self.aligned(observed)

    def aligned(self, fields: JsonMap) -> JsonMap:
        like = None
        if self.workdir and fields and not self.facts.catalogue_version:
            like = {**self.workdir.attributes, **(self.config.arguments if self.config else {})}
        return align(fields, self.facts.root, like)

    @cached_property
    def recorded(self) -> JsonMap:
        """What the provider last read: the state once Terraform has refreshed it, else the status."""
        state = self.state
        return state.attributes if state and state.attributes and not state.synthesised else self.observed

    @property
    def actual_view(self) -> str:
        """Where the plan's actual values come from."""
        if self.state or self.observed:
            return "state" if self.state else "status"
        return "cloud" if self.is_preview and self.exists else "state"

    @property
    def actual_source(self) -> str:
        return self.state.source if self.state else self.source

    @property
    def key(self) -> str:
        """What tells it from every other resource in the evidence."""
        return self.identity.uid or "/".join(filter(None, (self.identity.path, self.facts.terraform_type)))

    @property
    def source(self) -> str:
        pieces = (self.resource, self.workdir, *self.logs[:1], *self.events[:1])
        return next((piece.source for piece in pieces if piece), self.identity.label)

    @property
    def exists(self) -> bool | None:
        """Whether the object is in the cloud; None unless a live read has said."""
        return {"present": True, "absent": False}.get(self.cloud.outcome) if self.cloud else None

    def allows(self, action: str) -> bool:
        return self.resource is None or action in self.resource.policies

    def spec_path(self, path: AttrPath) -> tuple[AttrPath, bool]:
        """A Terraform path as `forProvider` spells it, and whether the spec has it."""
        here: Json = self.resource.for_provider if self.resource else None
        steps: list[str | int] = []
        for step in path:
            if isinstance(step, int):
                if not isinstance(here, dict):  # an object stands for a singleton list
                    steps.append(step)
                    here = here[step] if isinstance(here, list) and step < len(here) else None
                continue
            if isinstance(here, list) and len(here) == 1:
                steps.append(0)
                here = here[0]
            members = here if isinstance(here, dict) else {}
            if not isinstance(step, Key):
                usual = camel(step)
                step = usual if usual in members else next((e for e in members if fold(e) == fold(step)), usual)
            steps.append(step)
            here = members.get(step)
        return tuple(steps), here is not None

    def field(self, path: AttrPath) -> str:
        return spell(self.spec_path(path)[0])

    def is_selected_by(self, selector: str) -> bool:
        """Whether `[KIND[.GROUP]/]NAME` selects it. The Terraform type also serves as the kind."""
        kind, _, name = selector.rpartition("/")
        own, kind = (self.identity.kind or "").lower(), kind.lower()
        spellings = ("", own, f"{own}s", f"{own}.{self.identity.group}", self.facts.terraform_type)
        return name in (self.identity.name, self.identity.uid) and (kind in spellings or not own)

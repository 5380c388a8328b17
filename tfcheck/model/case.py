"""One resource with everything known about it: what a rule looks at."""

from dataclasses import dataclass, field

from tfcheck.model.facts import ErrorPattern, TypeFacts
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import AttrPath, Key, camel, fold, spell
from tfcheck.model.plan import Difference, Plan
from tfcheck.model.report import Clue, NotChecked
from tfcheck.model.values import Json, JsonMap
from tfcheck.model.workdir import Workdir


@dataclass(slots=True)
class Failure:
    """An error that a condition, event or log line reports."""

    source: str
    where: str
    message: str
    cause: str
    """The message with its wrappers peeled off."""
    phase: str
    """connect, observe, create, update, delete, apply (a create or an update), or empty."""
    time: float | None
    current: bool
    pattern: ErrorPattern | None = None
    captured: dict[str, str] = field(default_factory=dict)
    paths: list[AttrPath] = field(default_factory=list)
    """The fields that the message names."""

    @property
    def code(self) -> str | None:
        return self.pattern.code if self.pattern else None

    @property
    def clue(self) -> Clue:
        return Clue(self.source, f"{self.where}: {self.cause}")


@dataclass(slots=True)
class Case:
    identity: Identity
    facts: TypeFacts
    resource: KubeObject | None = None
    workdir: Workdir | None = None

    spec: JsonMap = field(default_factory=dict)
    """`forProvider` in Terraform's shape."""
    observed: JsonMap = field(default_factory=dict)
    """`atProvider` in Terraform's shape."""
    plan: Plan | None = None
    stale: list[Difference] = field(default_factory=list)
    """Where the spec (wanted) and main.tf.json (actual) disagree."""
    plan_after_resync: Plan | None = None
    changed_by_refresh: list[Difference] = field(default_factory=list)
    """The plan's changes that the backup did not have: the cloud moved, not the spec."""
    never_settling: list[Difference] = field(default_factory=list)
    """The plan's changes that are known to come back after every update."""
    lost_on_import: list[Difference] = field(default_factory=list)
    """The plan's changes that are there only because the state never got the value."""
    failures: list[Failure] = field(default_factory=list)
    not_checked: list[NotChecked] = field(default_factory=list)
    complete: bool = True
    explained: bool = False
    """For the fallback rule: another rule has already raised an error or a warning."""

    @property
    def deleting(self) -> bool:
        return self.resource is not None and self.resource.deleting

    @property
    def actual_view(self) -> str:
        """Where the plan's actual values come from."""
        return "state" if self.workdir and self.workdir.state else "status"

    @property
    def actual_source(self) -> str:
        if self.workdir and self.workdir.state:
            return self.workdir.state.source
        return self.source

    @property
    def source(self) -> str:
        return self.resource.source if self.resource else self.workdir.source if self.workdir else self.identity.label

    def allows(self, action: str) -> bool:
        return self.resource is None or action in self.resource.policies

    def failing_with(self, code: str) -> list[Failure]:
        return [failure for failure in self.failures if failure.current and failure.code == code]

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
                step = next((name for name in members if fold(name) == fold(step)), camel(step))
            steps.append(step)
            here = members.get(step)
        return tuple(steps), here is not None

    def field(self, path: AttrPath) -> str:
        return spell(self.spec_path(path)[0])

    def is_selected_by(self, selector: str) -> bool:
        """`[KIND[.GROUP]/]NAME`, where the Terraform type also serves as the kind."""
        kind, _, name = selector.rpartition("/")
        own, kind = (self.identity.kind or "").lower(), kind.lower()
        spellings = ("", own, f"{own}s", f"{own}.{self.identity.group}", self.facts.terraform_type)
        return name in (self.identity.name, self.identity.uid) and (kind in spellings or not own)

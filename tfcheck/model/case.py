"""One resource with everything known about it: what a rule looks at."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from tfcheck.model.activity import Event, LoggedDiff, Repeats, Trail
from tfcheck.model.cloud import CloudObject
from tfcheck.model.facts import ErrorPattern, TypeFacts
from tfcheck.model.kube import CREATE_FAILED, Identity, KubeObject
from tfcheck.model.paths import AttrPath, Key, camel, fold, spell
from tfcheck.model.plan import Difference, Effect, Plan
from tfcheck.model.relations import CloudStatus, Reference, Rival, Undelivered, Unplaced
from tfcheck.model.report import Clue, NotChecked
from tfcheck.model.values import Json, JsonMap
from tfcheck.model.workdir import NoWorkdir, Workdir

_NEVER = Repeats()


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
    code: str | None = None
    pattern: ErrorPattern | None = None
    captured: dict[str, str] = field(default_factory=dict)
    paths: list[AttrPath] = field(default_factory=list)
    """The fields that the message names."""

    @property
    def clue(self) -> Clue:
        return Clue(self.source, f"{self.where}: {self.cause}")


@dataclass(slots=True, eq=False)
class Case:
    identity: Identity
    facts: TypeFacts
    resource: KubeObject | None = None
    workdir: Workdir | None = None
    events: Sequence[Event] = ()
    trails: Sequence[Trail] = ()
    no_workdir: NoWorkdir | None = None

    spec: JsonMap = field(default_factory=dict)
    """`forProvider` in Terraform's shape."""
    observed: JsonMap = field(default_factory=dict)
    """`atProvider` in Terraform's shape."""
    plan: Plan | None = None
    overruled: Plan | None = None
    """The prediction, where real Terraform has said otherwise."""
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
    failed_create: Failure | None = None
    late_initialised: Collection[str] = ()
    """The arguments that are known not to have been written by a person."""
    cloud_status: CloudStatus | None = None

    cloud: CloudObject | None = None
    cloud_drift: Sequence[Difference] = ()
    """Where the cloud (actual) differs from what is both wanted and recorded."""
    seen_in_cloud: list[Difference] = field(default_factory=list)
    """The plan's changes that the cloud bears out."""
    already_in_cloud: list[Difference] = field(default_factory=list)
    """The plan's changes for which the cloud already has the wanted value."""
    audited: str = ""
    """Who the audit log says keeps writing to the object."""

    updates: Repeats = _NEVER
    watched: Repeats | None = None
    """The updates between two samples of the cluster, at one generation."""
    creates: Repeats = _NEVER
    created_ids: list[str] = field(default_factory=list)
    logged: Sequence[Difference] = ()
    """The provider's latest diff, if it still stands."""
    logged_diff: LoggedDiff | None = None
    logged_source: str = ""

    owners: Sequence[KubeObject] = ()
    """The composites above it, nearest first, and last the claim."""
    undelivered: Sequence[Undelivered] = ()
    references: Sequence[Reference] = ()
    co_owners: list[KubeObject] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    unplaced: Sequence[Unplaced] = ()

    not_checked: list[NotChecked] = field(default_factory=list)
    complete: bool = True
    explained: bool = False
    """For the fallback rule: another rule has already raised an error or a warning."""

    @property
    def deleting(self) -> bool:
        return self.resource is not None and self.resource.deleting

    @property
    def is_preview(self) -> bool:
        return self.resource is not None and self.resource.previous_spec is not None

    @property
    def actual_view(self) -> str:
        """Where the plan's actual values come from."""
        return "state" if (self.workdir and self.workdir.state) or not self.observed else "status"

    @property
    def actual_source(self) -> str:
        if self.workdir and self.workdir.state:
            return self.workdir.state.source
        return self.source

    @property
    def key(self) -> str:
        """Tells it from every other resource in the evidence."""
        return self.identity.uid or "/".join(filter(None, (*self.identity[:4], self.facts.terraform_type)))

    @property
    def source(self) -> str:
        pieces = (self.resource, self.workdir, *self.trails[:1], *self.events[:1])
        return next((piece.source for piece in pieces if piece), self.identity.label)

    @property
    def captured(self) -> float | None:
        """The latest time in this resource's evidence. It stands in for the clock."""
        times = [event.last for event in self.events]
        for trail in self.trails:
            tallies = [trail.updates, trail.creates, trail.up_to_date, trail.succeeded]
            times += [tally.last for tally in (*tallies, *(each.seen for each in trail.diffs))]
            times += [error.seen.last for error in trail.errors]
        times += [condition.time for condition in self.resource.conditions.values()] if self.resource else []
        return max(filter(None, times), default=None)

    @property
    def logged_replace_reason(self) -> str:
        return next((trail.replace_reason for trail in self.trails if trail.replace_reason), "")

    @property
    def exists(self) -> bool | None:
        """Whether the object is in the cloud; None unless a live read has said."""
        return {"present": True, "absent": False}.get(self.cloud.outcome) if self.cloud else None

    @property
    def is_failing(self) -> bool:
        return any(failure.current for failure in self.failures)

    @property
    def unapplied(self) -> list[Difference]:
        """What the status lags the spec in. With a workdir, a pending update is simply the next apply."""
        plan = self.plan
        if (
            plan is None
            or not plan.differences
            or self.workdir
            or self.deleting
            or self.is_preview
            or self.exists is False
        ):
            return []
        refused = plan.forcing if self.will_be_refused else []
        return [each for each in plan.changes if not each.weak and each not in (*refused, *self.already_in_cloud)]

    @property
    def drifted(self) -> list[Difference]:
        """The pending updates for which the cloud moved, not the spec."""
        if self.workdir:
            updates = (each for each in self.changed_by_refresh if each.effect is not Effect.REPLACE)
            return [each for each in updates if each not in self.already_in_cloud]
        unedited = self.resource is not None and self.resource.generation == 1 and self.resource.created_here
        return self.unapplied if unedited and not self.is_failing else []

    @property
    def will_be_refused(self) -> bool:
        """Whether a predicted replacement is worth an alarm.

        An in-process provider reports a refusal at once. If it has reconciled this spec with no error, it evidently
        sees no such change.
        """
        resource = self.resource
        if not self.allows("Update") or self.exists is False:
            return False
        forcing = self.plan.forcing if self.plan and self.already_in_cloud and not self.plan.untainted else []
        if forcing and all(each in self.already_in_cloud and each not in self.lost_on_import for each in forcing):
            return False  # the next refresh ends it
        if (
            self.workdir
            or self.logged
            or resource is None
            or self.is_preview
            or self.failing_with("prevent-destroy-conflict")
        ):
            return True
        synced = resource.conditions.get("Synced")
        return synced is None or 0 < synced.observed_generation < resource.generation

    @property
    def is_named_by_user(self) -> bool:
        """Whether the external name is chosen rather than assigned, so that a second create cannot duplicate."""
        chosen = self.resource is not None and self.resource.external_name == self.identity.name
        return chosen or bool(self.facts.name_argument)

    @property
    def keeps_creating(self) -> bool:
        """A create that fails is retried, and is announced each time, so errors rule this out."""
        failed = self.resource is not None and CREATE_FAILED in self.resource.annotations
        return self.creates.times > (2 if self.is_named_by_user else 1) and not failed and not self.failures

    @property
    def is_looping(self) -> bool:
        """Whether updates are seen to repeat. Each edit of the spec accounts for one, and a failing one is retried."""
        if not (self.updates.times or self.logged_diff or self.watched) or not self.allows("Update") or self.deleting:
            return False
        if any(failure.current and failure.code != "throttled" for failure in self.failures):
            return False
        if self.watched and self.watched.times > 1:
            return True
        diff = self.logged_diff
        if diff and not any(trail.skipped_updates.count for trail in self.trails):
            # One update may be preceded by two reads, moments apart.
            return diff.returns > 0 or diff.seen.count > 2 or (diff.seen.span or 0) > 30 or self.updates.times > 3
        return self.updates.times > max(3, self.resource.generation if self.resource else 5)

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

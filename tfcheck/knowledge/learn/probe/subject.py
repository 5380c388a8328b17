"""One resource type under test: builds synthetic objects for it and has the provider plan them."""

import enum
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tfcheck.knowledge.learn.probe import values
from tfcheck.knowledge.learn.probe.planner import Plan, Provider
from tfcheck.plugin.errors import CallFailed, Diagnostic
from tfcheck.plugin.schema import Attribute, Block, Path
from tfcheck.plugin.values import absent, present

Assignments = Mapping[Path, Any]
Answer = TypeVar("Answer")

CRASHES_PER_PHASE = 3  # a restart costs seconds
IDS = ("tfid", values.TIMESTAMP[0], values.ARN[0])


class Fill(enum.Enum):
    """Which other arguments get a value. Plan hooks differ in what they tolerate."""

    REQUIRED = enum.auto()
    NOTHING = enum.auto()
    EVERYTHING = enum.auto()


class Subject:
    def __init__(self, provider: Provider, resource_type: str, root: Block) -> None:
        self.root = root
        self.enums: dict[Path, list[str]] = {}
        self.defaults: dict[Path, Any] = {}
        self.after_removal: dict[Path, Any] = {}
        """What was planned for an argument in place of a value that was taken out of the configuration."""
        self._inherited: dict[Path, Any] = {}
        self._provider, self._type = provider, resource_type
        self._id = IDS[0]
        self._calls_left = self._crashes_left = 0
        # Values of the wrong type are turned down before any plan hook runs, and only the SDK sets this flag.
        self.allow(1)
        refusal = self._call(lambda: provider.plan(resource_type, "", "", ""))
        self.uses_sdk = refusal is not None and refusal.legacy_type_system

    def allow(self, calls: int) -> None:
        """Start a phase. Budgets count calls, not seconds, so that results do not depend on the machine."""
        self._calls_left, self._crashes_left = calls, CRASHES_PER_PHASE

    @property
    def exhausted(self) -> bool:
        return self._calls_left <= 0 or self._crashes_left <= 0

    def choose_id(self) -> None:
        """The Framework checks the format of a prior state's id."""
        if self.uses_sdk:
            return
        for candidate in IDS:
            self._id = candidate
            if self.update({}, {}, Fill.NOTHING) or self.update({}, {}, Fill.REQUIRED):
                return
        self._id = IDS[0]

    def inherit(self) -> None:
        """Give the state what the plugin fills in from its settings, such as a project.

        Without it every plan is a change or a replacement, which hides what an update would have kept.
        """
        control = self.update({}, {}, Fill.REQUIRED)
        if control is None:
            return
        for name, attribute in self.root.attributes.items():
            planned = control.state[name]
            if attribute.flags == "oc" and name != "id" and isinstance(planned, str) and planned:
                self._inherited[name,] = planned

    def prior(self, given: Assignments, fill: Fill) -> dict[str, Any]:
        return self.build(given, fill, self.defaults | self._inherited)

    def text_pairs(self, path: Path) -> list[values.TextPair]:
        """Pairs of different strings for an attribute, the most plausible first."""
        allowed = self.enums.get(path)
        pairs = [(allowed[0], allowed[1] if len(allowed) > 1 else values.PLAIN[1])] if allowed else []
        pairs += [pair for pattern, pair in values.BY_NAME if pattern.search(path[-1])]
        return list(dict.fromkeys([*pairs, *values.FALLBACKS]))

    def sample(self, path: Path, second: bool = False) -> Any:
        return values.sample(self.root.attribute(path).type, self.text_pairs(path)[0][second], second)

    def validate(self, given: Assignments) -> tuple[Diagnostic, ...]:
        config = self.build(given, Fill.REQUIRED)
        return self._call(lambda: self._provider.validate(self._type, config)) or ()

    def create(self, given: Assignments, fill: Fill) -> Plan | None:
        config = self.build(given, fill)
        return self._plan(None, config, config)

    def update(self, before: Assignments, after: Assignments, fill: Fill) -> Plan | None:
        """The plan from a state holding `before` to a configuration holding `after`; None if it fails."""
        # As in Terraform, the proposal keeps the prior value of whatever is computed and not configured.
        computed = {path: value for path, value in self.defaults.items() if "c" in self.root.attribute(path).flags}
        prior, proposed = self.prior(before, fill), self.build(after, fill, computed | self._inherited)
        if "id" in self.root.attributes and prior["id"] is None:
            prior["id"] = proposed["id"] = values.sample(self.root.attributes["id"].type, self._id)
        return self._plan(prior, proposed, self.build(after, fill))

    def build(self, given: Assignments, fill: Fill, defaults: Assignments | None = None) -> dict[str, Any]:
        """The smallest object that holds `given`. The path of a block maps to whether the block is there."""
        enclosing = {path[:depth] for path in given for depth in range(1, len(path))}
        unset = defaults or {}

        def attribute_value(path: Path, attribute: Attribute) -> Any:
            if path in given:
                return given[path]
            if "r" in attribute.flags and fill is not Fill.NOTHING:
                return self.sample(path)
            optional = "o" in attribute.flags and path not in self.defaults and path not in (("id",), ("tags_all",))
            if optional and fill is Fill.EVERYTHING:
                return self.sample(path, second=path[-1] == "enabled")
            return unset.get(path)

        def element(at: Path, block: Block) -> dict[str, Any]:
            members = {name: attribute_value((*at, name), item) for name, item in block.attributes.items()}
            for name, child in block.blocks.items():
                path = (*at, name)
                wanted = path in enclosing or given.get(path, child.required and fill is not Fill.NOTHING)
                members[name] = present(child, element(path, child)) if wanted else absent(child)
            return members

        return element((), self.root)

    def _plan(self, prior: Any, proposed: Any, config: Any) -> Plan | None:
        plan = self._call(lambda: self._provider.plan(self._type, prior, proposed, config))
        return None if plan is None or plan.errors else plan

    def _call(self, request: Callable[[], Answer]) -> Answer | None:
        if self.exhausted:
            return None
        self._calls_left -= 1
        try:
            return request()
        except CallFailed:
            self._crashes_left -= 1
            return None


def reaching(block: Path) -> dict[Path, Any]:
    """Assignments that make the block at this path exist."""
    return {block: True} if block else {}

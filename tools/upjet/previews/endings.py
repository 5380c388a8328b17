"""Wake resources again and again, until each has stopped changing or is plainly in a loop."""

from collections.abc import Sequence

from tools.cluster_lab.control_plane import wait_until
from tools.upjet.clouds import ToyCloud
from tools.upjet.managed import UP_TO_DATE, Managed

QUIET, REFUSED, ERROR, LOOP = "quiet", "refused", "error", "loop"
_REFUSALS = ("prevent_destroy", "refuse to update the external resource", "require resource replacement")
_AT_REST = (UP_TO_DATE, "Skipping update", "does not exist", "paused")
_ROUNDS_ALIKE, _UPDATES_IN_A_LOOP = 3, 5


def endings(resources: Sequence[Managed], cloud: ToyCloud) -> dict[str, str]:
    """By name. Each is paused once it has ended, since retries and loops would starve the others."""
    watches = [_Watch(each, cloud) for each in resources]
    try:
        wait_until(lambda: sum(each.has_ended() for each in watches) == len(watches), "all have ended", every=0.2)
    except TimeoutError as error:
        going = {each.resource.name: each.rounds[-3:] for each in watches if not each.ending}
        raise TimeoutError(f"{error}: {going}") from None
    return {each.resource.name: each.ending for each in watches}


class _Watch:
    def __init__(self, resource: Managed, cloud: ToyCloud) -> None:
        self.resource, self._cloud, self.ending = resource, cloud, ""
        self.rounds: list[tuple[str, int, int]] = []
        self._updates_before = cloud.calls("update", resource.external_name) if resource.external_name else 0
        self._version = resource.wake()

    def has_ended(self) -> bool:
        if self.ending:
            return True
        outcomes = [each for each in self.resource.outcomes() if int(each["version"]) >= self._version]
        if not outcomes:
            return False
        name = self.resource.external_name
        updates = max(self._cloud.calls("update", name) - self._updates_before, 0) if name else 0
        state = LOOP if updates >= _UPDATES_IN_A_LOOP else self._state(outcomes[-1]["msg"])
        self.rounds.append((state, self.resource.manifest["metadata"]["generation"], updates))
        is_steady = self.rounds[-_ROUNDS_ALIKE:] == self.rounds[-1:] * _ROUNDS_ALIKE
        if state == LOOP or (is_steady and state in (QUIET, REFUSED, ERROR)):
            self.ending = state
            if state != QUIET:
                self.resource.patch({"metadata": {"annotations": {"crossplane.io/paused": "true"}}})
        else:
            self._version = self.resource.wake()
        return bool(self.ending)

    def _state(self, logged: str) -> str:
        conditions = self.resource.conditions().values()
        reasons = {each["reason"] for each in conditions}
        if any(words in each.get("message", "") for each in conditions for words in _REFUSALS):
            return REFUSED
        if any(reason == "ReconcileError" or reason.endswith("Failure") for reason in reasons):
            return ERROR
        is_at_rest = any(words in logged for words in _AT_REST) and not reasons & {"Ongoing", "Creating"}
        return QUIET if is_at_rest else logged

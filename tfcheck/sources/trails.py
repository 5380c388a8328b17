"""Follow one resource through the steps of its reconciles, and sum them up as a Trail."""

import re
from typing import NamedTuple

from tfcheck.model.activity import CREATED, LoggedChange, LoggedDiff, LoggedError, Trail
from tfcheck.sources import limits

_VARYING = re.compile(r"[0-9a-fA-F-]{6,}|[0-9]+")


class Moment(NamedTuple):
    time: float | None
    line: int
    external_name: str = ""


class _OpenDiff(NamedTuple):
    """A diff whose reconcile has not yet shown whether the object exists."""

    moment: Moment
    changes: list[LoggedChange]
    from_go_cmp: bool
    updates_before: int


class TrailBuilder:
    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self._open_diff: _OpenDiff | None = None
        self._async_updates = 0
        self._has_own_lines = False
        """The reconciler's own lines were seen, which its events would repeat."""
        self._operation_reports_failures = False
        self._runs_terraform = False
        self._looked = True
        """False where "up to date" only means that an operation is under way."""
        self._existing = ""
        """The external name under which the object was last found."""

    def finish(self) -> Trail:
        self._close_diff(for_create=None)
        return self.trail

    def updated(self, moment: Moment) -> None:
        self._acted(for_create=False)
        self.trail.updates.add(moment.time, moment.line)

    def creating(self, _: Moment) -> None:
        self._acted(for_create=True)

    def created(self, moment: Moment) -> None:
        self._acted(for_create=True)
        self._note_gone(moment.external_name)
        self.trail.creates.add(moment.time, moment.line)

    def announced(self, moment: Moment, reason: str) -> None:
        """A create or an update, as the event recorder logs it."""
        if not self._has_own_lines:
            (self.created if reason == CREATED else self.updated)(moment)
            self._has_own_lines = False

    def absent(self, moment: Moment) -> None:
        self._close_diff(for_create=True)
        self._note_gone(moment.external_name)
        self.trail.quiet_polls = 0
        self.trail.absent.add(moment.time, moment.line)

    def up_to_date(self, moment: Moment) -> None:
        self._close_diff(for_create=False)
        self._has_own_lines = True
        self.trail.up_to_date.add(moment.time, moment.line)
        if self._looked:
            self.trail.quiet_polls += 1
            self._existing = moment.external_name or self._existing
        self._looked = not self._runs_terraform

    def refreshed(self) -> None:
        """The CLI client logs no "ongoing" line: it skips the refresh while an operation runs."""
        self._runs_terraform = self._looked = True

    def running(self, moment: Moment) -> None:
        self._looked, self.trail.quiet_polls = False, 0
        self.trail.running.add(moment.time, moment.line)

    def rebuilt(self, moment: Moment) -> None:
        self.trail.rebuilt.add(moment.time, moment.line)

    def skipped_update(self, moment: Moment) -> None:
        self._close_diff(for_create=False)
        self._has_own_lines, self.trail.quiet_polls = True, 0
        self.trail.skipped_updates.add(moment.time, moment.line)

    def paused(self, moment: Moment) -> None:
        self.trail.paused.add(moment.time, moment.line)

    def succeeded(self, moment: Moment) -> None:
        self.trail.succeeded.add(moment.time, moment.line)

    def operation_ended(self, moment: Moment, may_be_update: bool) -> None:
        self.succeeded(moment)
        self._async_updates += may_be_update

    def update_failed(self, moment: Moment, reported_by_operation: bool = False) -> None:
        """The reconciler repeats each failure of an async update, so only one of the two is counted."""
        self._close_diff(for_create=False)
        self.trail.quiet_polls = 0
        self._operation_reports_failures |= reported_by_operation
        if reported_by_operation or not self._operation_reports_failures:
            self.trail.failed_updates.add(moment.time, moment.line)

    def failed(self, moment: Moment, message: str, phase: str) -> None:
        trail, message = self.trail, message[: limits.MESSAGE_CHARACTERS]
        trail.quiet_polls = 0
        known = next((each for each in trail.errors if each.message == message), None)
        if known is None:
            gist = _VARYING.sub("", message)
            known = next((each for each in trail.errors if _VARYING.sub("", each.message) == gist), None)
        if known is None:
            known = LoggedError(message, phase)
            trail.errors.append(known)
            del trail.errors[1 : -limits.LOGGED_VARIANTS]  # the first may be the cause of all the rest
        known.message = message
        known.seen.add(moment.time, moment.line)

    def diff(self, moment: Moment, changes: list[LoggedChange], from_go_cmp: bool = False) -> None:
        self._close_diff(for_create=None)
        self.trail.quiet_polls = 0
        self._open_diff = _OpenDiff(moment, changes, from_go_cmp, self.trail.updates.count + self._async_updates)

    def note_id(self, identifier: str) -> None:
        if identifier and self._created_id(identifier) is None:
            self.trail.created_ids = [*self.trail.created_ids[-limits.LOGGED_IDS :], identifier]

    def _created_id(self, identifier: str) -> str | None:
        """An external name is often the last part of the id."""
        return next((known for known in self.trail.created_ids if identifier in known or known in identifier), None)

    def _acted(self, for_create: bool) -> None:
        self._close_diff(for_create)
        self._has_own_lines, self._looked, self.trail.quiet_polls = True, not self._runs_terraform, 0

    def _note_gone(self, external_name: str) -> None:
        """Under another name, or none, the object is not gone: the resource has let go of it."""
        if external_name and external_name == self._existing:
            identifier = self._created_id(external_name) or external_name
            if identifier not in self.trail.vanished_ids:
                self.trail.vanished_ids = [*self.trail.vanished_ids[-limits.LOGGED_IDS :], identifier]

    def _close_diff(self, for_create: bool | None) -> None:
        """None when the log does not show what came of the diff. It is then taken for what it was before."""
        if self._open_diff is None:
            return
        (moment, changes, from_go_cmp, updates), self._open_diff = self._open_diff, None
        trail = self.trail
        if for_create is None:
            for_create = any(each.for_create and each.changes == changes for each in trail.diffs)
        known = next((d for d in trail.diffs if d.for_create == for_create and _same_aim(d.changes, changes)), None)
        if known is None:
            known = LoggedDiff(changes, from_go_cmp=from_go_cmp, for_create=for_create)
            trail.diffs = [*trail.diffs[-limits.LOGGED_VARIANTS :], known]
        elif updates > known.updates_before and not for_create:
            known.returns += 1
        known.changes, known.updates_before = changes, updates
        known.seen.add(moment.time, moment.line)


def _same_aim(one: list[LoggedChange], other: list[LoggedChange]) -> bool:
    return one == other or [(each.key, each.new) for each in one] == [(each.key, each.new) for each in other]

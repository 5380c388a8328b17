"""Follow one resource through the steps of its reconciles, and sum them up as a LogSummary."""

from tfcheck.model import limits
from tfcheck.model.activity import CREATED, LoggedChange, LoggedDiff, LoggedError, LogSummary, Occurrences
from tfcheck.model.kube import Identity
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap

_VARYING = regex(r"[0-9a-fA-F-]{6,}|[0-9]+")


class LogSummaryBuilder:
    def __init__(self, log: LogSummary) -> None:
        self.log = log
        # Of the line that is being read:
        self.time: float | None = None
        self.line = 0
        self.external_name = ""
        self._open_diff: LoggedDiff | None = None
        """A diff whose reconcile has not yet shown whether the external resource exists."""
        self._async_updates = 0
        self._has_own_lines = False
        """The reconciler's own lines were seen, which its events would repeat."""
        self._operation_reports_failures = False
        self._runs_terraform = False
        self._looked = True
        """False where "up to date" only means that an operation is under way."""
        self._existing = ""
        """The external name under which the object was last found."""

    def finish(self) -> LogSummary:
        self._close_diff(for_create=None)
        return self.log

    def updated(self) -> None:
        self._acted(for_create=False)
        self.log.updates.add(self.time, self.line)

    def creating(self) -> None:
        self._acted(for_create=True)

    def created(self) -> None:
        self._acted(for_create=True)
        self._note_gone()
        self.log.creates.add(self.time, self.line)

    def announced(self, reason: str) -> None:
        """A create or an update, as the event recorder logs it."""
        if not self._has_own_lines:
            (self.created if reason == CREATED else self.updated)()
            self._has_own_lines = False

    def absent(self) -> None:
        self._close_diff(for_create=True)
        self._note_gone()
        self.log.quiet_polls = 0
        self.log.absent.add(self.time, self.line)

    def up_to_date(self) -> None:
        self._close_diff(for_create=False)
        self._has_own_lines = True
        self.log.up_to_date.add(self.time, self.line)
        if self._looked:
            self.log.quiet_polls += 1
            self._existing = self.external_name or self._existing
        self._looked = not self._runs_terraform

    def nameless(self) -> None:
        if self.log.quiet_polls:  # while a create runs, there is no name to save yet
            self.log.nameless.add(self.time, self.line)

    def named(self) -> None:
        if self.log.nameless.count:
            self.log.nameless = Occurrences()

    def refreshed(self) -> None:
        """The CLI client logs no "ongoing" line: it skips the refresh while an operation runs."""
        self._runs_terraform = self._looked = True

    def running(self) -> None:
        self._looked, self.log.quiet_polls = False, 0
        self.log.running.add(self.time, self.line)

    def rebuilt(self) -> None:
        self.log.rebuilt.add(self.time, self.line)

    def skipped_update(self) -> None:
        self._close_diff(for_create=False)
        self._has_own_lines, self.log.quiet_polls = True, 0
        self.log.skipped_updates.add(self.time, self.line)

    def paused(self) -> None:
        self.log.paused.add(self.time, self.line)

    def succeeded(self) -> None:
        self.log.succeeded.add(self.time, self.line)

    def operation_ended(self, may_be_update: bool) -> None:
        self.succeeded()
        self._async_updates += may_be_update

    def update_failed(self, reported_by_operation: bool = False) -> None:
        """The reconciler repeats each failure of an async update, so only one of the two is counted."""
        self._close_diff(for_create=False)
        self.log.quiet_polls = 0
        self._operation_reports_failures |= reported_by_operation
        if reported_by_operation or not self._operation_reports_failures:
            self.log.failed_updates.add(self.time, self.line)

    def failed(self, message: str, phase: str) -> None:
        log, message = self.log, message[: limits.MESSAGE_CHARACTERS]
        log.quiet_polls = 0
        known = next((each for each in log.errors if each.message == message), None)
        if known is None:
            gist = _VARYING.sub("", message)
            known = next((each for each in log.errors if _VARYING.sub("", each.message) == gist), None)
        if known is None:
            known = LoggedError(message, phase)
            log.errors.append(known)
            del log.errors[1 : -limits.LOGGED_VARIANTS]  # the first may be the cause of all the rest
        known.message = message
        known.seen.add(self.time, self.line)

    def diff(self, changes: list[LoggedChange], from_go_cmp: bool = False) -> None:
        self._close_diff(for_create=None)
        self.log.quiet_polls = 0
        seen, updates = Occurrences(1, self.time, self.time, self.line), self.log.updates.count + self._async_updates
        self._open_diff = LoggedDiff(changes, seen, updates_before=updates, from_go_cmp=from_go_cmp)

    def addressed(self, terraform_type: str, name: str) -> None:
        self.log.terraform_type = terraform_type
        self.log.target = self.log.target.completed_by(Identity(None, None, None, name, None))

    def planned_replacement(self, reason: str) -> None:
        self.log.replace_reason = reason

    def quoted(self, config: JsonMap) -> None:
        self.log.quoted_config = config

    def note_id(self, identifier: str) -> None:
        if identifier and self._created_id(identifier) is None:
            self.log.created_ids = [*self.log.created_ids[-limits.LOGGED_IDS :], identifier]

    def _created_id(self, identifier: str) -> str | None:
        """An external name is often the last part of the id."""
        return next((known for known in self.log.created_ids if identifier in known or known in identifier), None)

    def _acted(self, for_create: bool) -> None:
        self._close_diff(for_create)
        if for_create:  # so the provider held no id until now
            self.log.nameless = Occurrences()
        self._has_own_lines, self._looked, self.log.quiet_polls = True, not self._runs_terraform, 0

    def _note_gone(self) -> None:
        """Under another name, or none, the object is not gone: the resource has let go of it."""
        if self._existing and self._existing == self.external_name:
            identifier = self._created_id(self._existing) or self._existing
            if identifier not in self.log.vanished_ids:
                self.log.vanished_ids = [*self.log.vanished_ids[-limits.LOGGED_IDS :], identifier]

    def _close_diff(self, for_create: bool | None) -> None:
        """None when the log does not show what came of the diff. It is then taken for what it was before."""
        if self._open_diff is None:
            return
        log, diff, self._open_diff = self.log, self._open_diff, None
        changes = diff.changes
        if for_create is None:
            for_create = any(each.for_create and each.changes == changes for each in log.diffs)
        for known in log.diffs:
            if known.for_create == for_create and (known.changes is changes or _aim(known.changes) == _aim(changes)):
                known.returns += diff.updates_before > known.updates_before and not for_create
                known.changes, known.updates_before = changes, diff.updates_before
                known.seen.add(diff.seen.last, diff.seen.line)
                return
        diff.for_create = for_create
        log.diffs = [*log.diffs[-limits.LOGGED_VARIANTS :], diff]


def _aim(changes: list[LoggedChange]) -> list[tuple[str, str | None]]:
    return [(change.key, change.new) for change in changes]

"""Redact the values that a provider's log holds."""

from contextlib import suppress

from msgspec.structs import replace

from tfcheck.model.activity import LoggedChange, LogSummary
from tfcheck.model.values import mapping
from tfcheck.redact import names
from tfcheck.redact.messages import redact_at
from tfcheck.redact.redactor import Redactor, TooDeepError
from tfcheck.redact.scopes import Scope
from tfcheck.redact.withholding import Side, Withholder
from tfcheck.redact.workdirs import public_settings


def redact_log(log: LogSummary, scope: Scope, redactor: Redactor) -> LogSummary:
    """The log with its diffs redacted. A diagnostic may quote main.tf.json, whose secrets are learned and dropped."""
    document = log.quoted_config or {}
    with suppress(TooDeepError):
        for settings in mapping(document.get("provider")).values():
            public_settings(mapping(settings), redactor)
        for named in mapping(document.get("resource")).values():
            for arguments in mapping(named).values():
                Withholder(scope, redactor, Side.CONFIGURED).view(mapping(arguments))
    diffs = [replace(diff, changes=_redacted_changes(diff.changes, scope, redactor)) for diff in log.diffs]
    return replace(log, diffs=diffs, quoted_config=None)


def _redacted_changes(changes: list[LoggedChange], scope: Scope, redactor: Redactor) -> list[LoggedChange]:
    # The Sensitive flag hides nothing, and is left false on a removed attribute, so the name counts too.
    named_secret = {
        change.key.rpartition(".")[0]
        for change in changes
        if change.key.lower().endswith((".name", ".key")) and names.is_secret_name(change.new or change.old or "")
    }
    redacted = []
    for change in changes:
        parent, _, leaf = change.key.rpartition(".")
        secret = change.sensitive or (names.is_value_name(leaf) and parent in named_secret)
        old, new = redact_at(change.key, change.old or "", change.new or "", scope, redactor, secret)
        redacted.append(replace(change, old=change.old and old, new=change.new and new))
    return redacted

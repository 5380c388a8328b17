"""Seal the values that logged diffs and error messages quote."""

import json
import re
from dataclasses import replace

from tfcheck.model.activity import Event, LoggedChange, Trail
from tfcheck.model.facts import Attribute
from tfcheck.model.go_text import GO_STRING, flat_key_path, go_unquote
from tfcheck.model.values import text
from tfcheck.redact import patterns
from tfcheck.redact.sealer import Sealer

_QUOTED_CHANGE = re.compile(rf'(argument "({GO_STRING})" from )"({GO_STRING})"? ?(?:to "({GO_STRING})"?)?')


def sealed_trail(trail: Trail, root: Attribute, sealer: Sealer) -> Trail:
    diffs = [replace(diff, changes=_sealed_changes(diff.changes, root, sealer)) for diff in trail.diffs]
    return replace(trail, diffs=diffs)


def _sealed_changes(changes: list[LoggedChange], root: Attribute, sealer: Sealer) -> list[LoggedChange]:
    # The Sensitive flag hides nothing, and is left false on a removed attribute, so the name counts too.
    named_secret = {
        change.key.rpartition(".")[0]
        for change in changes
        if change.key.lower().endswith((".name", ".key")) and patterns.is_secret_name(change.new or change.old or "")
    }
    sealed = []
    for change in changes:
        parent, _, leaf = change.key.rpartition(".")
        secret = change.sensitive or (leaf.lower() == "value" and parent in named_secret)
        old, new = (
            value and _sealed_value(change.key, value, root, sealer, secret) for value in (change.old, change.new)
        )
        sealed.append(change._replace(old=old, new=new))
    return sealed


def _sealed_value(key: str, value: str, root: Attribute, sealer: Sealer, secret: bool = False) -> str:
    if key.endswith((".#", ".%")):
        return value
    return text(sealer.at([step for step in flat_key_path(key, root) if isinstance(step, str)], value, root, secret))


def scrubbed_message(message: str, root: Attribute, sealer: Sealer) -> str:
    """A refusal quotes both values of an argument, which are as secret here as in the spec."""

    def seal_both(found: re.Match[str]) -> str:
        old, new = (_sealed_value(found[2], go_unquote(value or ""), root, sealer) for value in found.group(3, 4))
        return f"{found[1]}{json.dumps(old, ensure_ascii=False)} to {json.dumps(new, ensure_ascii=False)}"

    return sealer.message(_QUOTED_CHANGE.sub(seal_both, message))


def scrubbed_trail(trail: Trail, root: Attribute, sealer: Sealer) -> Trail:
    errors = [replace(error, message=scrubbed_message(error.message, root, sealer)) for error in trail.errors]
    return replace(trail, errors=errors)


def scrubbed_event(event: Event, root: Attribute, sealer: Sealer) -> Event:
    return replace(event, message=scrubbed_message(event.message, root, sealer))

"""The second check, at the exit: scrub every string of a finished value."""

import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from tfcheck.knowledge.placeholders import WITHHELD
from tfcheck.model.evidence import Records
from tfcheck.model.kube import Identity
from tfcheck.model.regex import regex
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, FieldChange, NotChecked, PlanSummary, ProviderId, TimelineEntry
from tfcheck.model.values import PLACEHOLDER_PREFIX, text
from tfcheck.redact.patterns import redact_in_text
from tfcheck.redact.registry import SecretRegistry

T = TypeVar("T")

HIDDEN = "(hidden)"
"""What a report has in place of a withheld value."""

_VOCABULARY = frozenset({"code", "confidence", "risk", "symptom_of", "verdict", "id", "suppressed_by", "time"})
"""Fields that hold tfcheck's own fixed words, which scripts match on."""
_OFTEN_EQUAL = frozenset({Clue, FieldChange, Identity, NotChecked, PlanSummary, ProviderId, TimelineEntry})
_WITHHELD = regex(rf'(?P<quote>"?){WITHHELD.pattern}(?P=quote)')


def scrubbed(value: T, secrets: SecretRegistry) -> T:
    """The value with no known secret. Records keep their placeholders, so that a bundle holds no withheld value."""
    result: T = _Scrubber(secrets, keeps_placeholders=isinstance(value, Records)).scrubbed(value)
    return result


def scrubbed_error(message: str, secrets: SecretRegistry) -> str:
    """The message with no secret. A run can fail before anything is redacted, in the words of another program."""
    return redact_in_text(secrets.scrub(message), secrets.placeholder)


class _Scrubber:
    def __init__(self, secrets: SecretRegistry, keeps_placeholders: bool) -> None:
        self._secrets, self._keeps_placeholders = secrets, keeps_placeholders
        self._scrubber_for: Callable[[Any], Callable[[Any], Any]] = cache(self._choose_scrubber)

    def scrubbed(self, value: Any) -> Any:
        return self._scrubber_for(type(value))(value)

    def _choose_scrubber(self, kind: type[Any]) -> Callable[[Any], Any]:
        """The function that scrubs values of this type. A report repeats most of its strings."""
        scrubber_for = self._scrubber_for
        if kind is str:
            return cache(self._text)
        if kind is Remedy:
            return self._remedy
        if kind in _OFTEN_EQUAL:
            return cache(self._record)
        if kind in (tuple, list, set, frozenset):
            return lambda items: kind([scrubber_for(type(item))(item) for item in items])
        if kind is dict:
            return lambda members: {self.scrubbed(key): self.scrubbed(item) for key, item in members.items()}
        if issubclass(kind, Struct):
            return self._record
        if issubclass(kind, tuple):
            return lambda record: kind(*map(self.scrubbed, record))
        if issubclass(kind, str) and not issubclass(kind, Enum):
            return lambda value: kind(self._text(value))
        return lambda value: value

    def _record(self, record: Any) -> Any:
        members, scrubber_for = zip(record.__struct_fields__, astuple(record), strict=True), self._scrubber_for
        return type(record)(*[e if not e or name in _VOCABULARY else scrubber_for(type(e))(e) for name, e in members])

    def _remedy(self, remedy: Remedy) -> Remedy:
        """The remedy without any command or manifest that lost a value, since running that would do harm."""
        safe: Remedy = self._record(remedy)

        def if_whole(part: T, scrubbed_part: T) -> T | None:
            return part if part == scrubbed_part and PLACEHOLDER_PREFIX not in repr(part) else None

        # Quoting for YAML or a shell can disguise a secret that the patch has in clear.
        is_exact = safe.patch == remedy.patch
        return replace(
            safe,
            command=if_whole(remedy.command, safe.command) if is_exact else None,
            manifest=if_whole(remedy.manifest, safe.manifest) if is_exact else None,
            check=if_whole(remedy.check, safe.check),
        )

    def _text(self, value: str) -> str:
        if PLACEHOLDER_PREFIX in value and not self._keeps_placeholders:
            value = _WITHHELD.sub(self._in_place_of, value)
        return self._secrets.scrub(value)

    def _in_place_of(self, placeholder: re.Match[str]) -> str:
        value = self._secrets.withheld.get(placeholder["digest"])  # None for one that came in a bundle
        if value is None or not self._secrets.show_values:
            self._secrets.has_hidden |= value is not None
            return HIDDEN
        return json.dumps(value, ensure_ascii=False) if placeholder["quote"] else text(value)

"""What a field's description says: whether a change forces replacement, and where a reference points."""

import re

from tfcheck.knowledge import table
from tfcheck.model.regex import regex

_REFERENCE = regex(r"References? to (?:an? )?(\w+)(?: in ([\w.-]+))? to populate (\w+)")
_SENTENCE_END = regex(r"(?<=[.!])\s+(?=[A-Z])")


def described_verdict(description: str, provider: str, may_be_silent: bool) -> str:
    """F, U, or empty. Silence counts only for a provider whose descriptions are known to be thorough."""
    words = table("descriptions")
    flat = " ".join(description.split())
    if re.search(words["updates"], flat):
        return "U"
    if re.search(words["mentions"], flat):
        said = [each for each in _SENTENCE_END.split(flat) if re.search(words["mentions"], each)]
        is_plain = all(re.search(words["replaces"], each) and not re.search(words["hedges"], each) for each in said)
        return "F" if is_plain else ""
    return str(words["silence"].get(provider, "")) if flat and may_be_silent else ""


def reference_in(description: str) -> tuple[str, str, str] | None:
    """The target's kind, the first label of its group (empty for the same group), and the field that is filled."""
    found = _REFERENCE.match(" ".join(description.split()))
    return (found[1], found[2] or "", found[3]) if found else None

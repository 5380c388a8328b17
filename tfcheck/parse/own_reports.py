"""tfcheck's own text and Markdown reports. They quote errors, and are no evidence."""

from tfcheck.model.regex import regex
from tfcheck.parse.records import OWN_REPORT, Match, Position, Skipped

_HEADLINE = r"(?:ERROR|WARNING|INFO|OK|FAILING|UNKNOWN|IGNORED|IN PROGRESS)(?: [^\s:]+[: ].*)?"
_TEXT = rf"{_HEADLINE}(?:\n  .*)*?\n  (?:Finding|API group|Composes)   .*(?:\n  .*|\n+{_HEADLINE}$)*+"
_MARKDOWN = (
    r"\*\*tfcheck:.*(?:\n(?!\*\*tfcheck:).*)*?\n(?:\*\*Versions:\*\* tfcheck .*|<details><summary>Versions, and .*)"
)
_REPORT = regex(f"(?m){_TEXT}|{_MARKDOWN}")


def parse_report(at: Position) -> Match | None:
    """A note on the report that starts here."""
    found = None if at.indent else _REPORT.match(at.text, at.start)
    return Match(found.end(), [Skipped(at.source, OWN_REPORT)]) if found else None

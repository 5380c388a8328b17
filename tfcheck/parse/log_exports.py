"""The CSV that log stores and spreadsheets export, as records like those of their JSON."""

import io
import re
from collections.abc import Iterable

from tfcheck.model import limits
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap

_ESCAPED_JSON = regex(r'(?:^|([,;\t|]))"[^"\n]{0,1000}\{""\w', re.MULTILINE)
_HEADER = regex(r'(?:sep=.\n)?"?[@\w .-]{1,80}"?(?:([,;])"?[@\w .-]{1,80}"?)+\n')
_LONGEST_NAME = 80
_SAMPLE_CHARACTERS = 1 << 16


def csv_delimiter(content: str) -> str | None:
    found = _HEADER.match(content) or _escaped_json(content)
    return found and (found[1] or ",")


def _escaped_json(content: str) -> re.Match[str] | None:
    return _ESCAPED_JSON.search(content, 0, _SAMPLE_CHARACTERS) if '{""' in content[:_SAMPLE_CHARACTERS] else None


def csv_records(content: str) -> list[Json] | None:
    """None unless the text is a table, as opposed to prose that has a comma in its first line."""
    delimiter = csv_delimiter(content)
    if delimiter is None:
        return None
    import csv

    csv.field_size_limit(limits.DOCUMENT_BYTES)
    try:
        rows = [row for row in csv.reader(io.StringIO(content), delimiter=delimiter) if any(row)]
    except csv.Error:
        return None
    header = max(rows, key=len, default=[])
    is_even = len(rows) > 1 and all(len(row) == len(header) for row in rows[1:-1]) and len(rows[-1]) > 1
    if not (is_even or _escaped_json(content)):
        return None
    if len(set(header)) < len(header) or any(len(name) > _LONGEST_NAME for name in header):
        return list(rows)
    return [_nested(zip(header, row, strict=False)) for row in rows if row is not header]


def _nested(cells: Iterable[tuple[str, str]]) -> JsonMap:
    """An export flattens a record into columns such as `jsonPayload.request.name`."""
    record: JsonMap = {}
    for name, cell in (each for each in cells if each[1]):
        holder, (*parents, leaf) = record, name.split(".")
        for parent in parents:
            inner = holder.setdefault(parent, {})
            holder = inner if isinstance(inner, dict) else holder.setdefault(f"{parent}.", {})
        holder[name if leaf in holder else leaf] = cell
    return record

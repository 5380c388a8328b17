"""The tables of `kubectl get`, `crossplane beta trace` and `argocd app get`, and tables of conditions or events.

A table may be in columns, delimited, or in a grid. Each layout gives rows of cells, which one reader takes.
"""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tfcheck.errors.prefixes import errors_in, has_error
from tfcheck.knowledge.vocabulary import is_plain_kind
from tfcheck.model import limits
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.kube import EXTERNAL_NAME, Identity
from tfcheck.model.outage import Outage
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap
from tfcheck.parse.events import event_from_columns, is_event_row, placed
from tfcheck.parse.fragments import as_condition, of_conditions
from tfcheck.parse.identities import is_degraded, named_by
from tfcheck.parse.log_lines import parse_line
from tfcheck.parse.records import Line, Recognised, Result, Skipped, Unread

_HEADER = regex(r"\s*(?:KIND/)?[A-Z][A-Z-]*(?:\s+[A-Z][A-Z-]*)+\s*")
_NAME = regex(
    r"(?P<tree>[\s\u2500-\u257f|`+\\-]*)(?:(?P<kind>\w+)(?:\.(?P<group>[\w.-]+))?/)?(?P<name>\w[\w.:-]*)"
    r"(?: \((?P<namespace>[\w-]+)\))?"
)
_STRAY_ROW = regex(r"\s*(\w+\.[\w.-]+\.(?:upbound|crossplane)\.io/\S+)\s+(True|False)\s+(?:(True|False)\b)?")
_TRUTHS = ("True", "False", "Unknown", "-", "", "<none>")
_STATUS = regex(r"([A-Z]\w+)(?:: (.*))?")
_NOT_READ = "Error: "
_LAYOUTS = ({"NAME", "SYNCED"}, {"NAME", "KIND", "MESSAGE"}, {"TYPE", "STATUS", "REASON"}, {"NAME", "HEALTHY"})
_COMPOSITE_COLUMNS = ("COMPOSITION", "CONNECTION-SECRET")
_CONDITION_COLUMNS = ("TYPE", "STATUS", "REASON", "MESSAGE")
_EVENT_COLUMNS = {"TYPE", "REASON", "MESSAGE"}
_DELIMITED = regex(r'\s*"?[A-Za-z][A-Za-z -]*"?([,;\t])[A-Za-z",;\t -]+')
_BARS = "|\u2502\u2503\u2551"
_BAR = regex(rf"(?<!\\)[{_BARS}]")
_RULE = regex(r"(?=[-=+:|\s\u2500-\u257f]++$)(?=.*[-=\u2500\u2501\u2550]{2}).*[|+\u2500-\u257f].*")
_BRANCH = regex(r"[\s|\u2502]*(?:[\u251c\u2514]|[|`+]-)")

Rows: TypeAlias = list[tuple[int, dict[str, str]]]
"""The line number and the cells, by column, of each row."""


class _Table(NamedTuple):
    end: int
    rows: Rows


def parse_tables(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """What the rows of each table say."""
    at = 0
    while at < len(lines):
        table = _in_grid(lines, at) or _delimited(lines, at) or _in_columns(lines, at)
        end = table.end if table else at + 1
        results = list(_results(source, table.rows)) if table else []
        yield from lines[at:end] if all(isinstance(each, Unread) for each in results) else results
        at = end


def parse_stray_rows(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """A fragment for each row of `kubectl get` that is pasted without its header."""
    rows: Rows = []
    for line in lines:
        if cells := _stray_cells(line.text):
            rows.append((line.number, cells))
        if not cells or has_error(line.text):
            yield line
    yield from _resources(source, rows)
    if number := next((number for number, cells in rows if "SYNCED" not in cells), 0):
        yield Skipped(source, f"line {number} is a table row with no header, so the SYNCED column is unknown")


def delimiter_of(header: str) -> str | None:
    """The delimiter of a table of resources, events or conditions that a spreadsheet or a web console has written."""
    found = _DELIMITED.fullmatch(header.rstrip())
    names = {name.strip('" ') for name in header.upper().strip().split(found[1])} if found else set()
    return found[1] if found and (names >= _LAYOUTS[0] or names >= _EVENT_COLUMNS) else None


def _in_grid(lines: list[Line], at: int) -> _Table | None:
    """A Markdown or boxed table. A tree has bars too, but its branches lead to a name."""
    end = at
    while end < len(lines) and lines[end].block == lines[at].block and _may_be_of_a_grid(lines[end].text):
        end += 1
    if end == at:
        return None
    rows = [line for line in lines[at:end] if not _RULE.fullmatch(line.text)]
    is_framed = all(_BAR.match(line.text.lstrip()) and _BAR.match(line.text.rstrip()[-1]) for line in rows)
    if len(rows) < 2 or not (len(rows) < end - at or is_framed):
        return _Table(end, [])
    return _Table(end, _by_header(rows, [_grid_cells(line.text) for line in rows], "|"))


def _may_be_of_a_grid(text: str) -> bool:
    has_bar = any(bar in text for bar in _BARS) and _BAR.search(text) is not None
    return _RULE.fullmatch(text) is not None or (has_bar and not _BRANCH.match(text))


def _grid_cells(text: str) -> list[str]:
    cells = _BAR.split(text.strip())
    cells = cells[1 : -1 if not cells[-1] else None] if not cells[0] else cells
    return [re.sub(r"^(`|\*\*)(.*)\1$", r"\2", cell.strip()).replace("\\|", "|") for cell in cells]


def _delimited(lines: list[Line], at: int) -> _Table | None:
    delimiter, end = delimiter_of(lines[at].text), at + 1
    if delimiter is None:
        return None
    while end < len(lines) and lines[end].block == lines[at].block and delimiter in lines[end].text:
        end += 1
    texts = (line.text[: csv.field_size_limit()].strip(" ") for line in lines[at:end])
    cells = [[cell.strip() for cell in next(csv.reader([text], delimiter=delimiter))] for text in texts]
    return _Table(end, _by_header(lines[at:end], cells, delimiter))


def _by_header(lines: list[Line], cells: list[list[str]], delimiter: str) -> Rows:
    """The rows under the first. A message may hold the delimiter, so the last column takes all that is left."""
    names = [name.upper().replace(" ", "-") for name in cells[0]]
    cells = [[cell.capitalize() if cell.lower() in ("true", "false") else cell for cell in row] for row in cells]
    rows = ([*row[: len(names) - 1], delimiter.join(row[len(names) - 1 :])] for row in cells[1:])
    return [(line.number, dict(zip(names, row, strict=False))) for line, row in zip(lines[1:], rows, strict=True)]


def _in_columns(lines: list[Line], at: int) -> _Table | None:
    """A table as kubectl prints it. A terminal may have wrapped its last column."""
    header, rows = lines[at], Rows()
    if not _is_header(header.text):
        return None
    end = at + 1
    while end < len(lines) and lines[end][1:] == (header.number + end - at, header.block):
        text = lines[end].text
        if cells := _cells_of(header.text, text):
            rows.append((lines[end].number, cells))
        elif not rows or _is_header(text) or is_event_row(text) or parse_line(text):
            break
        elif (last := list(rows[-1][1])[-1]) in ("STATUS", "MESSAGE"):
            rows[-1][1][last] = f"{rows[-1][1][last][: limits.MESSAGE_CHARACTERS]} {text.strip()}"
        else:
            break
        end += 1
    return _Table(end, rows)


def _is_header(line: str) -> bool:
    if not (("NAME" in line or "TYPE" in line) and _HEADER.fullmatch(line)):
        return False
    return any(needed <= set(line.replace("/", " ").split()) for needed in _LAYOUTS)


def _results(source: str, rows: Rows) -> Iterator[Result]:
    """What a table says, by its columns. In one of no known kind, a row counts only if it quotes an error."""
    columns = {name for _, cells in rows for name in cells}
    if columns >= {"TYPE", "STATUS", "REASON"} and "NAME" not in columns:
        for _, cells in rows:
            condition = as_condition({name.lower(): cells[name] for name in _CONDITION_COLUMNS if cells.get(name)})
            yield of_conditions(source, rows[0][0], [condition]) if condition else Recognised()
    elif columns >= _EVENT_COLUMNS and "NAME" not in columns:
        yield from (placed(event_from_columns(source, cells), number) for number, cells in rows)
    elif columns >= {"NAME", "HEALTHY"}:
        yield Recognised()
        yield from _outages(source, rows)
    elif columns >= {"NAME", "SYNCED"}:
        yield from _resources(source, rows)
    else:
        yield from _errors(source, rows)


def _errors(source: str, rows: Rows) -> Iterator[Result]:
    for number, cells in rows:
        about = named_by({name.lower(): cell.strip() for name, cell in cells.items()})
        errors = [(number, message) for cell in cells.values() for message in errors_in(cell)]
        if not errors and is_degraded(about, cells.get("HEALTH")):
            errors = [(number, "Argo CD reports it as Degraded, and this table does not say why")]
        if errors:
            yield Fragment(source, number, about or NOBODY, errors=errors)
        else:
            yield Recognised() if about else Unread(number, " ".join(cells.values()))


def _stray_cells(line: str) -> dict[str, str] | None:
    """Of a row without its header. Older providers print READY before SYNCED, so two that differ may tell nothing."""
    found = _STRAY_ROW.match(line) if "False" in line else None
    if found is None or "False" not in found.groups() or ".pkg.crossplane.io/" in found[1]:
        return None
    name, first, second = found.groups("")
    is_plain = second in ("", first) or ".m." in name  # Ready never comes before Synced, and namespaced kinds are new
    return {"NAME": name, "SYNCED": first, "READY": second} if is_plain else {"NAME": name}


def _cells_of(header: str, line: str) -> dict[str, str] | None:
    """None where the table has ended. Cells may be empty, so they are cut at the header's columns if those fit."""
    header, line = header.expandtabs(), line.expandtabs().rstrip()
    names, starts = header.split(), [0, *(found.start() for found in list(re.finditer(r"\S+", header))[1:])]
    fits = all(line[start - 2 : start].strip() == "" for start in starts[1:])
    if fits and len(line) > starts[1]:
        cells = {name: line[a:b].rstrip() for name, (a, b) in zip(names, pairwise([*starts, None]), strict=True)}
        cells = {name: cell if name == "NAME" else cell.strip() for name, cell in cells.items()}
    else:
        cells = _cells_in_order(names, line)
    if names[0] == "KIND/NAME":  # Argo CD's tree
        named = _NAME.fullmatch(cells.get("KIND/NAME", ""))
        return {"KIND": named["kind"], "NAME": named["name"], **cells} if named and named["kind"] else None
    if "NAME" not in names:
        return cells if cells.get("STATUS") in ("True", "False", "Unknown") else None
    if not _NAME.fullmatch(cells.get("NAME", "")):
        return None
    if "HEALTHY" in names:
        return cells if cells.get("HEALTHY", "") in _TRUTHS else None
    if "SYNCED" not in names:
        return cells if cells.get("KIND", "")[:1].isupper() else None
    is_row = all(cells.get(name, "") in _TRUTHS for name in ("SYNCED", "READY")) and "SYNCED" in cells
    return cells if is_row else None


def _cells_in_order(names: list[str], line: str) -> dict[str, str]:
    """For a table whose spaces were squeezed in a paste."""
    cells: dict[str, str] = {}
    for name in names:
        found = _NAME.match(line) if name == "NAME" else None
        if found and found.end() < len(line) and not line[found.end()].isspace():
            break
        cell = found[0] if found else line.strip() if name == names[-1] else next(iter(line.split()), "")
        is_missing = cell in _TRUTHS if name == "RESOURCE" else name == "READY" and cell not in _TRUTHS
        if cell and not is_missing:
            cells[name], line = cell, line[line.index(cell) + len(cell) :].lstrip()
    return cells


def _resources(source: str, rows: Rows) -> Iterator[Fragment | Skipped]:
    """Of a table with a SYNCED column. In a tree, each row that has rows under it is a claim or a composite."""
    latest = {(cells.get("NAMESPACE"), cells.get("NAME")): (line, cells) for line, cells in rows}  # as in a watch
    above: list[tuple[int, Fragment]] = []
    for line, cells in latest.values():
        if (named := _NAME.fullmatch(cells.get("NAME", ""))) is None:
            continue
        namespace = named["namespace"] or cells.get("NAMESPACE") or None
        target = Identity(named["group"] and f"{named['group']}/", named["kind"], namespace, named["name"], None)
        row = Fragment(source, line, target, {"metadata": {}, "spec": {}, "status": {"conditions": _conditions(cells)}})
        if cells.get("EXTERNAL-NAME") and "AGE" in cells:
            row.body["metadata"]["annotations"] = {EXTERNAL_NAME: cells["EXTERNAL-NAME"]}
        if any(column in cells for column in _COMPOSITE_COLUMNS):
            row.body["spec"]["resourceRefs"] = []
        depth = len(named["tree"]) if named["tree"].strip() else 0
        above = [each for each in above if each[0] < depth]
        if above:
            reference = {"kind": target.kind, "namespace": target.namespace, "name": target.name}
            parent = above[-1][1]
            parent.body["spec"].setdefault("resourceRefs", []).append(reference)
            if parent.target.namespace and not namespace:  # a claim, whose composite has none
                parent.body["spec"]["resourceRef"] = reference
        above.append((depth, row))
        status = cells.get("STATUS", "")
        if status == "Deleting":  # a trace prints that in place of any error, and gives no time
            row.body["metadata"]["deletionTimestamp"] = "unknown"
        if status.startswith(_NOT_READ) and not status.endswith("not found"):
            yield Skipped(source, f"the trace could not read {target.label}: {status.removeprefix(_NOT_READ)}")
        if not (depth and _is_plain(target.kind, cells)):
            yield row


def _outages(source: str, rows: Rows) -> Iterator[Outage]:
    """Of `kubectl get providers` or their revisions. Under RUNTIME is the pod's health, from Crossplane v2."""
    for _, cells in rows:
        name = cells.get("NAME", "").strip()
        failed = [each for each in ("INSTALLED", "HEALTHY", "RUNTIME") if cells.get(each) == "False"]
        runs_on = failed == ["INSTALLED"] and cells.get("HEALTHY") == "True"  # only an upgrade cannot be fetched
        if failed and "provider-" in name and "Inactive" not in cells.values() and not runs_on:
            yield Outage(source, name.rpartition("/")[2], "revision", f"{failed[0].capitalize()}=False")


def _is_plain(kind: str | None, cells: dict[str, str]) -> bool:
    """Whether a row of a trace is neither a managed resource nor a composite. Those are never Ready before Synced."""
    if cells.get("SYNCED") != "-" or cells.get("STATUS", "").startswith(_NOT_READ):
        return False
    return cells.get("READY") in ("True", "False") or is_plain_kind(kind or "")


def _conditions(cells: dict[str, str]) -> list[JsonMap]:
    """A trace shows the reason and message of one condition: Synced if that is False, else Ready."""
    conditions = {
        kind: {"type": kind, "status": cells[kind.upper()]}
        for kind in ("Synced", "Ready")
        if cells.get(kind.upper()) in ("True", "False", "Unknown")
    }
    said = cells.get("STATUS", "")
    if said.startswith(_NOT_READ) and said.endswith("not found"):
        return [{"type": "Ready", "status": "False", "reason": "NotFound", "message": said.removeprefix(_NOT_READ)}]
    explained = conditions.get("Synced" if cells.get("SYNCED") == "False" and said != "Deleting" else "Ready")
    if explained and (status := _STATUS.fullmatch(said)):
        explained |= {"reason": status[1], "message": status[2] or ""}
    return list(conditions.values())

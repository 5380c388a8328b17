"""Kubernetes events: objects in both API forms, and the rows of kubectl's tables."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.errors.prefixes import has_error, runs_on
from tfcheck.model import limits
from tfcheck.model.activity import Event
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.kube import Identity
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, duration, instant, integer, mapping, text
from tfcheck.parse.identities import controller_kind, referred_to
from tfcheck.parse.log_lines import TERRAFORM_LOG, parse_line
from tfcheck.parse.records import Line, Recognised, Result

_AGE = r"(?P<age><\w+>|\d[\dTZ:.+ydhms-]*)(?: \(x(?P<count>\d{1,12}) over (?P<over>\S+)\))?+"
_CONTROLLER = r"(?:managed|defined|offered)/[^\s,]+(?:,\s+kind=\w+)?"
_TABLE_ROW = regex(
    rf"\s*(?:(?P<namespace>[a-z][\w.-]*)\s+)?{_AGE}\s+(?P<type>Normal|Warning)\s+(?P<reason>\w+)\s+"
    rf"(?P<kind>[\w.]+)/(?P<name>\S+)\s+(?:(?P<from>{_CONTROLLER})\s+)?(?P<message>.*)"
)
_WIDE_COLUMNS = regex(r"\s(?P<over>\d[\dydhms]*)\s+(?P<count>\d{1,12})\s+\S+\.[0-9a-f]{8,}$")
_DESCRIBE_ROW = regex(
    rf"\s*(?P<type>Normal|Warning)\s+(?P<reason>\w+)\s+{_AGE}\s+(?P<from>{_CONTROLLER}|\S+)\s+(?P<message>.*)"
)
_CUT_ROW = regex(
    rf"\s*(?:Warning\s+)?(?P<reason>Cannot[A-Z]\w+):?\s+(?:{_AGE}\s+)?(?:(?P<from>{_CONTROLLER})\s+)?(?P<message>.+)"
)
_ROW_HEAD = regex(
    r"\s*(?:(?:[a-z][\w.-]*\s+)?\d\w*(?: \(x\d+ over \w+\))?\s+)?(?:Normal|Warning)(?:\s+[A-Z]\w+"
    r"(?:\s+(?:<\w+>|\d[\w:.+-]*\)?|\(x\d+|over|[\w.]+/\S*|kind=\w*))*+)?\s*"
)
"""The columns before the message, or some of them."""
_LONGEST_HEAD = 400
_BROKEN_CONTROLLER = regex(r"/[^\s,/]*\n[\w./-]*, kind=|kind=\n")
_EVENT_WORD = regex("Normal|Warning|Cannot[A-Z]| reason=")
_SEEN = regex(_AGE)
_LOGFMT = regex(rf'(?<!\S)(\w+)=(?:"({GO_STRING})"|(\S*))')


def event_from_object(source: str, document: JsonMap) -> Event:
    series, metadata = mapping(document.get("series")), mapping(document.get("metadata"))

    def first_stated(*names: str) -> float | None:
        return next(filter(None, (instant(document.get(name)) for name in names)), None)

    first = first_stated("firstTimestamp", "deprecatedFirstTimestamp", "eventTime")
    last = instant(series.get("lastObservedTime")) or first_stated("lastTimestamp", "deprecatedLastTimestamp")
    last = last or first or instant(metadata.get("creationTimestamp"))
    return Event(
        source,
        referred_to(mapping(document.get("involvedObject") or document.get("regarding"))),
        warning=document.get("type") == "Warning",
        reason=text(document.get("reason")),
        message=text(document.get("message") or document.get("note")),
        count=integer(series.get("count") or document.get("count") or document.get("deprecatedCount")) or 1,
        last=last,
        span=last - first if first and last else None,
        external_name=text(mapping(metadata.get("annotations")).get("external-name")),
    )


def parse_event_rows(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """The events of kubectl's tables, and of rows cut out of describe."""
    warning, above = None, Line("", 0, -1)
    for line in with_whole_rows(lines):
        text, is_near, follows = line.text.strip(), line.block == above.block, line.number == above.number + 1
        if _EVENT_WORD.search(text) and (event := _from_table(source, text) or event_from_describe(source, text)):
            yield placed(event, line.number)
            warning = event if event.warning else None
        elif warning and is_near and _continues(warning.message, text, follows):
            warning.message = f"{warning.message[: limits.MESSAGE_CHARACTERS]}\n{text}"
        else:
            warning = None
            yield line
        above = line


def _continues(message: str, text: str, follows: bool) -> bool:
    if follows and TERRAFORM_LOG in message and text.startswith(TERRAFORM_LOG):
        return True
    return not (parse_line(text) or text.startswith("panic: ")) and runs_on(message, text, after_blank=not follows)


def is_event_row(text: str) -> bool:
    return any(row.fullmatch(text) for row in (_TABLE_ROW, _DESCRIBE_ROW, _CUT_ROW))


def placed(event: Event, number: int) -> Result:
    """The event if it names its object, or else a fragment, if it is about one of Crossplane's."""
    if event.target.name:
        return event
    is_ours = event.is_crossplanes or (event.warning and has_error(event.message))
    return Fragment(event.source, number, event.target, events=[event]) if is_ours else Recognised()


def with_whole_rows(lines: list[Line]) -> Iterator[Line]:
    """The lines, with each row that was wrapped before its message began joined up."""
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        while at < len(lines) and lines[at].block == line.block and (whole := _rejoined(line.text, lines[at].text)):
            line, at = lines[at]._replace(text=whole), at + 1
        yield line


def _rejoined(line: str, following: str) -> str | None:
    is_head = len(line) < _LONGEST_HEAD and _ROW_HEAD.fullmatch(line)
    if not is_head or following.lstrip().startswith(("Normal ", "Warning ")):
        return None
    is_mid_word = _BROKEN_CONTROLLER.search(f"{line}\n{following}") is not None
    return ("" if is_mid_word else " ").join((line.rstrip(), following.lstrip()))


def _from_table(source: str, line: str) -> Event | None:
    """A row of `kubectl events` or `kubectl get events`."""
    row = _TABLE_ROW.fullmatch(line)
    if row is None:
        return _from_logfmt(source, line) if " reason=" in line and " kind=" in line else None
    cells = row.groupdict("")
    if wide := _WIDE_COLUMNS.search(cells["message"]):
        cells |= {**wide.groupdict(), "message": cells["message"][: wide.start()]}
    return _from_cells(source, cells)


def event_from_columns(source: str, row: dict[str, str]) -> Event:
    """The event in a row of a table that has cells of its own, such as one in Markdown."""
    cells = {name.lower(): cell for name, cell in row.items() if name != "AGE"}
    cells["kind"], _, cells["name"] = row.get("OBJECT", "").rpartition("/")
    if seen := _SEEN.fullmatch(row.get("LAST-SEEN") or row.get("AGE", "")):
        cells |= {key: cell for key, cell in seen.groupdict().items() if cell}
    return _from_cells(source, cells)


def _from_logfmt(source: str, line: str) -> Event:
    """An event as log collectors ship it."""
    fields = {key: go_unquote(quoted) or bare for key, quoted, bare in _LOGFMT.findall(line)}
    stamp = re.match(r"[\d-]{10}[T ][\d:.]+Z?", line)
    target = {**fields, "apiVersion": fields.get("objectAPIversion")}
    document = {**fields, "involvedObject": target, "message": fields.get("msg"), "lastTimestamp": stamp and stamp[0]}
    return event_from_object(source, document)


def event_from_describe(source: str, line: str, described: Identity = NOBODY) -> Event | None:
    """The event in a row of `kubectl describe`. A row that is pasted apart from its object may lack columns."""
    row = _DESCRIBE_ROW.fullmatch(line) or (None if described.kind else _CUT_ROW.fullmatch(line))
    if row is None:
        return None
    event = _from_cells(source, {"type": "Warning", **row.groupdict("")})
    return replace(event, target=described) if described.kind else event


def _from_cells(source: str, row: dict[str, str]) -> Event:
    """The event in a row of any table, by its lower-case column names. Without an object, From gives the kind."""
    cells = defaultdict(str, row)
    kind, _, group = cells["kind"].partition(".")
    api_version, controlled = controller_kind(cells["from"])
    api_version = api_version or (f"{group}/" if group else None)
    # Events of cluster-scoped objects are filed under "default", so that namespace says nothing.
    namespace = cells["namespace"] if cells["namespace"] != "default" else None
    age, over = duration(cells["age"]), duration(cells["over"])
    return Event(
        source,
        Identity(api_version, kind or controlled, namespace or None, cells["name"], None),
        warning=cells["type"] == "Warning",
        reason=cells["reason"],
        message=cells["message"].strip(),
        count=integer(cells["count"], 1),
        last=instant(cells["age"]),
        age=age,
        span=over - (age or 0) if over else None,
    )

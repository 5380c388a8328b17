"""Sum a provider's log up per resource, line by line."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from tfcheck.errors.prefixes import errors_in, has_prefix
from tfcheck.model import limits
from tfcheck.model.activity import LogSummary
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.go_text import go_unquote
from tfcheck.model.kube import Identity
from tfcheck.model.outage import Outage, Trouble
from tfcheck.model.regex import regex
from tfcheck.model.values import text
from tfcheck.parse.log_diffs import parse_go_cmp, parse_instance_diff
from tfcheck.parse.log_entries import Entry, entry_of
from tfcheck.parse.log_lines import LogLine, in_time_order, is_newest_first, parse_line, split_time
from tfcheck.parse.log_summaries import LogSummaryBuilder
from tfcheck.parse.outages import crash_in, provider_named_in
from tfcheck.parse.records import Broken, Line, Recognised, Result, Unread

_WEBHOOK = regex(r"conversion webhook for (\S+/\w+), Kind=(\w+) failed")
_REJECTED = regex(r'(?:^The |: )([A-Z]\w+)(?:\.([\w.-]+))? "([^"\s]+)" is invalid')
_DIFF_PART = regex(r"ResourceAttrDiff|\b(?:Old|New\w*|RequiresNew|Sensitive|Type):|Diff detected")
_MOST_WRAPS, _WIDEST_TERMINAL = 200, 400
_MOST_RECORDS = 100
"""On one line, as when a writer left out its line ends."""
_WORD = regex(r"\w")
_CMP_OPENING = "Found observed difference in"
_CMP_TYPE = regex(r"\w\.(\w+?)Parameters\b")


def parse_log(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """A summary for each resource that the log lines name."""
    log = LogReader(source)
    for line in in_time_order(lines) if is_newest_first(lines) else lines:
        if not log.feed(line.text.rstrip(), line.number):
            yield line
    yield from log.results()


def parse_exported(source: str, entries: list[str]) -> Iterator[Result]:
    """The same for a log store's entries, which are numbered in order of time."""
    log = LogReader(source)
    for number, line in enumerate(in_time_order([Line(each, 0) for each in entries]), 1):
        log.feed(line.text, number)
    return log.results()


def parse_diffs(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """One summary of upjet's diffs that were cut out of their lines, and perhaps laid out on several."""
    builder = None
    for _, group in groupby(lines, lambda line: line.block):
        block = list(group)
        text = " ".join(" ".join(line.text for line in block).split())
        changes = parse_instance_diff(go_unquote(text) if 'Old:\\"' in text else text) if "Old:" in text else []
        if changes:
            builder = builder or LogSummaryBuilder(LogSummary(source, NOBODY))
            builder.line = block[0].number
            builder.diff(changes)
        yield from (line for line in block if not (changes and _DIFF_PART.search(line.text)))
    if builder:
        yield builder.finish()


def with_whole_entries(lines: list[Line]) -> Iterator[Line]:
    """The lines, with each wrapped log entry joined up. One that the lines below it do not close was cut."""
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        if '{"' in line.text and not line.text.rstrip().endswith("}") and parse_line(line.text):
            rest = list(takewhile(lambda each: not parse_line(each.text), lines[at : at + _MOST_WRAPS]))
            end = next((n for n, each in enumerate(rest, 1) if each.text.rstrip().endswith('"}')), 0)
            if end and rest[end - 1][1:] == (line.number + end, line.block):
                pieces = [line.text, *(each.text for each in rest[:end])]
                is_mid_word = len(line.text) > _WIDEST_TERMINAL or (end > 1 and len(set(map(len, pieces[:-1]))) == 1)
                line, at = line._replace(text=("" if is_mid_word else " ").join(pieces)), at + end
        yield line


class LogReader:
    def __init__(self, source: str) -> None:
        self.source = source
        self._builders: dict[str, LogSummaryBuilder] = {}
        self._remembered: dict[str, tuple[LogSummaryBuilder, Entry] | None] = {}
        """By a line without its times. Every poll logs what the last one did, so most lines need no parsing."""
        self._remembered_size = 0
        self._cmp_lines: list[str] | None = None
        self._unplaced: list[tuple[Identity, int, str]] = []
        """Errors on lines that were cut before they named a resource."""
        self._unread: list[Unread] = []
        self._provider = ""
        self._crash: tuple[Trouble, str] | None = None
        self._crash_line = 0
        self._recognised = False
        self._overflowed = False

    def results(self) -> Iterator[Result]:
        """What the lines so far hold."""
        self._end_cmp_diff(0)
        yield from (builder.finish() for builder in self._builders.values())
        if self._crash and all(builder.line <= self._crash_line for builder in self._builders.values()):
            yield Outage(self.source, self._provider, *self._crash)  # a crash that work follows is over
        yield from (Fragment(self.source, line, target, errors=[(line, said)]) for target, line, said in self._unplaced)
        yield from self._unread
        if self._recognised:
            yield Recognised()
        if self._overflowed:
            error = UnreadableError(f"only its first {limits.LOGGED_RESOURCES:,} resources were read")
            yield Broken(self.source, error)

    def feed(self, line: str, number: int, records: int = 1) -> bool:
        """Whether the line is a log's. `records` counts those that have shared it so far."""
        time, rest = split_time(line)
        tail = ""
        if rest in self._remembered:
            understood = self._remembered[rest]
        elif parsed := parse_line(line):
            time, understood = parsed.time, self._understand(parsed, line, number)
            tail = parsed.tail if parsed.tail and _WORD.search(parsed.tail) else ""
            if rest and not tail:
                self._remember(rest, understood)
        else:
            return self._other_line(line, number)
        if self._cmp_lines is not None:
            self._end_cmp_diff(number)
        if understood:
            builder, entry = understood
            builder.time, builder.line, builder.external_name = time, number, entry.external_name
            for step in entry.steps:
                step(builder)
        if tail and not (records < _MOST_RECORDS and self.feed(tail, number, records + 1)):
            self._unread.append(Unread(number, tail[: limits.MESSAGE_CHARACTERS]))
        return True

    def _understand(self, parsed: LogLine, line: str, number: int) -> tuple[LogSummaryBuilder, Entry] | None:
        """What the line says, and the summary that it adds to. None if it is about no resource."""
        self._recognised, self._provider = True, self._provider or provider_named_in(line)
        entry = entry_of(parsed, line)
        if entry and (entry.target.uid or entry.target.name or "instanceDiff" in parsed.fields):
            return self._builder(entry.target), entry
        if len(self._unplaced) < limits.PASTED_ERRORS:
            said = text(parsed.fields.get("error") or parsed.fields.get("err")) or parsed.message
            self._unplaced += [(entry.target if entry else NOBODY, number, each) for each in errors_in(said)]
        return None

    def _remember(self, rest: str, understood: tuple[LogSummaryBuilder, Entry] | None) -> None:
        if self._remembered_size > limits.REMEMBERED_LOG_CHARACTERS:
            self._remembered, self._remembered_size = {}, 0
        self._remembered[rest] = understood
        self._remembered_size += len(rest)

    def _builder(self, target: Identity) -> LogSummaryBuilder:
        key = target.uid or f"{target.group}/{target.kind}/{target.namespace}/{target.name}".lower()
        builder = self._builders.get(key)
        if builder is None:
            builder = LogSummaryBuilder(LogSummary(self.source, target))
            if len(self._builders) < limits.LOGGED_RESOURCES:
                self._builders[key] = builder
            else:
                self._overflowed = True
        elif builder.log.target != target:
            builder.log.target = builder.log.target.completed_by(target)
        return builder

    def _other_line(self, line: str, number: int) -> bool:
        """What reaches the log or the terminal without passing through the provider's logger."""
        if _CMP_OPENING in line:
            self._end_cmp_diff(number)
            self._cmp_lines = []
        elif self._cmp_lines is not None and len(self._cmp_lines) < limits.CMP_DIFF_LINES:
            self._cmp_lines.append(line[: limits.MESSAGE_CHARACTERS])
        elif ("conversion webhook" in line or " is invalid" in line) and has_prefix(line):
            return False  # a resource's own error may quote the next two
        elif "conversion webhook" in line and (webhook := _WEBHOOK.search(line)):
            target = Identity(webhook[1], webhook[2], None, "", None)
            self._untimed(target, number).failed(line[webhook.start() :], "")
        elif " is invalid" in line and (rejected := _REJECTED.search(line)):
            target = Identity(rejected[2] and f"{rejected[2]}/", rejected[1], None, rejected[3], None)
            self._untimed(target, number).failed(line[rejected.start(1) :], "")
        elif crash := crash_in(line):
            self._crash, self._crash_line = crash, number
        else:
            return False
        self._recognised = True
        return True

    def _untimed(self, target: Identity, number: int) -> LogSummaryBuilder:
        builder = self._builder(target)
        builder.time, builder.line = None, max(number, builder.line)
        return builder

    def _end_cmp_diff(self, number: int) -> None:
        """The native AWS provider prints its diff with no resource name; the kind is all there is."""
        if self._cmp_lines is not None:
            diff, self._cmp_lines = "\n".join(self._cmp_lines), None
            kind = _CMP_TYPE.search(diff)
            target = Identity(None, kind[1] if kind else "resource", None, "", None)
            self._untimed(target, number).diff(parse_go_cmp(diff), from_go_cmp=True)

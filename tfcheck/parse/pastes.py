"""Cut a transcript or a bug report into the forms that it is made of. Each line has one owner, or is unread."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import Fragment
from tfcheck.model.regex import regex
from tfcheck.parse import conditions_text, describe, events, json_documents, logs, outages, tables, yaml_documents
from tfcheck.parse.documents import parse_document
from tfcheck.parse.identities import names_in
from tfcheck.parse.layout import PROMPT, line_end
from tfcheck.parse.log_exports import csv_records
from tfcheck.parse.markup import FENCE, TIGHT_BLOCK, as_typed, without_margins
from tfcheck.parse.own_reports import parse_report
from tfcheck.parse.records import Broken, Line, Match, Position, Result, Span, Unread

DOCUMENT_FORMS: tuple[Callable[[Position], Match | None], ...] = (
    json_documents.parse_json,
    describe.parse_describe,
    yaml_documents.parse_yaml,
    parse_report,
)
"""Tried in order at each line. Each returns what starts there, or None."""

LINE_FORMS: tuple[Callable[[str, list[Line]], Iterable[Result | Line]], ...] = (
    tables.parse_tables,
    events.parse_event_rows,
    logs.parse_log,
    logs.parse_diffs,
    outages.parse_package_errors,
    tables.parse_stray_rows,
    conditions_text.parse_conditions,
    conditions_text.parse_errors,
)
"""Run in order on the lines outside any document. Each returns its records, and the lines it leaves to the next."""

_NOT_BLANK = regex(r"[^\s\ufeff]")
_MANIFEST = regex(r"(apiVersion: (?<![^\n]apiVersion: )[\w./-]+\n(?:(?!apiVersion)(?:\w+:.*|-? .*)?\n)*+)")
_SHOWN_FILE = regex(r"\b(?:cat|type|Get-Content) +['\"]?([^\s'\"|;<>]+)['\"]? *(?:\||;|$)")
_SAYS_NOTHING = regex(
    r"[\W_]*+(?:(?:[Ee]vents|[Ss]tatus|[Cc]onditions)(?::\s*<none>)?\W*)?"
    r"|\s*(?:Type +Reason +Age|(?:NAMESPACE +)?LAST SEEN) .*"
)
"""Punctuation, or the heading of a form."""


def parse_paste(source: str, text: str, first_line: int) -> list[Result]:
    """The results of every form in the text."""
    results = list(_parse_forms(source, text, first_line))
    if fragments := [each for each in results if isinstance(each, Fragment)]:
        names = names_in("\n".join(each.text for each in results if isinstance(each, Unread)))
        for fragment in fragments:
            fragment.names_nearby = names
    return results


def _parse_forms(source: str, text: str, first_line: int) -> Iterator[Result]:
    rows = None if tables.delimiter_of(text.partition("\n")[0]) else csv_records(text)
    if rows and (results := parse_document(source, first_line, rows)):
        yield from results
        return
    lines: list[Line] = []
    reported: set[int] = set()
    block, is_broken = 0, False
    for each in _documents(source, _as_written(text), first_line):
        if isinstance(each, Span):
            added = [Line(line, number, block) for number, line in enumerate(each.text.split("\n"), each.number)]
            lines += added
            reported.update(line.number for line in added if is_broken)  # its problem names it already
        else:
            block += 1
            yield from [each] if each else ()
        is_broken = isinstance(each, Broken)
        if len(lines) > limits.LOOSE_LINES:
            yield from _parse_lines(source, lines, reported)
            lines, reported = [], set()
    yield from _parse_lines(source, lines, reported)


def _as_written(text: str) -> str:
    """The text without a paste's margins. A well-formed manifest in it stays as it is."""
    pieces = _MANIFEST.split(text)
    for at, piece in enumerate(pieces):
        cleaned = without_margins(piece)
        if cleaned != piece and not yaml_documents.parse_clean_yaml("", piece, 0):
            pieces[at] = cleaned
    return "".join(pieces)


def _documents(source: str, text: str, number: int) -> Iterator[Result | None]:
    """What each document holds, each other line as a Span, and None for a command or an end of a block."""
    end = counted = broken = 0
    name, above, in_fence = source, Span("", 0), False
    while found := _NOT_BLANK.search(text, end):
        start = found.start()
        number, counted = number + text.count("\n", counted, start), start
        margin, end = max(text.rfind("\n", end, start) + 1, end), line_end(text, start)
        line = text[start : min(end, start + 500)].rstrip()
        at = Position(name, text, start, line, number, start - margin, in_fence, _line_above(above, number))
        if PROMPT.match(line):
            shown = _SHOWN_FILE.search(line)
            name = f"{source}/{shown[1].lstrip('./')}" if shown else source
            yield None
            continue
        if line.startswith("```") and not in_fence and (fenced := TIGHT_BLOCK.match(text, start)):
            yield from (None, *_documents(name, fenced[1], number), None)
            end = fenced.end()
            continue
        match = next(filter(None, (form(at) for form in DOCUMENT_FORMS)), None)
        if match is None:
            in_fence ^= line.startswith(("```", "~~~")) and FENCE.match(line) is not None
            match = Match(end, [Span(text[margin:end], number)])
        end, above = match.end, last if isinstance(last := match.results[-1], Span) else above
        yield from match.results
        broken += any(isinstance(each, Broken) for each in match.results)
        if broken > limits.INVALID_DOCUMENTS:  # each error costs a scan of the text so far
            yield Broken(source, UnreadableError(f"too many invalid documents; not read past line {number}"))
            return


def _line_above(span: Span, number: int) -> str:
    return span.text.rpartition("\n")[2] if span.number + span.text.count("\n") == number - 1 else ""


def _parse_lines(source: str, lines: list[Line], reported: set[int]) -> Iterator[Result]:
    lines = list(as_typed(list(logs.with_whole_entries(list(_joined(lines))))))
    for form in LINE_FORMS:
        left: set[int] = set()
        for each in form(source, lines) if lines else ():
            if isinstance(each, Line):
                left.add(each.number)
            else:
                yield each
        lines = list(_remaining(lines, left))
    for line in lines:
        if line.number not in reported and not _SAYS_NOTHING.fullmatch(line.text):
            yield Unread(line.number, line.text)


def _joined(pieces: list[Line]) -> Iterator[Line]:
    """One Line for each line number. A JSON value that holds nothing may have split a line."""
    for _, same in groupby(pieces, lambda piece: piece.number):
        first, *rest = same
        yield first._replace(text=first.text + "".join(piece.text for piece in rest)) if rest else first


def _remaining(lines: list[Line], left: set[int]) -> Iterator[Line]:
    """The lines that a form left. A line that it took ends a block."""
    taken = 0
    for line in lines:
        if line.number not in left:
            taken += 1
        else:
            yield line._replace(block=line.block + taken) if taken else line

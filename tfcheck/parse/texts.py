"""Parse one text: as a clean file if it is one, and otherwise as a paste."""

from collections.abc import Iterable, Iterator

from tfcheck.errors.prefixes import has_prefix
from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.regex import regex
from tfcheck.parse.json_documents import parse_clean_json
from tfcheck.parse.log_exports import csv_delimiter
from tfcheck.parse.log_lines import parse_line
from tfcheck.parse.records import Embedded, ExportedLine, Record, Result
from tfcheck.parse.yaml_documents import parse_clean_yaml

_OBJECT_START = regex(r'(?:apiVersion|kind|status|Name):|\{\s*(?:"(?:apiVersion|kind|items)"|$)')


def parse_text(source: str, text: str, first_line: int = 1, depth: int = 0) -> Iterator[Result]:
    """The records in the text, its faults, and the lines that no parser took."""
    results = parse_clean_json(source, text, first_line) or parse_clean_yaml(source, text, first_line)
    if not results:
        from tfcheck.parse.pastes import parse_paste  # a check of clean files starts sooner without

        results = parse_paste(source, text, first_line)
    exported: list[str] = []
    for each in results:
        if isinstance(each, ExportedLine):
            exported += each.text.split("\n")
        elif not isinstance(each, Embedded):
            yield each
        elif depth < limits.TEXT_DEPTH:  # that such a string is not well formed is no fault of the evidence
            yield from (inner for inner in parse_text(*each, depth=depth + 1) if isinstance(inner, Record))
    if exported:
        from tfcheck.parse.logs import parse_exported

        yield from parse_exported(source, exported)


def starts_as_log(head: str) -> bool:
    is_document = head.lstrip().startswith(("[\n", "{\n")) or csv_delimiter(head)
    return not is_document and any(map(parse_line, head.split("\n")[:-1]))


def parse_long_log(source: str, lines: Iterable[str]) -> Iterator[Result]:
    """As `parse_text`, for lines with their ends. Only what stands between two log lines is held in memory."""
    from tfcheck.parse.logs import LogReader

    log, number, first, size, in_object = LogReader(source), 1, 1, 0, False
    held: list[str] = []
    try:
        for line in lines:
            if in_object:  # a value may quote a log line, but only with an indent
                in_object = line[:1].isspace() or not held[-1].endswith("\n") or not parse_line(line)
            in_object = in_object or _OBJECT_START.match(line) is not None
            if in_object or not log.feed(line.rstrip("\n"), number):
                first, size = (first, size + len(line)) if held else (number, len(line))
                held.append(line)
                if size > limits.DOCUMENT_BYTES:
                    raise UnreadableError(f"from line {first} on, the text is not a log, and is too large to parse")
            elif held:
                yield from parse_text(source, "".join(held), first)
                held = []
            number += line.endswith("\n")
        yield from parse_text(source, "".join(held), first)
    finally:  # a stream that breaks off keeps what it gave
        yield from log.results()


def only_mentions_errors(results: list[Result], text: str) -> bool:
    """Whether the text is a manual or another program's log, which quotes a cloud's errors amid much else."""
    messages = []
    for each in results:
        if isinstance(each, Fragment) and not (each.body or each.events) and each.target == NOBODY:
            messages += each.messages
        elif isinstance(each, Record):
            return False
    is_little = 2 * sum(map(len, messages)) < len(" ".join(text.split()))
    return bool(messages) and is_little and not any(map(has_prefix, messages))

"""Conditions and bare errors, read line by line from text that is too cut up to be parsed."""

import re
from collections.abc import Iterator
from itertools import groupby

from tfcheck.errors.prefixes import error_spans, has_error, unwrapped
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.go_text import go_unquote
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, mapping, mappings
from tfcheck.parse.fragments import CONDITION_KEYS, as_condition, as_partial, is_failure, of_conditions
from tfcheck.parse.identities import named_by
from tfcheck.parse.records import Line, Result, Span

_KEYS = {key.lower(): key for key in CONDITION_KEYS}
_FIELD = regex(
    r'\s*(?P<item>[-*{]\s*)?"?'
    r"(?P<key>last ?(?:transition|update) ?time|message|observed ?generation|reason|status|type)"
    r'"?:\s+(?P<value>\S.*)',
    re.IGNORECASE,
)
_WORD = regex(r"""["']?([\w:.+-]+)["']?[\s,}]*""")
_BLOCK_MARK = regex(r"^[|>][-+]? ")
_KIND = regex(r"^[ \t]*[Kk]ind: +(\w+) *$", re.MULTILINE)
_API_VERSION = regex(r"^[ \t]*(?:apiVersion|API Version): +(\S+/\w+) *$", re.MULTILINE)
_NAME = regex(
    r"(?:\A\s*Name|^[ \t]*metadata: *$(?:\n(?![ \t]*(?:spec|status):).*)*?\n[ \t]*name): +([\w.-]+) *$", re.MULTILINE
)
_ENTRY_FIELD = regex(r"^[ \t-]*(group|version|kind|namespace|name): +([\w.-]+) *$", re.MULTILINE)
_METADATA = regex(r"^[ \t]*[Mm]etadata: *$", re.MULTILINE)
_HEADINGS = regex(r"^ *[Cc]onditions: *$", re.MULTILINE), regex(r"^[Ss]tatus: *$", re.MULTILINE)


def parse_conditions(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """A fragment for each condition. What is left of a manifest around it may say whose it is."""
    for block, texts in _blocks(lines):
        found, first = list(_conditions_in(texts)), block[0].number
        about = identity_in("\n".join(texts)) if found else NOBODY
        for start, end, condition in found:
            yield of_conditions(source, first + start, [condition], about)
            texts[start:end] = [""] * (end - start)
        if about != NOBODY:
            yield from _errors_in(source, block, texts, about)
        else:
            yield from (line for line in block if texts[line.number - first])


def parse_errors(source: str, lines: list[Line]) -> Iterator[Result | Line]:
    """A fragment for each message that has the form of a managed resource's error."""
    for block, texts in _blocks(lines):
        yield from _errors_in(source, block, texts, NOBODY)


def with_lost_failures(source: str, damaged: Span, results: list[Result]) -> list[Result]:
    """The results, and any failed condition that the text shows but that its damaged structure has lost."""
    starts = ([found.start() for found in heading.finditer(damaged.text)] for heading in _HEADINGS)
    start = next((each[-1] for each in starts if each), 0)  # a value further up may quote a condition
    owners = [each for each in results if isinstance(each, KubeObject | Fragment)]
    kept = [each for owner in owners for each in mappings(mapping(owner.body.get("status")).get("conditions"))]
    failed = [each["type"] for each in kept if is_failure(each)]
    shown = (condition for _, _, condition in _conditions_in(damaged.text[start:].split("\n")))
    lost = [each for each in shown if is_failure(each) and each["type"] not in failed]
    if not lost:
        return results
    about = owners[0].identity if len(owners) == 1 and isinstance(owners[0], KubeObject) else NOBODY
    marked = [as_partial(each) if isinstance(each, KubeObject) else each for each in results]
    return [*marked, of_conditions(source, damaged.number + damaged.text.count("\n", 0, start), lost, about)]


def _blocks(lines: list[Line]) -> Iterator[tuple[list[Line], list[str]]]:
    """Each block, and its texts with the blank lines put back."""
    for _, group in groupby(lines, lambda line: line.block):
        block = list(group)
        by_number = {line.number: line.text for line in block}
        yield block, [by_number.get(number, "") for number in range(block[0].number, block[-1].number + 1)]


def _errors_in(source: str, block: list[Line], texts: list[str], about: Identity) -> Iterator[Fragment | Line]:
    first, whole = block[0].number, "\n".join(texts)
    errors = list(error_spans(whole))
    if len(errors) == 1 and about == NOBODY:
        about = _entry_in(whole)
    for start, end, message in errors:
        yield Fragment(source, first + start, about, errors=[(first + start, message)])
        texts[start:end] = [""] * (end - start)
    yield from (line for line in block if texts[line.number - first])


def _conditions_in(lines: list[str]) -> Iterator[tuple[int, int, JsonMap]]:
    """Each condition after its range of lines. A message runs on to the next field; other lines end a condition."""
    fields: dict[str, list[str]] = {}
    start, end, key = 0, 0, ""
    for position, line in enumerate([*lines, "- type: end"]):
        found = _FIELD.fullmatch(line)
        name = _KEYS[found["key"].replace(" ", "").lower()] if found else ""
        if found and name != "message" and not _WORD.fullmatch(found["value"]):
            found = None
        if found is None and key == "message":
            fields[key].append(line)
            continue
        if fields and (found is None or found["item"] or name in fields or _starts_next(name, fields)):
            condition = as_condition({each: _value(each, parts) for each, parts in fields.items()})
            # A cut can join one condition's error to the next one's success.
            if condition and not (condition.get("status") == "True" and has_error(condition.get("message", ""))):
                yield start, end, condition
            fields, key = {}, ""
        if found:
            start, end, key = start if fields else position, position + 1, name
            fields[key] = [found["value"]]


def _starts_next(name: str, fields: dict[str, list[str]]) -> bool:
    """kubectl sorts the keys, so the type is the last."""
    return list(fields)[-1] == "type" and len(fields) > 1 and name != "status"


def _value(key: str, lines: list[str]) -> str:
    if word := key != "message" and _WORD.fullmatch(lines[0]):
        return word[1]
    value = _BLOCK_MARK.sub("", unwrapped(lines))
    if value.startswith('"'):
        return go_unquote(re.sub(r"\\ \\?", "", value[1:].removesuffix(",").removesuffix('"')))
    return value[1:].removesuffix("'").replace("''", "'") if value.startswith("'") else value


def _entry_in(text: str) -> Identity:
    """Of a tool's one record about a resource, such as Argo CD's, that has lost its indentation."""
    fields = _ENTRY_FIELD.findall(text)
    record = dict(fields)
    return (named_by(record) if "group" in record and len(record) == len(fields) else None) or NOBODY


def identity_in(text: str) -> Identity:
    """Of the one object in a text that has lost its structure."""
    kind, api_version = _KIND.search(text), _API_VERSION.search(text)
    metadata = list(_METADATA.finditer(text))
    if kind is None or len(metadata) != 1 or kind.start() > metadata[0].start():
        return NOBODY
    name = _NAME.search(text)
    return Identity(api_version and api_version[1], kind[1], None, name[1] if name else "", None)

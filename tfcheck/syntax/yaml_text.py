"""YAML as Kubernetes reads it, built from the parser's events so that depth and aliases can be bounded."""

import re
from typing import Any

from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, text
from tfcheck.syntax.json_text import too_deep

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"), True),
    **dict.fromkeys(("n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"), False),
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
}
_INTEGER = regex(r"[-+]?(0[xX][0-9a-fA-F]{1,16}|0[oO]?[0-7]{1,22}|0[bB][01]{1,64}|[0-9]{1,400})")
_FLOAT = regex(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_NUMBER_START = frozenset("0123456789+-.")
_NOT_PRINTABLE = regex("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_NO_KEY = object()
_MERGE = object()


def plain_scalar(spelling: str) -> Json:
    """An unquoted scalar. Dates and `22:30` stay text, and `on` is true, as for kubectl."""
    if spelling in _WORDS:
        return _WORDS[spelling]
    if spelling[0] not in _NUMBER_START:
        return spelling
    digits = spelling.replace("_", "")
    if _INTEGER.fullmatch(digits):
        if re.fullmatch(r"[-+]?0[0-9]+", digits):
            return int(digits, 10 if "8" in digits or "9" in digits else 8)
        return int(digits, 0)
    if _FLOAT.fullmatch(digits) and abs(number := float(digits)) != float("inf"):
        return number
    return spelling


def load_document(document: str, first_line: int = 1, unique_keys: bool = True) -> Json:
    """The first document in the text, or None."""
    return next(iter(load_all(document, first_line, unique_keys)), None)


def load_all(document: str, first_line: int = 1, unique_keys: bool = True) -> list[Json]:
    """Every document in the text. Raises UnreadableError, whose message quotes none of it."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        try:
            return _build(loader(document).get_event, unique_keys)
        except yaml.reader.ReaderError:
            return _build(loader(_NOT_PRINTABLE.sub("\ufffd", document)).get_event, unique_keys)
    except yaml.YAMLError as error:
        problem, mark = getattr(error, "problem", ""), getattr(error, "problem_mark", None)
        if "nesting depth" in problem:
            raise too_deep() from None
        place = f" at line {first_line + mark.line}" if mark else ""
        cause = re.sub(r"""(?<=found )(character )?['"].*|(?<=got )['"].*""", "something", problem)
        if mark and document[mark.index : mark.index + 1] == "\t":
            cause = "it is indented with a tab, and YAML allows only spaces"
        raise UnreadableError(f"invalid YAML{place}: {cause or 'unreadable characters'}") from None


def _build(next_event: Any, unique_keys: bool) -> list[Json]:
    from yaml import events

    scalar, alias = events.ScalarEvent, events.AliasEvent
    starts = {events.MappingStartEvent: dict, events.SequenceStartEvent: list}
    ends = (events.MappingEndEvent, events.SequenceEndEvent)
    documents: list[Json] = []
    top: Any = documents
    key: Any = _NO_KEY
    stack: list[tuple[Any, Any, Any, int]] = []
    anchors: dict[str, tuple[Json, int]] = {}
    nodes = aliased = 0
    while (event := next_event()) is not None:
        kind = type(event)
        if kind is scalar:
            value = event.value
            nodes += 1
            if event.implicit[0]:
                value = _MERGE if value == "<<" and key is _NO_KEY and type(top) is dict else plain_scalar(value)
            if event.tag:
                value = _tagged(event.tag, value)
            if event.anchor:
                anchors[event.anchor] = event.value if value is _MERGE else value, 1 + len(event.value) // 64
        elif kind in starts:
            stack.append((top, key, event, nodes))
            if len(stack) > limits.NESTING:
                raise too_deep()
            top, key, nodes = starts[kind](), _NO_KEY, nodes + 1
            continue
        elif kind in ends:
            value = top
            top, key, start, first_node = stack.pop()
            if type(value) is dict and _MERGE in value:
                _merge(value, value.pop(_MERGE))
            if start.tag:
                value = _tagged(start.tag, value)
            if start.anchor:
                anchors[start.anchor] = value, nodes - first_node
        elif kind is alias:
            if event.anchor not in anchors:
                raise UnreadableError("invalid YAML: an alias has no anchor")
            value, size = anchors[event.anchor]
            nodes, aliased = nodes + size, aliased + size
            if aliased > limits.ALIASED_NODES:
                raise UnreadableError(f"its aliases expand to more than the limit of {limits.ALIASED_NODES:,} values")
        else:
            continue
        if type(top) is list:
            top.append(value)
        elif key is _NO_KEY:
            key = value if type(value) is str or value is _MERGE else text(value)
        elif unique_keys and key in top:
            raise UnreadableError("invalid YAML: a mapping has the same key twice")
        else:
            top[key], key = value, _NO_KEY
    return documents


def _tagged(tag: str, value: Json) -> Json:
    """The value under its tag, if that is an application's own, such as CloudFormation's `!Ref`."""
    return {tag: value} if tag.startswith("!") and tag != "!" else value


def _merge(target: dict[str, Json], merged: Json) -> None:
    for source in merged if isinstance(merged, list) else [merged]:
        if not isinstance(source, dict):
            raise UnreadableError("invalid YAML: a merge key needs a mapping")
        for name, value in source.items():
            target.setdefault(name, value)

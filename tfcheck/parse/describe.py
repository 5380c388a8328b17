"""Rebuild an object and its events from the text of `kubectl describe`."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.model import limits
from tfcheck.model.activity import Event
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import Fragment
from tfcheck.model.kube import KubeObject
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, exact_number, mappings
from tfcheck.parse.conditions_text import with_lost_failures
from tfcheck.parse.events import event_from_describe, with_whole_rows
from tfcheck.parse.fragments import fragment_in, has_failed
from tfcheck.parse.layout import PROMPT, dedented, line_end
from tfcheck.parse.log_lines import parse_line
from tfcheck.parse.markup import FENCE
from tfcheck.parse.records import (
    Broken,
    Line,
    Match,
    Position,
    Recognised,
    Result,
    Skipped,
    Span,
    UnindentedError,
    Unread,
)
from tfcheck.syntax.json_text import too_deep

SECTIONS = ("Name", "Namespace", "Labels", "Annotations", "API Version", "Kind", "Metadata", "Spec", "Status", "Events")

_START = regex(r"Name:[ \t]+\S+[ \t]*\n\s*(?:\S{1,9}\s+)?(?:Namespace|Labels|Annotations|API Version|Kind):")
_PART = regex(r"(?:Metadata|Spec|Status|For Provider|At Provider):[ \t]*\n\s+[A-Z][\w ]*:|API Version: +\S+\s+Kind:")
_CONDITIONS_GO_ON = regex(
    r"^ +(?:Conditions:|Type: +(?:Synced|Ready|\w*AsyncOperation))[ \t]*$|^ *Name: +\S+\s+(?:Namespace|Labels):",
    re.MULTILINE,
)
_OTHER_OUTPUT = regex(
    r"LAST SEEN |NAMESPACE +LAST|NAME +[A-Z]|apiVersion: |\S{0,40}\d\d:\d\d:\d\d\S*\s+(?:DEBUG|INFO)|---$"
)
_JSON_OBJECT = regex(r'\{\s{0,20}"(?:apiVersion|provider|version|level)"')
_ANOTHER_COMMAND = regex(r"\b(?:kubectl|k|oc) describe ")
_SECTION = regex(rf"^({'|'.join(SECTIONS)}):(?:[ \t]+|$)", re.MULTILINE)
_BLOCK = regex(r"\s*\n[ \t]*[A-Za-z][\w ]*:|\s*\Z|<none>|\n\S.*\n  [A-Z][\w ]*:")
_BODIES = {
    **dict.fromkeys(("Metadata", "Spec", "Status"), _BLOCK),
    "Events": regex(r"\s*(?:<none>|Type\s|Normal\s|Warning\s|\Z)|\n\S.*\n +Type +Reason"),
}
_PARENTS = {"For Provider": "Spec", "At Provider": "Status"}
_CROSSPLANE_FIELD = regex(r"^\s?[ \t]*(?:For Provider|At Provider):", re.MULTILINE)
_FIELD = regex(r"([A-Za-z0-9_$][\w .:/@$-]{0,250}?):(?:([ \t]+)(.*))?")
_ANNOTATION = regex(r"([\w./-]+):(?: (.*))?")
_IDENTIFIER = regex(r"[\w./:-]+")
"""A terminal may wrap such a value, but the rest of it has no spaces."""
_WORDS = {"true": True, "false": False, "<nil>": None}


class _Node(Struct):
    label: str
    indent: int
    lines: list[str] = []
    items: list[str] = []
    children: list["_Node"] = []


def parse_describe(at: Position) -> Match | None:
    """The output of `kubectl describe` that starts here, or a part of one."""
    if not (at.line[0].isupper() and (_START.match(at.text, at.start) or _PART.match(at.text, at.start))):
        return None
    end = _end_of(at)
    span = Span(dedented(at.text[at.start : end], at.indent), at.number)
    try:
        return Match(end, _results(at.source, span))
    except UnreadableError as error:
        return Match(end, [Broken(at.source, error), span, Recognised()])


def _results(source: str, span: Span) -> list[Result]:
    strays: set[str] = set()
    found = read_describe(source, span.text, strays)
    if found is None:
        return [Skipped(source, f"line {span.number} describes a kind that is not Crossplane's")]
    item, events = found
    results: list[Result]
    if item.identity.kind and item.identity.name:
        is_cut = not (item.is_composite or item.is_managed) and has_failed(item)
        results = [replace(item, partial=True) if is_cut else item, *events]
    elif fragment := fragment_in(source, span.number, item.body, described=True):
        results = [fragment, *(Fragment(source, span.number, each.target, events=[each]) for each in events)]
    else:
        return [span]
    for number, line in enumerate(span.text.split("\n"), span.number):
        if line[:1].strip() and line.replace("\xa0", " ") in strays:
            # It may come from inside a value, so it is not searched for errors.
            results.append(Span(line, number) if parse_line(line) else Unread(number, line))
    return with_lost_failures(source, span, results)


def _end_of(at: Position) -> int:
    """Where the output ends. A value's later lines are printed as they are, and may look like another output."""
    text, position, sure_until, seen_events = at.text, line_end(at.text, at.start), 0, False
    while position < len(text):
        end = line_end(text, position + 1)
        line = text[position + 1 : end]
        start = end - len(line.lstrip())
        if start - position - 1 <= at.indent and (line := line.strip()):
            if _START.match(text, start) or (at.in_fence and line in ("```", "~~~")):
                break
            is_next = FENCE.match(line) or PROMPT.match(line) or _OTHER_OUTPUT.match(line)
            if (is_next or _JSON_OBJECT.match(text, start)) and start > sure_until:
                more = _CONDITIONS_GO_ON.search(text, start, start + limits.DESCRIBED_VALUE_CHARACTERS)
                if seen_events or not more or "Name:" in more[0] or _ANOTHER_COMMAND.search(text, start, more.start()):
                    break
                sure_until = more.start()
            seen_events |= line.startswith("Events:")
        position = end
    return position


def read_describe(source: str, content: str, strays: set[str]) -> tuple[KubeObject, list[Event]] | None:
    """None for the built-in kinds, which have layouts of their own. The object of a part has no kind, or no name.

    Lines that belong to no field or event are added to `strays`.
    """
    sections = _sections(content.replace("\xa0", " "))
    if "Name" in sections and "Kind" not in sections and not _CROSSPLANE_FIELD.search(content):
        return None
    if any(re.match(r"\s*\n\w.*+(?!\n  [A-Z])", sections.get(name, "")) for name in ("Spec", "Status")):
        raise UnindentedError("this describe text")
    gap = 2 if re.search(r"\w:[ \t]{2}|\w:\t", content) else 1
    for name in ("Name", "Namespace", "Labels", "API Version", "Kind"):
        strays.update(line for line in sections.get(name, "").splitlines()[1:] if name != "Labels" or "=" not in line)
    labels = (line.strip().partition("=") for line in sections.get("Labels", "").splitlines())
    metadata = {
        **_block("Metadata", sections.get("Metadata", ""), gap, strays),
        "name": _first_line(sections.get("Name", "")),
        "namespace": _first_line(sections.get("Namespace", "")),
        "labels": {key: value for key, sign, value in labels if sign},
        "annotations": _annotations(sections.get("Annotations", ""), strays),
    }
    document = {
        "apiVersion": _first_line(sections.get("API Version", "")),
        "kind": _first_line(sections.get("Kind", "")),
    }
    parsed = {
        name.lower(): _block(name, sections[name], gap, strays) for name in ("Spec", "Status") if name in sections
    }
    described = KubeObject(source, {**document, "metadata": metadata, **parsed}, described=True)
    return described, _events(described, sections.get("Events", ""), strays)


def _sections(content: str) -> dict[str, str]:
    """A value's later lines are printed unindented, so a line is a heading only in its turn and in its form."""
    if parent := _PARENTS.get(content.partition(":")[0]):
        content = f"{parent}:\n" + re.sub(r"(?m)^(?!Events:|Status:$)", "  ", content)
    headings: list[re.Match[str]] = []
    for heading in _SECTION.finditer(content):
        name, is_next = heading[1], not headings or SECTIONS.index(heading[1]) > SECTIONS.index(headings[-1][1])
        if name in _BODIES and not _BODIES[name].match(content, heading.end()):
            continue
        if is_next:
            headings.append(heading)
        elif name == "Status" == headings[-1][1] and "Conditions:" not in content[headings[-1].end() : heading.start()]:
            headings[-1] = heading
    ends = [heading.start() for heading in headings[1:]] + [len(content)]
    return {heading[1]: content[heading.end() : end] for heading, end in zip(headings, ends, strict=False)}


def _block(heading: str, section: str, gap: int, strays: set[str]) -> JsonMap:
    """A section is never a list: a key that repeats in it came from inside a value."""
    return {name: value for part in mappings(_tree(heading, section, gap, strays)) for name, value in part.items()}


def _first_line(section: str) -> str:
    value = section.partition("\n")[0].strip()
    return "" if value == "<none>" else value


def _annotations(section: str, strays: set[str]) -> JsonMap:
    """A long value goes on the lines below its key, indented further."""
    annotations: JsonMap = {}
    key, key_indent = "", len("Annotations:  ")
    for number, line in enumerate(section.splitlines()):
        entry = _ANNOTATION.fullmatch(line.strip())
        if entry and (not number or len(line) - len(line.lstrip()) <= key_indent):
            key = entry[1]
            annotations[key] = entry[2] or ""
        elif key and not (_IDENTIFIER.fullmatch(annotations[key]) and " " in line.strip() and line[0] != " "):
            annotations[key] += line.strip()
        else:
            strays.add(line)
    return annotations


def _events(described: KubeObject, section: str, strays: set[str]) -> list[Event]:
    events: list[Event] = []
    may_continue = False
    for line, _, _ in with_whole_rows([Line(text, 0) for text in section.splitlines()]):
        if event := event_from_describe(described.source, line, described.identity):
            events.append(event)
        elif may_continue and line.strip():
            events[-1].message += "\n" + line
        elif not line.startswith(("Type ", "----")):
            strays.add(line)
        may_continue = bool(events and line.strip() and events[-1].warning)
    return events


def _tree(heading: str, section: str, gap: int, strays: set[str]) -> Json:
    stack = [_Node(heading, -1)]
    for line in section.splitlines()[1:]:
        content, last = line.strip(), stack[-1]
        indent = len(line) - len(line.lstrip())
        found = _FIELD.fullmatch(content)
        fits = indent in [node.indent for node in stack] or (indent > last.indent and not last.lines)
        if found and indent and fits and _is_label(found[1]) and (not found[3] or len(found[2].expandtabs()) >= gap):
            while stack[-1].indent >= indent:
                stack.pop()
            node = _Node(found[1], indent, [found[3]] if found[3] else [])
            stack[-1].children.append(node)
            stack.append(node)
            if len(stack) > limits.NESTING:
                raise too_deep()
        elif last.lines and (indent or _may_run_on(stack)):
            last.lines.append(line)  # the later lines of a value are printed as they are
        elif content and indent > max(last.indent, 0):
            last.items.append(content)
        else:
            strays.add(line)
    return _value(stack[0])


def _may_run_on(path: list[_Node]) -> bool:
    """Whether the field can hold several lines. Metadata cannot, and of a condition only the message can."""
    return path[0].label != "Metadata" and (path[-2].label != "Conditions" or path[-1].label == "Message")


def _is_label(label: str) -> bool:
    """kubectl capitalises every key that has only letters, so a lower-case one is part of a value."""
    return not label[0].islower() or not label.replace("-", "").replace(" ", "").isalpha()


def _field_name(label: str) -> str:
    if not label.replace("-", "").replace(" ", "").isalpha():
        return label
    parts = []
    for part in label.split(" - "):
        first, *rest = part.split() or [""]
        parts.append(first.lower() + "".join(rest))
    return "-".join(parts)


def _value(node: _Node) -> Json:
    if node.lines:
        return _scalar("\n".join(node.lines).strip())
    if not node.children:
        return [_scalar(item) for item in node.items] or None
    # The items of a list follow each other with no mark, each with its keys in order.
    items: list[JsonMap] = [{}]
    for child in node.children:
        name, current = _field_name(child.label), items[-1]
        if name in current:
            keys = list(current)
            start = next((at for at in range(1, len(keys)) if keys[at].lower() < keys[at - 1].lower()), len(keys))
            belongs_to_next = name not in keys[start:] and all(key.lower() < name.lower() for key in keys[start:])
            items.append({key: current.pop(key) for key in keys[start:]} if belongs_to_next else {})
        items[-1][name] = _value(child)
    return items[0] if len(items) == 1 else items


def _scalar(spelling: str) -> Json:
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,9})", spelling):
        return int(spelling)
    if re.fullmatch(r"[1-9](\.[0-9]+)?e\+[01][0-9]", spelling):  # how Go prints a large whole number
        return int(exact_number(spelling) or 0) if float(spelling).is_integer() else spelling
    return _WORDS.get(spelling, spelling)

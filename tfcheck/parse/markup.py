"""Undo what a chat, a forge or a terminal makes of pasted text. A file that parses as it stands never comes here."""

import html
import re
from collections.abc import Iterator

from tfcheck.model.regex import regex
from tfcheck.parse.layout import YAML_KEY
from tfcheck.parse.records import Line

FENCE = regex(r"(?:> ?)*(?:```+|~~~+)[\w+-]* *$|</?(?:details|pre|code)>")
TIGHT_BLOCK = regex(
    rf"```(?!`)(?:[\w+-]+(?=\n))?((?:(?!\n *```).)*?[^\s`])```[ \t]*$(?!\n+(?:[ -]|{YAML_KEY.pattern})|\n```$)",
    re.MULTILINE | re.DOTALL,
)
"""A block whose closing fence ends its last line, as Slack writes it. If the YAML goes on, it is in a value."""

_LINKS = (
    regex(r"\[((?:https?://)?([^\s\[\]]{1,500}))\]\(https?://\2/?\)"),
    regex(r"<https?://([^\s<>|]{1,500})\|\1>"),
)
_LINKED_VERSION = regex(r"(?:(?:apiVersion|API Version): +|managed/)(?:\[[\w.-]+/v\d\w*\]\(|<)http")
_FRAMED = regex("^\u2502 ?(.*)\u2502$", re.MULTILINE)
_NO_BREAK_SPACING = regex("^[ \xa0-]*(?:[\\w./-]+:[ \xa0]*)?", re.MULTILINE)
_QUOTED_LINES = regex(r"(?:^>.*(?:\n|\Z)){2,}", re.MULTILINE)
_QUOTE = regex(r"^>(?: ?>)* ?", re.MULTILINE)
_TEST_PREFIX = regex(r"^ *logger\.go:\d+: [\d:]+ \| \S+ \| ?", re.MULTILINE)
"""What uptest, the providers' own test tool, puts before each line of output."""
_FIRST_LINE = regex(r'(?:apiVersion|Name): +[\w./-]+\n|\{\n(?=.*"apiVersion")')
_SECOND_LINE = r'(?:[A-Za-z]+:| +"apiVersion")'
_COUNTED_MARGIN = regex(r"(?!\s*#)(?=\D*\d)(.{0,200}\S)(\s*)")
_NUMBER = regex(r" *\d+")
_OPENS_CODE = regex(r"\s*`(?![^`\s]*`)[^`]*+(?:`[^`]*+`[^`]*+)*+`?\s*")
"""A first backtick that quotes no single word, and that nothing but a last one closes."""
_ENTITY = regex(r"&(?:quot|apos|#3[49]|#x2[27]|lt|gt|amp);")
_STRAIGHT = str.maketrans("\u201c\u201d\u2018\u2019\xa0", "\"\"'' ")


def without_margins(text: str) -> str:
    """The text without what was put around each of its lines, and without links if API versions were made links."""
    if "\u2502\n\u2502" in text:  # the frame that k9s draws around its views
        text = _FRAMED.sub(lambda line: line[1].rstrip(), text)
    if "\xa0" in text:  # what a browser makes of the spaces before and after a key
        text = _NO_BREAK_SPACING.sub(lambda start: start[0].replace("\xa0", " "), text)
    if text.startswith(">") or "\n>" in text:
        text = _QUOTED_LINES.sub(lambda lines: _QUOTE.sub("", lines[0]), text)
    if "logger.go:" in text:
        text = _TEST_PREFIX.sub("", text)
    text = _without_counters(text)
    return _unlinked(text) if "http" in text and _LINKED_VERSION.search(text) else text


def _without_counters(text: str) -> str:
    """The text without a time or line number before each line of an object. Its first line shows their form."""
    pieces, done = [], 0
    for first in _FIRST_LINE.finditer(text):
        start = text.rfind("\n", 0, first.start()) + 1
        if start >= done and (found := _COUNTED_MARGIN.fullmatch(text[start : first.start()])):
            margin = r" *+\d++".join(map(re.escape, _NUMBER.split(found[1]))) + f"(?:{found[2]}|$)"
            if rest := re.compile(rf"(?m){margin}{_SECOND_LINE}.*(?:\n{margin}.*)*+").match(text, first.end()):
                pieces += [text[done:start], re.sub(f"(?m)^{margin}", "", text[start : rest.end()])]
                done = rest.end()
    return "".join(pieces) + text[done:]


def as_typed(lines: list[Line]) -> Iterator[Line]:
    """The lines without fences, the backticks of inline code, links, curly quotes or a web page's escapes."""
    ended, open_in = 0, None
    for text, number, block in lines:
        ends_block = FENCE.fullmatch(text.strip()) is not None or text.strip() == "---"
        if ends_block:
            text = ""
        elif open_in != block and "`" in text and _OPENS_CODE.fullmatch(text):
            text, open_in = text.replace("`", "", 1), block
        if open_in == block and text.rstrip().endswith("`") and text.count("`") % 2:
            text, ends_block = text.rstrip()[:-1], True
        if '{"' not in text:  # in a log line's JSON these are a part of some value
            text = _ENTITY.sub(lambda found: html.unescape(found[0]), text.translate(_STRAIGHT))
        if text.strip():
            yield Line(_unlinked(text), number, block + ended)
        if ends_block:
            ended, open_in = ended + 1, None


def _unlinked(text: str) -> str:
    """Anything with a dot in it, such as an API group, may have been made a link to itself."""
    for link in _LINKS if "http" in text else ():
        text = link.sub(r"\1", text)
    return text

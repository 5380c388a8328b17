"""Cut pasted text into the outputs it is made of: a transcript, a Markdown report, or one clean file."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tfcheck.model.errors import UnreadableError
from tfcheck.model.values import Json
from tfcheck.sources import limits
from tfcheck.sources.json_text import json_value
from tfcheck.sources.log_lines import is_log_record

_PROMPT_SIGNS = (
    r"[$%>\u276f\u279c\u03bb]",
    r"(?:PS |[A-Z]:\\)[^>\n]{0,200}>",
    r"[^\s\"'{][^\n\"'{$#%]{0,80}?[$#%\u276f\u00bb]",  # user@host:folder$
    r"\u279c +\S+(?: git:\S+)?(?: \u2717)?",
)
_COMMANDS = "kubectl|k|oc|cat|type|stern|crossplane|terraform|ls|cd|tail|grep|exit|kubecolor|flux|helm|Get-Content"
_PROMPT = re.compile(rf"(?:(?:{'|'.join(_PROMPT_SIGNS)}) *(?:{_COMMANDS})|kubectl)(?:\.exe)?(?: |$)|\$(?: |$)")
_SHOWN_FILE = re.compile(r"\b(?:cat|type|Get-Content) +['\"]?([^\s'\"|;<>]+)['\"]? *(?:\||;|$)")
_FENCE = re.compile(r"(?:> ?)*(?:```+|~~~+)[\w+-]* *$|</?(?:details|pre|code)>")
_QUOTE = re.compile(r"^> ?", re.MULTILINE)
_JSON_START = re.compile(r'\{\s*(?:"|\}|$)|\[\s*[\[{\]]')
_FLOW_START = re.compile(r"\{\s*(?:apiVersion|kind):")
_YAML_START = re.compile(r"(?:- +)?[\"']?(?!error|warning)[a-z][\w-]*[\"']?:(?: |$)")
_MANIFEST_KEY = re.compile(r"""^[ -]*["']?(?:apiVersion|kind|metadata|spec|status|items)["']?:""", re.MULTILINE)
_DESCRIBE_START = re.compile(r"Name:[ \t]+\S+[ \t]*\n\s*(?:Namespace|Labels|API Version):")
_OTHER_OUTPUT = re.compile(
    r"LAST SEEN |NAMESPACE +LAST|NAME +[A-Z]|apiVersion: |\S{0,40}\d\d:\d\d:\d\d\S*\s+(?:DEBUG|INFO)"
)
_BLANK = re.compile(r"\s*")


class Segment(NamedTuple):
    form: Literal["json", "yaml", "describe", "line", "invalid"]
    content: Json
    """The value for JSON, the cause for an invalid one, otherwise text."""
    line: int
    shown_file: str
    """The path, where a transcript shows the file being printed."""


def segments(text: str) -> Iterator[Segment]:
    if "```" in text and re.search(r"^> ?```", text, re.MULTILINE):
        text = _QUOTE.sub("", text)
    position, counted, number, shown_file = 0, 0, 1, ""
    invalid = 0
    while (start := _skip_blank(text, position)) < len(text):
        number, counted = number + text.count("\n", counted, start), start
        line_start = max(text.rfind("\n", position, start) + 1, position)
        position = line_end = _line_end(text, start)
        line, indent = text[start : min(line_end, start + 500)].rstrip(), start - line_start
        if _JSON_START.match(text, start) and not _FLOW_START.match(text, start):
            try:
                value, end = json_value(text, start)
            except UnreadableError as error:
                if not re.search(r'"(?:level|msg|log)":', line):
                    invalid += 1
                    if invalid > limits.INVALID_VALUES:  # each error costs a scan of the text so far
                        yield Segment(
                            "invalid", f"too much invalid JSON; not read past line {number}", number, shown_file
                        )
                        return
                    position = _block_end(text, line_end, indent, r'[}\]"]')
                    yield Segment("invalid", str(error), number, shown_file)
                    continue
            else:
                if not (isinstance(value, dict) and is_log_record(value) and end <= line_end):
                    position = end
                    yield Segment("json", value, number, shown_file)
                    continue
        elif _PROMPT.match(line) and not _YAML_START.match(line) and not line.startswith("# "):
            shown = _SHOWN_FILE.search(line)
            shown_file = shown[1] if shown else ""
            continue
        elif _DESCRIBE_START.match(text, start):
            position = _describe_end(text, line_end, indent)
            yield Segment("describe", _dedented(text[line_start:position], indent), number, shown_file)
            continue
        elif _YAML_START.match(line) or _FLOW_START.match(text, start):
            end = _block_end(text, line_end, indent, rf"#|-(?: |$)|\.\.\.$|\}}|{_YAML_START.pattern}")
            block = _dedented(text[line_start:end], indent)
            position = end
            if _MANIFEST_KEY.search(block) or block.startswith("{"):
                yield Segment("yaml", block, number, shown_file)
            else:
                for offset, each in enumerate(block.split("\n")):
                    yield Segment("line", each, number + offset, shown_file)
            continue
        yield Segment("line", text[line_start:line_end], number, shown_file)


def _skip_blank(text: str, position: int) -> int:
    blank = _BLANK.match(text, position)
    return blank.end() if blank else position


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _block_end(text: str, position: int, indent: int, continues: str) -> int:
    """The end of the lines that are blank, indented further, or begin as `continues` says."""
    outdented = rf" {{0,{indent - 1}}}\S|" if indent else ""
    stop = re.compile(rf"\n(?:{outdented} {{{indent}}}(?!{continues})\S)", re.MULTILINE).search(text, position)
    return stop.start() if stop else len(text)


def _describe_end(text: str, position: int, indent: int) -> int:
    """Messages run on in unindented lines, so only the start of another output ends it."""
    while position < len(text):
        end = _line_end(text, position + 1)
        line = text[position + 1 : end]
        start = position + 1 + len(line) - len(line.lstrip())
        if start - position - 1 <= indent and line.strip():
            line = line.strip()
            begins_object = re.match(r'\{\s*"(?:apiVersion|provider|version|level)"', text[start : start + 40])
            is_next = _PROMPT.match(line) or _FENCE.match(line) or _OTHER_OUTPUT.match(line) or line == "---"
            if is_next or begins_object or _DESCRIBE_START.match(text, start):
                break
        position = end
    return position


def _dedented(block: str, indent: int) -> str:
    return re.sub(rf"(?m)^[ \t]{{1,{indent}}}", "", block) if indent else block

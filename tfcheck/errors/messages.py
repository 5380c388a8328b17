"""Read an error message by its text alone: the step that fails, its cause, and what it names."""

from functools import lru_cache

from msgspec import Struct

from tfcheck.errors.patterns import ErrorPattern, composite_patterns, match_error, pattern_named, patterns_for
from tfcheck.errors.phases import PHASE_FAILED, Phase, phase_of_layer, phase_of_prefix
from tfcheck.errors.steps import GROUPS, Step, step_of
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.phrases import elided
from tfcheck.model.regex import regex

_LONGEST_MESSAGE = 32_000
_LONGEST_CAUSE = 2000
_SHORTEST_CAUSE = 30
"""A cause of fewer characters, such as "EOF", is not understood without the layer around it."""

_NOISE = regex(r"(?:\x1b|\^\[|\\e|\\x1[bB]|\\u001[bB])\[[0-9;]*m|[│╷╵]")
_LOG_LINE = regex(r'\{\s*"@level":\s*')
_LOGGED_TEXT = regex(rf'"(@message|summary|detail)":\s*"({GO_STRING})')
_WRAPPER = regex(
    r"(?:(?:cannot|can't|could not|failed to|unable to|error(?: while| when)?) [^:\"{\[]{1,90}"
    r"|[\w ]{1,30} failed|[\w ]{1,40} returned error diags|Error): ",
)
_LAYER = regex(rf"(?:(?:async )?{PHASE_FAILED}|cannot run \w+): ")
"""The runtime's and upjet's, which add nothing to however short a cause."""
_GO_DIAGNOSTICS = regex(r"\[\{[01] (.*) \[(?:\{[^\[\]]*\})*\]\}\]$")
_DIAGNOSTIC_PATH = regex(r"\[\{\{\} ([a-z]\w*)\}\]\}\]$")
"""The top-level argument that the provider attaches its diagnostic to."""
_INNER_DIAGNOSTIC = regex(r"\[\{[01] ([^\[\]]*) \[\]\}\]$")
_TRANSPORT = regex(
    r"https response error |(?:Request ?ID|request id|HostID): [^,\s]*,? ?|api error |\btf[A-Z]\w+=\S+ ?"
    r"|\b\d+ errors? occurred: \* | ?: import failed$|: File name: main\.tf\.json"
    r"|operation error (?=[\w -]{1,40}: \w+,)"
)

_STATUS = regex(
    r"""(?i)(?:(?:status|code|error|http|response|but got)[\\"' :=(]{1,6}|\]\[|(?:GET|POST|PUT|PATCH|DELETE) \S+: """
    r"|(?<![\w/.:-])(?=\d{3}[ -](?:bad |unauth|forbid|not ?found|method|conflict|unproc|too many|internal)))"
    r"([45]\d\d)(?![\w/]|-\d|[.:]\d)"
)
"""A number is an HTTP status only after a word such as "status", after a request line, or before its phrase."""
_API_CODE = regex(
    r"(?:api error |with error: |Code=\\?\"|code = )([A-Z][\w.]{3,80})"
    r"|(?<![\w.])([A-Z][a-z]+(?:[A-Z.][A-Za-z]{0,30}){1,8}+|[A-Z]{2,30}(?:_[A-Z]{1,30}){1,8}): "
)
_REFERRING = regex(r"[sS]pec\.(?:[fF]or|[iI]nit)Provider\.([\w.\[\]]+)")
_IMPORTED_ID = regex(r'Importing from ID \\?"([^"\\]{1,500})')

_VALIDATIONS = [
    regex(form.replace("NAME", r"([a-z][\w.\[\]]{0,200})").replace('"', r'\\?"'))
    for form in (
        r'(?:is named|An argument named|Blocks of type) "NAME"',
        r'The argument "NAME" is required',
        r'At least \d+ "NAME" blocks',
        r'"NAME": (?:required field is not set|conflicts with|only one of|one of|all of|this field cannot be set)',
        r'\bexpected (?:length of |type of )?"?NAME"? to (?:be|not|contain|match|have)\b',
        r'(?:[iI]nvalid|Inappropriate) value for (?:attribute )?"?NAME"?(?: \(|:)',
        r'configure a value for "NAME"',
        r"Must set a configuration value for the NAME attribute",
        r'\bAttribute "?NAME"? (?:value must|string length must|must|cannot be specified)',
    )
]
_EXISTING_ID = regex(
    r"(?i)(?:(?:(?:already exists?|duplicate|conflicts?)\b[^:;.]{0,60}?(?::|\bwith (?:the )?id:?|\(id:?|\bas)"
    r"|\bexisting [\w ]{0,40}?\b(?:uu)?id\W{0,2}|\bid of the existing [\w ]{1,40}? is) "
    r"|\b(?:existing|conflicting)\w{0,40}id\\?\": ?)\\?[\"'`]?"
    r"(?!https?:|[45]\d\d\b)(?P<id>(?=[\w:/.-]*\d)[\w/][\w:/.-]{0,300}\w)(?=$|[\\\"'`),.:;]| \[)"
)


class Message(Struct, frozen=True):
    text: str
    cause: str
    """The text with its wrappers peeled off."""
    phase: Phase
    step: Step
    pattern: ErrorPattern | None
    captured: dict[str, str]
    argument: str
    """The argument that Terraform's validation names."""

    def is_one_of(self, *names: str) -> bool:
        return self.pattern is not None and self.pattern.name in names


def tidy(raw: str) -> str:
    text = elided(raw, _LONGEST_MESSAGE)
    if '"@level"' in text:
        text = _without_log_lines(text)
    return " ".join(_NOISE.sub("", text).split())


def _without_log_lines(text: str) -> str:
    """The text with only the errors of Terraform's JSON output, all of which upjet may quote."""
    first, *lines = _LOG_LINE.split(text)
    errors = []
    for line in (each for each in lines if each.startswith('"error"')):
        said = {found[1]: go_unquote(found[2]) for found in _LOGGED_TEXT.finditer(line)}
        summary = said.get("summary") or said.get("@message", "").removeprefix("Error: ")
        errors.append(": ".join(filter(None, (summary, said.get("detail")))))
    return first + "; ".join(errors) if any(errors) else text


@lru_cache(maxsize=4096)
def parse_error(raw: str, phase: Phase) -> Message:
    """The parts of a message. `phase` is what the condition's or the event's reason says, if anything."""
    text = tidy(raw).removeprefix("(combined from similar events): ")
    if phase is not Phase.APPLY:
        phase = phase_of_prefix(text) or phase or phase_of_layer(text)
    step, cause = step_of(text, phase), elided(_innermost_cause(text), _LONGEST_CAUSE)
    status = _STATUS.search(text)
    codes = (found[1] or found[2] for found in _API_CODE.finditer(cause))
    api_code = next((code for code in codes if code != "StatusCode"), "")
    pattern, captured = match_error(patterns_for(step), text, int(status[1]) if status else None, api_code)
    if pattern and pattern.code == "unresolved-reference" and (referring := _REFERRING.search(text)):
        captured["field"] = referring[1]
    if attached := _DIAGNOSTIC_PATH.search(text):
        captured["attached"] = attached[1]
    if imported := _IMPORTED_ID.search(text):
        captured["imported"] = imported[1]
    if pattern and pattern.code == "already-exists" and (existing := _EXISTING_ID.search(cause)):
        captured.setdefault("id", existing["id"])
    named = next(filter(None, (form.search(cause) for form in _VALIDATIONS)), None)
    if named and step in GROUPS["call"] and (pattern is None or pattern.name in ("rejected-value", "plan-rejected")):
        pattern = pattern_named("schema-validation")
    return Message(text, cause, phase, step, pattern, captured, named[1] if named else "")


def parse_composite_error(raw: str) -> Message:
    """The parts of a claim's or composite's message, which no cloud has a part in."""
    text = tidy(raw).removeprefix("(combined from similar events): ")
    pattern, captured = match_error(composite_patterns(), text)
    cause = elided(_innermost_cause(text), _LONGEST_CAUSE)
    return Message(text, cause, Phase.UNKNOWN, Step.UNKNOWN, pattern, captured, "")


def _innermost_cause(text: str) -> str:
    """The text without the layers of "cannot ...:" that each caller adds, as long as enough is left to understand."""
    cause = text
    while True:
        if diagnostics := _GO_DIAGNOSTICS.match(cause):
            cause = diagnostics[1].replace(" []} {0 ", "; ")
        elif (wrapper := _WRAPPER.match(cause)) and (
            len(cause) - wrapper.end() >= _SHORTEST_CAUSE or _LAYER.match(cause)
        ):
            cause = cause[wrapper.end() :]
        elif cause.startswith("Instance cannot be destroyed"):
            return "Instance cannot be destroyed"  # the rest advises what an upjet user cannot do
        elif " Error: " in cause and ("Initializing" in cause or "Importing from" in cause):
            cause = cause.partition(" Error: ")[2]
        else:
            cause = _INNER_DIAGNOSTIC.sub(r"\1", cause).removesuffix(" []")
            return _said_once(_TRANSPORT.sub("", cause).removesuffix(": exit status 1").strip(":, ")) or text


def _said_once(cause: str) -> str:
    """The cause without a detail that only repeats the end of its summary."""
    earliest = cause.find(cause[-_SHORTEST_CAUSE:]) + _SHORTEST_CAUSE
    summary, detail = cause[:earliest], cause[earliest:].lstrip(": ")
    return summary if detail and summary.endswith(detail) else cause

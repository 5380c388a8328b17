"""Find the errors of Crossplane and upjet in any text, by the words that each layer puts in front."""

import re
from collections.abc import Iterator, Sequence

from tfcheck.errors.phases import PHASE_FAILED
from tfcheck.model import limits
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.regex import regex

_OF_A_MANAGED_RESOURCE = (
    r"async (?:create|update|delete) failed:",
    r"failed to (?:observe|create|update|delete) the resource:",
    r"refuse to update the external resource",
    r"cannot change the value of the argument \\?\"",
    r"diff contains fields that require resource replacement",
    r"update operation was blocked because of a possible update loop",
    r"cannot (?:run (?:refresh|plan|import)|start async (?:apply|destroy)|(?:init|upgrade) workspace):",
    r"cannot (?:apply|destroy): (?:apply|destroy) failed",
    r"cannot (?:compute the instance|calculate|get [\w*.]+Instance)\s?[dD]iff",
    r"cannot initialize the Terraform [pP]lugin",
    r"cannot get (?:terraform setup|a terraform workspace|referenced Provider|sensitive parameters|connection details)",
    r"cannot (?:ensure|unmarshal) tfstate file",
    r"cannot (?:extract credentials|get (?:Cluster)?ProviderConfig):",
    r"cannot (?:set critical annotations|late.initialize|track ProviderConfig usage|schedule (?:a )?native)",
    r"cannot (?:resolve references|update managed resource|update critical annotations|get referenced resource):",
    r"cannot create or update connection secret",
    r"cannot (?:get|update status of the) resource [^\n]{1,300}? after an async",
    r"cannot (?:set observation|unmarshal state attributes|apply (?:tf|TF|terraform) conversions):",
    r"cannot (?:configure framework provider|construct dynamic value|convert the singleton lists)",
    r"failed to (?:get the extended parameters|set the external-name of|compute the (?:external-name|customized))",
    r"failed to (?:get \*terraform\.InstanceDiff|convert params JSON map|set observation:)",
    r"mg\.Spec\.(?:For|Init)Provider\.[\w.\[\]]+: ",
    r"cannot determine creation result",
    r"(?:read resource|plan resource change) request failed",
    r"resource (?:creation|update|deletion) call returned error diags",
    r"failed to read the ID of the new resource",
    r"external resource does not exist",
    r"`?spec\.managementPolicies`? is set to a",
    r"Instance cannot be destroyed",
    r"Resource [\w.-]+ has lifecycle\.prevent_destroy set",
)
_OF_A_COMPOSITE = (
    r"cannot (?:compose resources|(?:apply|render) composed resource|select Composition|fetch Composition)",
    r"cannot (?:run Composition pipeline step|configure composite resource|bind and sync claim)",
    r"refusing to operate on composite resource|selected CompositionRevision \S{1,300} does not have",
    r"pipeline step \\?\"[^\"]{1,100}\" returned a fatal result",
)
# What is left of an error when the prefixes were cut off: upjet's list of diagnostics, or a cloud SDK's own words.
_INNERMOST = (
    r"\[\{0 [A-Za-z]",
    r"operation error [\w\s]{1,40}: \w+, ",
    r"googleapi: Error \d{3}",
    r"unexpected status \d{3} (?:\(|with error)",
    r"api error [A-Z][\w.]+: ",
    r"Error \d{3}: [A-Z]",
    r"StatusCode[=:]\s?[45]\d\d\b",
    r"Error making API request\.",
    r"^\W{0,8}(?:failed to|[eE]rror|unable to) (?:(?:[^:\n]|:(?!\s)){1,200}+:\s++){1,4}[45]\d\d [A-Z][a-z]",
    r"this resource needs to be imported into the State",
    r"Error: (?:[Ee]rror )?(?:[cC]reat|[uU]pdat|[rR]ead|[dD]elet|[mM]odify|[rR]etriev|[wW]ait|[pP]utt)ing\b",
    r"(?:Missing required argument|Extraneous JSON object property|Conflicting configuration arguments)(?::|$)",
    r"(?:Invalid combination of arguments|Value for unconfigurable attribute|Value Conversion Error)(?::|$)",
    r"(?:Missing Resource Identity After|Unexpected Identity Change|Provider produced inconsistent)",
    r"(?:into Go struct field |unknown field \\?\")[\w.]{0,200}?(?:spec\.(?:for|init)|status\.at)Provider\b",
    r"spec\.(?:for|init)Provider[\w.\[\]]{0,200}: (?:field not declared|Required value|Invalid value)",
    r"no matches for kind \\?\"\w+\\?\" in version \\?\"[\w.-]+\.(?:upbound|crossplane)\.io/",
)
_PHASE = PHASE_FAILED + r": (?![\"'`$%])"
_SURE = "|".join((*_OF_A_MANAGED_RESOURCE, *_OF_A_COMPOSITE))
# Any program may say "update failed:", so alone that counts only where it starts a value.
_START = rf"(?<![\w-])(?:(?:{_PHASE})?(?:{_SURE})|(?<!\w\x20){_PHASE}|(?P<innermost>{'|'.join(_INNERMOST)}))"
_ERROR = regex(_START.replace(" ", r"\s++"), re.MULTILINE)
"""The start of an error, which may have been wrapped at any space."""
_HINT = regex(
    "failed|cannot|refuse|diff|rror|exist|blocked|Polic|destroy|fatal|unexpected|{0|Provider|Code|argument|Identity"
    "|property|attribute|imported|matches"
)
_LABEL = regex(r"""[\s>`\u2502-]*(?:"?[Mm]essage"?: +["']?|[EWI]\d{4} [\d:.]+ +\d+ \S+\] (?:\S+\.go:\d+: )?)?""")
"""What stands before an error on its line: the key that it is the value of, or klog's header."""
_MESSAGE_KEY = regex(r"[ -]{0,8}[Mm]essage: +\S")
_SNIPPET = regex(r"\u2502?\s+(?:with \S+,|on \S+ line \d+.*|\d+: .*)")
"""Where Terraform shows the configuration that an error is about."""
_COMPOSITE = "|".join((*_OF_A_COMPOSITE, "Unready resources", "Unsynced resources", "Invalid resources"))
_QUOTED = {'"': regex(rf'({GO_STRING})"(?=[\s,.}})]|$)', re.DOTALL), "`": regex("([^`]*)`")}
_SINGLE_QUOTED = regex(r"((?:[^']|'')*+)'(?=\s|$)")
_NEXT_FIELD = regex(
    r"\n[ -]*(?:[Rr]eason|[Ss]tatus|[Tt]ype|Events|Observed Generation): +\S+ *(?:\n|$)"
    r"| [Rr]eason: +\w+ +[Ss]tatus: +\W?False"
)
_ADDRESS = regex(r"Resource ([a-z]\w+)\.([\w-]+) has lifecycle")
_TYPE = regex(
    r"(?:Resource\s+(?=\S+\s+has\s+lifecycle)|resource\s+documentation\s+for\s+\\?\"|applying\s+changes\s+to\s+"
    r"|\bwith\s+(?=\S+,\s+on\s+main\.tf)|(?:\s|\[1m|^)(?=[\w.-]{1,300}:\s+Importing\s+from))([a-z][a-z0-9]*_\w+)"
)
_TERMINAL_WIDTH = 60
"""Lines that are all as long as each other, and at least this long, were broken by a terminal in mid-word."""


def errors_in(text: str) -> Iterator[str]:
    """Each error in the text, put on one line."""
    return (message for _, _, message in error_spans(text))


def error_spans(text: str) -> Iterator[tuple[int, int, str]]:
    """The first line of each error, the line after its last, and the error put on one line."""
    position = lines_before = 0
    while (position or _HINT.search(text)) and (found := _ERROR.search(text, position)):
        line_start = max(text.rfind("\n", position, found.start()) + 1, position)
        label = _LABEL.match(text, line_start, found.start())
        start = (label.end() if label else line_start) if found["innermost"] else found.start()
        lines_before += text.count("\n", position, start)
        message, end = _message_at(text, start, stands_alone=not text[position:line_start].strip())
        end = max(end, found.end())
        yield lines_before, lines_before + text.count("\n", start, end) + 1, message
        lines_before, position = lines_before + text.count("\n", start, end), end


def _message_at(text: str, start: int, stands_alone: bool) -> tuple[str, int]:
    rest, quote = text[start : start + limits.MESSAGE_CHARACTERS], text[start - 1 : start] if start else ""
    if quote in _QUOTED and (quoted := _QUOTED[quote].match(rest)):
        return unwrapped(go_unquote(quoted[1]).split("\n")), start + quoted.end()
    if quote == "'" and (quoted := _SINGLE_QUOTED.match(rest)):
        return unwrapped(quoted[1].replace("''", "'").split("\n")), start + quoted.end()
    if next_field := _NEXT_FIELD.search(rest):
        rest = rest[: next_field.start()]
    lines: list[str] = []
    is_open, ended = False, True
    for line in rest.split("\n"):
        # Amid prose a blank line ends it, unless upjet's list of diagnostics is still open.
        is_next = bool(lines) and ((ended and _starts_another(line)) or _MESSAGE_KEY.match(line) is not None)
        if not is_open and (is_next or not (line.strip() or stands_alone)):
            break
        lines.append(line)
        is_open = line.rfind("[{") > line.rfind("}]") or (is_open and "}]" not in line)
        ended = not line.rstrip().endswith((":", "failed"))
    message = unwrapped([line for at, line in enumerate(lines) if not (at and _SNIPPET.fullmatch(line))])
    return go_unquote(message) if quote == '"' and '\\"' in message else message, start + len("\n".join(lines))


def runs_on(message: str, line: str, after_blank: bool) -> bool:
    """Whether the line belongs to the message above it. Terraform's errors have paragraphs."""
    if len(message) > limits.MESSAGE_CHARACTERS:
        return False
    if message.endswith(":") or message.rfind("[{") > message.rfind("}]"):
        return True
    return not _starts_another(line) and (not after_blank or ("failed: " in message and message.endswith(".")))


def _starts_another(line: str) -> bool:
    """Whether the line starts another error. One error may hold several diagnostics, each on a line of its own."""
    found = _ERROR.match(line.lstrip())
    return found is not None and (not found["innermost"] or found[0].startswith("Error:"))


def unwrapped(lines: Sequence[str]) -> str:
    widths = {len(line) for line in lines[:-1]}
    is_hard_wrapped = len(lines) > 2 and len(widths) == 1 and len(lines[0]) >= max(_TERMINAL_WIDTH, len(lines[-1]))
    return "".join(lines).strip() if is_hard_wrapped else " ".join(filter(None, map(str.strip, lines)))


def has_error(text: str) -> bool:
    return next(errors_in(text), None) is not None


def has_prefix(text: str) -> bool:
    """Whether it has an error in the runtime's or upjet's own words."""
    return any(not found["innermost"] for found in _ERROR.finditer(text))


def starts_as_a_composites(message: str) -> bool:
    """Whether the message is a composite's own, and does not merely quote one."""
    return re.match(_COMPOSITE, message) is not None


def is_of_a_composite(message: str) -> bool:
    return re.search(_COMPOSITE, message) is not None


def type_in(message: str) -> str | None:
    """The Terraform type, where Terraform or its provider names it."""
    found = _TYPE.search(message)
    return found[1] if found else None


def address_in(message: str) -> tuple[str, str] | None:
    """The Terraform type and the name of the resource, which only a refused replacement states."""
    found = _ADDRESS.search(message)
    return (found[1], found[2]) if found else None

"""Redact the values that error messages quote."""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from functools import cache

from tfcheck.knowledge.flat_keys import flat_key_path
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.paths import fold
from tfcheck.model.values import PLACEHOLDER_PREFIX
from tfcheck.redact import names
from tfcheck.redact.finder import with_replacements
from tfcheck.redact.redactor import Redactor, TooDeepError
from tfcheck.redact.scopes import Scope
from tfcheck.redact.tokens import looks_random
from tfcheck.redact.withholding import Side, Withholder

LARGEST_UNPACKED = 16 * 1024
"""Bytes. Terraform's errors are a few lines each, and a blob can unpack to a thousand times its size."""

_PACKED = r"(?:(?:Summary: [^\n]{0,1000}?\. )?To see the full error run: )?(?:echo \\*\")?(H4sI[A-Za-z0-9+/]{12,}=*)"
_UNPACK_COMMAND = r"(?:\\*\" \| base64 -d \| gunzip)?"
_QUOTED_CHANGE = rf'(argument "({GO_STRING})" from )"({GO_STRING})"? ?(?:to "({GO_STRING})"?)?'
_NAME = r"[A-Za-z][\w-]{1,63}+"
_VALUE = (
    r"""(?P<quote>\\?"|`|(?<!\w)')(?P<quoted>(?>\\.|[^\n]){1,4096}?)(?P=quote)"""
    r"""|(?:\b[Gg]ot:? |\b[Vv]alue:? \(?)(?![\\"'`(]|cty\.)(?P<bare>[^\s,;)]+)"""
)
_LEADS_TO_VALUE = (
    r"(?i)(?:\b(?:got|value|was|now|is|given|received|from|to)\b\W{0,3}(?:cty\.\w+\()?|(?<![a-z])[=(] ?|-> )$"
)
_LEADS_TO_NAME = (
    r"\)? (?:is not a valid (?:value for )?|is invalid for |(?:for|at|of|in|as) )(?:\w+ ){0,2}?[^\w<]{0,2}[\w.\[\]]*$"
)
_BEFORE_AN_ARGUMENT = (*"\"'`.", "expected ", "length of ", "for ", "argument ", "attribute ", "parameter ", "field ")
_GO_STRUCT = r"""(?<![$%])\{(?![01] |\{\}|[\s"'\\]|\w+ ?[:=])(?:[^{}\n]|\{[^{}\n]*+\})*+\}"""
"""upjet's own diagnostics start with their severity, and an attribute's path with an empty struct."""
_GO_VALUE = r"[^\s{}\[\]]{6,}"
_REACH = 200
"""How many characters after an argument's name its value may begin."""
_compiled = cache(re.compile)


def redact_message(message: str, scope: Scope, redactor: Redactor) -> str:
    """Call it once every secret has been gathered."""
    if "H4sI" in message:
        message = _compiled(_PACKED + _UNPACK_COMMAND).sub(_unpacked, message, count=1)
    try:
        if 'argument "' in message:
            message = _compiled(_QUOTED_CHANGE).sub(lambda found: _redacted_change(found, scope, redactor), message)
        message = redactor.message(message, lambda text: _without_quoted_secrets(text, scope, redactor))
    except TooDeepError:
        return redactor.secrets.placeholder(message)
    return with_replacements(message, _unnamed_values(message, redactor), redactor.secrets.withhold)


def redact_at(key: str, old: str, new: str, scope: Scope, redactor: Redactor, secret: bool = False) -> tuple[str, str]:
    """The two sides of a change, which are as secret here as in the workdir."""
    if key.endswith((".#", ".%")):
        return old, new
    steps = [step for step in flat_key_path(key, scope.facts.root) if isinstance(step, str)]
    new = Withholder(scope, redactor, Side.WANTED).at(steps, new, secret)
    return Withholder(scope, redactor, Side.ACTUAL).at(steps, old, secret), new


def _redacted_change(refusal: re.Match[str], scope: Scope, redactor: Redactor) -> str:
    sides = redact_at(refusal[2], go_unquote(refusal[3]), go_unquote(refusal[4] or ""), scope, redactor)
    return refusal[1] + " to ".join(json.dumps(side, ensure_ascii=False) for side in sides)


def _unnamed_values(message: str, redactor: Redactor) -> Iterator[tuple[int, int]]:
    """The span of each value that is no name, in a Go struct that was printed without the names of its fields."""
    for struct in _compiled(_GO_STRUCT).finditer(message):
        for value in _compiled(_GO_VALUE).finditer(message, *struct.span()) if " " in struct[0] else ():
            is_public = value[0].isalpha() or names.looks_like_name(value[0]) or value[0] in redactor.secrets.public
            if not (is_public or PLACEHOLDER_PREFIX in value[0] or value[0].startswith("0x")):
                yield value.span()


def _unpacked(found: re.Match[str]) -> str:
    """provider-terraform packs Terraform's whole error. An event or a paste may have cut the blob short."""
    blob, stream = found[1], zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        content = stream.decompress(base64.b64decode(blob[: len(blob) // 4 * 4]), LARGEST_UNPACKED)
    except (ValueError, zlib.error):
        return found[0]
    error = content.decode(errors="replace")
    if not stream.eof:
        error = error.rpartition("\n")[0]  # half a secret would go unrecognised
    return error.strip() or found[0]


def _without_quoted_secrets(message: str, scope: Scope, redactor: Redactor) -> str:
    """Validators quote the value that they reject, close to the name of its argument."""
    sensitive = scope.secret_names
    mentions = [found for found in _compiled(_NAME).finditer(message) if _is_mention(message, found, sensitive)]
    if not mentions:
        return message
    pieces, done, passed = [], 0, 0
    for found in _compiled(_VALUE).finditer(message):
        group = "quoted" if found["quoted"] else "bare"
        value, (start, end) = found[group].rstrip(".") if group == "bare" else found[group], found.span(group)
        while passed < len(mentions) and mentions[passed].start() < end:
            passed += 1
        before = mentions[passed - 1] if passed else None
        after = mentions[passed] if passed < len(mentions) else None
        if (
            not value
            or PLACEHOLDER_PREFIX in value
            or names.is_reference(value)
            or (before and before.start() >= start)
        ):
            continue
        if value in redactor.secrets.public:
            continue
        if _follows(message, before, found, value) or _precedes(message, found, after, value):
            pieces += [message[done:start], redactor.secret(go_unquote(value))]
            done = start + len(value)
    return "".join(pieces) + message[done:]


def _follows(message: str, mention: re.Match[str] | None, found: re.Match[str], value: str) -> bool:
    if mention is None or found.start() - mention.end() > _REACH or len(value) < 2:
        return False
    if found["bare"]:
        return not names.is_word(value) and not (value.isdigit() and len(value) < 4)  # a type, or a length
    between = message[mention.end() : found.start()]
    if names.is_word(value) and re.search(r"\b(?:when|if|unless) ", between):  # the value of another argument
        return False
    is_introduced = not between.strip("\\\"'`: ") or _compiled(_LEADS_TO_VALUE).search(between) is not None
    return looks_random(value) or (is_introduced and "argument" not in between)


def _precedes(message: str, found: re.Match[str], mention: re.Match[str] | None, value: str) -> bool:
    if mention is None or mention.start() - found.end() > _REACH or (found["bare"] and names.is_word(value)):
        return False
    return _compiled(_LEADS_TO_NAME).match(message[found.end() : mention.start()]) is not None


def _is_mention(message: str, word: re.Match[str], sensitive: set[str]) -> bool:
    """Whether the word names a secret argument. A plain word or an API's error code must be marked as an argument."""
    name = word[0]
    is_password, is_sensitive = names.is_password_name(name), fold(name) in sensitive
    is_compound = name.isidentifier() and not names.is_word(name)  # "secret" and "db-secret" mean a Kubernetes Secret
    if not (is_password or is_sensitive or (is_compound and names.is_secret_name(name))):
        return False
    before = message[max(0, word.start() - 12) : word.start()]
    if before.endswith(('["', '" "')):  # one of a list of choices
        return False
    return is_password or before.endswith(_BEFORE_AN_ARGUMENT) or (is_sensitive and not names.is_word(name))

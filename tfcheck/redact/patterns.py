"""Secrets inside text, which give themselves away by their shape or by the name that they are assigned to."""

import re
from collections.abc import Callable
from functools import cache

from msgspec import Struct

from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.redact import names
from tfcheck.redact.finder import with_replacements
from tfcheck.redact.tokens import looks_random


class _Shape(Struct, frozen=True):
    hint: str
    """In lower case. The pattern is tried only on a text that has it."""
    pattern: str
    """Its first group is the secret."""
    confirms: Callable[[str], bool] = bool


_SHAPES = (
    _Shape("-----begin", r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----([\s\S]*?)(?:-----END|\Z)"),
    # In a URL the password may hold a slash or an at sign, but a port and a path are no password.
    _Shape("@", r"://[^\s/:@\"]*:(?!\d+[/\s:,)]|sealed:)([^\s\",;]{1,256})@"),
    _Shape("@", r"://[^\s/:@\"]*:(?!\d+[/\s:,)]|sealed:)([^\n\"]{1,256}?)@(?![^\s/\"@,;]*@)"),
    _Shape("@", r"://([^\s/:@\"]+)@", looks_random),
    # A DSN with no scheme. An IAM member, an image's digest and a mail address look much the same.
    _Shape(
        "@",
        r"(?<![\w/:.<-])(?!serviceAccount:|group:|mailto:)[\w.-]+:(?!//)([^\s\"']{1,256}?)"
        r"@(?!sha\d)(?:\w{0,16}\(|/\w|[\w.-]+(?::\d|/)|[\w-]++(?!\.))",
    ),
    _Shape("@", r"(?:jdbc:oracle:\w+:|sqlplus )\w+/([^\s@]+)@"),
    _Shape(" ", r"\b(?:[Bb]earer|Splunk|GenieKey|SSWS) ((?=[\w.~+/-]*[0-9])[\w.~+/=-]{12,})"),
    _Shape("basic ", r"\bBasic ((?=[a-zA-Z]*[0-9+/=])[A-Za-z0-9+/=]{12,})"),
    _Shape("authorization", r"(?i)authorization\W{1,4}[a-z]{3,12} ([\w.~+/=-]+)", looks_random),
    _Shape("eyj", r"(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*)"),
    _Shape("ia", r"\b(A[KS]IA[A-Z0-9]{16})\b"),
    _Shape("", r"(?<![\w-])((?:(?:gh[pousr]|github_pat|[sr]k_live)_|glpat-|xox[abprs]-|hv[sbr]\.|AIza)[\w-]{16,})"),
    _Shape("hooks", r"://(?:hooks\.[\w.-]++/\w+|[\w.:-]++(?:/[\w-]++){0,3}?/(?:web)?hooks)/([\w/-]+)"),
    _Shape("=", r"(?i)[?&;](?:sig|signature|x-(?:amz|goog)-signature)=([^\s&\"']+)"),
    # A command that an error quotes, from its first option on. No rule tells which option takes a password.
    _Shape(" -", r"""["'`][\w./-]++(?: \w++)? (?=-[^"'`\n]{0,200}?\w[ =][^\s"'`-])([^"'`\n]++)["'`]"""),
    _Shape("curl", r"\s(?:-[a-zA-Z]*u|--user)[ =]?[\"']?[^\s:]{1,64}:([^\s\"']+)"),
    _Shape(" -p", r"\b(?:mysql\w*|mariadb)\b[^\n|;&]{0,200}? -p[\"']?([^\s\"']+)"),
    _Shape(" -", r"\b(?:(?:sshpass|login)\b[^\n|;&]{0,200}? -p|redis-cli\b[^\n|;&]{0,200}? -a) [\"']?([^\s\"']+)"),
    _Shape("identified ", r"(?i)\bidentified (?:with \w+ )?by \\*[\"']([^\"'\\]+)"),
    # Go prints a string of bytes as their numbers.
    _Shape("[", r"\[((?:(?:3[2-9]|[4-9]\d|1[0-2]\d|10) ){5,}+\d{2,3})\b"),
    _Shape("{0x", r"\{((?:0x[2-7][0-9a-f], ){5,}+0x[0-9a-f]+)"),
    # Compressed text, whose secrets no pattern could see.
    _Shape("h4si", r"(H4sI[A-Za-z0-9+/]{16,}=*)"),
    # upjet's JSON parser quotes the bytes around the place where a torn file ends.
    _Shape("...|", r"(?s)(?:byte of|bigger context) \.\.\.\|(.{1,400}?)(?:\|\.\.\.|\Z)"),
    # An ini parser quotes the line of a credentials file that it cannot read.
    _Shape("delimiter not found", r"delimiter not found: (.+)"),
    # A line of a variables file, whatever the variable's name.
    _Shape(".tfvars", r"\.tfvars(?:\.json)? line \d+.{0,200}:\s+\d+: [^=:\n]{1,200}[=:] *(.+)"),
    # Terraform's diagnostics quote the source line, which is the whole of main.tf.json.
    _Shape('{"provider":', r'(\{"provider":\{.*)'),
    _Shape('{\\"provider\\":', r'(\{\\"provider\\":\{.*)'),
)
_SECRET_MANIFEST = _Shape("kind: secret", r"(?m)^ *+(?:data|stringData): *\n +(.+(?:\n .+)*)")

_NAME_HINTS = ("pass", "pw", "psk", "secret", "token", "key", "credential", "conn", "auth", "dsn", "webhook")
_NAME = (
    r"(?<![\w.-])(?:(?i:api|access|license) (?=key))?(?=[\w.-]{0,60}?(?i:" + "|".join(_NAME_HINTS) + r"))[\w.-]{2,64}+"
)
_QUOTED = r"""(?P<quote>\\{0,8}["'`])(?P<value>(?>\\.|''|.){0,4096}?)(?:(?P=quote)(?!(?P=quote)\w)|(?m:$))"""
"""SQL doubles a quote to escape it. A quote that is never closed ends with its line."""
_BARE = r"""(?P<value>(?:[^\s;&,"']|[;&,](?![\w.-]{1,64}=|\s|$)|["'](?=\w))++)"""
"""A separator ends the value only where another setting follows."""


class _Assignment(Struct, frozen=True):
    """What may follow a secret's name."""

    pattern: str
    confirms: Callable[[str, str], bool] = lambda name, value: True
    """Given the name and the value."""


def _is_no_prose(name: str, value: str) -> bool:
    """In prose, a colon after "secret" or "credentials" starts the next clause of an error."""
    if value.endswith(":") or "://" in value:
        return False
    value = value.rstrip(".")
    if names.is_password_name(name):
        return not names.is_word(value) and not _is_setting(value)
    return looks_random(value) or _is_key(name, value)


def _is_key(name: str, value: str) -> bool:
    """Whether it looks like a key. After the plain word "secret" comes the name of a Kubernetes Secret."""
    return name.lower() != "secret" and names.looks_like_key(value)


def _is_setting(value: str) -> bool:
    return _compiled(r"[a-z]+(?:[_'-][a-z]+)+|\d{1,3}(?:-\d{1,3})?|\W*[A-Za-z]+\W+").fullmatch(value) is not None


def _is_flag(name: str, value: str) -> bool:
    return name.startswith("-") and not value.startswith("-") and value not in ("is", "and", "or", "flag", "must")


_ASSIGNMENTS = (
    _Assignment(rf"""\\*["']?[ \t]*(?:=>|[:=])[ \t]*(?:\(\*string\)\(|aws\.String\()?{_QUOTED}"""),
    _Assignment(r"=\{(?P<value>[^{}]{1,256})\}"),  # ODBC
    _Assignment(r"=(?P<value>[^;=\n\"']{1,256})(?=;[\w ]{1,64}=|;$)"),  # a connection string
    _Assignment(rf"={_BARE}"),
    _Assignment(r"[ \t]+=[ \t]*(?![=({\[]|(?:var|local|data)\.)(?P<value>[^\n]+?)(?=,? +[\w.-]+ ?=|\\n|\n|$)"),
    # A Go struct or map, whose value runs to the next field. It may be a pointer.
    _Assignment(r"(?<!:secret):(?!0x|<nil>|map\[|[\s:/*&(\[{\"'\\])(?P<value>[^\n]{1,256}?)(?= [\w.-]+:|[}\]]|$)"),
    _Assignment(rf"(?:(?: for \S{{1,64}}?)?:| is| was| to)?[ \t]+(?![(\[{{|>$\\`\"']){_BARE}", _is_no_prose),
    _Assignment(r": *[|>][-+]?\n(?P<indent> +)(?P<value>.+(?:\n(?P=indent).+)*)"),
    _Assignment(rf"""(?:\\*["'], ?| +){_QUOTED}""", _is_flag),
    _Assignment(rf"(?:\n *-)? +{_BARE}", _is_flag),
    _Assignment(rf" {_QUOTED}", lambda name, value: names.is_password_name(name) or _is_key(name, value)),  # SQL
    _Assignment(r">(?P<value>[^<>]{1,4096})</"),
    # The name and the value as a pair, in JSON, YAML or Go.
    _Assignment(rf"""\\*["']?[,\s]\s*\\*["']?[Vv]alue\\*["']? ?[:=] ?{_QUOTED}"""),
    _Assignment(r"""["']?\s+[Vv]alue: ?(?P<value>[^\s"'{}\]]+)"""),
)
_IN_CONTEXT = (
    (r"(?:^|\n|\\n)[ \t#-]*$", r""":[ \t]+(?![|>{\[$"'])(?P<value>[^\n]+)"""),  # a line of YAML
    (r": $", r": (?P<value>[^:\n]{1,256}?)(?= \w+: )"),  # the same, after its lines were joined
    (r"(?:\{|, )$", r""": (?!["'])(?P<value>[^:\n]{1,256}?)(?=, \w+: |\})"""),
    (r";$", r"=(?![{\"'])(?P<value>[^;\n]++)"),  # a connection string
    (r"'$", r"=(?P<value>[^'\n]{1,256})'"),  # a quoted word of a command
    (r'"$', r'=(?P<value>[^"\n]{1,256})"'),
)
"""What stands before a password's name, and what then follows it. There, a value may hold spaces."""
_compiled = cache(re.compile)


def redact_in_text(text: str, placeholder: Callable[[str], str]) -> str:
    """Replace whatever has the shape of a secret, or is assigned to a secret's name."""
    lowered = text.lower()
    for shape in _SHAPES:
        if shape.hint in lowered:
            text = _redact_shape(text, shape, placeholder)
    if _SECRET_MANIFEST.hint in lowered.replace('"', ""):
        text = _redact_shape(text, _SECRET_MANIFEST, placeholder)
    if any(map(lowered.__contains__, _NAME_HINTS)):
        text = _redact_assignments(text, placeholder)
    return text


def _redact_shape(text: str, shape: _Shape, placeholder: Callable[[str], str]) -> str:
    matches = _compiled(shape.pattern).finditer(text)
    spans = [found.span(1) for found in matches if not is_placeholder(found[1]) and shape.confirms(found[1])]
    return with_replacements(text, spans, placeholder)


def _redact_assignments(text: str, placeholder: Callable[[str], str]) -> str:
    pieces, done = [], 0
    for name in _compiled(_NAME).finditer(text):
        is_named = names.is_secret_name(name[0]) or names.is_key_name(name[0])
        if name.start() >= done and is_named and (found := _assigned(text, name)):
            pieces += [text[done : found.start("value")], placeholder(found["value"])]
            done = found.end("value")
    return "".join(pieces) + text[done:]


def _assigned(text: str, name: re.Match[str]) -> re.Match[str] | None:
    before = text[max(0, name.start() - 64) : name.start()]
    contexts = _IN_CONTEXT if names.is_password_name(name[0]) else ()
    in_context = [_Assignment(after) for context, after in contexts if _compiled(context).search(before)]
    for assignment in (*in_context, *_ASSIGNMENTS):
        found = _compiled(assignment.pattern).match(text, name.end())
        if found and assignment.confirms(name[0], found["value"]):
            value = found["value"]
            is_secret = value and (names.is_secret_name(name[0]) or names.looks_like_key(value))
            return found if is_secret and not names.is_reference(value.partition(" ")[0]) else None
    return None

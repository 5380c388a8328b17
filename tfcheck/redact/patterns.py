"""How secrets give themselves away when no schema marks them: by their name, or by their shape."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from tfcheck.model.paths import fold
from tfcheck.model.values import SEALED_PREFIX

_SECRET_NAME = re.compile(
    r"(password|passwd|passphrase|pwd|(db|user|admin|root|smtp|redis|mysql|pg)pass|^pass|secret|token|credential"
    r"|(private|api|access|account|shared|primary|secondary|master|signing|license|auth|client|app|routing|hmac)key"
    r"|connectionstring|connstr|kubeconfig|authorization|webhookurl|dsn)"
    r"s?(key|string|binary|value|data|pem|json|raw|wo|base64|b64|hash|plaintext)?[0-9]?$"
)
_HARMLESS_NAME = re.compile(r"(creation|idempotency|page|next|http|continuation)tokens?$")
_PRIVATE_NAMES = frozenset(
    {"env", "environment", "environmentvariables", "envvars", "appsettings", "userdata", "userdatabase64", "customdata"}
)
_REFERENCE_PREFIXES = ("arn:", "projects/", "/subscriptions/", SEALED_PREFIX)

might_hold_secret = re.compile(r"[=@ \n{]|eyJ|_[A-Za-z0-9]{20}|A[KS]IA|AIza|xox|glpat-|/services/T").search
"""A cheap test that spares most values the full search."""


@lru_cache(maxsize=65536)
def is_secret_name(name: str) -> bool:
    folded = fold(name).replace(".", "")
    return _SECRET_NAME.search(folded) is not None and _HARMLESS_NAME.search(folded) is None


def is_private_name(name: str) -> bool:
    """Whether people tend to keep secrets under this name, whatever they call them."""
    return fold(name) in _PRIVATE_NAMES


def is_reference(value: str) -> bool:
    """Whether a value under a secret-sounding name says where the secret is, or is a switch."""
    return value.startswith(_REFERENCE_PREFIXES) or value.lower() in ("true", "false", "null", "redacted")


def looks_random(value: str) -> bool:
    return (
        len(value) >= 12
        and not is_reference(value)
        and re.fullmatch(r"[a-z0-9]+([-_.:/]+[a-z0-9]{1,12})+/?", value) is None  # a name, host or UUID
        and any(map(str.isdigit, value))
        and any(map(str.isalpha, value))
    )


_SHAPES = (
    ("-----begin", r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----([\s\S]*?)(?:-----END|\Z)"),
    ("://", r"://[^\s/:@\"]*:([^\s/\"]+)@"),
    ("bearer ", r"(?i)\bbearer ((?=[\w.~+/-]*[0-9])[\w.~+/=-]{12,})"),
    ("basic ", r"\bBasic ((?=[a-zA-Z]*[0-9+/=])[A-Za-z0-9+/=]{12,})"),
    ("eyj", r"\b(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*)"),
    ("ia", r"\b(A[KS]IA[A-Z0-9]{16})\b"),
    ("_", r"\b((?:gh[pousr]|github_pat|sk_live|rk_live|glsa|npm)_\w{20,})"),
    ("glpat-", r"\b(glpat-[\w-]{20,})"),
    ("xox", r"\b(xox[abprs]-[\w-]{10,})"),
    ("aiza", r"\b(AIza[\w-]{30,})"),
    ("hooks.slack", r"hooks\.slack\.com/services/([\w/]+)"),
    ("sig", r"(?i)[?&](?:sig|signature|x-amz-signature)=([^\s&\"']+)"),
    # Terraform's diagnostics quote the source line, which is the whole of main.tf.json.
    ('{"provider":', r'(\{"provider":\{.*)'),
)
_NAME_HINTS = ("pass", "pwd", "secret", "token", "key", "credential", "conn", "auth", "dsn", "webhook")
_ASSIGNMENT = (
    r"""(?<![\w.-])(?P<name>[\w.-]{3,64})(?:"""
    r"""\\*["']?[ \t]*[:=][ \t]*(?P<quote>\\*["'])(?P<quoted>(?:\\.|.){1,4096}?)(?P=quote)"""
    r"""|=(?P<bare>[^\s;&"',]+)"""
    r"""|:[ \t]+(?P<worded>[^\s;"',{}\[\]]{6,}))"""
)
_compiled = cache(re.compile)


def seal_in_text(text: str, seal: Callable[[str], str]) -> str:
    """Replace whatever has the shape of a secret, or is assigned to a secret's name."""
    lowered = text.lower()
    for hint, pattern in _SHAPES:
        if hint in lowered:
            text = _compiled(pattern).sub(lambda found: _seal_group(found, 1, seal), text)
    if any(map(lowered.__contains__, _NAME_HINTS)):
        text = _seal_assignments(text, seal)
    return text


def _seal_assignments(text: str, seal: Callable[[str], str]) -> str:
    pieces, done, position = [], 0, 0
    while found := _compiled(_ASSIGNMENT).search(text, position):
        group = next(name for name in ("quoted", "bare", "worded") if found[name])
        value = found[group]
        # In prose, a colon after "secret" or "credentials" starts the next clause of an error.
        plausible = group != "worded" or (looks_random(value) and not value.endswith(":") and "://" not in value)
        if is_secret_name(found["name"]) and plausible and not is_reference(value):
            pieces += [text[done : found.start(group)], seal(value)]
            done = position = found.end(group)
        else:
            position = found.end("name")
    return "".join(pieces) + text[done:]


def _seal_group(found: re.Match[str], group: int, seal: Callable[[str], str]) -> str:
    if found[group].startswith(SEALED_PREFIX):
        return found[0]
    start, end = (position - found.start() for position in found.span(group))
    return found[0][:start] + seal(found[group]) + found[0][end:]

"""What a name, or the look of a value, says about whether it is secret."""

from functools import lru_cache

from tfcheck.knowledge import table
from tfcheck.model.paths import fold, snake
from tfcheck.model.regex import regex
from tfcheck.model.values import PLACEHOLDER_PREFIX

UUID = regex(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

_SECRET_NAME = regex(
    r"(password|passwd|passphrase|pwd|(?<!by)(?<!com)pass|secret|token|credential"
    r"|(private|api|access|account|shared|primary|secondary|master|signing|license|auth|client|app|routing|hmac)key"
    r"|connectionstring|connstr|kubeconfig|authorization|webhookurl|dsn)"
    r"s?(key|string|binary|value|data|pem|json|raw|wo|base64|b64|hash|plaintext)?[0-9]?$"
)
_SECRET_WORD = regex(
    r"(?:^|[_.-])(?:(?:(?:bind|root)?pw|psk|pin)$|(?:password|passwd|passphrase|api_?key|secret_key)[_.-])"
)
_SECRET_VARIABLE = regex(r"(?:^|_)(?:SECRET|TOKEN|PASS|PWD)_[A-Z0-9_]+$")
_ABOUT_A_SECRET = regex(
    r"polic|length|file|path|ref|name|ids?$|arn|url|uri|type|version|enabled|required|reset|auth|source|encrypt|expir"
    r"|age$|days|ttl|time|count|min|max|rotat|chang|format|header|method|mode|selector|endpoint|config|protect"
)
"""After a secret's name, these make it the name of a setting."""
_KEY_NAME = regex(r"(?:.key|auth|salt|seed|pepper|cookie|license|community|secretid)s?$")
_PUBLIC_KEY_NAME = regex(r"public|kms|hash|range|partition|sort|object|s3|tag|idempot")
_ID_NAMES = tuple(table("secrets")["id_names"])
_HARMLESS_NAME = regex(r"(creation|idempotency|page|next|http|continuation)tokens?$")
_PASSWORD_NAME = regex(r"(password|passwd|passphrase|pwd|bindpw|apikey|secret(access)?key|clientsecret)$")
_PRIVATE_NAMES = frozenset(
    {"env", "environment", "environmentvariables", "envvars", "appsettings", "userdata", "userdatabase64", "customdata"}
    | {"runcmd", "bootcmd", "chpasswd", "powershell"}  # scripts inside user data
)
_REFERENCE_PREFIXES = ("arn:", "projects/", "/subscriptions/", PLACEHOLDER_PREFIX)
_NAME = regex(r"(?:https?://|/)?[a-z0-9]++(?:[-_.:/]++[a-z0-9]++)++[/.]?|[0-9]+")
_WORDS = regex(r"(?:[A-Z]?[a-z]++(?:[A-Z][a-z]{2,}+)*+|[A-Z]++)(?:[ _-](?:[A-Z]?[a-z]++|[A-Z]++|[0-9]))*+")
_LOGIN = regex(r"\w+:[^\s:/]+")
_SHORTEST_KEY = 8
_LONGEST_WORD = 14


@lru_cache(maxsize=65536)
def is_secret_name(name: str) -> bool:
    folded, words = fold(name).replace(".", ""), snake(name)
    if _SECRET_NAME.search(folded):
        return _HARMLESS_NAME.search(folded) is None
    if word := _SECRET_WORD.search(words):
        return _ABOUT_A_SECRET.search(words, word.end()) is None
    return _SECRET_VARIABLE.search(name) is not None and _ABOUT_A_SECRET.search(words.rpartition("_")[2]) is None


@lru_cache(maxsize=65536)
def is_key_name(name: str) -> bool:
    """Whether its value is a secret unless that is a word or a name, as under `encryptionKey` or `auth`."""
    return _KEY_NAME.search(fold(name)) is not None and _PUBLIC_KEY_NAME.search(fold(name)) is None


def looks_like_key(value: str) -> bool:
    """Whether it is a UUID, a `user:password` pair, or a mix of letters and digits that is no name."""
    is_name = looks_like_name(value) and (value in (value.lower(), value.upper()) or is_reference(value))
    is_mix = any(map(str.isdigit, value)) and not is_name and not value.startswith(("alias/", "http"))
    is_made_up = is_mix or _LOGIN.fullmatch(value) is not None
    return (is_made_up and len(value) >= _SHORTEST_KEY) or UUID.fullmatch(value) is not None


@lru_cache(maxsize=65536)
def is_id_name(name: str) -> bool:
    """Whether the field holds a name, an id or a digest. `invalid` does not end in `id`."""
    words = snake(name).replace("-", "_").replace(".", "_").replace("/", "_").split("_")
    endings = ("".join(words[-size:]) for size in (1, 2))
    return any(ending in _ID_NAMES for ending in endings) and not is_key_name(name)


@lru_cache(maxsize=65536)
def is_password_name(name: str) -> bool:
    """In prose, "secret" and "token" also name objects. These names always mean the credential itself."""
    return _PASSWORD_NAME.search(fold(name)) is not None


@lru_cache(maxsize=65536)
def is_value_name(name: str) -> bool:
    """Whether the field holds the value of a named pair, as `value`, `ParameterValue` and `insecure_value` do."""
    return fold(name).endswith("value") or name == "default"


def is_private_name(name: str) -> bool:
    """Whether people tend to keep secrets under this name, whatever they call them."""
    return fold(name) in _PRIVATE_NAMES


def is_prose_name(name: str) -> bool:
    """Whether the field holds sentences, which are no document however many lines they have."""
    return fold(name).endswith(("message", "error", "description", "comment"))


def is_reference(value: str) -> bool:
    """Whether a value under a secret-sounding name says where the secret is, or is a switch."""
    return value.startswith(_REFERENCE_PREFIXES) or value.lower() in ("true", "false", "null", "redacted")


def is_word(value: str) -> bool:
    """Whether it could stand in a sentence by chance."""
    return len(value) <= _LONGEST_WORD and value.isalpha() and (value[1:].islower() or value.isupper())


def looks_like_name(value: str) -> bool:
    """Such as a region, a host, an id or a few words: what people also write in public."""
    return _NAME.fullmatch(value) is not None or _WORDS.fullmatch(value) is not None or is_reference(value)

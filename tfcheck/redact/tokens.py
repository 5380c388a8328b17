"""Tokens that look random, and the shapes and labels that show one to be a public id."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from urllib.parse import unquote

from tfcheck.knowledge import table
from tfcheck.model.regex import regex
from tfcheck.redact import names

_SHAPES = table("secrets")
_PUBLIC_ID = regex("|".join(_SHAPES["public_ids"]))
_BEFORE_ID = regex(rf"(?:{'|'.join(_SHAPES['before_ids'])})$")
_COLLECTION = regex(r"(?<!hook)(?<!token)(?<!key)(?<!secret)(?<!integration)s/$")
_MARKUP = r"<sealed:[\w~-]+>|</?[a-z][\w:-]{0,32}>|\x1b\[[\d;]*m|\\u[0-9a-f]{4}|\\[nrt]"
_WORD = regex(rf"""{_MARKUP}|(?P<word>(?:[^\s"'`\\<\x1b]++|(?!{_MARKUP})<)++)""")
_CORE = regex(r"[(\[{]*+(?:[A-Za-z_.-]{1,64}+(?:=(?!=|$)|:(?=[A-Z(\[]))[(\[{]*+)?(.*[^.,:;)\]}])")
_URL = regex(r"://[^/?#]*|^/(?=[a-z]+[0-9]?/)")
_URL_PART = regex(r"(?<==)[^&;]+|[^/?&;#=]+")
_RUN = regex(r"[A-Za-z0-9]{12,}")
_HEX = regex(r"[0-9a-f]+|[0-9A-F]+")
_SYMBOL = regex(r"[!#$%^&*+?~@<>]")
_PASSWORD = regex(r"(?<![^\W_])(?=[\w!&^$#]{0,64}[A-Z])[^\W_]{2,}+(?:[!&^$]++|#(?=\d))[^\W_]++(?!=)")
"""Words joined by a symbol that no name has, as people make a password."""
_WITH_A_SYMBOL = regex(r"[\w.-]*+[!#$^&@][\w!#$^&@-]*+")
"""A symbol that no name has. After it comes no dot or slash, as would in a mail address or a link."""
_GROUPS = regex(r"[A-Z0-9]{4,6}(?:-[A-Z0-9]{4,6}){2,}")
"""As in a licence key or a recovery code."""
_NOT_IN_AN_ID = regex(r"[!$^&?~]")
"""People paste a password where an id belongs, and the error quotes it as one."""
_ONE_WORD = regex(r"[\w.-]+")
_PUNCTUATION = "-_./:"
_CAPITALISED = regex(r"[A-Z][a-z]{2,}")
_LABEL = regex(r"([\w-]+)\W{1,6}$")
_SUBJECT = regex(r"ing (?:(?:for )?[A-Z0-9][\w-]* ){1,8}\(\W{0,2}$")
"""Terraform's providers write `reading Route 53 Zone (ID)`."""
_ERROR_CODES = ("Invalid", "Malformed", "Missing", "Unknown")
_REACH = 80
_SHORTEST_PASSWORD = 8
_SHORTEST, _SHORTEST_PLAIN = 10, 16
"""Of a token with symbols, and of one without or in hex."""
_ODD_IN_A_RUN, _ODD_IN_A_TOKEN, _ODD_IN_CAMEL_CASE = 0.42, 0.55, 0.65
"""The share of odd pairs of characters above which a text is random. Base 62 has about 0.8, and a name under 0.3."""


def random_tokens(text: str, near_password: bool = False) -> Iterator[tuple[int, int]]:
    """The span of each token that looks random, and that neither its shape nor its label shows to be an id.

    `near_password` is for a text that speaks of a password. There, any word that would do as one counts too.
    """
    for word in _WORD.finditer(text):
        core = len(word["word"] or "") >= _SHORTEST_PASSWORD and _CORE.match(text, *word.span())
        if not core or _is_public(core[1]):
            continue
        start, end = core.span(1)
        if url := _URL.search(core[1]):
            parts = _URL_PART.finditer(text, start + url.end(), end)
            yield from (part.span() for part in parts if _is_random_in_url(part[0], _before(text, part.start())))
            continue
        may_be_secret = looks_random(core[1]) or (near_password and _is_mixed(core[1]) and _ONE_WORD.fullmatch(core[1]))
        if may_be_secret and (_NOT_IN_AN_ID.search(core[1]) or not _is_labelled_id(_before(text, start))):
            yield start, end


def looks_random(token: str) -> bool:
    """Whether it reads as generated: a long run of letters and digits that spells no words, or a password."""
    if any(map(_is_random_run, random_parts(token))):
        return True
    if _PASSWORD.search(token) or (_GROUPS.fullmatch(token) and _is_random_run(token.replace("-", ""))):
        return True
    if not _is_mixed(token):
        return False
    is_long = len(token) >= (_SHORTEST if _SYMBOL.search(token) else _SHORTEST_PLAIN)
    is_odd = is_long and _odd_share(names.UUID.sub("", token)) > _ODD_IN_A_TOKEN
    return is_odd or _WITH_A_SYMBOL.fullmatch(token) is not None


def _is_mixed(token: str) -> bool:
    """Whether it has upper case, lower case and a digit, as password policies demand."""
    return token != token.lower() and token != token.upper() and any(map(str.isdigit, token))


def random_parts(token: str) -> list[str]:
    """Its UUIDs and its long runs of letters and digits that spell no words."""
    return [*names.UUID.findall(token), *filter(_is_random_run, _RUN.findall(names.UUID.sub("-", token)))]


def _is_random_run(run: str) -> bool:
    if not run.isalnum() or run.isdigit():
        return False
    if _HEX.fullmatch(run):
        return len(run) >= _SHORTEST_PLAIN
    is_camel_case = len(_CAPITALISED.sub("", run)) <= len(run) / 3
    return _odd_share(run) > (_ODD_IN_CAMEL_CASE if is_camel_case else _ODD_IN_A_RUN)


def _odd_share(token: str) -> float:
    """Of neighbouring characters, those that are seldom neighbours in a name."""
    odd, usual = 0, _letter_pairs()
    for one, other in pairwise(token):
        if one.isalnum() and other.isalnum():
            is_usual = (one + other).isdigit() or ((one + other).lower() in usual and one.islower() <= other.islower())
            odd += not is_usual
        else:
            odd += one not in _PUNCTUATION and other not in _PUNCTUATION
    return odd / max(1, len(token) - 1)


@cache
def _letter_pairs() -> frozenset[str]:
    return frozenset(_SHAPES["letter_pairs"].split())


def _is_public(token: str) -> bool:
    return names.is_word(token) or _PUBLIC_ID.fullmatch(token) is not None


def _before(text: str, position: int) -> str:
    return text[max(0, position - _REACH) : position]


def _is_random_in_url(part: str, before: str) -> bool:
    """A UUID is an id after the name of a collection. Anywhere else it may be all that guards a webhook."""
    if len(part) < _SHORTEST or _BEFORE_ID.search(before) or (before.endswith("=") and _is_labelled_id(before)):
        return False
    if names.UUID.match(part) and not _COLLECTION.search(before):
        return True
    part = unquote(part)
    return ("://" in part and "@" in part) or (looks_random(part) and not _is_public(part.partition(".")[0]))


def _is_labelled_id(before: str) -> bool:
    label = _LABEL.search(before)
    is_field = label and names.is_id_name(label[1]) and not label[1].startswith(_ERROR_CODES)
    return bool(is_field) or _SUBJECT.search(before) is not None

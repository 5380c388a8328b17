"""The closed set of ways in which two spellings are one value. Data picks from it by name."""

import base64
import hashlib
import re
from collections.abc import Callable
from functools import lru_cache

from tfcheck.knowledge import documents
from tfcheck.model.errors import UnreadableError
from tfcheck.model.facts import Attribute
from tfcheck.model.values import Json, duration, exact_number, instant
from tfcheck.syntax.yaml_text import load_all

DIGESTS = ("sha1", "sha256")
DOCUMENT_FORMS: dict[str, Callable[[Json], Json]] = {
    "container-definitions": documents.container_definitions,
    "columns": documents.columns,
    "policy": documents.policy,
    "unordered-json": documents.unordered,
    "json": lambda document: document,
}


def _document(name: str) -> Callable[[str], str]:
    def canonical(value: str) -> str:
        document = documents.parse_document(value)
        return value if document is None else documents.dump(DOCUMENT_FORMS[name](document))

    return canonical


def _digest(algorithm: str) -> Callable[[str], str]:
    is_digest = re.compile(f"[0-9a-f]{{{hashlib.new(algorithm).digest_size * 2}}}").fullmatch

    def canonical(value: str) -> str:
        if not value or is_digest(value):
            return value
        return hashlib.new(algorithm, value.encode(errors="surrogatepass")).hexdigest()

    return canonical


def _base64(value: str) -> str:
    try:
        return base64.b64decode(value, validate=True).decode()
    except ValueError:
        return value


def _dollar_quoted(value: str) -> str:
    """The body of an SQL function: what stands between its last two quotes, such as `$$`, less one blank each side."""
    *before, body, _ = ["", "", *re.split(r"\$[A-Za-z]*\$", value)]
    return body[1:-1] if len(before) > 2 and len(body) > 1 and (body[0] + body[-1]).isspace() else value


def _cidr(value: str) -> str:
    import ipaddress

    try:
        return str(ipaddress.ip_network(value, strict=False))
    except ValueError:
        return value


def _number(value: str) -> str:
    return exact_number(value) or value


def _quantity(value: str) -> str:
    """A Kubernetes quantity as a plain number, so that 1Gi is 1024Mi, and 1000m is 1."""
    found = re.fullmatch(r"(\d{1,15}(?:\.\d+)?)(m|[kMGT]|[KMGT]i)?", value)
    if found is None:
        return value
    unit = found[2] or ""
    power = "kMGT".index(unit[0].replace("K", "k")) + 1 if unit not in ("", "m") else -len(unit)
    from decimal import Decimal

    amount = Decimal(found[1]) * Decimal(1024 if unit.endswith("i") else 1000) ** power
    return _number(str(amount)) if "." not in value or unit else value


def _yaml(value: str) -> str:
    document = documents.parse_document(value)
    try:
        parsed = documents.parse_document(documents.dump(load_all(value))) if document is None else [document]
    except UnreadableError:
        return value
    return "\n---\n".join(map(documents.dump, parsed)) if parsed else value


def _measured(measure: Callable[[str], float | None]) -> Callable[[str], str]:
    return lambda value: value if (amount := measure(value)) is None else f"{amount}s"


# In the order in which they are applied.
_CANONICAL: dict[str, Callable[[str], str]] = {
    "base64": _base64,
    "dollar-quoted": _dollar_quoted,
    "trim": str.strip,
    **{name: _document(name) for name in DOCUMENT_FORMS},
    "yaml": _yaml,
    "xml": lambda value: re.sub(r">\s+<", "><", value.strip()),
    "ssh-key": lambda value: " ".join(value.split()[:2]),
    "duration": _measured(duration),
    "timestamp": _measured(instant),
    "cidr": _cidr,
    "number": _number,
    "quantity": _quantity,
    "port-range": lambda value: re.sub(r"^(\d+)-\1$", r"\1", value),
    "time-of-day": lambda value: re.sub(r"^0(?=\d:\d\d$)", "", value),
    "trailing-dot": lambda value: value.removesuffix("."),
    "trailing-slash": lambda value: value.removesuffix("/"),
    "slashes": lambda value: value.strip("/"),
    "location": lambda value: value.replace(" ", "").lower(),
    "case": str.lower,
    **{name: _digest(name) for name in DIGESTS},
}


def _same_link(wanted: str, actual: str) -> bool:
    short, long = sorted((re.sub(r"^(https:)?//.*?/(?=projects/)", "", link) for link in (wanted, actual)), key=len)
    return short == long or (bool(short.strip("/")) and long.endswith("/" + short.lstrip("/")))


def _same_but_for_project(wanted: str, actual: str) -> bool:
    """Whether they differ only in that Google answers with a project's number where it was given its id."""
    if re.fullmatch(r"\d{10,13}", actual) and re.fullmatch(r"[a-z][a-z0-9-]{5,29}", wanted):
        return True
    numbered = re.search(r"projects/\d+(/|$)", f"{wanted} {actual}") is not None
    return numbered and _same_link(*(re.sub(r"projects/[^/]+", "projects/-", link) for link in (wanted, actual)))


def _same_arn(wanted: str, actual: str) -> bool:
    short, long = sorted((wanted, actual), key=len)
    return long.startswith("arn:") and long.endswith((f"/{short}", f":{short}"))


def _same_image(wanted: str, actual: str) -> bool:
    """Whether `actual` is a dated image of the wanted family, such as `debian-cloud/debian-12`."""
    family, image = (set(link.rpartition("/")[2].split("-")) for link in (wanted, actual))
    return family - {"lts", "amd64"} <= image


_PAIRWISE: dict[str, Callable[[str, str], bool]] = {
    "self-link": _same_link,
    "arn-or-id": _same_arn,
    "disk-image": _same_image,
    "url-scheme": lambda wanted, actual: wanted.removeprefix("https://") == actual.removeprefix("https://"),
    "version-prefix": lambda wanted, actual: actual.startswith((wanted.removesuffix(".x") + ".", wanted + "-")),
    "domain": lambda wanted, actual: actual.startswith(wanted + ".") and actual.count(".") > wanted.count(".") + 1,
    "netmask": lambda wanted, actual: re.fullmatch(r"/\d+", wanted) is not None and actual.endswith(wanted),
    "key-version": lambda wanted, actual: actual.partition("/cryptoKeyVersions/")[0] == wanted,
    "project-number": _same_but_for_project,
    "placeholder": lambda wanted, actual: (
        wanted.lower() in ("latest", "$latest", "auto", "-") or wanted.startswith("alias/")
    ),
    "name-prefix": lambda wanted, actual: actual.startswith(wanted),
}

EQUIVALENCES = (*_CANONICAL, *_PAIRWISE, "unordered")


def _extends(wanted: Json, actual: Json) -> bool:
    if isinstance(wanted, dict) and isinstance(actual, dict):
        return all(key in actual and _extends(value, actual[key]) for key, value in wanted.items())
    if isinstance(wanted, list) and isinstance(actual, list):
        return len(wanted) == len(actual) and all(map(_extends, wanted, actual))
    return bool(wanted == actual)


@lru_cache(maxsize=1024)
def _is_extended(wanted: str, actual: str) -> bool:
    new, old = (documents.policy(documents.parse_document(each)) for each in (wanted, actual))
    return new is not None and new != old and _extends(new, old)


_LOOKALIKES: dict[str, Callable[[str, str], bool]] = {
    "revision-suffix": lambda wanted, actual: re.fullmatch(re.escape(wanted) + r":\d+", actual) is not None,
    "extended": _is_extended,
}
LOOPS = (*_LOOKALIKES, *EQUIVALENCES, "set")


def loops_by(name: str, wanted: str, actual: str) -> bool:
    """Whether two values look alike in the named way, which the provider does not see."""
    return wanted != actual and (
        _LOOKALIKES[name](wanted, actual) if name in _LOOKALIKES else same_by(wanted, actual, (name,))
    )


@lru_cache(maxsize=4096)
def canonical(value: str, names: tuple[str, ...]) -> str:
    for name, convert in _CANONICAL.items():
        if name in names:
            value = convert(value)
    return value


def same_by(wanted: str, actual: str, names: tuple[str, ...]) -> bool:
    wanted, actual = canonical(wanted, names), canonical(actual, names)
    if wanted == actual:
        return True
    return bool(wanted and actual) and any(_PAIRWISE[name](wanted, actual) for name in names if name in _PAIRWISE)


def known_equivalence(attribute: Attribute, wanted: str, actual: str) -> str | None:
    """The name of what makes two different strings one value for this attribute."""
    for group in attribute.aliases:
        if {wanted.lower(), actual.lower()} <= {spelling.lower() for spelling in group}:
            return "alias"
    if not same_by(wanted, actual, attribute.same):
        return None
    return next((name for name in attribute.same if same_by(wanted, actual, (name,))), ", ".join(attribute.same))

"""Read an error message: its phase, its innermost cause and the fields it names."""

import re

from tfcheck.knowledge.roles import ROLES
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.go_text import flat_key_path
from tfcheck.model.paths import AttrPath, Key, fold, leaves, names, snake
from tfcheck.model.values import JsonMap

_NOISE = re.compile(r"\x1b\[[0-9;]*m|[│╷╵]")
_PHASE = re.compile(r"(?:async )?(connect|observe|create|update|delete|apply|destroy) failed")
_WRAPPER = re.compile(
    r"(?:(?:cannot|can't|could not|failed to|unable to|error(?: while| when)?) [^:\"{\[]{1,90}"
    r"|[\w ]{1,30} failed|[\w ]{1,40} returned error diags|Error): ",
)
_GO_DIAGNOSTICS = re.compile(r"\[\{[01] (.*) \[(?:\{[^\[\]]*\})?\]\}\]$")
_TRANSPORT = re.compile(
    r"https response error |(?:Request ?ID|request id|HostID): [^,\s]*,? ?|api error |\btf[A-Z]\w+=\S+ ?"
)
_LONGEST_MESSAGE = 32_000
_SHORTEST_CAUSE = 30
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_QUOTED = re.compile(r"""["'`(\[]([^"'`()\[\]\s]{2,200})["'`)\]]""")


def tidy(message: str) -> str:
    return " ".join(_NOISE.sub("", message[:_LONGEST_MESSAGE]).split())


def phase_of(message: str) -> str:
    found = _PHASE.match(message)
    return "" if not found else "delete" if found[1] == "destroy" else found[1]


def innermost_cause(message: str) -> str:
    """Peel off the layers of "cannot ...:" that each caller adds, as long as enough is left to understand."""
    cause = message
    while True:
        if diagnostics := _GO_DIAGNOSTICS.match(cause):
            cause = diagnostics[1].replace(" []} {0 ", "; ")
        elif (wrapper := _WRAPPER.match(cause)) and (
            len(cause) - wrapper.end() >= _SHORTEST_CAUSE or _PHASE.match(cause)
        ):
            cause = cause[wrapper.end() :]
        elif cause.startswith("Instance cannot be destroyed"):
            return "Instance cannot be destroyed"  # the rest advises what an upjet user cannot do
        elif " Error: " in cause and ("Initializing" in cause or "Importing from" in cause):
            cause = cause.partition(" Error: ")[2]
        else:
            return _TRANSPORT.sub("", cause).removesuffix(": exit status 1").strip(": ") or message


def captured_fields(captured: str, root: Attribute) -> list[AttrPath]:
    """A flat key, a Go field path, or the Framework's list of `AttributeName("a").ElementKeyInt(0)` paths."""
    keys = [captured.replace("[", ".").replace("]", "").replace(" ", "_")] if captured else []
    if "AttributeName(" in captured:
        keys = [".".join(re.findall(r'AttributeName\("(\w+)"\)', each)) for each in captured.split(", ")]
    return list(dict.fromkeys(flat_key_path(key.removeprefix("spec.forProvider."), root) for key in keys if key))


def fields_named(cause: str, spec: JsonMap, root: Attribute) -> list[AttrPath]:
    """The spec's fields that the message mentions by name or, failing that, by value."""
    quoted = set(_QUOTED.findall(cause))
    words = _WORD.findall(cause)
    # A plain word such as "name" is a field only when the message marks it as one.
    marked = {word for phrase in quoted for word in _WORD.findall(phrase)}
    marked.update(
        re.findall(r"(?i)\b(?:argument|attribute|field|parameter|property|expected|invalid|for) (\w+)", cause)
    )
    mentioned = [fold(word) for word in words if word in marked or "_" in word or not word[1:].islower()]
    runs = {fold("".join(words[start : start + size])) for size in (2, 3, 4) for start in range(len(words))}
    by_name: dict[AttrPath, int] = {}
    by_value = []
    for path, value in leaves(spec):
        for depth, step in enumerate(path):
            if type(step) is str and not isinstance(step, Key):
                if fold(step) in mentioned:
                    by_name.setdefault(path[: depth + 1], mentioned.index(fold(step)))
                elif "_" in step and fold(step) in runs:
                    by_name.setdefault(path[: depth + 1], len(mentioned))
        is_label = names(path)[0] in (*ROLES.labels, *ROLES.placement)
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str) and not is_label and (item in quoted or (len(item) > 7 and item in cause)):
                by_value.append(path)
    deepest = [path for path in by_name if not any(other[: len(path)] == path != other for other in by_name)]
    found = sorted(deepest, key=by_name.__getitem__) or list(dict.fromkeys(by_value))
    # A field that the spec lacks, or a spec that is not in the evidence.
    absent = [word for word in words if word in marked and (root.member(word) is not UNKNOWN or "_" in word.strip("_"))]
    absent += re.findall(r"spec\.forProvider\.(\w+)", cause)
    guessed: list[AttrPath] = [(root.member(word).name or snake(word),) for word in absent if not word.isupper()]
    return found or list(dict.fromkeys(guessed))[:3]

"""The two kinds of diff that providers log: upjet's Go-syntax instanceDiff, and go-cmp's."""

from msgspec.structs import replace

from tfcheck.model.activity import LoggedChange
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.regex import regex

_MOST_CHANGES = 200
_VALUE = rf'(?:"({GO_STRING})"|([^\s",{{}}]*+))'
_ATTRIBUTE = regex(
    rf'(?:"({GO_STRING})"|(?<![\w.#%-])([\w.#%-]++)): ?[*&]?(?:terraform\.ResourceAttrDiff)?'
    rf'\{{ ?Old:(?: (?="))?{_VALUE},? ?New:(?: (?="))?{_VALUE}(?=[\s,}}])'
    rf'((?:"{GO_STRING}"|interface \{{\}}|[^"{{}}])*+)'
)
"""As Go prints it, or as someone has shortened it."""
_MEMBER = regex(r"[^~]*?\.\d{4,20}\.")
"""The start of the keys of a set's member, which stands under its hash."""
_QUOTED = regex(f'"{GO_STRING}"')
_CMP_LINE = regex(r'([-+ ]?)\s*(?:("[^"]*"|\w+):\s*)?(.*)')
_CMP_WRAPPING = regex(r"^[&*]|^\(?[*&]?\w+\)?\((?=.*\)$)|(?<=[\w\"])\)$")


def parse_instance_diff(diff: str) -> list[LoggedChange]:
    changes, invisible, zeros = [], [], []
    for found in _ATTRIBUTE.finditer(diff):
        flags = _QUOTED.sub("", found[7]).replace(" ", "")
        key, old, new = (go_unquote(found[group] or found[group + 1] or "") for group in (1, 3, 5))
        removed, computed = "NewRemoved:true" in flags, "NewComputed:true" in flags
        change = LoggedChange(
            key, old, None if removed else new, "RequiresNew:true" in flags, "Sensitive:true" in flags, computed
        )
        if old != new and not computed:
            changes.append(change)
        elif computed or removed:
            zeros += [change] if removed and old else []
            invisible.append(replace(change, new="(known after apply)" if computed else "(removed)"))
    members = tuple({start[0] for change in changes if (start := _MEMBER.match(change.key))})
    changes += [change for change in zeros if change.key.startswith(members)]
    if "InstanceDiff{" in diff and "Destroy:" not in diff and not diff.rstrip().endswith("}}"):
        invisible = []  # the line is cut short, and the cause may be in the rest
    # Unchanged members of a changed set are listed too. A value that is only to be computed again comes along with
    # most changes, and is the cause only when there is no other.
    return sorted(changes or invisible, key=lambda change: change.key)[:_MOST_CHANGES]


def parse_go_cmp(diff: str) -> list[LoggedChange]:
    sides: dict[str, dict[str, str | None]] = {}
    enclosing: list[str] = []
    for line in diff.replace("\xa0", " ").splitlines():
        found = _CMP_LINE.fullmatch(line.rstrip())
        if found is None:
            continue
        sign, name, value = found[1].strip(), (found[2] or "").strip('"'), found[3].rstrip(",")
        key = ".".join(filter(None, (*enclosing, name)))
        if sign and key and not value.endswith("{") and value not in ("}", ""):
            value = _CMP_WRAPPING.sub("", value)
            sides.setdefault(key, {})[sign] = None if value == "nil" else go_unquote(value.strip('"'))
        if value.endswith("{"):
            enclosing.append(name)
        elif value.startswith("}") and enclosing:
            enclosing.pop()
    changes = [LoggedChange(key, side.get("-"), side.get("+")) for key, side in sides.items()]
    return [change for change in changes if change.old != change.new][:_MOST_CHANGES]

"""Put the pieces of one object together."""

from tfcheck.model.fragment import Fragment
from tfcheck.model.values import JsonMap, instant, mapping, mappings, text

MOST_CANDIDATES = 100
"""Among more resources than this, to be the only one that fits is chance."""


def joined(fragments: list[Fragment]) -> list[Fragment]:
    """The fragments, with those that follow each other in a file as one unless they contradict each other."""
    wholes: list[Fragment] = []
    order = {source: position for position, source in enumerate(dict.fromkeys(each.source for each in fragments))}
    for piece in sorted(fragments, key=lambda each: (order[each.source], each.line)):
        last = wholes[-1] if wholes else None
        if last and last.source == piece.source and _continues(last, piece):
            last.target, last.body = last.target.completed_by(piece.target), merged(last.body, piece.body)
            last.events += piece.events
            last.errors += piece.errors
            last.described |= piece.described
        else:
            wholes.append(piece)
    return wholes


def _continues(last: Fragment, piece: Fragment) -> bool:
    if last.target.name != piece.target.name or not last.target.may_be_of_kind(piece.target):
        return False
    if len(last.errors) >= MOST_CANDIDATES or piece.errors:
        return False  # each bare error is judged by itself
    differs = any(_contradicts(one, other) for one in last.conditions for other in piece.conditions)
    return not differs and not last.errors and not (piece.body and (last.events or "spec" in piece.body))


def _contradicts(one: JsonMap, other: JsonMap) -> bool:
    """Whether two conditions of one type differ. A text that parses badly may give one twice, once cut short."""
    pairs = (("".join(text(each.get(key)).lower().split()) for each in (one, other)) for key in one.keys() & other)
    return one.get("type") == other.get("type") and not all(a.startswith(b) or b.startswith(a) for a, b in pairs)


def merged(own: JsonMap, other: JsonMap) -> JsonMap:
    """What the object has, and what only the fragment has."""
    body = {**other, **{name: value for name, value in own.items() if value}}
    for section in ("metadata", "spec", "status"):
        stated = {name: value for name, value in mapping(own.get(section)).items() if value is not None}
        if section in other:
            body[section] = {**mapping(other[section]), **stated}
    conditions: dict[str, JsonMap] = {}
    for part in (own, other):
        for condition in mappings(mapping(part.get("status")).get("conditions")):
            kept = conditions.setdefault(text(condition.get("type")), condition)
            if _supersedes(condition, kept):
                conditions[text(condition.get("type"))] = condition
    if conditions:
        body["status"] = {**body["status"], "conditions": list(conditions.values())}
    return body


def _supersedes(one: JsonMap, other: JsonMap) -> bool:
    """Whether it is the later condition or, with no times to go by, the one that tells of trouble."""
    times = instant(one.get("lastTransitionTime")), instant(other.get("lastTransitionTime"))
    if times[0] and times[1] and times[0] != times[1]:
        return times[0] > times[1]
    troubles = [(status_of(each) != "True", bool(each.get("message"))) for each in (one, other)]
    return troubles[0] > troubles[1]


def status_of(condition: JsonMap) -> str:
    return text(condition.get("status")).capitalize()

"""Whether a changed value updates the resource or replaces it."""

from tfcheck.knowledge.documents import dump, needs_new_table, parse_document
from tfcheck.model.facts import Attribute, ChangeEffect
from tfcheck.model.paths import parse_path, value_at
from tfcheck.model.plan import Effect
from tfcheck.model.values import Json, JsonMap, is_unset, sequence, text, version_key

PLANNED = {ChangeEffect.REPLACE: Effect.REPLACE, ChangeEffect.UPDATE: Effect.UPDATE}
"""The effects that decide a plan."""


def effect_of(attribute: Attribute, wanted: Json, actual: Json, arguments: JsonMap, root: Attribute) -> Effect:
    """What this change does. `wanted` is None for an argument that is being unset, even if it has a default."""
    if attribute.replace_when is not None:
        replaces = any(_matches(when, attribute, wanted, actual, arguments, root) for when in attribute.replace_when)
        return Effect.REPLACE if replaces else Effect.UPDATE
    if attribute.change_effect is not ChangeEffect.CONDITIONAL:
        return PLANNED.get(attribute.change_effect) or PLANNED.get(attribute.described_effect, Effect.UNKNOWN)
    probed = _probed_effect(attribute, attribute.default if wanted is None else wanted, actual)
    return PLANNED.get(probed, Effect.UNKNOWN)


def suppression(attribute: Attribute, wanted: Json, actual: Json, arguments: JsonMap, root: Attribute) -> str | None:
    """Why the provider drops this difference, if it does."""
    if attribute.write_only:
        return "write-only arguments are never kept in the state"
    if actual in attribute.ignored_from:
        return "the provider takes this imported value to match any other"
    if actual in attribute.api_defaults and is_unset(wanted):
        return "the provider knows this value as the API's default"
    if attribute.ignored:
        applies = {"always": True, "when-unset": is_unset(wanted), "when-state-empty": is_unset(actual)}
        applies["when-decreased"] = "decrease" in _directions(wanted, actual)
        if applies[attribute.ignored] and others_match(attribute.ignored_with, arguments, root):
            return "the provider suppresses this difference"
    if attribute.unset_effect is ChangeEffect.SUPPRESSED and attribute.default is None and is_unset(wanted):
        return "the provider keeps the value when the argument is left out"
    return None


def others_match(terms: JsonMap, arguments: JsonMap, root: Attribute) -> bool:
    return all(_is_one_of(_argument(dotted, arguments, root), values) for dotted, values in terms.items())


def _argument(dotted: str, arguments: JsonMap, root: Attribute) -> Json:
    path = parse_path(dotted)
    value = value_at(arguments, path)
    for name in dotted.split("."):
        root = root.member(name)
    return root.default if value is None else value


def _is_one_of(value: Json, choices: list[Json]) -> bool:
    if is_unset(value):
        return "" in choices or any(choice is False for choice in choices)
    if value is False and "" in choices:
        return True
    spellings = {text(choice).lower() for choice in choices}
    return ("*" in spellings and value is not False) or any(text(item).lower() in spellings for item in sequence(value))


def _matches(
    when: JsonMap, attribute: Attribute, wanted: Json, actual: Json, arguments: JsonMap, root: Attribute
) -> bool:
    value = attribute.default if wanted is None else wanted

    def goes_to(choices: list[Json]) -> bool:
        return _is_one_of(value, choices) or _is_one_of(wanted, choices)

    return (
        ("from" not in when or _is_one_of(actual, when["from"]))
        and ("to" not in when or goes_to(when["to"]))
        and not ("except_from" in when and _is_one_of(actual, when["except_from"]))
        and not ("except_to" in when and goes_to(when["except_to"]))
        and ("direction" not in when or _goes(when["direction"], value, actual))
        and others_match(when.get("with", {}), arguments, root)
        and not ("without" in when and others_match(when["without"], arguments, root))
    )


def _goes(direction: str, wanted: Json, actual: Json) -> bool:
    if direction == "leave-range":
        return not _covers(text(wanted), text(actual))
    if direction == "break-columns":
        return not is_unset(wanted) and needs_new_table(parse_document(text(wanted)), parse_document(text(actual)))
    return direction in _directions(wanted, actual)


def _covers(wanted: str, actual: str) -> bool:
    from ipaddress import ip_network

    try:
        new, old = ip_network(wanted, strict=False), ip_network(actual, strict=False)
    except ValueError:
        return True  # as the provider has it
    return old[0] in new and old[-1] in new


def _directions(wanted: Json, actual: Json) -> set[str]:
    found = {"set" if is_unset(actual) else "unset" if is_unset(wanted) else "change"}
    if isinstance(wanted, list | dict) or isinstance(actual, list | dict):
        new, old = (list(value) if isinstance(value, dict) else sequence(value) for value in (wanted, actual))
        new_items, old_items = set(map(dump, new)), set(map(dump, old))
        if any(isinstance(item, dict) for item in new + old):
            added, removed = len(new) > len(old), len(new) < len(old)
        else:
            added, removed = bool(new_items - old_items), bool(old_items - new_items)
        none_kept = bool(old) and new_items.isdisjoint(old_items)
        events = {"add-item": added, "remove-item": removed, "remove-all": none_kept}
        return found | {name for name, happened in events.items() if happened}
    new_size, old_size = version_key(text(wanted)), version_key(text(actual))
    if new_size and old_size and new_size != old_size:
        found.add("increase" if new_size > old_size else "decrease")
    return found


def _probed_effect(attribute: Attribute, wanted: Json, actual: Json) -> ChangeEffect:
    """The effect of the probe that this change resembles."""
    probes = attribute.probes
    if probes is None:
        return ChangeEffect.UNKNOWN
    if is_unset(actual):
        return probes.on_set
    if is_unset(wanted):
        return probes.on_unset
    if attribute.kind == "bool":
        return probes.b_to_a if text(actual) == "true" else probes.a_to_b
    if attribute.kind == "number":
        return probes.b_to_a if "decrease" in _directions(wanted, actual) else probes.a_to_b
    if probes.a_to_b is probes.b_to_a or (actual, wanted) == attribute.enum[:2]:
        return probes.a_to_b
    return probes.b_to_a if (wanted, actual) == attribute.enum[:2] else ChangeEffect.UNKNOWN

"""Count repeated operations, and read the diffs that the provider logged."""

import re

from tfcheck.knowledge.conventions import conventional_equivalence
from tfcheck.knowledge.equivalence import loops_by
from tfcheck.model.activity import CREATED, UPDATED, LoggedDiff, Repeats, Tally, Trail
from tfcheck.model.case import Case
from tfcheck.model.go_text import flat_key_path
from tfcheck.model.paths import AttrPath, names, value_at
from tfcheck.model.plan import CHANGES, Difference, Effect
from tfcheck.model.values import Json, integer, sequence, text
from tfcheck.plan.effects import others_match
from tfcheck.plan.inside import places_that_differ
from tfcheck.plan.predict import plan_of

_HALF_MADE = re.compile(r"(?i)(?:after creat\w+|(?:was|been) created)[^:]{0,40}\bid:? \W?([\w-]{8,})")
"""A create that fails after the object was made leaves one behind on each try."""
_SPARE_REVISIONS = 50
_LONGEST_POLL = 15 * 60


def count_repeats(case: Case) -> None:
    case.updates = _repeats(case, UPDATED, [(trail.source, trail.updates) for trail in case.trails])
    case.creates = _repeats(case, CREATED, [(trail.source, trail.creates) for trail in case.trails])
    ids = [identifier for trail in case.trails for identifier in trail.created_ids]
    ids += [event.external_name for event in case.events if event.reason == CREATED and event.external_name]
    ids += [found for event in case.events if event.warning for found in _HALF_MADE.findall(event.message)]
    for identifier in ids:
        if not any(identifier in known or known in identifier for known in case.created_ids):
            case.created_ids.append(identifier)


def count_revisions(case: Case) -> None:
    """Some objects count their own updates."""
    resource = case.resource
    revisions = integer(case.observed.get(case.facts.update_counter)) if case.facts.update_counter else 0
    if (
        resource
        and resource.created_here
        and revisions > max(case.updates.times, resource.generation + _SPARE_REVISIONS)
    ):
        case.updates = Repeats(revisions, None, resource.source)


def _repeats(case: Case, reason: str, tallies: list[tuple[str, Tally]]) -> Repeats:
    """Only what still goes on at the time of the capture."""
    found = [Repeats()]
    for source, tally in tallies:
        quiet = (case.captured or 0) - (tally.last or case.captured or 0)
        if tally.count and not _has_stopped(tally.count, tally.span, quiet):
            found.append(Repeats(tally.count, tally.span, source))
    for event in case.events:
        quiet = event.age if event.age is not None else (case.captured or 0) - (event.last or case.captured or 0)
        if event.reason == reason and not _has_stopped(event.count, event.span, quiet):
            found.append(Repeats(event.count, event.span, event.source))
    singles = [event for event in case.events if event.reason == reason and event.count == 1 and event.last]
    if len(times := {event.last or 0 for event in singles}) > 1:
        found.append(Repeats(len(times), max(times) - min(times), singles[0].source))
    return max(found, key=lambda repeats: repeats.times)


def _has_stopped(count: int, span: float | None, quiet_for: float) -> bool:
    return quiet_for > max(_LONGEST_POLL, 3 * (span or 0) / max(count - 1, 1))


def read_logged_diffs(case: Case) -> None:
    """Take the latest diff that still stands into the plan: it is the provider's own."""
    standing = [(trail, diff) for trail in case.trails for diff in trail.diffs if _stands(case, trail, diff)]
    if not standing:
        return
    trail, diff = max(standing, key=lambda pair: (pair[1].returns > 0, pair[1].seen.last or 0, pair[1].seen.line))
    differences = [each for each in _differences(case, diff) if _is_still_wanted(case, each)]
    if not diff.changes:
        case.logged_diff, case.logged_source = diff, trail.source
    elif differences and not case.workdir:
        case.logged, case.logged_diff, case.logged_source = differences, diff, trail.source
        roots = {difference.path[0] for difference in differences}
        rest = [each for each in case.plan.differences if each.path[0] not in roots] if case.plan else []
        case.plan = plan_of(rest + differences, guarded=True)


def _stands(case: Case, trail: Trail, diff: LoggedDiff) -> bool:
    seen = diff.seen
    is_create = bool(diff.changes) and not diff.from_go_cmp and all(change.old in ("", "0") for change in diff.changes)
    exists = bool(case.observed.get("id")) or trail.updates.count > 0 or any(e.phase == "update" for e in trail.errors)
    if is_create and ((trail.creates.count and trail.creates.is_after(seen)) or not (exists or seen.count > 1)):
        return False
    if seen.last and _has_stopped(seen.count, seen.span, (case.captured or 0) - seen.last):
        return False
    if not trail.up_to_date.count or not trail.up_to_date.is_after(seen):
        return True
    # Some providers call an object up to date while it is being modified, in between the turns of a loop.
    pause = (trail.up_to_date.last or 0) - (seen.last or 0)
    return diff.returns > 1 and pause <= 2 * (seen.span or 0) / diff.returns


def _differences(case: Case, diff: LoggedDiff) -> list[Difference]:
    """A changed member of a set is logged as one removed and one added, which are paired here."""
    sides: dict[AttrPath, tuple[list[str], list[str]]] = {}
    forcing, sizes = set(), set()
    for change in diff.changes:
        path = flat_key_path(change.key, case.facts.root)
        is_size = change.key.endswith((".#", ".%"))
        if is_size and any(o.key.startswith(change.key[:-1]) and o is not change for o in diff.changes):
            path = path if change.requires_new else ()
        if path and names(path)[0] not in ("tags_all", "terraform_labels", "effective_labels", "timeouts"):
            old, new = sides.setdefault(path, ([], []))
            old += [change.old] if change.old else []
            new += [change.new] if change.new else []
            forcing |= {path} if change.requires_new else set()
            sizes |= {path} if is_size else set()
    found = []
    for path, (old, new) in sides.items():
        if sorted(old) == sorted(new) or ({*old, *new} <= {"0", "false"} and len(sides) > 1):
            continue
        wanted, actual = (values[0] if len(values) == 1 else values or None for values in (new, old))
        if path in sizes:
            wanted, actual = _as_size(wanted), None if actual == "0" else _as_size(actual)
        if diff.from_go_cmp and actual is None:
            actual = value_at(case.observed, path)
        effect = Effect.REPLACE if path in forcing else Effect.UPDATE
        found.append(Difference(path, wanted, actual, effect, case.facts.at(path), attested=True))
        if isinstance(wanted, str) and isinstance(actual, str):
            found[-1] = found[-1]._replace(inside=places_that_differ(wanted, actual, ()))
    return found


def _as_size(count: Json) -> Json:
    return f"(size {count})" if isinstance(count, str) and count.isdigit() else count


def _is_still_wanted(case: Case, logged: Difference) -> bool:
    """False when the spec has since been changed to what the cloud has."""
    now = text(value_at(case.spec, logged.path))
    return not now or now == logged.wanted or now != logged.actual


def never_settling(case: Case) -> list[Difference]:
    """The differences that are known to come back after every update."""
    found = [each for each in (case.plan.differences if case.plan else ()) if _is_known_loop(each)]
    if case.facts.loops_when_set:
        for name, wanted in case.spec.items():
            attribute = case.facts.root.member(name)
            if attribute.loop == "set" and others_match(attribute.loop_with, case.spec, case.facts.root):
                found.append(Difference((name,), wanted, case.observed.get(name), Effect.UPDATE, attribute))
    return found


def _is_known_loop(difference: Difference) -> bool:
    attribute, wanted, actual = difference.attribute, difference.wanted, difference.actual
    if difference.effect is Effect.IGNORED or (difference.effect not in CHANGES and not difference.guessed):
        return False
    if attribute.loop == "unordered":
        return sorted(map(text, sequence(wanted))) == sorted(map(text, sequence(actual)))
    if not (isinstance(wanted, str) and isinstance(actual, str)):
        return False
    if attribute.loop and loops_by(attribute.loop, wanted, actual):
        return True
    # The provider logged a diff between two spellings of one value, so no update can close it.
    respelled = difference.attested and difference.effect is Effect.UPDATE
    name = names(difference.path)[-1]
    return respelled and (
        loops_by("revision-suffix", wanted, actual) or conventional_equivalence(name, wanted, actual, False) is not None
    )

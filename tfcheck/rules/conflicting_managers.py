from collections.abc import Hashable, Iterator
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.analyses.cadence import updates
from tfcheck.analyses.creations import creates
from tfcheck.analyses.logged import logged_differences
from tfcheck.analyses.loops import is_looping
from tfcheck.analyses.plans import changes, doubts
from tfcheck.analyses.references import references
from tfcheck.knowledge.roles import ROLES
from tfcheck.knowledge.schema_registry import kind_subject
from tfcheck.model.paths import AttrPath, Key, camel
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import JsonMap, is_unset, sequence, text
from tfcheck.remedies import edits, patches
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import fields, repeat_clues
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.snapshot import Snapshot

_MOST_LINKED = 20


class _Rival(Struct, frozen=True):
    """Two resources that manage one thing, the first through an inline argument."""

    inline: Case
    path: AttrPath
    separate: Case
    item: str


@rule(
    "conflicting-managers",
    Severity.ERROR,
    explains=("update-loop",),
    outranks=("drift", "update-not-applied", "duplicate-created", "external-resource-missing"),
)
def conflicting_managers(case: Case) -> Iterator[Diagnosis]:
    """Two mechanisms both manage one field.

    What it means:
    Each undoes the other's change on every poll, so the setting keeps changing while all conditions stay True.

    Why it happens:
    An inline list, such as a role's policies or a network's subnets, is exclusive, and removes what a separate
    attachment resource adds. Or an autoscaler or a tagging policy changes a value that the spec pins.

    What to do:
    Use one mechanism. Remove the inline list and keep late initialisation from refilling it, or move a scaled value to
    initProvider.

    When it is wrong:
    An inline list that already holds everything the other resources add causes no conflict.
    """
    if case.deleting:
        return
    if rivals := case[_undone_by_it] or case.snapshot[_undone].get(case.position):
        yield replace(_diagnosis(case, rivals), related=[e for rival in rivals for e in (rival.inline, rival.separate)])
    elif case[is_looping]:
        yield from _contested(case)


def _diagnosis(case: Case, rivals: list[_Rival]) -> Diagnosis:
    first = rivals[0]
    field = camel(str(first.path[0]))
    separate = listed(rival.separate.identity.label for rival in rivals)
    clues = [
        Clue(
            rival.inline.source,
            f"{field} lacks {rival.item or 'what is managed'}, from {rival.separate.identity.label}",
        )
        for rival in rivals
    ]
    if first.inline is not case:
        owner = first.inline.identity.label
        remedy = Remedy(
            "review", f"Remove {field} from {owner}. Or list this resource there, then orphan and delete it."
        )
        return Diagnosis(
            f"{owner} sets {field}, which keeps undoing this resource",
            clues=clues,
            remedies=[remedy],
            accounts_for=[Signal.REPEATED_CREATES, Signal.REPEATED_UPDATES, *case[changes]],
        )
    paths = list(dict.fromkeys(rival.path for rival in rivals))
    removal = patches.remove(case, paths)
    summary = f"Use only separate resources: remove {fields(case, paths)}"
    return Diagnosis(
        f"{fields(case, paths)} is exclusive, so it keeps undoing {separate}",
        confirmed=case[is_looping],
        clues=[*clues, *repeat_clues(case)],
        paths=paths,
        accounts_for=[Signal.REPEATED_UPDATES],
        remedies=[
            edits.edit_without_late_init(case, summary, removal),
            Remedy("review", "Or list everything inline, and orphan the separate resources before deleting them."),
        ],
    )


def _contested(case: Case) -> Iterator[Diagnosis]:
    suspects = case[logged_differences] or case[changes] or case[doubts]
    scaled = [each for each in suspects if each.attribute.contested]
    tagged = [each for each in suspects if isinstance(each.path[-1], Key) and each.wanted is None]
    if scaled:
        paths = [each.path for each in scaled]
        summary, operations = f"Remove {fields(case, paths)}", patches.remove(case, paths)
        if edits.init_provider_frees(case):
            summary = f"Move {fields(case, paths)} to initProvider"
            operations = patches.move_to_init_provider(case, paths) if all(len(path) == 1 for path in paths) else None
        yield Diagnosis(
            f"{scaled[0].attribute.contested} changes {fields(case, paths)}, and Crossplane keeps reverting it",
            clues=repeat_clues(case),
            differences=scaled,
            accounts_for=[Signal.REPEATED_UPDATES],
            remedies=[edits.edit_without_late_init(case, summary, operations)],
        )
    elif tagged and len(tagged) == len(suspects):
        yield Diagnosis(
            f"something else adds {fields(case, tagged)}, and Crossplane keeps removing it",
            clues=repeat_clues(case),
            differences=tagged,
            accounts_for=[Signal.REPEATED_UPDATES],
            remedies=[edits.edit(case, "safe", "Add the same keys to the spec.", patches.revert(case, tagged))],
        )


def _undone(snapshot: Snapshot) -> dict[int, list[_Rival]]:
    """The rivalries, by the position of the separate resource."""
    found: dict[int, list[_Rival]] = {}
    for rival in (rival for case in snapshot.cases for rival in snapshot.or_nothing(itemgetter(_undone_by_it), case)):
        found.setdefault(rival.separate.position, []).append(rival)
    return found


def _undone_by_it(case: Case) -> list[_Rival]:
    if case.resource is None or not case.allows("Update"):
        return []
    known = [
        _Rival(case, (name,), other, text(other.spec.get(fact.get("item", ""))))
        for name, inline in (case.spec.items() if case.facts.has_rivals else ())
        for fact in (case.facts.root.member(name).rivals if inline is not None else ())
        for other in _naming(case, fact)
        if _fights(case, name, fact, other)
    ]
    return known or (list(_unlisted_rivals(case)) if (case.events or case.logs) and case[is_looping] else [])


def _unlisted_rivals(case: Case) -> Iterator[_Rival]:
    """The rivals that no fact lists: each names both an extra item of a looping list and the list's owner."""
    for change in case[changes]:
        extras = [e for e in change.actual if e not in sequence(change.wanted)] if type(change.actual) is list else []
        for other in _naming(case, {})[:_MOST_LINKED] if extras else ():
            if item := next((value for value in other.spec.values() if type(value) is str and value in extras), None):
                yield _Rival(case, change.path, other, item)


def _named_by(case: Case) -> Iterator[Hashable]:
    """What a resource's arguments name: as such, and with its type and the argument."""
    if case.resource is None or not case.allows("Create"):
        return
    values = [(name, each) for name, value in case.spec.items() for each in sequence(value) if type(each) is str]
    values += [(str(reference.path[0]), name) for reference in case[references] for name in reference.names]
    for name, value in values:
        yield value.lower()
        yield from (
            (subject, name, value.lower()) for subject in (case.facts.terraform_type, kind_subject(case.identity))
        )


def _naming(case: Case, fact: JsonMap) -> list[Case]:
    """The other resources that name this one."""
    keys = [(fact["type"], fact["link"], name) if fact else name for name in sorted(_names_of(case, fact) - {""})]
    found = (other for key in keys for other in case.snapshot.having(_named_by, key))
    return [other for other in dict.fromkeys(found) if other.position != case.position]


def _names_of(case: Case, fact: JsonMap) -> set[str]:
    if "own_link" in fact:
        return {text(case.spec.get(fact["own_link"]) or case.observed.get(fact["own_link"])).lower()}
    own = [view.get(name) for view in (case.spec, case.observed) for name in ("id", "arn", "name", "url", "object_id")]
    return {text(value).lower() for value in (*own, case.identity.name, case.external_name)}


def _fights(case: Case, name: str, fact: JsonMap, other: Case) -> bool:
    same = (*ROLES.placement, *ROLES.containers, *fact.get("equal", ()))
    if any(case.spec.get(key) != other.spec.get(key) for key in same if key in case.spec and key in other.spec):
        return False
    if not all(other.spec.get(key) in values for key, values in fact.get("when", {}).items()):
        return False
    inline = case.spec[name]
    if "item" in fact and not is_unset(item := other.spec.get(fact["item"])):
        return not all(text(each).lower() in str(inline).lower() for each in sequence(item))
    # With no one item to look for, the inline list may already hold what the other resource adds.
    is_unsettled = any(each.path[0] == name for each in (*case[changes], *case[doubts]))
    return is_unsettled or not case.observed or max(case[updates].times, other[creates].times, other[updates].times) > 2

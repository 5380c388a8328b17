from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import chain, islice
from operator import itemgetter
from typing import TypeAlias

from tfcheck.analyses.claims import given_name, is_name_unique, may_write, place_of, scope_of, value_or_reference
from tfcheck.analyses.failures import failing_with
from tfcheck.analyses.naming import has_assigned_id
from tfcheck.analyses.plans import changes
from tfcheck.knowledge.roles import ROLES
from tfcheck.knowledge.schema_registry import kind_subject
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import value_at
from tfcheck.model.phrases import agree, listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import JsonMap, is_redacted, mapping, text
from tfcheck.preview.doubts import edit_of, is_new, name_rivals
from tfcheck.remedies.deletion import release
from tfcheck.remedies.policies import deletes_the_object
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import repeat_clues
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.snapshot import Snapshot

_Claimants: TypeAlias = dict[Hashable, dict[str, list[Case]]]
"""By claim, and then by the id of their object."""

_MOST_LISTED, _MOST_NAMED = 20, 3
_SHORTEST_UNIQUE_ID = 16

_LEAVE_IT_OUT = Remedy(
    "safe",
    (
        "Point the manifest at another external resource. To move this one, first make its current managed resource "
        "observe-only."
    ),
)


@rule(
    "duplicate-owner",
    Severity.ERROR,
    explains=("update-loop", "update-not-applied", "already-exists", "drift"),
)
def duplicate_owner(case: Case) -> Iterator[Diagnosis]:
    """Two managed resources manage one external resource.

    What it means:
    They overwrite each other wherever their specs differ, and deleting either one deletes the external resource for
    both.

    Why it happens:
    A manifest was copied with its external name, a resource was renamed or moved to a namespace while the old one
    stayed, or two compositions derive the same name.

    What to do:
    Keep one. Make the other observe-only first, and only then delete it.

    When it is wrong:
    Two ProviderConfigs of the same name in different clusters may point at different accounts.
    """
    by_name = [each for each in case[name_rivals] if is_name_unique(case, each) and not _lets_go(each)]
    if edit_of(case).dropped_by or not (others := list(dict.fromkeys([*_co_owners(case), *by_name]))):
        return
    disputed = [
        e for e in case[changes] if any(value_at(o.spec, e.path) != value_at(case.spec, e.path) for o in others)
    ]
    named = [each[_named] for each in others]
    if len(others) >= _MOST_LISTED - 1:  # the search stopped there, so their number is not known
        named[_MOST_NAMED:] = ["many more"]
    yield Diagnosis(
        f"{listed(named)} {agree(others, 'manages', 'manage')} the same external resource",
        clues=[*(each[_claim] for each in (case, *others)), *repeat_clues(case)],
        remedies=[_LEAVE_IT_OUT if is_new(case) else release(case, others[0])],
        avoid=["Do not delete either one yet: that deletes the external resource that both use."],
        related=others,
        accounts_for=[Signal.REPEATED_UPDATES, *disputed, *failing_with(case, "already-exists")],
    )


def _lets_go(case: Case) -> bool:
    """Whether a previewed change deletes it, and leaves its external resource to another."""
    return bool(edit_of(case).dropped_by and case.resource and not deletes_the_object(case.resource))


def _named(case: Case) -> str:
    return case.identity.label + (f" in {case.identity.namespace}" if case.identity.namespace else "")


def _claim(case: Case) -> Clue:
    """What it claims. Every resource that shares the id cites this, so it is made once."""
    claimed = case.observed.get("id") or case.external_name or case[given_name][1]
    return Clue(case.source, f"{_named(case)} names {claimed or 'the same object by its arguments'}")


def _co_owners(case: Case) -> list[Case]:
    """The other resources that claim its external resource. One that has an id meets only that id, or none."""
    snapshot = case.snapshot
    shared = [hint for hint in case[_hints] for e in snapshot.having(_HINTS, hint)[:2] if e.position != case.position]
    if not shared:
        return []
    own, indexes = case[_object_id], [snapshot[_claimants](hint) for hint in dict.fromkeys(shared)]
    found: dict[Case, None] = {}
    for by_id in (index[claim] for claim in case[_claims] for index in indexes if claim in index):
        groups = (by_id.get(own, ()), by_id.get("", ())) if own else by_id.values()
        found |= dict.fromkeys(islice(chain.from_iterable(groups), _MOST_LISTED))
    # A cluster has one resource of a name, so its namesake is from another cluster, and perhaps another account.
    is_global = own.startswith(ROLES.global_ids)
    return [e for e in found if e.position != case.position and (is_global or e.identity.path != case.identity.path)]


def _object_id(case: Case) -> str:
    return next(filter(None, map(text, map(_status(case).get, ROLES.identifiers))), "").lower()


def _status(case: Case) -> JsonMap:
    """The status, for its identifiers alone. upjet spells them as Terraform does, so it need not be aligned."""
    return case.resource.at_provider if case.resource and "id" in case.resource.at_provider else case.observed


def _hints(case: Case) -> list[Hashable]:
    """Cheap keys for its claims.

    Two resources that share a claim share one of these, which cost less to work out. Most share none.
    """
    resource, kind = case.resource, case.facts.terraform_type
    if resource is None:
        return []
    hints: list[Hashable] = [(kind, resource.external_name.strip() or case.identity.name)]
    hints += [(kind, known_id)] if (known_id := case[_object_id]) else []
    is_named_by_spec = case.facts.identity or not resource.for_provider.keys().isdisjoint(ROLES.manifest)
    return hints + case[_claims] if is_named_by_spec else hints


_HINTS = itemgetter(_hints)


def _claimants(snapshot: Snapshot) -> Callable[[Hashable], _Claimants]:
    @cache
    def with_hint(hint: Hashable) -> _Claimants:
        found: _Claimants = {}
        for case in snapshot.having(_HINTS, hint):
            for claim in snapshot.or_nothing(itemgetter(_claims), case):
                found.setdefault(claim, {}).setdefault(case[_object_id], []).append(case)
        return found

    return with_hint


def _claims(case: Case) -> list[Hashable]:
    """Keys that two resources share only if they stand for the same object."""
    resource = case.resource
    if resource is None or not may_write(case) or _lets_go(case):
        return []
    kind, name = case.facts.terraform_type or kind_subject(case.identity), resource.external_name.strip()
    if not name and is_new(case) and case.facts.name_argument:
        name = case.identity.name
    naming = tuple(value_or_reference(case, resource, argument) for argument in case.facts.identity)
    known_id = case[_object_id]
    claims: list[Hashable] = [(kind, known_id, naming)] if known_id.startswith(ROLES.global_ids) else []
    place = place_of(case, resource)
    claims += [(place, naming)] if naming and naming[0] else []
    if any(naming) and (not name or naming[0] != name):
        return claims
    if held := next(filter(None, map(resource.for_provider.get, ROLES.manifest)), None):
        target = KubeObject(resource.source, mapping(held)).identity
        claims.append((place, target.group, target.kind, target.namespace, target.name or case.identity.name))
    elif name not in ("", "none") and not is_redacted(name):
        is_id = _status(case).get("id") == name or (is_new(case) and has_assigned_id(case))
        is_assigned = is_id and name != case.identity.name and len(name) >= _SHORTEST_UNIQUE_ID
        claims += [(place, name)] if is_assigned or name.startswith(ROLES.global_ids) else []
        claims.append((place, name, scope_of(case)))
    return claims

"""Which of the objects that carry a resource's tags it may have made.

The tags name its kind, name and ProviderConfig, but no cluster and mostly no namespace. So a match is never proof.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tfcheck.analyses.cloud import differences_from, is_tagged
from tfcheck.analyses.creations import created_ids, is_named_by_user
from tfcheck.model.cloud import Candidate
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.plan import Effect
from tfcheck.model.values import instant, text
from tfcheck.snapshot.case import Case

_CLOCK_SKEW = 300
_LONGEST_CREATE = 3600
"""upjet ends an asynchronous operation after this many seconds."""


class Matches(NamedTuple):
    """Neither holds its own object, another resource's, or one that is older than it is."""

    fitting: Sequence[Candidate] = ()
    unlike: Sequence[Candidate] = ()
    """Made after its last create, or with another immutable value. Improbable, but a spec can be edited."""


def matches(case: Case) -> Matches:
    cloud = case.cloud
    if cloud is None or not cloud.tagged:
        return Matches()
    known = {each.external_name: each for each in cloud.candidates}
    others = [known.get(name) or Candidate(name) for name in cloud.tagged if name not in _own_names(case)]
    possible = [e for e in others if not _is_anothers(case, e) and not _made_before(e, _first_seen(case))]
    unlike = [each for each in possible if _is_too_late(case, each) or _has_other_immutables(case, each)]
    return Matches([each for each in possible if each not in unlike], unlike)


def from_last_create(case: Case) -> list[str]:
    """The external names of those that the latest create may have made."""
    return [each.external_name for each in case[matches].fitting if not _made_before(each, _last_create(case))]


def is_proven_gone(case: Case) -> bool:
    """Whether the external resource that the evidence names is proven not to be there."""
    return case.cloud is not None and case.exists is False and case.cloud.is_conclusive


def is_proven_absent(case: Case) -> bool:
    """Whether it is proven to have no external resource, under any name."""
    cloud = case.cloud
    if cloud is None or not cloud.is_conclusive or cloud.gaps or case.exists or any(case[matches]):
        return False
    return (cloud.tagged is not None and is_tagged(case)) or (is_proven_gone(case) and is_named_by_user(case))


def _own_names(case: Case) -> list[str]:
    return [case.cloud.external_name] if case.cloud and case.exists else []


def _held(case: Case) -> list[Hashable]:
    names = (case.external_name, text(case.recorded.get("id")), *case[created_ids])
    return [(case.facts.terraform_type, name) for name in (*names, *_own_names(case)) if name]


def _is_anothers(case: Case, candidate: Candidate) -> bool:
    holders = case.snapshot.having(_held, (case.facts.terraform_type, candidate.external_name))
    return any(each.position != case.position for each in holders)


def _last_create(case: Case) -> float | None:
    return case.resource.annotated_time(CREATE_PENDING) if case.resource else None


def _first_seen(case: Case) -> float | None:
    """The earliest sign of the resource. One that was restored from a backup is younger than its annotations."""
    born = instant(case.resource.metadata.get("creationTimestamp")) if case.resource else None
    return born and min(born, _last_create(case) or born)


def _made_before(candidate: Candidate, moment: float | None) -> bool:
    return bool(candidate.created and moment and candidate.created < moment - _CLOCK_SKEW)


def _is_too_late(case: Case, candidate: Candidate) -> bool:
    began = _last_create(case)
    return bool(candidate.created and began and candidate.created > began + _LONGEST_CREATE + _CLOCK_SKEW)


def _has_other_immutables(case: Case, candidate: Candidate) -> bool:
    return any(each.effect is Effect.REPLACE for each in differences_from(case, candidate.attributes))

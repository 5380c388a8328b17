"""How many objects a resource has created, and what became of the earlier ones."""

import re

from tfcheck.analyses.cadence import runs
from tfcheck.analyses.failures import failures
from tfcheck.errors.phases import Phase
from tfcheck.model.activity import CREATED, Repeats
from tfcheck.model.kube import CREATE_FAILED
from tfcheck.model.regex import regex
from tfcheck.snapshot.case import Case

_HALF_MADE = regex(r"(?i)(?:after creat\w+|(?:was|been) created)[^:]{0,40}\bid:? \W?([\w-]{8,})")
"""A create that fails after the object was made leaves one behind on each try."""


def creates(case: Case) -> Repeats:
    """The creates with no error between them. One that fails is retried, and is announced each time."""
    if not (case.events or case.logs) or (case.resource and CREATE_FAILED in case.resource.annotations):
        return Repeats()
    if any(each.phase in (Phase.CREATE, Phase.APPLY) and not each.is_transient for each in case[failures]):
        return Repeats()
    if _may_have_retried_unseen(case):
        return Repeats()
    found = runs(case, CREATED, [(log.source, log.creates) for log in case.logs])
    return max((run.repeats for run in found), key=lambda repeats: repeats.times, default=Repeats())


def _may_have_retried_unseen(case: Case) -> bool:
    """Whether its repeated create may be a retry. The CLI client records a failed one only in the pod's log."""
    resource = case.resource
    if resource is None or "AsyncOperation" not in resource.conditions or any(e.creates.count > 1 for e in case.logs):
        return False
    names = {each.external_name for each in case.events} - {"", case.identity.name}
    is_repeated = any(each.reason == CREATED and each.count > 1 for each in case.events)
    return (
        is_repeated and resource.is_true("Ready") and names <= {resource.external_name} and bool(resource.external_name)
    )


def created_ids(case: Case) -> list[str]:
    if not (case.events or case.logs):
        return []
    ids = [identifier for log in case.logs for identifier in log.created_ids]
    ids += [event.external_name for event in case.events if event.reason == CREATED and event.external_name]
    ids += [found for event in case.events if event.warning for found in _HALF_MADE.findall(event.message)]
    # An external name is often the last part of the id.
    by_end = {re.split("[/:]", identifier)[-1]: identifier for identifier in reversed(ids)}
    return [identifier for identifier in dict.fromkeys(ids) if by_end[re.split("[/:]", identifier)[-1]] == identifier]


def vanished_ids(case: Case) -> list[str]:
    """The ids that it had, and then could not find. One that is lost in mid-create was never saved."""
    if not (case.events or case.logs):
        return []
    ids = [identifier for log in case.logs for identifier in log.vanished_ids]
    own = case.external_name
    if own and case[creates].times > 1:
        named = (each for each in case.events if each.external_name not in ("", own, case.identity.name))
        ids += [each.external_name for each in named if each.reason != CREATED]
    return list(dict.fromkeys(ids))


def is_named_by_user(case: Case) -> bool:
    """Whether the external name is chosen rather than assigned, so that a second create cannot duplicate."""
    chosen = case.resource is not None and case.resource.external_name == case.identity.name
    return chosen or bool(case.facts.name_argument)


def was_recreated(case: Case) -> bool:
    """Whether one create replaced an external resource that was gone. Nothing shows that a name was lost."""
    if case[creates].times != 2:
        return False
    resource = case.resource
    has_kept_name = resource is not None and bool(resource.external_name) and case.allows("LateInitialize")
    # A new pod starts a new count of events, and a restart in mid-create is how a name gets lost.
    is_by_one_pod = any(each.reason == CREATED and each.count > 1 for each in case.events)
    is_logged = any(log.creates.count > 1 for log in case.logs)  # a debug log would show the first one vanish
    return bool(case[vanished_ids]) or (has_kept_name and is_by_one_pod and not (is_logged or is_named_by_user(case)))


def keeps_creating(case: Case) -> bool:
    return case[creates].times > 2


def is_never_found(case: Case) -> bool:
    """Whether it may not create, and a reconcile has found nothing. Only `[Observe]` makes that an error."""
    resource = case.resource
    if resource is None or case.allows("Create") or not resource.is_managed or case.recorded.get("id") or case.observed:
        return False
    if resource.paused or resource.deleting or resource.is_behind or case.is_preview or "Ready" in resource.conditions:
        return False
    if resource.policies == {"Observe"}:  # Synced then means that it was found, and the status is still to come
        return False
    return resource.is_true("Synced") or any(each.phase is Phase.UPDATE for each in case[failures])

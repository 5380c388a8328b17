"""Correct the plan by what the provider itself has said about a replacement."""

from tfcheck.model.case import Case, Failure
from tfcheck.model.go_text import go_unquote
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.paths import AttrPath, names, value_at
from tfcheck.model.plan import CHANGES, Difference, Effect, Plan
from tfcheck.model.values import Json, is_unset
from tfcheck.plan.inside import places_that_differ
from tfcheck.plan.predict import plan_of

_UPDATING = ("updating", "modifying", "update ", "modify ")
_CREATING = ("creat", "become ready", "become active", "become available", "provisioning")
_LONGEST_CREATE = 3 * 3600
_UNEDITED_GENERATION = 2
"""Late initialisation alone raises the generation to this."""


def heed_refusals(case: Case) -> None:
    refusals = case.failing_with("prevent-destroy-conflict")
    if not refusals and not case.logged_replace_reason:
        _heed_silence(case)
        return
    has_state = case.workdir is not None and case.workdir.state is not None
    plan = case.plan = case.plan or Plan("update", [], guarded=True)
    named = [(path, failure) for failure in refusals if "field" in failure.captured for path in failure.paths]
    for path, failure in dict(reversed(named)).items():
        _attest(case, plan, path, failure)
    if not has_state and not named and _looks_tainted(case, refusals):
        case.plan = Plan("replace", plan.differences, guarded=True, untainted=plan)
        return
    if (
        not has_state
        and not any(each.effect is Effect.REPLACE for each in plan.differences)
        and case.resource
        and not case.resource.created_here
    ):
        plan.differences += never_filled(case)
    if not any(each.effect in (Effect.REPLACE, Effect.UNKNOWN) for each in plan.differences) and not plan.untainted:
        # The provider's word outranks the catalogue, which may be of another version.
        amend(plan, plan.changes, effect=Effect.UNKNOWN)
    if not has_state or plan.action == "update":
        plan.action = "replace"


def _heed_silence(case: Case) -> None:
    """upjet refuses a replacement at once. If it has seen this spec and is content, the values are one to it."""
    resource, plan = case.resource, case.plan
    if not (resource and plan and plan.forcing and resource.is_upjet and resource.is_true("Synced")):
        return
    if case.will_be_refused or case.is_failing or resource.paused or not case.allows("Update"):
        return
    if resource.conditions["Synced"].observed_generation or 0 < resource.generation <= _UNEDITED_GENERATION:
        reason = "the provider refuses nothing, so it takes these for one value"
        amend(plan, plan.forcing, effect=Effect.EQUIVALENT, guessed=True, reason=reason)
        case.plan = plan_of(plan.differences, plan.guarded)


def failed_create(case: Case) -> Failure | None:
    """Terraform's CLI words a failed create and a failed update alike. Only the first taints."""
    began = case.resource.annotated_time(CREATE_PENDING) if case.resource else None
    for failure in case.failures:
        if failure.phase in ("apply", "create"):
            cause = failure.message.lower().partition("failed: ")[2] or failure.message.lower()
            soon_after = began and failure.time and 0 <= failure.time - began <= _LONGEST_CREATE
            if not any(word in cause[:80] for word in _UPDATING) and (soon_after or any(w in cause for w in _CREATING)):
                return failure
    return None


def never_filled(case: Case) -> list[Difference]:
    """The arguments of an imported resource that the status lacks and that may force replacement."""
    found = []
    for name, wanted in case.spec.items():
        attribute = case.facts.root.member(name)
        if is_unset(wanted) or not is_unset(case.observed.get(name)) or name in ("region", case.facts.name_argument):
            continue
        if attribute.never_read and attribute.verdict == "F":
            found.append(Difference((name,), wanted, None, Effect.REPLACE, attribute))
        elif not case.facts.root.members and len(case.observed.keys() & case.spec.keys()) > 0:
            found.append(Difference((name,), wanted, None, Effect.UNKNOWN, attribute))
    return found


def _looks_tainted(case: Case, refusals: list[Failure]) -> bool:
    if case.logged_replace_reason:
        return case.logged_replace_reason == "tainted"
    by_cli = any(failure.pattern and failure.pattern.name == "prevent-destroy" for failure in refusals)
    return by_cli and case.failed_create is not None


def _attest(case: Case, plan: Plan, path: AttrPath, failure: Failure) -> None:
    attribute, named = case.facts.at(path), names(path)
    related = [each for each in plan.differences if names(each.path)[: len(named)] == named and each.effect in CHANGES]
    if not related:
        old, new = failure.captured.get("old"), failure.captured.get("new")
        is_size = failure.captured["field"].endswith(("#", "%"))
        if old is None or new is None or is_size:
            wanted, actual = value_at(case.spec, path), value_at(case.observed, path)
            if wanted is None and actual is None and not is_size:
                wanted = "(not in the evidence)"
                actual = None if attribute.never_read or (case.resource and not case.resource.created_here) else wanted
            related = [Difference(path, wanted, actual, Effect.REPLACE, attribute)]
        else:
            old, new = go_unquote(old), go_unquote(new)
            related = [Difference(path, new or None, old or None, Effect.REPLACE, attribute)]
            related[0] = related[0]._replace(inside=places_that_differ(new, old, attribute.same))
        plan.differences = [each for each in plan.differences if each.path != path] + related
    amend(plan, related, effect=Effect.REPLACE, attested=True, weak=False)


def amend(plan: Plan, chosen: list[Difference], **fields: Json) -> None:
    ids = set(map(id, chosen))
    for each_plan in filter(None, (plan, plan.untainted)):
        each_plan.differences[:] = [d._replace(**fields) if id(d) in ids else d for d in each_plan.differences]

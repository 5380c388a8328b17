from collections.abc import Iterator

from tfcheck.analyses.candidates import from_last_create, is_proven_absent, matches
from tfcheck.analyses.cloud import is_tagged
from tfcheck.analyses.creations import is_named_by_user
from tfcheck.analyses.failures import failing_with
from tfcheck.analyses.present import has_create_just_begun
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.snapshot.case import Case

_CHECK_ACCOUNT = "Check that your credentials are for the ProviderConfig's account."


@rule("creation-result-unknown", Severity.ERROR)
def creation_result_unknown(case: Case) -> Iterator[Diagnosis]:
    """A create began and its result was never recorded.

    What it means:
    Crossplane cannot tell whether the external resource exists, and stops to avoid a duplicate. It does not retry.

    Why it happens:
    The provider was killed, or could not write to the API server, between calling the cloud and recording the answer.

    What to do:
    Look for the external resource. If it exists, set the external name to it. Then remove the pending annotation.

    When it is wrong:
    A slow create that is still running has the same annotations, but not the error.
    """
    failures, resource = failing_with(case, "creation-result-unknown"), case.resource
    incomplete = resource is not None and resource.create_is_incomplete
    if not failures and not incomplete:
        return
    clues = []
    if resource and incomplete:
        began = resource.annotations[CREATE_PENDING]
        clues.append(Clue(resource.source, f"a create began at {began}, and no result was recorded"))
    if not failures and has_create_just_begun(case):
        wait = Remedy("safe", "Check again in a minute.")
        yield Diagnosis(
            "a create has just begun",
            clues=clues,
            remedies=[wait],
            accounts_for=[Signal.NOT_READY],
            severity=Severity.INFO,
            under_way=True,
        )
        return
    # Without the error the create may still be running, and an object that is absent now may yet appear.
    summary, remedy = _outcome(case, has_stopped=bool(failures))
    yield Diagnosis(
        summary,
        confirmed=bool(failures) or remedy.risk == "safe",
        clues=[*clues, *_cloud_clues(case)],
        failures=failures,
        remedies=[remedy],
        avoid=["Do not just remove the annotation: if the external resource exists, a second one is created."],
        accounts_for=[Signal.NOT_READY],
        severity=None if failures else Severity.WARNING,
    )


def _outcome(case: Case, has_stopped: bool) -> tuple[str, Remedy]:
    cloud, unblock = case.cloud, commands.clear_pending(case)
    named = case.external_name
    last_step = "run this" if unblock else "remove the crossplane.io/external-create-pending annotation"
    if cloud and case.exists and named and named == cloud.external_name:
        is_its_own = cloud.is_conclusive or not is_named_by_user(case)
        summary = "Let Crossplane continue." if is_its_own else f"{_CHECK_ACCOUNT} Then let Crossplane continue."
        remedy = Remedy("safe" if is_its_own else "review", summary, unblock)
        return f"a create was interrupted, but succeeded: the external resource is {named}", remedy
    found = [cloud.external_name] if cloud and case.exists and cloud.external_name else from_last_create(case)
    if len(found) == 1:
        summary = "Check that no other cluster or namespace owns it. Then adopt it, and let Crossplane continue."
        remedy = Remedy("review", summary, commands.clear_pending(case, found[0]))
        return f"a create was interrupted, and may have created {found[0]}", remedy
    if found:
        summary = (
            "Find in the audit log which one was created, if any, and set it as the external name. "
            f"Only then {last_step}."
        )
        return f"a create was interrupted, and {len(found)} external resources could be its result", Remedy(
            "review", summary, unblock
        )
    if has_stopped and is_proven_absent(case):
        return "a create was interrupted, and left no external resource", Remedy(
            "safe", "Let Crossplane continue.", unblock
        )
    look = f"Look for the external resource. If it exists, set its id as the external name. Only then {last_step}."
    summary = "a create was interrupted, so Crossplane cannot tell if the external resource exists"
    return summary, Remedy("review", look, unblock)


def _cloud_clues(case: Case) -> Iterator[Clue]:
    cloud, (fitting, unlike) = case.cloud, case[matches]
    if cloud is None:
        return
    if case.exists is not None:
        yield Clue(
            cloud.source,
            f"the cloud has {cloud.external_name or 'the external resource'}" if case.exists else cloud.reason,
        )
    if fitting:
        yield Clue(cloud.source, f"with this resource's tags: {listed(each.external_name for each in fitting)}")
    if unlike:
        names = listed(each.external_name for each in unlike)
        yield Clue(cloud.source, f"with its tags, but created later or with another immutable value: {names}")
    if cloud.tagged is not None and not (fitting or unlike or case.exists):
        doubt = "" if cloud.is_conclusive else ", but the evidence does not name its account; add its ProviderConfig"
        doubt = doubt if is_tagged(case) else ", but its spec sets none"
        yield Clue(cloud.source, f"no matching external resource has this resource's tags{doubt}")

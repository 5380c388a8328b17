from collections.abc import Iterator

from tfcheck.analyses.creations import created_ids, creates, is_named_by_user, keeps_creating, vanished_ids
from tfcheck.analyses.failures import current
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands, edits, policies
from tfcheck.rules._rule import Diagnosis, Sign, rule
from tfcheck.snapshot.case import Case


@rule("duplicate-created", Severity.ERROR)
def duplicate_created(case: Case) -> Iterator[Diagnosis]:
    """One managed resource created several cloud objects.

    What it means:
    Only the last one is tracked. The others cost money, and nothing will ever delete them.

    Why it happens:
    The id that the cloud assigned was not saved as the external name: the provider restarted in mid-create, the
    policies lack LateInitialize, or a GitOps tool removes the annotation.

    What to do:
    Stop the cause, check that the untracked objects are unused, and delete them by hand.

    When it is wrong:
    If each earlier object was deleted before the next was created, nothing is left over.
    """
    resource, ids = case.resource, case[created_ids]
    tracked = resource.external_name if resource and resource.external_name else ids[-1] if ids else ""
    leaked = [each for each in ids if tracked not in each and each not in tracked] if len(ids) > 1 else []
    leaked = [each for each in leaked if each not in case[vanished_ids]]
    tagged = case.cloud.tagged if case.cloud else None
    if tagged or (tagged is not None and case.exists):
        # The cloud's own list replaces the inference, both ways.
        tracked = (case.cloud.external_name if case.cloud else "") or tracked or tagged[0]
        leaked, ids = [each for each in tagged if each != tracked], tagged
        if not leaked:
            return
    unaccounted = 0 if is_named_by_user(case) else case[creates].times - 1 - len(case[vanished_ids])
    if not leaked and unaccounted < 1:
        return
    source = case.trails[0].source if case.trails else case.events[0].source if case.events else case.source
    remedies = [Remedy("destructive", f"Delete {listed(leaked, 8) or 'the others'} by hand, if unused.")]
    if resource and not case.allows("LateInitialize") and not resource.external_name:
        operations = policies.setting(policies.nearest_supported(resource, resource.policies | {"LateInitialize"}))
        summary = "Add LateInitialize to the policies: the external name is saved through it."
        # It stops further duplicates, and no patch can undo those that there are.
        remedies.insert(0, edits.edit(case, "review", summary, operations)._replace(patch=()))
    else:
        remedies.insert(
            0, Remedy("safe", "Find why the external name was lost: provider restarts, or a tool that strips it.")
        )
    if keeps_creating(case):
        summary = "Pause it, so that it makes no more. Do so between creates: one that is paused half way is lost too."
        remedies.insert(0, Remedy("review", summary, commands.pause(case.identity)))
    if leaked:
        summary = f"it created {len(leaked) + 1} objects and tracks at most {tracked}"
        clue = Clue(source, f"creates returned {listed(ids, 8)}")
        if case.cloud and tagged:
            clue = Clue(case.cloud.source, f"{listed(ids, 8)} carry this resource's crossplane-name tag")
        failures = [each for each in case[current] if any(made in each.message for made in ids)]
        yield Diagnosis(summary, True, [clue], remedies, failures=failures, about=[Sign.LEAK])
    else:
        clue = Clue(case[creates].source, f"created {case[creates].in_words}, with no error")
        summary = "it keeps creating new objects" if keeps_creating(case) else "it created a second object"
        yield Diagnosis(f"{summary}, and tracks only the last", False, [clue], remedies, about=[Sign.REPEATED_CREATES])

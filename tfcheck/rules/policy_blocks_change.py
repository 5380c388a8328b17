from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _commands as commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields, from_errors


@rule("policy-blocks-change", Severity.WARNING, explains=("drift",), order=45)
def policy_blocks_change(case: Case) -> Iterator[Diagnosis]:
    """Management policies keep a difference from being applied.

    What it means:
    The spec and the object differ, but the policies do not include Update, so the difference is skipped while Synced
    stays True. A set of policies that Crossplane does not accept stops the resource altogether.

    Why it happens:
    The resource is observe-only on purpose, or Update was left out to protect the object.

    What to do:
    Add Update if Crossplane should own these fields, after a preview. Otherwise change them where they are managed.

    When it is wrong:
    The difference may be intended.
    """
    for diagnosis in from_errors(case, "policy-blocks-change"):
        yield diagnosis._replace(severity=Severity.ERROR)
    resource = case.resource
    skipping = [trail for trail in case.trails if trail.skipped_updates.count]
    blocked = resource is not None and resource.policies and not case.allows("Update")
    if case.deleting or not (blocked or (skipping and resource is None)):
        return
    changes = [each for each in case.plan.changes if not each.weak] if case.plan else []
    changes = [
        each for each in changes if each not in (*case.lost_on_import, *case.already_in_cloud) and not each.defaulted
    ]
    if not changes and not skipping:
        return
    clues = [Clue(trail.source, f"line {trail.skipped_updates.line}: an update was skipped") for trail in skipping]
    if resource:
        clues.append(Clue(resource.source, f"the policies are {', '.join(sorted(resource.policies))}"))
    subject = f"the change of {fields(case, (each.path for each in changes))}" if changes else "a change"
    summary = "If Crossplane should own the object, add Update to managementPolicies."
    if case.plan and case.plan.action == "replace":
        summary += " This difference would then be a refused replacement."
    yield Diagnosis(
        f"{subject} is never applied, because the management policies lack Update",
        confirmed=bool(skipping) or all(each in case.seen_in_cloud for each in changes),
        clues=clues,
        differences=changes,
        remedies=[
            Remedy("review", summary, commands.kubectl("edit", case.identity)),
            Remedy("safe", "Otherwise make the change where the object is managed, or put the spec back."),
        ],
    )

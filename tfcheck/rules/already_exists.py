from collections.abc import Iterator

from tfcheck.analyses.creations import is_named_by_user
from tfcheck.model.kube import CREATE_SUCCEEDED
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import from_errors
from tfcheck.snapshot.case import Case


@rule("already-exists", Severity.ERROR)
def already_exists(case: Case) -> Iterator[Diagnosis]:
    """The create collides with an existing object.

    What it means:
    The provider found nothing under the external name and tried to create the object, but its name is taken.

    Why it happens:
    The object was made by hand or by another resource, an earlier create of this resource succeeded without its id
    being saved, or a deleted object still reserves the name.

    What to do:
    If the object is yours, adopt it by setting the external name to its id. Otherwise choose another name.

    When it is wrong:
    Some APIs answer 409 for other conflicts too.
    """
    resource = case.resource
    for diagnosis in from_errors(case, "already-exists"):
        clues, remedies = [], list(diagnosis.remedies)
        if resource and CREATE_SUCCEEDED in resource.annotations and not resource.external_name:
            when = resource.annotations[CREATE_SUCCEEDED]
            clues.append(Clue(resource.source, f"a create was accepted at {when}, but no external name is recorded"))
        existing = diagnosis.failures[0].captured.get("id")
        if case.cloud and (case.exists or case.cloud.tagged):
            existing = case.cloud.external_name or (case.cloud.tagged or [""])[0]
            clues.append(Clue(case.cloud.source, f"the cloud has {existing}"))
        if existing and not is_named_by_user(case):
            remedies.append(Remedy("review", "To adopt it:", commands.set_external_name(case, existing)))
        yield diagnosis._replace(
            clues=clues, remedies=remedies, avoid=["Do not delete the existing object before you know who uses it."]
        )

import re
from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses.candidates import matches
from tfcheck.analyses.cloud import differences_from, was_never_applied
from tfcheck.analyses.creations import is_named_by_user
from tfcheck.analyses.naming import (
    is_built_from_spec,
    is_named_by_its_id,
    must_be_a_path,
    short_name,
    unset_id_arguments,
    what_it_must_hold,
)
from tfcheck.analyses.plans import changes
from tfcheck.analyses.predicted import is_adoption
from tfcheck.model.cloud import CloudObject
from tfcheck.model.facts import UNKNOWN
from tfcheck.model.kube import CREATE_SUCCEEDED
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Effect
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields, from_errors
from tfcheck.snapshot.case import Case


@rule("already-exists", Severity.ERROR)
def already_exists(case: Case) -> Iterator[Diagnosis]:
    """The create conflicts with an existing external resource.

    What it means:
    The provider found nothing under the external name and tried to create it, but its name is taken. For a manifest
    that was never applied, --live found an external resource with its name, which an apply would adopt.

    Why it happens:
    The external resource was created by hand or by another resource, an earlier create of this resource succeeded
    without its id being saved, or a deleted resource still reserves the name.

    What to do:
    If it is yours, adopt it by setting the external name to its id. Otherwise choose another name.

    When it is wrong:
    Some APIs answer 409 for other conflicts too.
    """
    resource = case.resource
    if case.cloud and case.exists and was_never_applied(case):
        yield _takeover(case, case.cloud)
    for diagnosis in from_errors(case, "already-exists"):
        clues, remedies = [], list(diagnosis.remedies)
        if resource and CREATE_SUCCEEDED in resource.annotations and not resource.external_name:
            when = resource.annotations[CREATE_SUCCEEDED]
            clues.append(Clue(resource.source, f"a create was accepted at {when}, but no external name is recorded"))
        existing = diagnosis.failures[0].captured.get("id")
        found = [each.external_name for each in case[matches].fitting]
        found = [case.cloud.external_name] if case.cloud and case.exists and case.cloud.external_name else found
        if case.cloud and found:
            existing = found[0] if len(found) == 1 else existing
            clues.append(Clue(case.cloud.source, f"the cloud has {listed(found)}"))
        if existing:
            remedies = _adoption(case, existing, existing in found) or remedies
        if form := what_it_must_hold(case):
            clues.append(Clue("table of kinds", form))
        yield replace(
            diagnosis,
            clues=clues,
            remedies=remedies,
            avoid=["Do not delete the existing external resource before you know who uses it."],
        )


def _adoption(case: Case, existing: str, is_from_cloud: bool) -> list[Remedy]:
    own = case.external_name
    if is_built_from_spec(case):
        summary = "The provider ignores the external name here. Make the spec give the id in the error, case included."
        absent = [(name,) for name in unset_id_arguments(case) if case.facts.root.member(name) is UNKNOWN]
        if absent and case.facts.root.members:
            summary = (
                f"The provider's id template uses {fields(case, absent)}, which this kind does not have, so no read "
                "can find the external resource. Report that defect, and look for a release that corrects it."
            )
        return [Remedy("review", summary)]
    if own and own in (existing, existing.rpartition("/")[2]):
        summary = (
            "The external name already points to it, so the next read should find it. If this stays, the provider "
            "reads another id than it creates: compare the spec's parents, and their case, with the id in the error."
        )
        return [Remedy("safe", summary, commands.look(case.identity))]
    if case.facts.name_argument or case.facts.external_name_form not in ("", "provider-id"):
        name = short_name(case, existing)  # its external name is only a part of an id
        summary = f"If {existing} is yours, adopt it: the external name is {name}. Otherwise choose another name."
        return [Remedy("review", summary, commands.set_external_name(case, name))] if name and name != own else []
    if not (is_from_cloud or case.facts.id_pattern or is_named_by_its_id(case)):
        missed = f"The lookup by the external name {own} did not find it. " if own else ""
        summary = (
            f"{missed}If {existing} is yours, adopt it. It may be left from a failed create. The form of this kind's "
            "external name is unknown: it may be the whole id, its last part or several parts. Copy the form from a "
            "working resource of this kind. If the form is right, try a later release of the provider."
        )
        return [Remedy("review", summary)]
    pattern = case.facts.id_pattern or ("/.+" if must_be_a_path(case) else ".+")
    if not re.fullmatch(pattern, existing):
        return []  # the API's own id, which is not Terraform's
    summary = f"If {existing} is yours, adopt it: make that the external name. Otherwise choose another name."
    return [Remedy("review", summary, commands.set_external_name(case, existing))]


def _takeover(case: Case, cloud: CloudObject) -> Diagnosis:
    differing = case[changes] if is_adoption(case) else differences_from(case, cloud.attributes)
    differing = differing if case.allows("Update") else []
    forcing = [each for each in differing if each.effect is Effect.REPLACE]
    is_adopted = bool(case.external_name) or is_named_by_user(case)
    if not is_adopted:
        outcome = "try to create it again, since the manifest has no external name"
    elif forcing:
        outcome = f"take it over and then be stuck, since {fields(case, forcing)} cannot change in place"
    elif differing:
        outcome = f"take it over and change {fields(case, differing)}"
    else:
        outcome = "take it over as it is" + ("" if cloud.attributes else ", as far as was read")
    is_harmless = is_adopted and not differing
    advice = "To adopt it, apply with the policy Observe first, and copy its values. Otherwise choose another name."
    return Diagnosis(
        f"the external resource already exists, and applying the manifest would {outcome}",
        confirmed=cloud.is_conclusive,
        clues=[Clue(cloud.source, f"the cloud has {cloud.external_name or 'it'}")],
        differences=differing if is_adopted else (),
        actual_in="the cloud",
        remedies=[] if is_harmless else [Remedy("review", advice)],
        avoid=["Once applied, deleting the managed resource deletes the external resource."]
        if case.allows("Delete")
        else (),
        severity=Severity.INFO if is_harmless else Severity.WARNING,
    )

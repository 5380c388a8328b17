from collections.abc import Iterator

from tfcheck.analyses.late_init import late_initialised
from tfcheck.model.edit import Edit
from tfcheck.model.facts import UNKNOWN, TypeFacts
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import snake
from tfcheck.model.phrases import agree, listed
from tfcheck.model.plan import Difference, Effect, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import text
from tfcheck.preview.doubts import changes_under, edit_of
from tfcheck.remedies.restart import harm
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import compared


@rule("upgrade-hazard", Severity.ERROR)
def upgrade_hazard(case: Case) -> Iterator[Diagnosis]:
    """A previewed provider upgrade would break a resource, change its external resource, or harm it by the restart.

    What it means:
    Under the new package the resource would be refused, start to update or fail to decode. Or it is in a state that
    does not survive the restart of the provider's pod.

    Why it happens:
    A field is gone, has another type or default, or now forces replacement; an API version is no longer served; or the
    resource is being deleted, is being created, or cannot be rebuilt from its external name.

    What to do:
    Before the upgrade, stop using the removed fields, set the values whose defaults change, and let creates and deletes
    finish.

    When it is wrong:
    The catalogue may be of a later release of the same major version, and a provider may convert old values itself.
    """
    edit = edit_of(case)
    if not edit.package:
        return
    if harmed := case[harm]:
        yield Diagnosis(
            f"the upgrade restarts the provider's pod. {harmed.rstrip('.')}",
            clues=[Clue(case.source, f"{edit.package} would take it over")],
            remedies=[
                Remedy("review", "Let a create or a delete finish first, and check that the external name is set.")
            ],
        )
    old, new = compared(case, edit.version)
    for each in edit.outgrown:
        if each.field == "spec.managementPolicy" and case.resource:
            yield _policy_lost(case, case.resource)
        elif each.is_rejected and not (new and _goes_unmissed(case, new, each.field)):
            yield Diagnosis(
                f"after the upgrade, {each.field} {each.fault}",
                clues=[Clue(case.source, f"it uses {each.field}, and {edit.package} would take it over")],
                paths=[tuple(map(snake, each.field.split(".")))],
                remedies=[Remedy("review", f"Migrate {each.field} first, as the provider's upgrade guide says.")],
            )
    if new and case.recorded and case.allows("Update"):
        yield from _new_plan(case, edit, old, new) if old else ()
        yield from _never_known(case, new)


def _policy_lost(case: Case, resource: KubeObject) -> Diagnosis:
    policy, actions = text(resource.spec.get("managementPolicy")), listed(sorted(resource.policies))
    pause = "Pause the resource and set deletionPolicy: Orphan."
    return Diagnosis(
        f"the upgrade drops managementPolicy: {policy}, so Crossplane may then change and delete the external resource",
        clues=[Clue(case.source, "the new CRD has no spec.managementPolicy, and the default is full control")],
        remedies=[
            Remedy("review", f"{pause} After the upgrade, set managementPolicies to {actions}, and then resume.")
        ],
    )


def _goes_unmissed(case: Case, new: TypeFacts, field: str) -> bool:
    """Whether late initialisation wrote it, so that no manifest has it and the new CRD just drops it."""
    name = case.facts.root.member(field.partition(".")[0]).name
    after = new.at(tuple(field.split(".")))
    return name in (case[late_initialised] or ()) and (after is UNKNOWN or not after.configurable)


def _never_known(case: Case, new: TypeFacts) -> Iterator[Diagnosis]:
    """A diagnosis of each computed collection that no read fills in. The SDK plans an update while one is missing."""
    for name, member in (new.root.members or {}).items():
        is_unread = member.never_read and not (member.configurable or case.facts.root.member(name).never_read)
        if is_unread and member.kind in ("list", "set") and name not in case.recorded:
            yield Diagnosis(
                f"after the upgrade the resource would be updated, since no read sets the new {case.field((name,))}",
                clues=[Clue(member.source, "the new provider plans an update for it, with no edit")],
                paths=[(name,)],
                remedies=[Remedy("review", "Try the upgrade on one such resource, and check that its updates stop.")],
                severity=Severity.WARNING,
            )


def _new_plan(case: Case, edit: Edit, old: TypeFacts, new: TypeFacts) -> Iterator[Diagnosis]:
    before = changes_under(case, old)
    after = [e for e in changes_under(case, new) if e.attribute is not UNKNOWN and e.attribute.configurable]
    refused = without(_forcing(after), _forcing(before))
    clue = Clue(f"catalogues {old.catalogue_version} and {new.catalogue_version}", f"{edit.package} has {edit.version}")
    for found, outcome, severity in (
        (refused, "force a replacement, which is refused", Severity.ERROR),
        (without(after, before, refused), "be updated, though nobody edited it", Severity.WARNING),
    ):
        if found:
            named = fields(case, found)
            yield Diagnosis(
                f"after the upgrade, {named} would {outcome}",
                clues=[clue],
                differences=found,
                remedies=[Remedy("safe", f"First set {named} to the cloud's {agree(found, 'value', 'values')}.")],
                severity=severity,
            )


def _forcing(differences: list[Difference]) -> list[Difference]:
    return [each for each in differences if each.effect is Effect.REPLACE]

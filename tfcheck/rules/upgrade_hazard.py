from collections.abc import Iterator

from tfcheck.analyses.previews import edit_of
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.edit import Edit
from tfcheck.model.facts import UNKNOWN, TypeFacts
from tfcheck.model.paths import snake
from tfcheck.model.phrases import agree
from tfcheck.model.plan import Difference, Effect, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import effective_arguments, plan_of
from tfcheck.remedies.restart import harm
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.upgrade import facts_in


@rule("upgrade-hazard", Severity.ERROR)
def upgrade_hazard(case: Case) -> Iterator[Diagnosis]:
    """A previewed provider upgrade would break a resource, change its object, or harm it by the restart.

    What it means:
    Under the new package the resource would be refused, start to update or fail to decode. Or it is in a state that
    does not survive the restart of the provider's pod.

    Why it happens:
    A field is gone, has another type or default, or now forces replacement; an API version is no longer served; or the
    resource is being deleted, is in mid-create, or cannot be rebuilt from its external name.

    What to do:
    Before the upgrade, move off the fields that go, write out the values whose defaults change, and let creates and
    deletes finish.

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
                Remedy("review", "Let a create or a delete finish first, and see that the external name is set.")
            ],
        )
    for each in edit.outgrown:
        if each.is_rejected:
            yield Diagnosis(
                f"after the upgrade, {each.field} {each.fault}",
                clues=[Clue(case.source, f"it uses {each.field}, and {edit.package} would take it over")],
                paths=[tuple(map(snake, each.field.split(".")))],
                remedies=[Remedy("review", f"Migrate {each.field} first, as the provider's upgrade guide says.")],
            )
    old, new = facts_in(case, case.facts.catalogue_version or ""), facts_in(case, edit.version)
    if old and new and old.catalogue_version != new.catalogue_version and case.recorded and case.allows("Update"):
        yield from _new_plan(case, edit, old, new)


def _new_plan(case: Case, edit: Edit, old: TypeFacts, new: TypeFacts) -> Iterator[Diagnosis]:
    before = _changes(case, old)
    after = [each for each in _changes(case, new) if each.attribute is not UNKNOWN and each.attribute.configurable]
    refused = without(_forcing(after), _forcing(before))
    clue = Clue(f"catalogues {old.catalogue_version} and {new.catalogue_version}", f"{edit.package} has {edit.version}")
    for found, outcome, severity in (
        (refused, "force a replacement, which is refused", Severity.ERROR),
        (without(after, before, refused), "be updated, though nobody edited it", Severity.WARNING),
    ):
        if found:
            named = fields(case, (each.path for each in found))
            yield Diagnosis(
                f"after the upgrade, {named} would {outcome}",
                clues=[clue],
                differences=found,
                remedies=[Remedy("safe", f"First set {named} to the object's {agree(found, 'value', 'values')}.")],
                severity=severity,
            )


def _changes(case: Case, facts: TypeFacts) -> list[Difference]:
    """Both versions judge the same values, so what a status leaves out cancels. A new argument has no value yet."""
    recorded, config = case.recorded, case.config
    wanted = effective_arguments(facts, config, recorded)[0] if config else case.spec
    found = [e for e in Differ(facts, wanted).against(recorded) if e.path[0] not in ROLES.provider_block]
    return plan_of([e for e in found if not e.weak and (e.actual is not None or not e.defaulted)], True).changes


def _forcing(differences: list[Difference]) -> list[Difference]:
    return [each for each in differences if each.effect is Effect.REPLACE]

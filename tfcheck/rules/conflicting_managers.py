from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.paths import Key, camel
from tfcheck.model.phrases import listed
from tfcheck.model.relations import Rival
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields, repeat_clues

_REWRITTEN_GENERATION = 1000


@rule("conflicting-managers", Severity.ERROR, explains=("update-loop", "duplicate-created"), order=35)
def conflicting_managers(case: Case) -> Iterator[Diagnosis]:
    """Two mechanisms fight over one field.

    What it means:
    Each undoes the other's change on every poll, so the setting comes and goes while all conditions stay green.

    Why it happens:
    An inline list, such as a role's policies or a network's subnets, is exclusive, and removes what a separate
    attachment resource adds. Or an autoscaler or a tagging policy changes a value that the spec pins.

    What to do:
    Use one mechanism. Remove the inline list and keep late initialisation from refilling it, or move a scaled value to
    initProvider.

    When it is wrong:
    An inline list that already holds everything the other resources add causes no fight.
    """
    if case.deleting:
        return
    if case.rivals:
        yield _rivals(case, case.rivals)
    elif case.is_looping:
        yield from _contested(case)
    elif case.resource and case.resource.generation > _REWRITTEN_GENERATION:
        yield Diagnosis(
            "two controllers keep rewriting its spec",
            clues=[Clue(case.source, f"metadata.generation is {case.resource.generation:,}")],
            remedies=[Remedy("safe", "Compare two copies taken a minute apart, and see the field's managers.")],
            severity=Severity.WARNING,
        )


def _rivals(case: Case, rivals: list[Rival]) -> Diagnosis:
    first = rivals[0]
    field = camel(str(first.path[0]))
    separate = listed(rival.separate.identity.label for rival in rivals)
    clues = [
        Clue(
            rival.inline.source,
            f"{field} lacks {rival.item or 'what is managed'}, from {rival.separate.identity.label}",
        )
        for rival in rivals
    ]
    if first.inline is not case.resource:
        owner = first.inline.identity.label
        remedy = Remedy("review", f"Remove {field} from {owner}. Or list this one there, then orphan and delete it.")
        return Diagnosis(f"{owner} sets {field}, which keeps undoing it", clues=clues, remedies=[remedy])
    paths = list(dict.fromkeys(rival.path for rival in rivals))
    removal = edits.remove(case, paths)
    summary = f"Remove {fields(case, paths)}, turn late initialisation off, and use only separate resources."
    return Diagnosis(
        f"{fields(case, paths)} is exclusive, so it keeps undoing {separate}",
        confirmed=case.is_looping,
        clues=[*clues, *repeat_clues(case)],
        paths=paths,
        remedies=[
            edits.edit(case, "review", summary, removal and [*edits.stop_late_init(case), *removal]),
            Remedy("review", "Or list everything inline, and orphan the separate resources before deleting them."),
        ],
    )


def _contested(case: Case) -> Iterator[Diagnosis]:
    suspects = case.logged or (case.plan and (case.plan.changes or case.plan.doubts)) or ()
    scaled = [each for each in suspects if each.attribute.contested]
    tagged = [each for each in suspects if isinstance(each.path[-1], Key) and each.wanted is None]
    if scaled:
        paths = [each.path for each in scaled]
        summary = f"Move {fields(case, paths)} to initProvider, and turn late initialisation off."
        moves = edits.move_to_init_provider(case, paths) if all(len(path) == 1 for path in paths) else None
        yield Diagnosis(
            f"{scaled[0].attribute.contested} changes {fields(case, paths)}, and Crossplane keeps putting it back",
            clues=repeat_clues(case),
            differences=scaled,
            remedies=[edits.edit(case, "review", summary, moves and [*edits.stop_late_init(case), *moves])],
        )
    elif tagged and len(tagged) == len(suspects):
        yield Diagnosis(
            f"something else adds {fields(case, (each.path for each in tagged))}, and Crossplane keeps removing it",
            clues=repeat_clues(case),
            differences=tagged,
            remedies=[edits.edit(case, "safe", "Add the same keys to the spec.", edits.revert(case, tagged))],
        )

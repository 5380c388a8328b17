from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.paths import AttrPath, value_at
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields


@rule(
    "late-init-conflict",
    Severity.ERROR,
    explains=("update-loop", "update-not-applied", "immutable-field-changed"),
    order=18,
)
def late_init_conflict(case: Case) -> Iterator[Diagnosis]:
    """Late initialisation wrote a field that now conflicts.

    What it means:
    Crossplane copied a value from the cloud into the spec. Nobody wrote it, but it is now enforced, and it clashes with
    a field that someone did write, or defeats an initProvider.

    Why it happens:
    Late initialisation fills every unset field, and knows nothing of arguments that exclude each other.

    What to do:
    Remove the field from the live object, and drop LateInitialize from the management policies so that it stays away.
    Applying the manifest again does not remove it.

    When it is wrong:
    Without the applied manifest, which of the two fields was written by a person is a guess.
    """
    failures = case.failing_with("late-init-conflict")
    if failures:
        paths = failures[0].paths
        known = bool(case.late_initialised)
        detail = "the applied manifest lacks" if known else "the cloud has reported, and may have filled in,"
        yield Diagnosis(
            f"late initialisation wrote {fields(case, paths)}, which the provider now rejects",
            confirmed=known,
            clues=[Clue(case.source, f"{detail} {fields(case, paths)}")],
            failures=failures,
            paths=paths,
            remedies=[_removal(case, paths if known else paths[:1])],
        )
    elif case.resource and case.plan and case.plan.differences and case.allows("LateInitialize"):
        initial = case.resource.init_provider
        pinned = [each for each in case.plan.changes if value_at(initial, case.spec_path(each.path)[0]) is not None]
        harmful = case.plan.changes if case.is_looping else case.plan.forcing if case.is_failing else []
        late = [each for each in harmful if each.path[0] in case.late_initialised and each.path[0] != "tags"]
        if differences := pinned or late:
            paths = [each.path for each in differences]
            harm = "initProvider no longer frees it" if pinned else "it is enforced although the cloud has moved on"
            detail = "it is under initProvider too" if pinned else "the applied manifest lacks it"
            yield Diagnosis(
                f"late initialisation copied {fields(case, paths)} into forProvider, so {harm}",
                clues=[Clue(case.source, detail)],
                differences=differences,
                remedies=[_removal(case, paths)],
            )


def _removal(case: Case, paths: list[AttrPath]) -> Remedy:
    summary = f"Remove {fields(case, paths)} from the live object, and turn late initialisation off."
    removal = edits.remove(case, paths)
    return edits.edit(case, "review", summary, removal and [*edits.stop_late_init(case), *removal], on_live_object=True)

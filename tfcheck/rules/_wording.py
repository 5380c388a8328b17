"""Phrases that several rules share."""

from collections.abc import Iterable, Iterator

from tfcheck.analyses.cadence import audited_calls, updates
from tfcheck.analyses.failures import Failure, failing_with
from tfcheck.analyses.logged import logged
from tfcheck.errors.patterns import Defect, ErrorPattern
from tfcheck.model.activity import Repeats
from tfcheck.model.paths import AttrPath
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Command, Remedy, Risk
from tfcheck.model.report import Clue
from tfcheck.model.values import show_duration
from tfcheck.remedies.restart import restarting
from tfcheck.rules._errors import next_step
from tfcheck.rules._rule import Diagnosis
from tfcheck.snapshot.case import Case

NO_MANUAL_APPLY = (
    "Do not delete the state and run terraform apply: that creates a duplicate. Do not remove prevent_destroy: that "
    "destroys the external resource."
)
KEEP_THE_COMPOSITE = "Do not delete the claim or composite: that deletes its managed and external resources."


def fields(case: Case, named: Iterable[AttrPath | Difference]) -> str:
    """The fields as the spec spells them, in a list for a sentence."""
    return listed(case.field(each.path if isinstance(each, Difference) else each) for each in named)


def knowledge_clue(case: Case, source: str, detail: str) -> Clue:
    provider = (case.facts.terraform_type or "provider").partition("_")[0]
    if source:
        return Clue(f"{provider} facts", f"{detail} (from {source.rpartition('/')[2]})")
    version = case.facts.catalogue_version
    return Clue(f"{provider} {version} catalogue" if version else "its CRD", detail)


def advice(failure: Failure, risk: Risk = "review", command: Command | None = None) -> Remedy:
    return Remedy(risk, (failure.pattern and failure.pattern.advice) or next_step(failure), command)


def meaning(failure: Failure) -> str:
    return failure.pattern.meaning if failure.pattern else failure.cause


def defect_clues(pattern: ErrorPattern | None) -> list[Clue]:
    return [Clue("known defect", f"{pattern.versions}: {pattern.source}")] if isinstance(pattern, Defect) else []


def with_restart(case: Case, failure: Failure) -> list[Remedy]:
    sentence = failure.pattern.restart if failure.pattern else ""
    return [Remedy("review", restarting(case, sentence))] if sentence else []


def from_errors(case: Case, code: str) -> Iterator[Diagnosis]:
    """The diagnosis that follows from an error text alone, if the resource is failing with one of this code."""
    if failures := failing_with(case, code):
        first = failures[0]
        yield Diagnosis(
            meaning(first),
            confirmed=first.is_certain,
            failures=failures,
            paths=first.paths,
            clues=defect_clues(first.pattern),
            remedies=[advice(first), *with_restart(case, first)],
            about=failures,
        )


def repeat_clues(case: Case) -> list[Clue]:
    clues, repeats = [], case[updates]
    if case.watched and case.watched.times:
        rise = f"{case.watched.times} in {show_duration(case.watched.span or 0)}"
        clues.append(Clue(case.watched.source, f"the update count rose by {rise}, with no spec change"))
    if repeats.times > 1:
        generation = case.resource.generation if case.resource else 0
        unedited = f", while the spec is at generation {generation}" if generation else ""
        clues.append(Clue(repeats.source, f"updated {repeats.in_words}{unedited}"))
    if calls := case[audited_calls]:
        callers = ", ".join(sorted({call.caller for call in calls}))
        clues.append(Clue("audit log", f"{calls[0].operation} was called by {callers}"))
    if found := case[logged]:
        seen = found.diff.seen
        again = f" {Repeats(seen.count, seen.span).in_words}" if seen.count > 1 else ""
        clues.append(Clue(found.source, f"line {seen.line}: the provider logged this diff{again}"))
    return clues

"""From evidence to the cases that were asked about. A crash in one spoils no other."""

from collections.abc import Callable, Sequence
from functools import partial

from tfcheck.compare.cases import build_case, relate
from tfcheck.compare.join import Subject, join
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.errors import TfcheckError, listing
from tfcheck.model.evidence import Evidence
from tfcheck.model.facts import TypeFacts
from tfcheck.model.progress import Progress
from tfcheck.model.report import NotChecked, Problem


def cases_in(evidence: Evidence, library: Library, selectors: Sequence[str], progress: Progress) -> dict[Case, Subject]:
    subjects = join(evidence, library)
    if not subjects:
        reasons = [f"{each.source}: {each.message}" for each in (*evidence.problems, *evidence.skipped)]
        raise TfcheckError(f"found no managed resource or workdir to check{':' * bool(reasons)}{listing(reasons)}")
    cases = {
        _case(subject, library, evidence.problems): subject
        for subject in progress(subjects, "Comparing", len(subjects))
    }
    relate(list(cases), evidence.objects, partial(guarded, evidence.problems))
    context = set(evidence.context)
    asked = [case for case in cases if case.is_preview] or [case for case in cases if case.identity.uid not in context]
    for selector in selectors:
        if not any(case.is_selected_by(selector) for case in asked):
            known = [case.identity.label for case in asked]
            known += [f"({problem.source}: {problem.message})" for problem in evidence.problems]
            raise TfcheckError(f"{selector} is not in the evidence, which has:{listing(known)}")
    return {case: cases[case] for case in asked if not selectors or any(map(case.is_selected_by, selectors))}


def guarded(problems: list[Problem], case: Case, work: Callable[[Case], None]) -> None:
    try:
        work(case)
    except Exception as error:
        _spoil(problems, case, error)


def _case(subject: Subject, library: Library, problems: list[Problem]) -> Case:
    try:
        return build_case(subject, library)
    except TfcheckError:
        raise
    except Exception as error:  # evidence of a shape that nobody foresaw
        case = Case(subject.identity, TypeFacts(), subject.resource)
        _spoil(problems, case, error)
        return case


def _spoil(problems: list[Problem], case: Case, error: Exception) -> None:
    reason = f"comparing {case.identity.label} failed with {type(error).__name__}; please report it"
    case.complete = False
    case.not_checked.append(NotChecked("comparison", reason))
    problems.append(Problem(case.source, reason))

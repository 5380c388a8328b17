"""The only place that ranks findings, links symptoms to their causes, or hides one."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.analyses.failures import Failure
from tfcheck.model.plan import Difference
from tfcheck.model.report import Severity
from tfcheck.rules import all_rules
from tfcheck.rules._rule import Diagnosis, Observation, Rule, Signal


class RankedFinding(Struct, frozen=True):
    rule: Rule
    diagnosis: Diagnosis
    cause: str | None = None
    suppressed_by: str | None = None

    @property
    def severity(self) -> Severity:
        return self.diagnosis.severity or self.rule.severity

    @property
    def is_actionable(self) -> bool:
        return self.severity is not Severity.INFO

    @property
    def about(self) -> list[Observation]:
        return [*(self.diagnosis.about or self.diagnosis.all_paths or self.diagnosis.failures)]


class Coverage:
    """The observations that some findings account for. A field stands for the fields within it, and for its block."""

    def __init__(self, findings: Iterable[RankedFinding]) -> None:
        self._whole = {_key(observation) for each in findings for observation in _accounted_by(each)}
        self._blocks = {key[:end] for key in self._whole for end in range(1, len(key))}

    def __contains__(self, observation: Observation) -> bool:
        key = _key(observation)
        return key in self._blocks or any(key[: end + 1] in self._whole for end in range(len(key)))


def triage(findings: list[RankedFinding], suppressor: Callable[[RankedFinding], str | None]) -> list[RankedFinding]:
    """The findings that stand, with causes first. `suppressor` says what, if anything, suppresses a finding."""
    if not findings:
        return []
    ranked = sorted((replace(each, suppressed_by=suppressor(each)) for each in standing(findings)), key=_rank)
    linked = [replace(each, cause=_cause_of(each, ranked)) for each in ranked]
    return sorted(linked, key=lambda each: (not each.is_actionable, _depth(each, linked)))


def standing(findings: list[RankedFinding]) -> list[RankedFinding]:
    """What is left of the findings, once better readings have taken the observations that they account for."""
    return [each for one in findings for each in _not_outranked(one, findings)]


def _rank(finding: RankedFinding) -> tuple[int, bool, bool, bool, bool, str]:
    """A sort key: the gravest first, then what accounts for a reported error, then the certain and the exact."""
    diagnosis, rule = finding.diagnosis, finding.rule
    is_promoted = any(all_rules()[code].promotes_causes for code in rule.explains)
    is_seen = is_promoted or any(type(each) is Failure for each in _accounted_by(finding))
    return (
        -finding.severity.rank,
        rule.is_fallback,
        not is_seen,
        not diagnosis.confirmed,
        not diagnosis.differences,
        rule.code,
    )


def _not_outranked(finding: RankedFinding, others: list[RankedFinding]) -> Iterator[RankedFinding]:
    rule, narrowed = finding.rule, finding.diagnosis.narrowed
    better = [
        e for e in others if rule.code in e.rule.outranks or (rule.is_fallback and e.is_actionable and e.rule != rule)
    ]
    if not better:
        yield finding
        return
    taken, about = Coverage(better), finding.about
    rest = [observation for observation in about if observation not in taken]
    if len(rest) == len(about) or (rest and not narrowed):
        yield finding
    elif rest and narrowed:
        yield replace(finding, diagnosis=replace(narrowed(rest), about=rest))


def _cause_of(symptom: RankedFinding, ranked: list[RankedFinding]) -> str | None:
    """The code of its cause, if its declared causes account between them for all that it is about."""
    causes = [e for e in ranked if e.is_actionable and not e.suppressed_by and symptom.rule.code in e.rule.explains]
    if not causes or not symptom.about or not all(map(Coverage(causes).__contains__, symptom.about)):
        return None
    return next(each.rule.code for each in causes if any(map(Coverage([each]).__contains__, symptom.about)))


def _depth(finding: RankedFinding, others: list[RankedFinding]) -> int:
    cause = next((each for each in others if each.rule.code == finding.cause), None)
    return 0 if cause is None else 1 + _depth(cause, others)


def _accounted_by(finding: RankedFinding) -> list[Observation]:
    diagnosis = finding.diagnosis
    observations = [*diagnosis.about, *diagnosis.all_paths, *diagnosis.failures, *diagnosis.accounts_for]
    return [*observations, Signal.NOT_READY] if diagnosis.failures else observations


def _key(observation: Observation) -> tuple[object, ...]:
    if isinstance(observation, Signal):
        return (observation,)
    if isinstance(observation, Failure):
        return ((Failure, observation.cause),)
    path = observation.path if isinstance(observation, Difference) else observation
    return tuple(step for step in path if not isinstance(step, int))

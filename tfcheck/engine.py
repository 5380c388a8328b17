"""Run the stages in order: sources, redaction, comparison, rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tfcheck.compare import live
from tfcheck.compare.cases import build_case, relate
from tfcheck.compare.join import Subject, join
from tfcheck.compare.side_by_side import rows_of, views_of
from tfcheck.knowledge.library import Library
from tfcheck.model.bundle import to_bundle
from tfcheck.model.case import Case
from tfcheck.model.cloud import CloudOptions
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.facts import TypeFacts
from tfcheck.model.progress import Progress, silently
from tfcheck.model.report import Explanation, NotChecked, Problem, Report, ResourceReport, SideBySide
from tfcheck.model.values import JsonMap
from tfcheck.model.workdir import Workdir
from tfcheck.redact.cloud import sealed_answer
from tfcheck.redact.evidence import redact
from tfcheck.redact.final import scrubbed
from tfcheck.redact.sealer import Sealer
from tfcheck.redact.vault import Vault
from tfcheck.rules import all_rules
from tfcheck.rules._findings import findings_for
from tfcheck.sources.reader import pod_workdirs, read_paths

_MOST_LISTED = 10


class Options(NamedTuple):
    resources: Sequence[str] = ()
    ignore: Sequence[str] = ()
    catalogues: Sequence[Path] = ()
    live: CloudOptions | None = None


def explanations(code: str | None = None) -> list[Explanation]:
    rules = all_rules()
    if code is not None:
        _require_known(code)
    return [rule.explanation for rule in rules.values() if code in (None, rule.code)]


def _require_known(code: str) -> None:
    if code not in all_rules():
        import difflib

        near = difflib.get_close_matches(code, all_rules(), n=1, cutoff=0.4)
        hint = f" Did you mean {near[0]}?" if near else ""
        raise TfcheckError(f"{code} is not a finding code.{hint} `tfcheck explain` lists them.")


class Engine:
    def __init__(self, options: Options, vault: Vault, progress: Progress = silently) -> None:
        for code in options.ignore:
            _require_known(code)
        self._options, self._vault, self._progress = options, vault, progress
        self._evidence = Evidence()
        self._unredacted: dict[tuple[str, str], Workdir] = {}
        self._library, self._sealer = Library(options.catalogues), Sealer(vault)

    def check(self, paths: Sequence[str]) -> Report:
        evidence = self._redact(read_paths(paths or pod_workdirs()))
        return self._report(evidence, self._cases(evidence))

    def cluster(self, options: ClusterOptions) -> Report:
        from tfcheck.sources.cluster.collect import collect

        evidence = self._redact(collect(options, self._progress))
        return self._report(evidence, self._cases(evidence))

    def bundle(self) -> JsonMap:
        """The evidence of the last check, fit to share. Plain objects, such as Secrets, are left out."""
        relevant = [item for item in self._evidence.objects if item.spec or item.status]
        return to_bundle(scrubbed(replace(self._evidence, objects=relevant), self._vault))

    def diff(self, paths: Sequence[str]) -> tuple[Report, SideBySide]:
        evidence = self._redact(read_paths(paths))
        cases = self._cases(evidence)
        if len(cases) > 1:
            labels = _listing([case.identity.label for case in cases])
            raise TfcheckError(f"diff shows one resource; choose it with --resource:{labels}")
        report, views = self._report(evidence, cases), views_of(cases[0])
        table = SideBySide(report.resources[0], tuple(views), tuple(rows_of(cases[0], views)))
        return report, scrubbed(table, self._vault)

    def _redact(self, raw: RawInput) -> Evidence:
        if self._options.live and self._options.live.workdir_credentials:
            self._unredacted = {(workdir.source, workdir.address): workdir for workdir in raw.workdirs}
        self._evidence = redact(raw, self._library, self._sealer)
        return self._evidence

    def _cases(self, evidence: Evidence) -> list[Case]:
        subjects = join(evidence, self._library)
        if not subjects:
            reasons = [f"{each.source}: {each.message}" for each in (*evidence.problems, *evidence.skipped)]
            raise TfcheckError(
                f"found no managed resource or workdir to check{':' if reasons else ''}{_listing(reasons)}"
            )
        cases = [self._case(subject, evidence) for subject in subjects]
        relate(cases, evidence.objects, partial(_guarded, evidence.problems))
        context = set(evidence.context)
        cases = self._selected([case for case in cases if case.identity.uid not in context], evidence)
        if self._options.live:
            self._read_cloud([case for case in cases if live.has_cloud_object(case)], self._options.live, evidence)
        for case in cases:
            _guarded(evidence.problems, case, lambda each: live.heed_cloud(each, evidence.cloud.get(each.key)))
        return cases

    def _read_cloud(self, cases: list[Case], options: CloudOptions, evidence: Evidence) -> None:
        from tfcheck.sources.cloud.reads import read_cloud

        queries = [live.query_for(case) for case in cases]
        for case, query in zip(cases, queries, strict=True):
            unredacted = case.workdir and self._unredacted.get((case.workdir.source, case.workdir.address))
            if options.workdir_credentials and unredacted and unredacted.config:
                query.credentials = unredacted.config.provider_settings
        answers = list(self._progress(read_cloud(queries, options, self._vault.add), "Reading the cloud", len(cases)))
        unread: dict[str, list[str]] = {}
        for case, answer in zip(cases, answers, strict=True):
            answer = evidence.cloud[case.key] = sealed_answer(answer, case.facts.root, self._sealer)
            if answer.outcome in ("failed", "unsupported"):
                unread.setdefault(answer.reason, []).append(case.identity.label)
        for reason, labels in unread.items():
            more = f" and {len(labels) - 3} more" if len(labels) > 3 else ""
            evidence.problems.append(Problem("cloud", f"{', '.join(labels[:3])}{more} not read: {reason}"))

    def _case(self, subject: Subject, evidence: Evidence) -> Case:
        try:
            return build_case(subject, self._library)
        except TfcheckError:
            raise
        except Exception as error:  # evidence of a shape that nobody foresaw spoils only its own resource
            case = Case(subject.identity, TypeFacts(), subject.resource)
            _spoil(evidence.problems, case, error)
            return case

    def _selected(self, cases: list[Case], evidence: Evidence) -> list[Case]:
        wanted = self._options.resources
        for selector in wanted:
            if not any(case.is_selected_by(selector) for case in cases):
                known = [case.identity.label for case in cases]
                known += [f"({problem.source}: {problem.message})" for problem in evidence.problems]
                raise TfcheckError(f"{selector} is not in the evidence, which has:{_listing(known)}")
        return [case for case in cases if not wanted or any(map(case.is_selected_by, wanted))]

    def _report(self, evidence: Evidence, cases: list[Case]) -> Report:
        rules = sorted(all_rules().values(), key=lambda rule: rule.is_fallback)
        problems = list(evidence.problems)
        resources = []
        for case in cases:
            findings = findings_for(case, rules, self._options.ignore, problems)
            plan = case.plan
            api_version, kind = case.identity[:2]
            resources.append(
                ResourceReport(
                    # Logs and event tables may give a group with no version, and a kind only in lower case.
                    None if api_version and api_version.endswith("/") else api_version,
                    None if kind and kind.islower() else kind,
                    case.identity.namespace,
                    case.identity.name,
                    case.identity.uid,
                    label=f"{kind or case.facts.terraform_type or 'resource'}/{case.identity.name}",
                    terraform_type=case.facts.terraform_type,
                    plan=plan.summary() if plan else None,
                    plan_if_untainted=plan.untainted.summary() if plan and plan.untainted else None,
                    findings=findings,
                    not_checked=tuple(case.not_checked),
                    complete=case.complete,
                )
            )
        resources.sort(key=_sickest_first)
        return scrubbed(Report(tuple(resources), tuple(problems), tuple(evidence.skipped)), self._vault)


def _guarded(problems: list[Problem], case: Case, work: Callable[[Case], None]) -> None:
    try:
        work(case)
    except Exception as error:
        _spoil(problems, case, error)


def _spoil(problems: list[Problem], case: Case, error: Exception) -> None:
    reason = f"comparing {case.identity.label} failed with {type(error).__name__}; please report it"
    case.complete = False
    case.not_checked.append(NotChecked("comparison", reason))
    problems.append(Problem(case.source, reason))


def _sickest_first(resource: ResourceReport) -> tuple[int, bool, str, str, str]:
    severity = resource.severity
    return (
        -severity.rank if severity else 1,
        resource.complete,
        resource.kind or "",
        resource.namespace or "",
        resource.name,
    )


def _listing(lines: list[str]) -> str:
    more = [f"and {len(lines) - _MOST_LISTED} more"] if len(lines) > _MOST_LISTED else []
    return "".join(f"\n  {' '.join(line.split())}" for line in lines[:_MOST_LISTED] + more)

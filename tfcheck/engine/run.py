"""From what was asked for to a report."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tfcheck.engine.codes import require_known
from tfcheck.engine.lookups import Lookups, learn_from_plugins
from tfcheck.engine.options import Options
from tfcheck.engine.reporting import report_on
from tfcheck.engine.side_by_side import rows_of, views_of
from tfcheck.knowledge.library import Library
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError, UnreadableError, listing
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.phrases import listed
from tfcheck.model.progress import Progress, silently
from tfcheck.model.report import Problem, Report, SideBySide
from tfcheck.model.values import JsonMap
from tfcheck.redact.evidence import redact
from tfcheck.redact.final import scrubbed
from tfcheck.redact.sealer import Sealer
from tfcheck.redact.vault import Vault
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.changes import Apply, evidence_after
from tfcheck.snapshot.snapshot import Snapshot
from tfcheck.sources.reader import pod_workdirs, read_message, read_paths


class Outcome(NamedTuple):
    report: Report
    evidence: Evidence
    cases: Sequence[Case]
    """Those that were asked about."""


class Engine:
    """It keeps nothing of a run but the secrets, in the vault."""

    def __init__(self, options: Options, vault: Vault, progress: Progress = silently) -> None:
        for code in options.ignore:
            require_known(code)
        self._options, self._vault, self._progress = options, vault, progress
        vault.show_values = options.show_values
        self._library, self._sealer = Library(options.catalogues, options.provider_versions), Sealer(vault)

    def check(self, paths: Sequence[str], edits: Sequence[str] = ()) -> Outcome:
        """`edits` are files of manifests whose effect is previewed."""
        manifests = _read_manifests(edits)
        return self._run(self._edited(self._read(paths or pod_workdirs()), manifests))

    def explain(self, message: str) -> Outcome:
        return self._run(read_message(message))

    def cluster(self, options: ClusterOptions, edits: Sequence[str] = ()) -> Outcome:
        from tfcheck.sources.cluster.collect import collect

        manifests = _read_manifests(edits)
        wanted = [item.identity for item in manifests.objects]
        return self._run(self._edited(collect(options, self._progress, wanted, self._library), manifests))

    def side_by_side(self, outcome: Outcome) -> SideBySide:
        case, *others = outcome.cases
        if others:
            labels = listing([each.identity.label for each in outcome.cases])
            raise TfcheckError(f"diff shows one resource; choose it with --resource:{labels}")
        views = views_of(case)
        return scrubbed(SideBySide(outcome.report.resources[0], tuple(views), tuple(rows_of(case, views))), self._vault)

    def bundle(self, outcome: Outcome) -> JsonMap:
        from tfcheck.bundle import to_bundle
        from tfcheck.engine.sharing import to_share

        evidence, knowledge = to_share(outcome.cases)
        return to_bundle(replace(scrubbed(evidence, self._vault), knowledge=knowledge))

    def _read(self, paths: Sequence[str]) -> RawInput:
        raw = read_paths(paths, self._progress)
        self._library.learn_crds(item.body for item in raw.objects)
        try:
            self._library.adopt(raw.knowledge)
        except UnreadableError as error:
            raw.problems.append(Problem(listed(paths), f"a damaged bundle: {error}"))
        return raw

    def _edited(self, raw: RawInput, manifests: RawInput) -> RawInput:
        """Before redaction, since Terraform and the cloud may be asked about the result."""
        if not manifests.objects:
            return raw
        if not (raw.objects or raw.workdirs) and (raw.problems or raw.skipped):
            raise TfcheckError(f"found nothing to preview the manifests against{_reasons(*raw.problems, *raw.skipped)}")
        before = Snapshot(raw, self._library)
        edited = evidence_after(before, before.after(Apply(manifests.objects)))
        edited.problems += manifests.problems
        return edited

    def _run(self, raw: RawInput) -> Outcome:
        options = self._options
        if options.live and options.live.plugins:
            learn_from_plugins(raw, self._library, options.live)
        evidence = redact(raw, self._library, self._sealer)
        unredacted = Snapshot(raw, self._library) if options.terraform or options.live else None
        del raw
        if unredacted:
            asked = _asked(Snapshot(evidence, self._library), options.resources)
            evidence = Lookups(unredacted, options, self._sealer, self._progress).with_answers(evidence, asked)
        snapshot = Snapshot(evidence, self._library)
        cases = _asked(snapshot, options.resources)
        report = report_on(snapshot, cases, options.ignore, self._progress)
        passed_over = (Problem(str(path), reason) for path, reason in self._library.unreadable.items())
        report = replace(report, problems=(*report.problems, *passed_over))
        return Outcome(scrubbed(report, self._vault), evidence, cases)


def _asked(snapshot: Snapshot, selectors: Sequence[str]) -> list[Case]:
    cases, evidence = snapshot.cases, snapshot.evidence
    if not cases:
        raise TfcheckError(
            f"found no managed resource or workdir to check{_reasons(*evidence.problems, *evidence.skipped)}"
        )
    context = set(evidence.context)
    asked = [case for case in cases if case.is_preview] or [case for case in cases if case.identity.uid not in context]
    for selector in selectors:
        if not any(case.is_selected_by(selector) for case in asked):
            known = [case.identity.label for case in asked]
            known += [f"({problem.source}: {problem.message})" for problem in evidence.problems]
            raise TfcheckError(f"{selector} is not in the evidence, which has:{listing(known)}")
    return [case for case in asked if not selectors or any(map(case.is_selected_by, selectors))]


def _read_manifests(paths: Sequence[str]) -> RawInput:
    """Rendered charts hold all sorts of objects, of which only Crossplane's matter here."""
    raw = read_paths(paths)
    raw.objects = [item for item in raw.objects if (item.is_managed or item.is_composite) and not item.partial]
    if paths and not raw.objects:
        raise TfcheckError(f"--with {', '.join(paths)}: no managed resource is in there{_reasons(*raw.problems)}")
    return raw


def _reasons(*problems: Problem) -> str:
    return ":" * bool(problems) + listing([f"{each.source}: {each.message}" for each in problems])

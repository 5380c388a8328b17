"""From what was asked for to a report."""

import os
import time
from collections.abc import Sequence

from msgspec.structs import replace

from tfcheck.engine.composites import children
from tfcheck.engine.manifests import Manifests, read_manifests
from tfcheck.engine.options import Options
from tfcheck.engine.outcome import Outcome, merged
from tfcheck.engine.reporting import report_on
from tfcheck.engine.suppressions import Baseline, Suppressions
from tfcheck.knowledge.schema_registry import SchemaRegistry
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError, UnreadableError, listing
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.phrases import listed
from tfcheck.model.progress import Progress, silently
from tfcheck.model.remedy import Invocation
from tfcheck.model.report import Problem, Report, SideBySide, Verdict, reasons
from tfcheck.model.values import JsonMap, show_instant
from tfcheck.redact.evidence import redact
from tfcheck.redact.final import scrubbed
from tfcheck.redact.redactor import Redactor
from tfcheck.redact.registry import SecretRegistry
from tfcheck.redact.scopes import scopes_of
from tfcheck.resolve.records import resolve
from tfcheck.rules import require_known
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.snapshot import Snapshot
from tfcheck.sources.reader import pod_workdirs, read_message, read_paths, temp_folder_of


class Engine:
    """It keeps nothing of a run but the secrets, in their registry."""

    def __init__(self, options: Options, secrets: SecretRegistry, progress: Progress = silently) -> None:
        for code in options.ignore:
            require_known(code)
        self._options, self._secrets, self._progress = options, secrets, progress
        baseline = Baseline.read(options.baseline) if options.baseline else None
        self._accepted = Suppressions(options.ignore, baseline, time.time())
        secrets.show_values = options.show_values
        self._schemas, self._redactor = SchemaRegistry(options.catalogues, options.provider_versions), Redactor(secrets)

    def check(self, paths: Sequence[str], edits: Sequence[str] = (), base: Sequence[str] = ()) -> Outcome:
        """`edits` are files of manifests whose effect is previewed, and `base` those before the change."""
        manifests = read_manifests(edits, base)
        evidence = self._resolved(self._read(paths or pod_workdirs()), manifests)
        outcome = self._run(evidence, temp_folder_of(paths), has_base=bool(base))
        return self._against_baseline(outcome, is_selected=bool(edits))

    def explain(self, message: str) -> Outcome:
        return self._run(resolve(read_message(message), self._schemas))

    def cluster(
        self, clusters: Sequence[ClusterOptions], edits: Sequence[str] = (), base: Sequence[str] = ()
    ) -> Outcome:
        """One report on them all. Of several, one that cannot be read is only a problem."""
        from tfcheck.sources.cluster.collect import collect

        manifests, outcomes, unread = read_manifests(edits, base), [], []

        def collected(options: ClusterOptions) -> Evidence:
            raw = collect(replace(options, has_base=bool(base)), self._progress, manifests.objects, self._schemas)
            return self._resolved(raw, manifests, is_looked_up=True)

        for options in clusters:
            try:
                outcomes.append(self._run(collected(options), cluster=options, has_base=bool(base)))
            except TfcheckError as error:
                unread.append(Problem(options.context or "cluster", str(error)))
                if len(unread) == len(clusters):
                    raise
        is_selected = any(each.targets or each.namespace or each.selector for each in clusters) or bool(edits)
        return self._against_baseline(merged(outcomes, unread), is_selected)

    def side_by_side(self, outcome: Outcome) -> SideBySide:
        from tfcheck.engine.side_by_side import changes_of, rows_of, views_of

        case, *others = [
            each for each in outcome.cases if each.resource is None or not each.resource.is_composite
        ] or outcome.cases
        if others:
            labels = listing([each.identity.label for each in outcome.cases])
            raise TfcheckError(f"diff shows one resource; choose it with --resource:{labels}")
        views = views_of(case)
        return scrubbed(
            SideBySide(
                next(e for e in outcome.report.resources if (e.name, e.uid) == (case.identity.name, case.identity.uid)),
                tuple(views),
                tuple(rows_of(case, views)),
                changes_of(case),
            ),
            self._secrets,
        )

    def bundle(self, outcome: Outcome) -> JsonMap:
        from tfcheck.bundle import to_bundle
        from tfcheck.engine.build_bundle import build_bundle

        if not outcome.cases:
            raise TfcheckError("there is no resource to save")
        return to_bundle(build_bundle(outcome.cases, self._secrets))

    def _read(self, paths: Sequence[str]) -> RawInput:
        raw = read_paths(paths, self._progress)
        self._schemas.learn_crds(item.body for item in raw.objects)
        try:
            self._schemas.import_knowledge(raw.knowledge)
        except UnreadableError as error:
            raw.problems.append(Problem(listed(paths), f"a damaged bundle: {error}"))
        return raw

    def _against_baseline(self, outcome: Outcome, is_selected: bool) -> Outcome:
        baseline, report = self._accepted.baseline, outcome.report
        if baseline is None:
            return outcome
        is_complete = not (is_selected or self._options.resources or report.problems)
        known = sum(e.verdict is Verdict.UNKNOWN and e.applied and baseline.was_unknown(e) for e in report.resources)
        return replace(
            outcome, report=replace(report, fixed=(*baseline.fixed(report, is_complete),), known_unknowns=known)
        )

    def _resolved(self, raw: RawInput, manifests: Manifests, is_looked_up: bool = False) -> Evidence:
        """The evidence with the manifests applied. It still has its secrets, which Terraform and the cloud need."""
        evidence = resolve(raw, self._schemas)
        if not (manifests.objects or manifests.base):
            return evidence
        from tfcheck.preview.evidence import previewed

        return previewed(evidence, manifests.after, manifests.base, self._schemas, is_looked_up)

    def _redacted(self, unredacted: Evidence, cluster: ClusterOptions | None) -> Evidence:
        """The evidence with no secret, and with the answers of Terraform and the cloud if they are asked."""
        options, schemas = self._options, self._schemas
        if not (options.terraform or options.live):
            return redact(unredacted, scopes_of(unredacted.resources, schemas), self._redactor)
        from tfcheck.engine.lookups import Lookups, learn_from_plugins

        if options.live and options.live.plugins:
            learn_from_plugins(Snapshot(unredacted, schemas), options.live)
        scopes = scopes_of(unredacted.resources, schemas)
        evidence = redact(unredacted, scopes, self._redactor)
        lookups = Lookups(Snapshot(unredacted, schemas), scopes, options, self._redactor, self._progress)
        return lookups.with_answers(evidence, _asked(Snapshot(evidence, schemas), options.resources), cluster)

    def _run(
        self,
        evidence: Evidence,
        temp_folder: str | None = None,
        cluster: ClusterOptions | None = None,
        has_base: bool = False,
    ) -> Outcome:
        if cluster and not (evidence.resources or evidence.problems):
            return Outcome(Report((), captured_at=show_instant(evidence.captured_at or 0)), ())
        program = os.environ.get("TFCHECK_PROGRAM", "tfcheck")  # the one-file build is seldom on PATH
        in_pod = cluster is not None and cluster.terraform_in_pod
        invocation = Invocation(program, self._options.flags_to_repeat(in_pod), temp_folder)
        evidence = replace(self._redacted(evidence, cluster), invocation=invocation)
        self._redactor.forget_evidence()
        snapshot = Snapshot(evidence, self._schemas)
        cases = _asked(snapshot, self._options.resources) if snapshot.cases or not has_base else []
        report = report_on(snapshot, cases, self._accepted, self._progress)
        passed_over = (Problem(str(path), reason) for path, reason in self._schemas.unreadable.items())
        report = replace(report, problems=(*report.problems, *passed_over))
        return Outcome(scrubbed(report, self._secrets), cases)


def _asked(snapshot: Snapshot, selectors: Sequence[str]) -> list[Case]:
    """The cases to report on. Redaction may have left one with no record at all."""
    cases = [case for case in snapshot.cases if case.resource or case.workdirs or case.events or case.logs]
    evidence = snapshot.evidence
    if not cases:
        raise TfcheckError(
            f"found no managed resource or workdir to check{reasons(*evidence.problems, *evidence.skipped)}"
        )
    asked = [case for case in cases if case.is_preview] or [case for case in cases if not case.is_context]
    for selector in selectors:
        if not any(case.is_selected_by(selector) for case in asked):
            known = [case.identity.label for case in asked]
            known += [f"({problem.source}: {problem.message})" for problem in evidence.problems]
            raise TfcheckError(f"{selector} is not in the evidence, which has:{listing(known)}")
    chosen = dict.fromkeys(case for case in asked if not selectors or any(map(case.is_selected_by, selectors)))
    level = list(chosen) if selectors else []
    while level := [child for case in level for child in children(case) if child not in chosen]:
        chosen |= dict.fromkeys(level)
    return list(chosen)

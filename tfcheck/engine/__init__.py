"""Run the stages in order: sources, redaction, comparison, rules."""

from collections.abc import Sequence
from dataclasses import replace

from tfcheck.compare.join import Subject
from tfcheck.compare.live import heed_cloud
from tfcheck.compare.side_by_side import rows_of, views_of
from tfcheck.engine.cases import cases_in, guarded
from tfcheck.engine.codes import explanations, require_known
from tfcheck.engine.lookups import Lookups
from tfcheck.engine.options import Options
from tfcheck.engine.reporting import report_on
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError, listing
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.progress import Progress, silently
from tfcheck.model.report import Report, SideBySide
from tfcheck.model.values import JsonMap
from tfcheck.redact.evidence import redact
from tfcheck.redact.final import scrubbed
from tfcheck.redact.sealer import Sealer
from tfcheck.redact.vault import Vault
from tfcheck.sources.reader import pod_workdirs, read_paths

__all__ = ["Engine", "Options", "explanations"]


class Engine:
    def __init__(self, options: Options, vault: Vault, progress: Progress = silently) -> None:
        for code in options.ignore:
            require_known(code)
        self._options, self._vault, self._progress = options, vault, progress
        self._library, self._sealer = Library(options.catalogues), Sealer(vault)
        self._evidence = Evidence()

    def check(self, paths: Sequence[str], edits: Sequence[str] = ()) -> Report:
        """`edits` are files of manifests whose effect is previewed."""
        manifests = _read_manifests(edits)
        return self._report(self._cases(self._edited(read_paths(paths or pod_workdirs(), self._progress), manifests)))

    def cluster(self, options: ClusterOptions, edits: Sequence[str] = ()) -> Report:
        from tfcheck.sources.cluster.collect import collect

        manifests = _read_manifests(edits)
        wanted = [item.identity for item in manifests.objects]
        return self._report(self._cases(self._edited(collect(options, self._progress, wanted), manifests)))

    def diff(self, paths: Sequence[str]) -> tuple[Report, SideBySide]:
        cases = self._cases(read_paths(paths, self._progress))
        case, *others = cases
        if others:
            labels = listing([each.identity.label for each in cases])
            raise TfcheckError(f"diff shows one resource; choose it with --resource:{labels}")
        report, views = self._report(cases), views_of(case)
        return report, scrubbed(SideBySide(report.resources[0], tuple(views), tuple(rows_of(case, views))), self._vault)

    def bundle(self) -> JsonMap:
        """The evidence of the last check, fit to share. Plain objects, such as Secrets, are left out."""
        from tfcheck.bundle import to_bundle

        relevant = [item for item in self._evidence.objects if item.spec or item.status]
        return to_bundle(scrubbed(replace(self._evidence, objects=relevant), self._vault))

    def _edited(self, raw: RawInput, manifests: RawInput) -> RawInput:
        if manifests.objects:
            from tfcheck.compare.preview import apply_manifests

            if not (raw.objects or raw.workdirs) and (raw.problems or raw.skipped):
                reasons = [f"{each.source}: {each.message}" for each in (*raw.problems, *raw.skipped)]
                raise TfcheckError(f"found nothing to preview the manifests against:{listing(reasons)}")
            apply_manifests(raw, manifests.objects, self._library)
            raw.problems += manifests.problems
        return raw

    def _cases(self, raw: RawInput) -> dict[Case, Subject]:
        options = self._options
        evidence = self._evidence = redact(raw, self._library, self._sealer)
        lookups = Lookups(
            raw.workdirs if options.terraform or options.live else [], evidence, options, self._sealer, self._progress
        )
        del raw
        cases = cases_in(evidence, self._library, options.resources, self._progress)
        if options.terraform:
            lookups.ask_terraform(list(cases))
            cases = cases_in(evidence, self._library, options.resources, self._progress)
        if options.live:
            lookups.read_cloud(list(cases), options.live)
        for case in cases:
            guarded(evidence.problems, case, lambda each: heed_cloud(each, evidence.cloud.get(each.key)))
        return cases

    def _report(self, cases: dict[Case, Subject]) -> Report:
        return scrubbed(
            report_on(cases, self._evidence, self._library, self._options.ignore, self._progress), self._vault
        )


def _read_manifests(paths: Sequence[str]) -> RawInput:
    """Rendered charts hold all sorts of objects, of which only Crossplane's matter here."""
    raw = read_paths(paths)
    raw.objects = [item for item in raw.objects if item.is_managed or item.is_composite]
    if paths and not raw.objects:
        reasons = [f"{each.source}: {each.message}" for each in raw.problems]
        raise TfcheckError(
            f"--with {', '.join(paths)}: no managed resource is in there{':' * bool(reasons)}{listing(reasons)}"
        )
    return raw

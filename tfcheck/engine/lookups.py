"""Ask Terraform and the cloud. These alone see a workdir unredacted, and their answers are redacted in turn."""

from dataclasses import replace

from tfcheck.compare import live
from tfcheck.engine.options import Options
from tfcheck.model.case import Case
from tfcheck.model.cloud import CloudOptions
from tfcheck.model.evidence import Evidence
from tfcheck.model.phrases import listed
from tfcheck.model.progress import Progress
from tfcheck.model.report import Problem
from tfcheck.model.workdir import Workdir
from tfcheck.redact.cloud import sealed_answer
from tfcheck.redact.sealer import Sealer


class Lookups:
    def __init__(
        self, unredacted: list[Workdir], evidence: Evidence, options: Options, sealer: Sealer, progress: Progress
    ) -> None:
        self._unredacted = {workdir.key: workdir for workdir in unredacted}
        self._evidence, self._options, self._sealer, self._progress = evidence, options, sealer, progress

    def ask_terraform(self, cases: list[Case]) -> None:
        from tfcheck.sources.terraform.plans import ask_terraform

        labels = {case.workdir.key: case.identity.label for case in cases if case.workdir}
        answers = ask_terraform([self._unredacted[key] for key in labels], self._options.workdir_credentials)
        troubles = [("there is no workdir to plan", case.identity.label) for case in cases] if not labels else []
        for workdir, verdict in self._progress(answers if labels else (), "Asking Terraform", len(labels)):
            scrub = self._sealer.message
            verdict = replace(verdict, rejection=scrub(verdict.rejection), trouble=scrub(verdict.trouble))
            self._evidence.terraform[workdir.key] = verdict
            troubles += [(verdict.trouble, labels[workdir.key])] if verdict.trouble else []
        self._report("terraform", "not planned", troubles)

    def read_cloud(self, cases: list[Case], options: CloudOptions) -> None:
        from tfcheck.sources.cloud.reads import read_cloud

        cases = [case for case in cases if live.has_cloud_object(case)]
        queries = [live.query_for(case) for case in cases]
        for case, query in zip(cases, queries, strict=True):
            config = self._unredacted[case.workdir.key].config if case.workdir and options.workdir_credentials else None
            query.credentials = config.provider_settings if config else {}
        answers = list(
            self._progress(read_cloud(queries, options, self._sealer.vault.add), "Reading the cloud", len(cases))
        )
        troubles = []
        for case, answer in zip(cases, answers, strict=True):
            answer = self._evidence.cloud[case.key] = sealed_answer(answer, case.facts.root, self._sealer)
            troubles += [(answer.reason, case.identity.label)] if answer.outcome in ("failed", "unsupported") else []
        self._report("cloud", "not read", troubles)

    def _report(self, source: str, outcome: str, troubles: list[tuple[str, str]]) -> None:
        by_reason: dict[str, list[str]] = {}
        for reason, label in troubles:
            by_reason.setdefault(reason, []).append(label)
        self._evidence.problems += [
            Problem(source, f"{listed(labels)} {outcome}: {reason}") for reason, labels in by_reason.items()
        ]

"""Metrics in Prometheus's text exposition format."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import SimpleNamespace

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily

from tfcheck.model.report import Report, ResourceReport, Verdict
from tfcheck.model.values import instant
from tfcheck.render.plain import printable

_Labels = Mapping[str, str | None]


def report(value: Report) -> str:
    verdicts = Counter(each.verdict for each in value.resources)
    unhealthy = [({**_labels(e), "verdict": e.verdict}, 1) for e in value.resources if e.verdict is not Verdict.HEALTHY]
    findings = [
        ({**_labels(each), "code": found.code, "severity": found.severity, "suppressed_by": found.suppressed_by}, 1)
        for each in value.resources
        for found in (*each.findings, *each.suppressed)
        if not found.symptom_of
    ]
    causes = [({"context": e.context, "code": e.code, "subject": e.subject}, len(e.resources)) for e in value.causes]
    captured = instant(value.captured_at)
    gauges = [
        _gauge("resources", "Resources, by verdict.", [({"verdict": each}, verdicts[each]) for each in Verdict]),
        _gauge("resource_unwell", "Each resource that is not healthy.", unhealthy),
        _gauge("findings", "Findings that are not symptoms, by resource and code.", findings),
        _gauge("cause_resources", "Resources that share a cause.", causes),
        _gauge("fixed_findings", "Baseline findings that are fixed.", [({}, len(value.fixed))]),
        _gauge("problems", "Inputs that could not be read.", [({}, len(value.problems))]),
        _gauge("captured_timestamp_seconds", "The time of the evidence.", [({}, int(captured))] if captured else []),
    ]
    return generate_latest(SimpleNamespace(collect=lambda: gauges)).decode()


def _labels(resource: ResourceReport) -> _Labels:
    return {
        "context": resource.context,
        "group": resource.group,
        "kind": resource.kind or resource.terraform_type,
        "namespace": resource.namespace,
        "name": resource.name,
    }


def _gauge(name: str, meaning: str, samples: Sequence[tuple[_Labels, int]]) -> GaugeMetricFamily:
    """A gauge of these samples. Those with the same labels are added up, since a series may appear only once."""
    series: Counter[tuple[tuple[str, str], ...]] = Counter()
    for labels, value in samples:
        series[tuple((label, printable(text)) for label, text in labels.items() if text)] += value
    gauge = GaugeMetricFamily(f"tfcheck_{name}", meaning)
    for pairs, value in series.items():
        gauge.add_sample(gauge.name, dict(pairs), value)
    return gauge

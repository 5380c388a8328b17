"""Metrics in Prometheus's text exposition format."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tfcheck.model.report import Report, ResourceReport, Verdict
from tfcheck.model.values import instant
from tfcheck.render.plain import printable

_Labels = Mapping[str, str | None]


def report(value: Report) -> str:
    verdicts = Counter(each.verdict for each in value.resources)
    unwell = [each for each in value.resources if each.verdict is not Verdict.HEALTHY]
    findings = [
        ({**_labels(each), "code": found.code, "severity": found.severity, "suppressed_by": found.suppressed_by}, 1)
        for each in value.resources
        for found in (*each.findings, *each.suppressed)
        if not found.symptom_of
    ]
    causes = [({"context": e.context, "code": e.code, "subject": e.subject}, len(e.resources)) for e in value.causes]
    captured = instant(value.captured_at)
    lines = [
        *_gauge("resources", "Resources, by verdict.", [({"verdict": each}, verdicts[each]) for each in Verdict]),
        *_gauge(
            "resource_unwell",
            "Each resource that is not healthy.",
            [({**_labels(e), "verdict": e.verdict}, 1) for e in unwell],
        ),
        *_gauge("findings", "Findings that are no symptom of another, by resource and code.", findings),
        *_gauge("cause_resources", "Resources that share a cause.", causes),
        *_gauge("fixed_findings", "Findings of the baseline that are gone.", [({}, len(value.fixed))]),
        *_gauge("problems", "Things that could not be read.", [({}, len(value.problems))]),
        *_gauge("captured_timestamp_seconds", "The time of the evidence.", [({}, int(captured))] if captured else []),
    ]
    return "\n".join(lines) + "\n"


def _labels(resource: ResourceReport) -> _Labels:
    group = (resource.api_version or "").rpartition("/")[0]
    kind = resource.kind or resource.terraform_type
    return {
        "context": resource.context,
        "group": group,
        "kind": kind,
        "namespace": resource.namespace,
        "name": resource.name,
    }


def _gauge(name: str, meaning: str, samples: Sequence[tuple[_Labels, int]]) -> Iterator[str]:
    """Samples with the same labels are added up, since a series may appear only once."""
    yield f"# HELP tfcheck_{name} {meaning}"
    yield f"# TYPE tfcheck_{name} gauge"
    series: dict[str, int] = {}
    for labels, value in samples:
        pairs = ",".join(f'{label}="{_escaped(text)}"' for label, text in labels.items() if text)
        series[pairs] = series.get(pairs, 0) + value
    yield from (f"tfcheck_{name}{pairs and f'{{{pairs}}}'} {value}" for pairs, value in series.items())


def _escaped(text: str) -> str:
    return printable(text).replace("\\", "\\\\").replace('"', '\\"')

groups:
- name: tfcheck
  rules:
  - alert: CrossplaneSharedCause
    expr: tfcheck_cause_resources > 0
    labels: {severity: critical}
    annotations:
      summary: "{{ $labels.subject }}: {{ $value }} resources have {{ $labels.code }}"
  - alert: CrossplaneResourceFailing
    expr: tfcheck_findings{severity="error", suppressed_by=""} > 0
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.kind }}/{{ $labels.name }} has {{ $labels.code }}"
  - alert: TfcheckHasNotRun
    expr: time() - tfcheck_captured_timestamp_seconds > 26 * 3600 or absent(tfcheck_resources)
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: The nightly scan of the control plane has not reported

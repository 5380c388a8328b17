from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.phrases import agree, listed
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import from_errors


@rule("missing-namespace", Severity.ERROR)
def missing_namespace(case: Case) -> Iterator[Diagnosis]:
    """A namespaced object is tracked or applied without a namespace.

    What it means:
    A provider-kubernetes Object cannot apply its manifest. A Sveltos ResourceSummary fails silently: the object is not
    watched, so its drift is never noticed.

    Why it happens:
    Helm charts often leave `metadata.namespace` out and rely on the release's. Neither tool fills it in, Sveltos not
    before drift-detection-manager v0.18.2.

    What to do:
    Set the namespace in the manifest or the chart, or upgrade the drift detector.

    When it is wrong:
    Only built-in kinds and common add-ons are known to be namespaced. A summary saved without its status cannot show
    that a fixed version tracks the object all the same.
    """
    unplaced = case.unplaced
    if not unplaced:
        yield from from_errors(case, "missing-namespace")
        return
    failures = case.failing_with("missing-namespace")
    subject = f"{listed(each.label for each in unplaced)} {agree(unplaced, 'has', 'have')} no namespace"
    paths = [each.pointer for each in unplaced if each.pointer]
    where = f" It belongs in {unplaced[0].intended}." if unplaced[0].intended else ""
    if paths:
        values = [(path, unplaced[0].intended) for path in paths]
        operations = edits.set_to(case, values) if unplaced[0].intended else None
        remedies = [edits.edit(case, "review", f"Set metadata.namespace in the manifest.{where}", operations)]
    else:
        remedies = [
            Remedy("safe", "Upgrade drift-detection-manager to v0.18.2 or later, which uses the release's namespace."),
            Remedy("safe", f"Or set metadata.namespace in the chart.{where}"),
        ]
    yield Diagnosis(
        f"{subject}, so {'it cannot be applied' if paths else 'drift goes unnoticed'}",
        confirmed=bool(failures),
        clues=[
            Clue(case.source, f"{each.label} is of a namespaced kind and is listed without one") for each in unplaced
        ],
        failures=failures,
        paths=paths,
        remedies=remedies,
    )

import re
from collections.abc import Iterator

from tfcheck.analyses.failures import Failure, current, failing_with
from tfcheck.analyses.references import references_by_name
from tfcheck.errors.patterns import Defect, pattern_named
from tfcheck.model.paths import spell
from tfcheck.model.phrases import elided
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands, edits
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import advice, defect_clues, meaning, with_restart
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import provider_of

_LONGEST_TITLE = 80


@rule("provider-defect", Severity.ERROR, explains=("stuck-deletion", "invalid-argument"))
def provider_defect(case: Case) -> Iterator[Diagnosis]:
    """The provider has a defect, and no edit of the resource fixes it.

    What it means:
    The error is a known defect, or looks like one: the first read fails, so that Create is never reached, Terraform
    rejects an argument that the spec does not have, or the provider panics or fails on its own schema.

    Why it happens:
    upjet reads an external resource before it creates it, and builds the id and some arguments by a configuration that
    is written for each kind. Terraform providers are not written for a read of something that was never created.

    What to do:
    Use the workaround that the finding gives, try another release, and report it with the versions and a bundle.

    When it is wrong:
    An adoption with a wrong external name, or a parent that does not exist yet, also fails in the first read. A known
    defect is recognised by its text, whatever the version.
    """
    yield from _misfilled(case)
    failures = failing_with(case, "provider-defect")
    if not failures:
        return
    first = failures[0]
    remedies = [advice(first), *with_restart(case, first)]
    if first.pattern and first.pattern.name == "built-id":
        remedies.reverse()  # the spec is seldom at fault
    yield Diagnosis(
        meaning(first) + (f": {first.argument}" if first.argument else ""),
        confirmed=first.is_certain,
        clues=[*_circumstances(case, first), *defect_clues(first.pattern)],
        failures=failures,
        paths=first.paths if first.is_inferred else (),
        about=failures,
        accounts_for=[Signal.ABSENCE],
        remedies=[*remedies, _report(case, first)],
    )


def _misfilled(case: Case) -> Iterator[Diagnosis]:
    """A diagnosis of each reference that has resolved to a value of the wrong form."""
    if case.resource is None or case.resource.is_true("Ready") or case.observed:
        return
    for reference in case[references_by_name]:
        defect = pattern_named("reference-gives-a-path")
        if found := re.fullmatch(defect.regex, f"{reference.path[-1]}={','.join(reference.values)}"):
            field = case.field(reference.path)
            yield Diagnosis(
                f"{field} is filled by {spell(reference.field)}, and {defect.meaning}",
                clues=[
                    Clue(case.source, f"{field} is {reference.values[0]}, not {found['id']}"),
                    *defect_clues(defect),
                ],
                paths=[reference.path],
                failures=[each for each in case[current] if found["id"] in each.message],
                remedies=[edits.edit(case, "review", defect.advice, None)],
                accounts_for=[Signal.NOT_READY],
            )


def _circumstances(case: Case, failure: Failure) -> list[Clue]:
    if not failure.is_inferred or case.resource is None or not case.resource.spec:
        return []
    if failure.argument:
        return [Clue(case.resource.source, f"spec.forProvider has no {case.field((failure.argument,))}")]
    name = case.resource.external_name
    looked_up = f"its external name is {name}" if name else "no external name is given"
    return [Clue(case.resource.source, f"nothing shows that it was ever created, and {looked_up}")]


def _report(case: Case, failure: Failure) -> Remedy:
    """What maintainers ask for first."""
    identity, provider = case.identity, provider_of(case)
    subject = " ".join(filter(None, (identity.kind, identity.api_version and f"({identity.api_version})")))
    plugin = f"{provider.source or 'Terraform provider'} {provider.version}" if "." in (provider.version or "") else ""
    versions = ", ".join(filter(None, ("the versions of Crossplane and of the provider package", plugin)))
    title = (f"{subject}: " if subject else "") + f"{failure.phase or 'reconcile'} fails: "
    title += elided(failure.cause, _LONGEST_TITLE)
    is_known = isinstance(failure.pattern, Defect) and not failure.is_inferred
    opening = (
        "If that thread does not settle it, add to it:" if is_known else f'Report it under the title "{title}". Give'
    )
    summary = f"{opening} {versions}, the whole error, and the redacted bundle that --save bundle.json writes."
    return Remedy("safe", summary, commands.provider_revisions())

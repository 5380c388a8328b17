from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tfcheck.analyses.cloud import against_cloud, is_borne_out
from tfcheck.analyses.failures import failing_with
from tfcheck.analyses.imports import lost_on_import
from tfcheck.analyses.plans import changes, forcing
from tfcheck.model.activity import LogSummary
from tfcheck.model.kube import KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Difference, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import sequence, text
from tfcheck.remedies import edits, policies
from tfcheck.remedies.patches import predates_policies
from tfcheck.rules._rule import Diagnosis, divisible, rule
from tfcheck.rules._wording import fields, from_errors
from tfcheck.snapshot.case import Case


@rule("policy-blocks-change", Severity.WARNING, explains=("drift",))
def policy_blocks_change(case: Case) -> Iterator[Diagnosis]:
    """Management policies block a change.

    What it means:
    The spec and the external resource differ, but the policies do not include Update, so the difference is skipped
    while Synced stays True. A set of policies that Crossplane does not accept stops the resource completely.

    Why it happens:
    The resource is observe-only on purpose, or Update was left out as a protection.

    What to do:
    Add Update if Crossplane should manage these fields, after a preview. Otherwise change them where they are managed.

    When it is wrong:
    The difference may be intended.
    """
    resource = case.resource
    is_unsupported = resource is not None and not policies.is_supported(resource.policies)
    for diagnosis in from_errors(case, "policy-blocks-change") if is_unsupported or not case.is_preview else ():
        remedies = [_changing(case, resource, resource.policies)] if resource and is_unsupported else diagnosis.remedies
        yield replace(diagnosis, severity=Severity.ERROR, remedies=remedies)
    if resource and resource.edit and resource.is_managed and not failing_with(case, "policy-blocks-change"):
        yield from _unsupported(case, resource)
    skipping = [log for log in case.logs if log.skipped_updates.count]
    blocked = resource is not None and resource.policies and not case.allows("Update")
    if case.deleting or not (blocked or (skipping and resource is None)):
        return
    unapplied = without(case[changes], case[lost_on_import], case[against_cloud].already_there)
    if unapplied := [each for each in unapplied if not each.zero_value_only and not each.defaulted]:
        yield from divisible(unapplied, partial(_skipped, case, skipping))
    elif skipping:
        yield _skipped(case, skipping, [])


def _unsupported(case: Case, resource: KubeObject) -> Iterator[Diagnosis]:
    """The diagnosis of policies that Crossplane rejects. It accepts an empty list, and `*` only alone."""
    written = sorted(set(map(text, sequence(resource.spec.get("managementPolicies")))))
    if written and written != ["*"] and not policies.is_supported(set(written)):
        yield Diagnosis(
            f"Crossplane does not accept the management policies {listed(written, most=6)}, and would stop reconciling",
            clues=[Clue("crossplane-runtime", "Crossplane does not support this combination")],
            remedies=[_changing(case, resource, resource.policies)],
            severity=Severity.ERROR,
        )


def _skipped(case: Case, skipping: list[LogSummary], unapplied: list[Difference]) -> Diagnosis:
    resource = case.resource
    clues = [Clue(log.source, f"line {log.skipped_updates.line}: an update was skipped") for log in skipping]
    if resource:
        clues.append(Clue(resource.source, f"the policies are {', '.join(sorted(resource.policies))}"))
    subject = f"the change of {fields(case, unapplied)}" if unapplied else "a change"
    if resource is None or case[forcing]:
        refused = " This difference would then be a refused replacement." if case[forcing] else ""
        owning = Remedy(
            "review", f"If Crossplane should manage the external resource, the policies need Update.{refused}"
        )
    else:
        owning = _changing(
            case, resource, resource.policies | {"Update"}, "If Crossplane should manage the external resource, set"
        )
    return Diagnosis(
        f"{subject} is never applied, because the management policies lack Update",
        confirmed=bool(skipping) or is_borne_out(case, unapplied),
        clues=clues,
        differences=unapplied,
        remedies=[
            owning,
            Remedy("safe", "Otherwise change it where the external resource is managed, or revert the spec."),
        ],
    )


def _changing(case: Case, resource: KubeObject, wanted: frozenset[str], opening: str = "Set") -> Remedy:
    if predates_policies(case):
        orphaning = [{"op": "add", "path": "/spec/managementPolicy", "value": "OrphanOnDelete"}]
        return edits.edit(case, "review", f"{opening} managementPolicy to OrphanOnDelete.", orphaning)
    actions = policies.nearest_supported(resource, wanted)
    summary = f"{opening} the policies to {listed(actions, most=5)}."
    if lost := sorted(wanted.difference(actions)):
        summary += f" Crossplane does not accept {listed(lost)} with them."
    return edits.edit(case, "review", summary, policies.setting(actions))

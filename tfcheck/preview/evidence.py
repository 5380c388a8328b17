"""The evidence as it would be with the manifests of `--with` applied."""

from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses.owners import parent
from tfcheck.knowledge.schema_registry import SchemaRegistry
from tfcheck.knowledge.vocabulary import application_of
from tfcheck.model.edit import NO_BASE
from tfcheck.model.errors import TfcheckError
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.phrases import listed
from tfcheck.model.report import Problem, reasons
from tfcheck.model.values import text
from tfcheck.preview.apply import Apply
from tfcheck.preview.matching import case_for, rendered_composites
from tfcheck.preview.upgrade import Upgrade
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.snapshot import Snapshot
from tfcheck.snapshot.workdirs import after_edit

_CROSSPLANE_GROUPS = ("pkg.crossplane.io", "apiextensions.crossplane.io", "protection.crossplane.io")
_MOST_NAMED = 8


def previewed(
    evidence: Evidence, manifests: RawInput, base: RawInput | None, schemas: SchemaRegistry, is_looked_up: bool
) -> Evidence:
    """The evidence after the resources among the manifests are applied, and then the providers."""
    unread = [*evidence.problems, *evidence.skipped]
    if unread and not (evidence.others or any(each.resource or each.workdirs for each in evidence.resources)):
        raise TfcheckError(f"found nothing to preview the manifests against{reasons(*unread)}")
    definitions = [item for item in manifests.objects if item.identity.kind == "CustomResourceDefinition"]
    if not any(item.is_provider for item in manifests.objects):
        schemas.learn_crds(item.body for item in definitions)
    schemas.preview_crds(item.body for item in definitions)
    before = Snapshot(evidence, schemas)
    edited = list(Apply(manifests.objects, base.objects if base else (), is_looked_up).edits(before))
    rendered = {each.identity.name for each in rendered_composites(manifests.objects)}  # these show what they delete
    is_whole = base is not None or all(each.resource and each.resource.composite_name in rendered for each in edited)
    skipped = [] if is_whole else [_left_out(before, edited)]
    problems = [*manifests.problems, *(_not_previewed(before, manifests, base, is_looked_up) if base else ())]
    evidence = _with_edits(evidence, edited)
    for provider in (item for item in manifests.objects if item.is_provider):
        if schemas.versions.runs(package := text(provider.spec.get("package"))):
            skipped.append(Problem(provider.source, f"{package} is already running"))
            continue
        edited = list(Upgrade(provider, definitions).edits(Snapshot(evidence, schemas)))
        if not edited:
            skipped.append(Problem(provider.source, f"no resource in the evidence belongs to {package}"))
        evidence = _with_edits(evidence, edited)
    if not any(each.resource and each.resource.edit for each in evidence.resources):
        if base is None:
            raise TfcheckError(f"--with changes no resource in the evidence{reasons(*problems, *skipped)}")
        evidence = replace(evidence, resources=[])
    return replace(evidence, problems=[*evidence.problems, *problems], skipped=[*evidence.skipped, *skipped])


def _left_out(before: Snapshot, edited: list[Case]) -> Problem:
    """The note that deletions are not checked. It names the live resources that a pruning tool would then delete."""
    given = {case.position for case in edited}
    applications = {case: application_of(case.resource) for case in before.cases if case.resource and not parent(case)}
    ours = {name for case, name in applications.items() if name and case.position in given}
    left = {case: name for case, name in applications.items() if name in ours and case.position not in given}
    message = "not given, so deletions were not checked"
    if left:
        labels = listed((case.identity.label for case in left), _MOST_NAMED)
        message += f". The manifests omit {labels} of {listed(left.values())}, which pruning would delete"
    return Problem(NO_BASE, message)


def _not_previewed(snapshot: Snapshot, manifests: RawInput, base: RawInput, is_looked_up: bool) -> Iterator[Problem]:
    """The problems of the base, and one for each object that goes and that managed resources depend on."""
    yield from base.problems
    kept, namespaces = {e.identity.key for e in manifests.objects}, {e.identity.namespace for e in snapshot.cases}
    of_composites = {e.identity.group for e in snapshot.cases if e.resource and e.resource.is_composite}
    for item in (each for each in base.objects if each.identity.key not in kept):
        kind, group = item.identity.kind or "", item.identity.group
        is_needed = group in _CROSSPLANE_GROUPS or kind.endswith("ProviderConfig") or kind == "CustomResourceDefinition"
        is_unseen_claim = group in of_composites and not (is_looked_up or item.is_composite or case_for(item, snapshot))
        if is_needed or is_unseen_claim or (kind == "Namespace" and item.identity.name in namespaces):
            yield Problem(
                item.source, f"{item.identity.label} would be deleted, and what depends on it is not previewed"
            )


def _with_edits(evidence: Evidence, edited: list[Case]) -> Evidence:
    """All the evidence, with the changed resources in place of the old ones."""
    resources = dict(enumerate(evidence.resources))
    for case in map(after_edit, edited):
        identity = case.identity.completed_by(case.resource.identity) if case.resource else case.identity
        resources[case.position] = replace(case.records, identity=identity)
    return replace(evidence, resources=list(resources.values()))

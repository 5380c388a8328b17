"""Build each resource's Case from the evidence."""

from collections.abc import Callable
from dataclasses import replace

from tfcheck.compare import loops, status
from tfcheck.compare.composition import Compositions
from tfcheck.compare.edits import heed_edit
from tfcheck.compare.failures import failures_of, rejection
from tfcheck.compare.gaps import gaps_in
from tfcheck.compare.imports import lost_on_import
from tfcheck.compare.join import Subject
from tfcheck.compare.late_init import attribute_conflicts
from tfcheck.compare.messages import type_named
from tfcheck.compare.namespaces import unplaced_objects
from tfcheck.compare.ownership import link_co_owners, link_rivals
from tfcheck.compare.references import ReferenceIndex
from tfcheck.compare.refusals import failed_create, heed_refusals
from tfcheck.compare.verdicts import heed_terraform
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.facts import TypeFacts
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import value_at, with_value
from tfcheck.model.plan import CHANGES
from tfcheck.model.workdir import Workdir
from tfcheck.plan.align import align
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import predict
from tfcheck.plan.staleness import stale_arguments


def build_case(subject: Subject, library: Library) -> Case:
    resource, workdir = subject.resource, subject.workdir
    identity = subject.identity._replace(kind=library.spelled_kind(subject.identity) or subject.identity.kind)
    case = Case(identity, _facts(subject, workdir, library), resource, workdir, subject.events, subject.trails)
    case.watched, case.no_workdir = subject.watched, subject.no_workdir
    if resource:
        like = None
        if workdir and not case.facts.catalogue_version:
            like = {**workdir.attributes, **(workdir.config.arguments if workdir.config else {})}
        case.spec = align(resource.for_provider, case.facts.root, like)
        case.observed = align(status.at_provider(resource), case.facts.root, like)
        case.unplaced = unplaced_objects(resource)
    if workdir:
        _compare_workdir(case, workdir)
    if resource and not case.plan and not (workdir and workdir.unreadable):
        case.plan = status.plan_from_status(case, resource)
    if workdir and workdir.state and not workdir.state.synthesised:
        configured = workdir.config.arguments if workdir.config else case.spec
        case.cloud_status = status.cloud_status(workdir.attributes, configured, workdir.state.source)
    elif resource:
        case.cloud_status = status.cloud_status(case.observed, case.spec, resource.source)
    if case.events or case.trails:
        loops.count_repeats(case)
        loops.read_logged_diffs(case)
    loops.count_revisions(case)
    case.failures = failures_of(case)
    case.failed_create = failed_create(case) if case.failures else None
    if resource and resource.previous_spec is not None:
        heed_edit(case, resource, resource.previous_spec)
    if subject.verdict and subject.verdict.rejection:
        case.failures.insert(0, rejection(case, subject.verdict))
    attribute_conflicts(case, subject.authored)
    if subject.verdict and subject.verdict.plan:
        heed_terraform(case, subject.verdict)
    else:
        heed_refusals(case)
    case.lost_on_import = lost_on_import(case)
    case.never_settling = loops.never_settling(case)
    case.not_checked = gaps_in(case, subject, library)
    is_cut_off = (workdir and workdir.unreadable) or (case.no_workdir and case.no_workdir.is_fault)
    case.complete = not is_cut_off and _has_something_to_go_by(case)
    return case


def _has_something_to_go_by(case: Case) -> bool:
    resource = case.resource
    if resource and case.is_preview:
        return resource.is_managed
    return resource is None or not resource.is_managed or bool(resource.status or case.workdir or case.trails)


def relate(
    cases: list[Case], objects: list[KubeObject], guarded: Callable[[Case, Callable[[Case], None]], None]
) -> None:
    """What takes more than one resource to see. `guarded` runs one resource's part, so that a crash spoils no other."""
    references = ReferenceIndex([case.resource for case in cases if case.resource and case.resource.is_managed])
    compositions = Compositions(cases, objects)

    def relate_one(case: Case) -> None:
        errors = " ".join(failure.message for failure in case.failures if failure.current)
        case.references = references.references_of(case.resource, errors) if case.resource else []
        case.undelivered = [] if case.is_preview else compositions.undelivered(case)

    for case in cases:
        guarded(case, relate_one)
    if len(cases) > 1:
        link_co_owners(cases)
        link_rivals(cases)


def _facts(subject: Subject, workdir: Workdir | None, library: Library) -> TypeFacts:
    if workdir:
        return library.facts(workdir.terraform_type, workdir.provider_version)
    facts = library.facts_of_kind(subject.identity)
    if facts.terraform_type:
        return facts
    conditions = subject.resource.conditions.values() if subject.resource else ()
    said = [*(condition.message for condition in conditions), *(event.message for event in subject.events)]
    named = [*(trail.terraform_type for trail in subject.trails), *map(type_named, said)]
    return next((library.facts(terraform_type) for terraform_type in named if terraform_type), facts)


def _compare_workdir(case: Case, workdir: Workdir) -> None:
    config, state = workdir.config, workdir.state
    if config and case.resource and case.resource.spec and not case.is_preview:
        case.stale = stale_arguments(case.facts, case.resource, case.spec, config)
    if not config or not state or workdir.orphaned:
        return
    case.plan = predict(case.facts, config, state)
    if case.stale:
        arguments = config.arguments
        for difference in case.stale:
            arguments = with_value(arguments, difference.path, difference.wanted)
        case.plan_after_resync = predict(case.facts, replace(config, arguments=arguments), state)
    before = workdir.backup.attributes if workdir.backup else None
    if before and case.plan.changes:
        earlier = Differ(case.facts, config.arguments).against(before)
        unsettled = [each.path for each in earlier if each.effect in CHANGES]
        case.changed_by_refresh = [
            each
            for each in case.plan.changes
            if each.path not in unsettled and value_at(before, each.path) != each.actual and each.path[0] in before
        ]

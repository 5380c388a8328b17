"""Build each resource's Case from the evidence."""

from dataclasses import replace

from tfcheck.compare.align import align
from tfcheck.compare.differ import Differ
from tfcheck.compare.failures import failures_of
from tfcheck.compare.gaps import gaps_in
from tfcheck.compare.imports import lost_on_import
from tfcheck.compare.join import Subject
from tfcheck.compare.predict import predict
from tfcheck.compare.staleness import stale_arguments
from tfcheck.knowledge.equivalence import LOOPS
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.paths import value_at, with_value
from tfcheck.model.plan import CHANGES, Effect
from tfcheck.model.values import text
from tfcheck.model.workdir import Workdir


def build_case(subject: Subject, library: Library) -> Case:
    resource = subject.resource
    workdir = max(subject.workdirs, key=lambda each: each.state.serial if each.state else -1, default=None)
    facts = (
        library.facts(workdir.terraform_type, workdir.provider_version)
        if workdir
        else library.facts_of_kind(subject.identity)
    )
    case = Case(subject.identity, facts, resource, workdir)
    if resource:
        like = None
        if workdir and not facts.catalogue_version:
            like = {**workdir.attributes, **(workdir.config.arguments if workdir.config else {})}
        case.spec = align(resource.for_provider, facts.root, like)
        case.observed = align(resource.at_provider, facts.root, like)
    if workdir:
        _compare_workdir(case, workdir)
    case.failures = failures_of(case)
    _heed_refusal(case)
    case.lost_on_import = lost_on_import(case)
    if case.plan:
        case.never_settling = [
            each
            for each in case.plan.changes
            if each.attribute.loop and LOOPS[each.attribute.loop](text(each.wanted), text(each.actual))
        ]
    case.not_checked = gaps_in(case, subject, library)
    case.complete = not (workdir and workdir.unreadable)
    return case


def _compare_workdir(case: Case, workdir: Workdir) -> None:
    config, state = workdir.config, workdir.state
    if config and case.resource and case.resource.spec:
        case.stale = stale_arguments(case.facts, case.resource, case.spec, config)
    if not config or not state:
        return
    case.plan = predict(case.facts, config, state)
    if case.stale:
        arguments = config.arguments
        for difference in case.stale:
            arguments = with_value(arguments, difference.path, difference.wanted)
        case.plan_after_resync = predict(case.facts, replace(config, arguments=arguments), state)
    before = workdir.backup.attributes if workdir.backup else None
    if before and case.plan.changes:
        unsettled = [
            each.path for each in Differ(case.facts, config.arguments).against(before) if each.effect in CHANGES
        ]
        case.changed_by_refresh = [
            each
            for each in case.plan.changes
            if each.path not in unsettled and value_at(before, each.path) != each.actual and each.path[0] in before
        ]


def _heed_refusal(case: Case) -> None:
    """The provider's own refusal shows that one of the changes of unknown effect forces replacement."""
    plan = case.plan
    refused = plan and plan.action == "update" and case.failing_with("prevent-destroy-conflict")
    if plan and refused and any(difference.effect is Effect.UNKNOWN for difference in plan.differences):
        plan.action = "replace"

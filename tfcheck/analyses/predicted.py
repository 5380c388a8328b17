"""The plan that follows from the values alone, before anything that the provider has said is weighed."""

from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses.secret_inputs import secret_inputs
from tfcheck.errors.phases import READS, phase_of_prefix
from tfcheck.knowledge.catalogue import CODE
from tfcheck.knowledge.references import is_reference_field, reference_fields, reference_stem
from tfcheck.model.cloud import MARK_PREFIX, CloudObject
from tfcheck.model.facts import Attribute, ChangeEffect, TypeFacts
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import AttrPath, Key, fold, value_at
from tfcheck.model.plan import CHANGES, Difference, Effect, Plan, without
from tfcheck.model.report import Action
from tfcheck.model.values import Json, JsonMap, is_unset, mapping
from tfcheck.plan.align import provider_settings, with_cleared
from tfcheck.plan.differ import Differ
from tfcheck.plan.effects import effect_of
from tfcheck.plan.predict import plan_of, predict
from tfcheck.plan.staleness import stale_arguments
from tfcheck.snapshot.case import Case

_FROM_A_SECRET = "(from a Secret)"


def predicted(case: Case) -> Plan | None:
    workdir, resource = case.workdir, case.resource
    if resource and resource.edit and resource.edit.dropped_by:
        return None
    if workdir and workdir.config and workdir.state and not workdir.orphaned:
        return predict(case.facts, workdir.config, workdir.state)
    if resource is None or not resource.is_managed or (workdir and workdir.unreadable):
        return None
    if case.cloud and is_adoption(case):
        return _adopted(case, case.cloud)
    if not resource.is_live:
        may_exist = case.exists is None and resource.external_name not in ("", case.identity.name)
        return Plan(Action.CREATE, [], guarded=True) if case.is_preview and not (workdir or may_exist) else None
    if not case.observed:
        may_create = resource.conditions and not resource.is_true("Ready") and case.allows("Create")
        # An empty status shows that there is no object only if it was pasted, and a read has gone through.
        synced = resource.conditions.get("Synced")
        is_unread = synced is not None and phase_of_prefix(synced.message) in READS
        may_exist = resource.partial or (is_unread and bool(resource.external_name))
        return Plan(Action.CREATE, [], guarded=True) if may_create and not may_exist else None
    differences = Differ(case.facts, case.spec, partial=True).against(case.observed)
    if resource.init_provider:  # what only initProvider has is not enforced
        differences = [each for each in differences if not (is_extra_key(each) and value_at(case.initial, each.path))]
    if resource.previous_spec is not None and not workdir:
        differences = _after_edit(case, KubeObject(resource.source, {"spec": resource.previous_spec}), differences)
    plan = plan_of(differences, guarded=True)
    is_unknown = not (plan.changes or case.is_preview or resource.is_true("Synced")) and _has_unresolved(resource)
    return None if is_unknown else plan


def _has_unresolved(resource: KubeObject) -> bool:
    """Whether a reference or a selector has yet to fill its argument."""
    for _, holder, name in reference_fields(resource.for_provider):
        stem = fold(reference_stem(name)).removesuffix("s")
        if not any(fold(key).startswith(stem) and not is_reference_field(key, holder[key]) for key in holder):
            return True
    return False


def is_extra_key(difference: Difference) -> bool:
    """Whether it is a key of a map that is not wanted."""
    return isinstance(difference.path[-1], Key) and difference.wanted is None


def is_adoption(case: Case) -> bool:
    """Whether a previewed manifest would take over an external resource that --live has found."""
    resource = case.resource
    if resource is None or resource.is_live or not (case.exists and case.is_preview) or case.workdir:
        return False
    return bool(resource.external_name or case.facts.name_argument)


def _adopted(case: Case, cloud: CloudObject) -> Plan:
    found = cloud.attributes if cloud.refreshed is None else with_cleared(cloud.attributes, case.spec)
    differences = Differ(case.facts, case.spec, partial=True, read_in_full=True).against(found)
    return plan_of(_with_resets(case, differences, found) if case.allows("Update") else differences, guarded=True)


def taken_on_trust(case: Case) -> list[Difference]:
    """What no read returns. upjet starts the state of an adopted object from the spec, so that is not refused."""
    return [each for each in never_filled(case) if each.effect is Effect.REPLACE] if is_adoption(case) else []


def overwritten(case: Case, found: JsonMap) -> JsonMap:
    """The values that an adoption may overwrite: all but what late initialisation would first copy into the spec."""
    return {name: value for name, value in found.items() if name in case.spec or not case.allows("LateInitialize")}


def _with_resets(case: Case, differences: list[Difference], found: JsonMap) -> list[Difference]:
    """The differences, plus the values that an adoption resets because the spec leaves them out."""
    resets = [
        each
        for each in Differ(case.facts, case.spec).against(overwritten(case, found))
        if each.effect in CHANGES and each.actual and (each.wanted is None or each.defaulted)
        if each.path[0] not in (*provider_settings(case.facts.root), case.facts.name_argument)
        and value_at(case.initial, each.path) is None
        if not str(each.path[-1]).startswith(MARK_PREFIX)
    ]
    return [*without(differences, resets), *resets]


def stale(case: Case) -> list[Difference]:
    """Where the spec (wanted) and main.tf.json (actual) disagree."""
    if case.config and case.resource and case.resource.spec and not case.is_preview:
        return stale_arguments(case.facts, case.resource, case.spec, case.config)
    return []


def changed_by_refresh(case: Case) -> list[Difference]:
    """The changes that the backup did not have: the cloud moved, not the spec."""
    plan, backup = case[predicted], case.workdir.backup if case.workdir else None
    if not (plan and plan.changes and backup and backup.attributes and case.config and case.state):
        return []
    if backup.serial <= 1 and not (case.resource and case.resource.created_here):
        return []  # an adopted resource's first state is a copy of its spec
    before = backup.attributes
    unsettled = (each for each in Differ(case.facts, case.config.arguments).against(before) if each.effect in CHANGES)
    return [e for e in without(plan.changes, unsettled) if e.path[0] in before and value_at(before, e.path) != e.actual]


def edited(case: Case) -> set[str] | None:
    """The arguments that a preview changes, or None unless it touches forProvider. A reference may change alone."""
    resource = case.resource
    if resource is None or resource.previous_spec is None:
        return None
    before = KubeObject(resource.source, {**resource.body, "spec": resource.previous_spec})
    old, new = case.aligned(before.for_provider), case.aligned(resource.for_provider)
    changed = {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)}
    secrets = {*case[secret_inputs]} ^ {*secret_inputs(replace(case, resource=before))}
    changed |= {str(each.path[0]) for each in secrets}
    return changed if before.for_provider != resource.for_provider else None


def never_filled(case: Case) -> list[Difference]:
    """The arguments of an imported resource that the status lacks and that may force replacement."""
    root = case.facts.root
    found: list[Difference] = []
    skipped = (*provider_settings(root), case.facts.name_argument)
    may_lack_any = _is_unprobed(case) and bool(case.observed.keys() & case.spec.keys())
    secrets = [(each.path, _FROM_A_SECRET) for each in case[secret_inputs]]
    for path, wanted in (*_lacking((), root, case.spec, case.observed), *secrets):
        attribute = case.facts.at(path)
        if path[0] in skipped or any(each.path == path[: len(each.path)] for each in found):
            continue
        if is_never_read(case.facts, path) and effect_of(attribute, wanted, None, case.spec, root) is Effect.REPLACE:
            found.append(Difference(path, wanted, None, Effect.REPLACE, attribute))
        elif (may_lack_any or _may_be_unread(case.facts, attribute)) and len(path) == 1:
            found.append(Difference(path, wanted, None, Effect.UNKNOWN, attribute))
    return found


def _may_be_unread(facts: TypeFacts, attribute: Attribute) -> bool:
    """Whether it forces replacement, and the provider's code does not show that a read sets it."""
    is_doubted = attribute.set_by_read is False or (attribute.set_by_read is None and facts.basis == CODE)
    return is_doubted and attribute.change_effect is ChangeEffect.REPLACE


def is_never_read(facts: TypeFacts, path: AttrPath) -> bool:
    """Whether a read sets neither the attribute nor a block around it."""
    return any(facts.at(path[:end]).never_read for end in range(1, len(path) + 1))


def _lacking(path: AttrPath, block: Attribute, wanted: JsonMap, actual: Json) -> Iterator[tuple[AttrPath, Json]]:
    """Each wanted value that `actual` lacks, a block before its members."""
    for name, value in wanted.items():
        here, member, held = (*path, name), block.member(name), mapping(actual).get(name)
        if is_unset(held) and not is_unset(value):
            yield here, value
        if member.members and isinstance(value, list):
            for index, item in enumerate(value):
                yield from _lacking((*here, index), member, mapping(item), value_at(held, (index,)))
        elif member.members and member.kind == "object":
            yield from _lacking(here, member, mapping(value), held)


def _is_unprobed(case: Case) -> bool:
    """Whether neither a plugin nor a curated fact has told what a read leaves out."""
    return all(each.unprobed and not each.source for each in (case.facts.root.members or {}).values())


def unreported(case: Case) -> list[str]:
    return [name for name in case.spec if name not in case.observed and name not in provider_settings(case.facts.root)]


def _after_edit(case: Case, before: KubeObject, differences: list[Difference]) -> list[Difference]:
    changed = (case[edited] or set()) - (case.initial.keys() - case.spec.keys())
    differences = [each for each in differences if each.path[0] not in changed]
    differences += _edited_differences(case, case.aligned(before.for_provider), changed)
    if case.allows("Update") and "Update" not in before.policies:
        if not _is_unprobed(case):
            differences = _with_resets(case, differences, case.observed)
        lost = [each for each in never_filled(case) if each.effect is Effect.REPLACE]
        differences += without(lost, (each for each in differences if each.effect in CHANGES))
    return differences


def _edited_differences(case: Case, old: JsonMap, changed: set[str]) -> list[Difference]:
    """The differences in the edited arguments, which are compared strictly since an edit is surely a change."""
    # Where the status is silent, the value last applied is the best guess at the state, unless an import lost it.
    is_created = case.resource is not None and case.resource.created_here
    applied = {name: value for name, value in old.items() if is_created or not is_never_read(case.facts, (name,))}
    actual = {name: case.observed.get(name, applied.get(name)) for name in case.spec.keys() | changed}
    if case.facts.catalogue_version:
        found = Differ(case.facts, case.spec, partial=True).against({name: case.observed.get(name) for name in changed})
        guesses = (each for each in found if each.effect is Effect.EQUIVALENT)
        respelled = (each for each in guesses if each.attribute.change_effect is not ChangeEffect.UPDATE)
        certain = without(Differ(case.facts, case.spec).against(actual), respelled)
        certain = [each for each in certain if value_at(old, each.path) != value_at(case.spec, each.path)]
        found = without(found, certain) + certain
    else:
        wanted = {name: value for name, value in case.spec.items() if name in changed}
        found = Differ(case.facts, wanted).against({name: actual[name] for name in changed})
    return [
        e
        for e in found
        if e.path[0] in changed and not (e.path[0] in provider_settings(case.facts.root) and e.actual is None)
    ]

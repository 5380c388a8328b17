"""Why a previewed change is not known to go through. Each reason names the way to learn it."""

from collections.abc import Iterator

from tfcheck.analyses import naming
from tfcheck.analyses.claims import given_name, is_name_unique, may_write, namesakes
from tfcheck.analyses.plans import changes, planned
from tfcheck.analyses.predicted import is_adoption, overwritten, taken_on_trust, unreported
from tfcheck.analyses.secret_inputs import secret_inputs
from tfcheck.knowledge.catalogue import PLUGIN
from tfcheck.model.edit import Edit
from tfcheck.model.facts import TypeFacts
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import Key, spell, value_at
from tfcheck.model.phrases import agree, listed
from tfcheck.model.plan import Difference, Effect
from tfcheck.model.report import Action, NotChecked, PlanBasis
from tfcheck.model.values import JsonMap, is_unset, version_key
from tfcheck.plan.align import only_in, provider_settings
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import effective_arguments, plan_of
from tfcheck.preview.accounting import ELSEWHERE, UNPROBED, unaccounted
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import compared, facts_in, provider_of

_LEARN = "run `tfcheck learn` on the provider's plugin, source or CRDs"


def edit_of(case: Case) -> Edit:
    return (case.resource and case.resource.edit) or Edit()


def before_edit(case: Case) -> KubeObject | None:
    """The resource with the spec that it has now. None for a new one, and outside a preview."""
    resource = case.resource
    if resource is None or resource.edit is None or not resource.previous_spec:
        return None
    return KubeObject(resource.source, {**resource.body, "spec": resource.previous_spec})


def is_new(case: Case) -> bool:
    resource = case.resource
    return resource is not None and resource.edit is not None and not (resource.previous_spec or case.workdir)


def name_rivals(case: Case) -> list[Case]:
    """For a new resource: the others that have its name, where both may do more than observe."""
    return [each for each in namesakes(case) if may_write(each)] if is_new(case) and may_write(case) else []


def means_to_adopt(case: Case) -> bool:
    """Whether it is a new manifest that names an external resource, or that could not create one."""
    resource = case.resource
    if resource is None or not is_new(case) or not resource.is_managed:
        return False
    is_default = resource.external_name == case.identity.name and not naming.has_assigned_id(case)
    return not case.allows("Create") or bool(resource.external_name and not is_default)


def doubts_of_preview(case: Case) -> Iterator[NotChecked]:
    resource, before = case.resource, case[before_edit]
    if resource is None or resource.edit is None or not resource.is_managed or resource.edit.dropped_by:
        return
    found = [("fields", f"{e.field} {e.fault}") for e in resource.edit.violations if not e.is_rejected]
    found += _of_an_edit(case, resource, before) if before else ()
    found += _of_a_new_one(case, resource) if is_new(case) else _of_the_plan(case)
    of_upgrade = [*_of_an_upgrade(case, resource.edit)] if resource.edit.package else []
    yield from (NotChecked(check, reason, blocks_healthy=True) for check, reason in found + of_upgrade)
    version, new = resource.edit.version, compared(case, resource.edit.version)[1] if resource.edit.version else None
    if new and not of_upgrade and version not in (new.catalogue_version, provider_of(case).version):
        yield NotChecked("upgrade", f"provider {version} itself; the later {new.catalogue_version} is used instead")


def _of_an_edit(case: Case, resource: KubeObject, before: KubeObject) -> Iterator[tuple[str, str]]:
    yield from unaccounted(case, resource, before) if resource.spec != before.spec else ()
    if edit_of(case).renames:
        yield "external name", f"it changes, and a restarted provider looks under the new one. {ELSEWHERE}"
    if fields := edit_of(case).perhaps_removed:
        cure = "set it, add --base, or save the live resource with kubectl get --show-managed-fields"
        yield (
            "removed fields",
            f"the manifest lacks {listed(fields)}, and it is unknown whether an apply removes that; {cure}",
        )
    if case.allows("Update") and "Update" not in before.policies:
        yield from _left_out(case, resource, overwritten(case, case.recorded))
        yield from () if case.workdir else _unread(case, case[unreported])
        yield from () if case.workdir else _unread_secrets(case)


def _left_out(case: Case, resource: KubeObject, found: JsonMap) -> Iterator[tuple[str, str]]:
    """A doubt about the values that an adoption leaves out. Only a plugin tells whether they are kept or reset."""
    new = case.aligned(resource.init_provider) | case.spec
    removed = {path: case.facts.at(path) for path in only_in(found, new) if value_at(found, path)}
    unprobed = [
        case.field(path)
        for path, attribute in removed.items()
        if attribute.unprobed and attribute.configurable
        if path[0] not in ("id", case.facts.name_argument, *provider_settings(case.facts.root))
        if type(path[-1]) is str or (isinstance(path[-1], Key) and attribute.members)  # one key of a map simply goes
    ]
    if unprobed:
        yield "removed fields", UNPROBED.format(listed(unprobed))


def _unread(case: Case, arguments: list[str]) -> Iterator[tuple[str, str]]:
    read = {*provider_settings(case.facts.root), *(case.cloud.attributes if case.cloud else ())}
    read |= {each.path[0] for each in (*case[changes], *case[taken_on_trust])}
    unread = [case.field((name,)) for name in arguments if name not in read and not is_unset(case.spec.get(name))]
    if unread:
        cure = "--provider-binary reads more" if case.cloud else "--live reads the external resource"
        yield "adoption", f"{listed(unread)} {agree(unread, 'was', 'were')} not compared with the cloud; {cure}"


def _unread_secrets(case: Case) -> Iterator[tuple[str, str]]:
    named = {each.path for each in case[changes]}
    if fields := [spell(each.field) for each in case[secret_inputs] if each.path not in named]:
        yield "adoption", f"no status shows whether the external resource has the value behind {listed(fields)}"


def _of_a_new_one(case: Case, resource: KubeObject) -> Iterator[tuple[str, str]]:
    if means_to_adopt(case) and case.exists is None:
        cure = "run with --live" if case.cloud is None else "try --live --provider-binary"
        yield (
            "adoption",
            f"whether {resource.external_name or 'the external resource'} exists, and what would change; {cure}",
        )
    if is_adoption(case) and case.allows("Update"):
        yield from _unread(case, list(case.spec))
        yield from _left_out(case, resource, overwritten(case, case.cloud.attributes if case.cloud else {}))
        yield from _of_the_plan(case)
    staying = (each for each in case[name_rivals] if not edit_of(each).dropped_by)
    if labelled := [each.identity.label for each in staying if not is_name_unique(case, each)]:
        yield (
            "name",
            f"{listed(labelled)} has the name {case[given_name][1]} too, which the cloud may refuse; use another",
        )
    if edit_of(case).is_in_base:
        yield "existing object", "--base holds it and the evidence does not; add it, from kubectl get -o yaml"
    if not case.facts.root.members:
        yield "fields", f"nothing is known of this kind; {_LEARN}"


def _of_the_plan(case: Case) -> Iterator[tuple[str, str]]:
    plan = case[planned]
    if plan is None or plan.basis is PlanBasis.TERRAFORM or plan.action is not Action.UPDATE:
        return
    cure = "run `tfcheck cluster --with FILE --terraform-in-pod`" if case.workdir else _LEARN
    if unknown := [case.field(each.path) for each in plan.changes if each.effect is Effect.UNKNOWN]:
        yield "change", f"unknown whether a change of {listed(unknown)} forces replacement; {cure}"
        return
    in_use, known_for = provider_of(case).version or "", case.facts.catalogue_version or ""
    if version_key(in_use) and version_key(known_for) and not facts_in(case, in_use):
        changed = listed(case.field(each.path) for each in plan.changes)
        yield "change", f"a change of {changed} is known only for provider {known_for}, not {in_use}; {cure}"


def _of_an_upgrade(case: Case, edit: Edit) -> Iterator[tuple[str, str]]:
    """The doubts about an upgrade.

    A resource that runs now and fits a later release is taken to fit those of that major version in between.
    """
    (old, new), running = compared(case, edit.version), provider_of(case).version or ""
    wanted, cure = version_key(edit.version), "run `tfcheck learn` on its plugin"
    yield from (("upgrade", f"{each.field} {each.fault}") for each in edit.outgrown if not each.is_rejected)
    if edit.unchecked:
        yield "upgrade", f"later releases drop {listed(edit.unchecked)}; add the new CRD to --with to check that"
    if "." not in edit.version:
        yield "upgrade", f"the Terraform provider version in {edit.package} is not known, so no default was compared"
    elif edit.version == running:
        return
    elif new is None or new.basis != PLUGIN:
        yield "upgrade", f"the defaults of this kind in provider {edit.version} are not known; {cure}"
    elif new.catalogue_version != edit.version and wanted > version_key(new.catalogue_version or ""):
        yield "upgrade", f"provider {edit.version} is later than {new.catalogue_version}, the nearest known; {cure}"
    elif new.catalogue_version != edit.version and wanted < version_key(running):
        yield "upgrade", f"this goes back to provider {edit.version}, which may lack a field in use; {cure}"
    elif old is None and case.allows("Update") and (differing := changes_under(case, new)):
        named = listed(case.field(each.path) for each in differing)
        yield "upgrade", f"provider {new.catalogue_version} would change {named}; set the current value in the spec"


def changes_under(case: Case, facts: TypeFacts) -> list[Difference]:
    """What a version of the provider would change. An argument that is new in it has no value yet."""
    recorded, config = case.recorded, case.config
    wanted = effective_arguments(facts, config, recorded)[0] if config else case.spec
    found = [e for e in Differ(facts, wanted).against(recorded) if e.path[0] not in provider_settings(facts.root)]
    found = [e for e in found if not e.zero_value_only and (e.actual is not None or (config and not e.defaulted))]
    initial = case.aligned(case.resource.init_provider if case.resource else {})
    from_elsewhere = (facts.name_argument, case.facts.name_argument, *initial)
    return plan_of([e for e in found if config or e.path[0] in wanted or e.path[0] not in from_elsewhere], True).changes

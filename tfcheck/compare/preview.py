"""The evidence as it would be after an edit."""

from dataclasses import replace

from tfcheck.compare.join import Subject, join
from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.library import Library
from tfcheck.model.evidence import Inputs
from tfcheck.model.kube import LAST_APPLIED, KubeObject
from tfcheck.model.paths import AttrPath, Key, parse_path, spell, value_at, with_value
from tfcheck.model.values import Json, JsonMap, mapping, text
from tfcheck.model.workdir import Workdir
from tfcheck.plan.align import align
from tfcheck.plan.merge import applied
from tfcheck.plan.staleness import stale_arguments


def apply_manifests(inputs: Inputs, manifests: list[KubeObject], library: Library) -> None:
    """Change the inputs in place. Each object that a manifest touches remembers the spec that it had."""
    by_name: dict[tuple[str, str | None, str], list[Subject]] = {}
    for known in join(inputs, library):
        by_name.setdefault((known.identity.group, known.identity.kind, known.identity.name), []).append(known)
    replaced: dict[int, Workdir] = {}
    edited: dict[int, KubeObject] = {}
    for manifest in manifests:
        identity = manifest.identity
        namesakes = by_name.get((identity.group, identity.kind, identity.name), [])
        subject = next(
            (
                each
                for each in namesakes
                if identity.namespace in (None, each.identity.namespace) or not each.identity.namespace
            ),
            None,
        )
        if subject is None or subject.resource is None:
            terraform_type = library.terraform_type(identity)[0]
            alone = (each for each in by_name.get(("", None, identity.name), []) if each.workdirs)
            subject = next((each for each in alone if terraform_type in (None, each.workdirs[0].terraform_type)), None)
        live = subject.resource if subject else None
        body = _merged(live, manifest, subject.authored) if subject and live else _without_history(manifest)
        after = KubeObject(
            live.source if live else manifest.source, body, bool(live and live.described), live.spec if live else {}
        )
        edited[id(live or manifest)] = after
        for workdir in subject.workdirs if subject else ():
            replaced[id(workdir)] = rewritten(workdir, after, library)
            inputs.terraform.pop(workdir.key, None)  # it was about the workdir before the edit
    uids = {item.identity.uid for item in edited.values()} - {None}
    inputs.objects = [
        *edited.values(),
        *(item for item in inputs.objects if id(item) not in edited and item.identity.uid not in uids),
    ]
    inputs.workdirs = [replaced.get(id(workdir), workdir) for workdir in inputs.workdirs]


def _without_history(manifest: KubeObject) -> JsonMap:
    """A manifest may be a saved copy of a live object, whose status is not applied."""
    metadata = {
        name: manifest.metadata[name]
        for name in ("name", "namespace", "labels", "annotations")
        if name in manifest.metadata
    }
    return {
        "apiVersion": manifest.identity.api_version,
        "kind": manifest.identity.kind,
        "metadata": metadata,
        "spec": manifest.spec,
    }


def _merged(live: KubeObject, manifest: KubeObject, authored: KubeObject | None) -> JsonMap:
    earlier = mapping(parse_document(text(live.annotations.get(LAST_APPLIED)))) or (authored.body if authored else {})
    wanted = _without_history(manifest)
    metadata = dict(live.metadata)
    for section in ("labels", "annotations"):
        before = mapping(earlier.get("metadata")).get(section)
        metadata[section] = applied(mapping(metadata.get(section)), mapping(wanted["metadata"].get(section)), before)
    return {**live.body, "metadata": metadata, "spec": applied(live.spec, manifest.spec, earlier.get("spec"))}


def with_edit(subject: Subject, body: JsonMap, library: Library, rebuild_state: bool = False) -> Subject:
    """`rebuild_state` also does what upjet does when the state is gone: fill it in from the spec."""
    before = subject.resource
    after = (
        KubeObject(before.source, body, before.described, before.spec) if before else KubeObject("", body, False, {})
    )
    workdirs = [rewritten(workdir, after, library) for workdir in subject.workdirs]
    for workdir in workdirs if rebuild_state else ():
        if workdir.state and workdir.config:
            kept = {name: value for name, value in workdir.attributes.items() if value is not None}
            workdir.state = replace(
                workdir.state, attributes={**workdir.attributes, **workdir.config.arguments, **kept}, tainted=False
            )
    return replace(subject, resource=after, workdirs=workdirs, verdict=None)


def rewritten(workdir: Workdir, resource: KubeObject, library: Library) -> Workdir:
    """The workdir once upjet has written main.tf.json from this spec."""
    config = workdir.config
    if config is None:
        return workdir
    facts = library.facts(workdir.terraform_type, workdir.provider_version)
    like = None if facts.catalogue_version else {**workdir.attributes, **config.arguments}
    spec = align(resource.for_provider, facts.root, like)
    arguments = config.arguments
    for difference in stale_arguments(facts, resource, spec, config):
        # With no live object, nothing tells a field that was removed from one that Crossplane filled in.
        if difference.wanted is not None or resource.previous_spec:
            arguments = with_value(arguments, difference.path, difference.wanted)
    initial = align(resource.init_provider, facts.root, like)
    ignored = [
        each
        for each in config.ignore_changes
        if value_at(spec, parse_path(each)) is None and not resource.previous_spec
    ]
    ignored += [spell(path) for path in _only_in(initial, spec, ())]
    return replace(workdir, config=replace(config, arguments=arguments, ignore_changes=ignored), backup=None)


def _only_in(initial: Json, spec: Json, path: AttrPath) -> list[AttrPath]:
    """The paths that initProvider has and forProvider lacks, which upjet lists in ignore_changes."""
    if spec is None:
        return [path]
    if isinstance(initial, dict) and isinstance(spec, dict):
        is_map = bool(path) and isinstance(path[-1], str)
        steps: list[tuple[str | int, Json, Json]] = [
            (Key(key) if is_map else key, value, spec.get(key)) for key, value in initial.items()
        ]
    elif isinstance(initial, list) and isinstance(spec, list):
        steps = [(index, item, spec[index] if index < len(spec) else None) for index, item in enumerate(initial)]
    else:
        steps = []
    return [found for step, one, other in steps for found in _only_in(one, other, (*path, step))]

"""The only way from RawInput to Evidence."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.library import Library
from tfcheck.model.activity import Trail
from tfcheck.model.evidence import Evidence, RawInput
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.kube import LAST_APPLIED, PROVIDER_META, Identity, KubeObject
from tfcheck.model.paths import leaves
from tfcheck.model.report import Problem
from tfcheck.model.values import JsonMap, mapping, mappings, text
from tfcheck.model.workdir import TIMEOUTS_KEY, Config, State, Workdir
from tfcheck.redact import activity, patterns
from tfcheck.redact.cloud import sealed_answer
from tfcheck.redact.sealer import NESTING, Sealer, TooDeepError

_PUBLIC_SETTINGS = (
    "region",
    "zone",
    "project",
    "subscription_id",
    "cloud",
    "environment",
    "metadata_host",
    "default_tags",
    "ignore_tags",
)
_MOST_NAMES = 1000
_TOO_DEEP = f"nested more than {NESTING} levels deep"


def redact(raw: RawInput, library: Library, sealer: Sealer) -> Evidence:
    """First seal every secret where it stands, then scrub the messages of all of them."""
    evidence = Evidence(
        cloud={key: sealed_answer(answer, UNKNOWN, sealer) for key, answer in raw.cloud.items()},
        terraform=raw.terraform,
        captured_at=raw.captured_at,
        watched=raw.watched,
        no_workdir=raw.no_workdir,
        context=raw.context,
        problems=[problem._replace(message=sealer.text(problem.message)) for problem in raw.problems],
        skipped=list(raw.skipped),
    )
    roots: dict[str, Attribute] = {}
    for workdir in raw.workdirs:
        root = library.facts(workdir.terraform_type, workdir.provider_version).root
        roots[workdir.uid or workdir.name] = root
        try:
            evidence.workdirs.append(_workdir(workdir, root, sealer))
        except TooDeepError:
            evidence.problems.append(Problem(workdir.source, _TOO_DEEP))
    for item in raw.objects:
        root = roots.get(item.identity.uid or "") or library.facts_of_kind(item.identity).root
        roots.setdefault(item.identity.uid or item.identity.name, root)
        sealer.own_names = f"{item.identity.name} {item.identity.namespace}"
        try:
            previous = item.previous_spec and _body({"spec": item.previous_spec}, root, sealer)["spec"]
            evidence.objects.append(KubeObject(item.source, _body(item.body, root, sealer), item.described, previous))
        except TooDeepError:
            evidence.problems.append(Problem(item.source, _TOO_DEEP))
    sealer.own_names = " ".join(trail.target.name for trail in raw.trails[:_MOST_NAMES])

    def root_of(target: Identity) -> Attribute:
        return roots.get(target.uid or target.name) or library.facts_of_kind(target).root

    trails = [
        activity.sealed_trail(_learn_config(trail, library, sealer), root_of(trail.target), sealer)
        for trail in raw.trails
    ]
    evidence.objects = [_with_scrubbed_messages(item, root_of, sealer) for item in evidence.objects]
    evidence.trails = [activity.scrubbed_trail(trail, root_of(trail.target), sealer) for trail in trails]
    evidence.events = [activity.scrubbed_event(event, root_of(event.target), sealer) for event in raw.events]
    return evidence


def _learn_config(trail: Trail, library: Library, sealer: Sealer) -> Trail:
    """A diagnostic quotes the whole of main.tf.json, which tells the secrets and what the resource is."""
    document = trail.quoted_config
    if document is None:
        return trail
    trail = replace(trail, quoted_config=None)
    with suppress(TooDeepError):
        for settings in mapping(document.get("provider")).values():
            _provider_settings(mapping(settings), sealer)
        for terraform_type, named in mapping(document.get("resource")).items():
            for name, arguments in mapping(named).items():
                trail.terraform_type, trail.target = terraform_type, trail.target._replace(name=name)
                sealer.value(arguments, library.facts(terraform_type).root)
    return trail


def _workdir(workdir: Workdir, root: Attribute, sealer: Sealer) -> Workdir:
    sealer.own_names = workdir.address
    states = [state for state in (workdir.state, workdir.backup) if state]
    sensitive = [name for state in states for name in state.sensitive_names]

    def sealed_state(state: State) -> State:
        attributes = state.attributes and sealer.members(state.attributes, root, sensitive=sensitive)
        return replace(state, attributes=attributes, private="")

    return replace(
        workdir,
        config=workdir.config and _config(workdir.config, root, sensitive, sealer),
        state=workdir.state and sealed_state(workdir.state),
        backup=workdir.backup and sealed_state(workdir.backup),
    )


def _config(config: Config, root: Attribute, sensitive: list[str], sealer: Sealer) -> Config:
    return replace(
        config,
        arguments=sealer.members(config.arguments, root, sensitive=sensitive),
        timeouts={name: text(value) for name, value in config.timeouts.items()},
        provider_settings=_provider_settings(config.provider_settings, sealer),
    )


def _provider_settings(settings: JsonMap, sealer: Sealer) -> JsonMap:
    """The few public settings. The rest is dropped, and whatever in it may be a credential is remembered."""
    sealed = sealer.members(settings)
    for name, setting in settings.items():
        if name not in _PUBLIC_SETTINGS and sealed[name] is setting and isinstance(setting, str | dict | list):
            for _, value in leaves(setting):
                if isinstance(value, str) and "://" not in value and patterns.looks_random(value):
                    sealer.remember(value)
    return {name: sealed[name] for name in _PUBLIC_SETTINGS if name in sealed}


def _body(body: JsonMap, root: Attribute, sealer: Sealer) -> JsonMap:
    if body.get("kind") == "Secret" and body.get("apiVersion") == "v1":
        sealer.remember_base64(body.get("data"))
    result = sealer.members({key: value for key, value in body.items() if key not in ("metadata", "spec", "status")})
    result["metadata"] = _metadata(mapping(body.get("metadata")), root, sealer)
    for section in ("spec", "status"):
        if isinstance(part := body.get(section), dict):
            typed = {key: part[key] for key in ("forProvider", "initProvider", "atProvider") if key in part}
            result[section] = {
                **sealer.members({key: value for key, value in part.items() if key not in typed}),
                **{key: sealer.value(value, root) for key, value in typed.items()},
            }
    return result


def _metadata(metadata: JsonMap, root: Attribute, sealer: Sealer) -> JsonMap:
    annotations = dict(mapping(metadata.get("annotations")))
    applied = parse_document(text(annotations.pop(LAST_APPLIED, "")))
    private = parse_document(text(annotations.pop(PROVIDER_META, "")))
    annotations = sealer.members(annotations)
    if isinstance(applied, dict):
        annotations[LAST_APPLIED] = json.dumps(_body({**applied, "metadata": {}}, root, sealer))
    if isinstance(private, dict):
        annotations[PROVIDER_META] = json.dumps({TIMEOUTS_KEY: sealer.value(private.get(TIMEOUTS_KEY))})
    kept = {key: value for key, value in metadata.items() if key not in ("managedFields", "annotations")}
    result = {**sealer.members(kept, UNKNOWN), "annotations": annotations}
    if "managedFields" in metadata:
        result["managedFields"] = list(_owners_of_arguments(metadata))
    return result


def _owners_of_arguments(metadata: JsonMap) -> Iterator[JsonMap]:
    """Of managedFields, only who wrote which top-level argument. Deeper keys can quote values."""
    for entry in mappings(metadata["managedFields"]):
        owned = mapping(mapping(mapping(entry.get("fieldsV1")).get("f:spec")).get("f:forProvider"))
        if owned:
            fields: JsonMap = {"f:spec": {"f:forProvider": {name: {} for name in owned}}}
            yield {"manager": text(entry.get("manager")), "fieldsV1": fields}


def _with_scrubbed_messages(item: KubeObject, root_of: Callable[[Identity], Attribute], sealer: Sealer) -> KubeObject:
    if not any(condition.message for condition in item.conditions.values()):
        return item
    conditions = [
        {
            **condition,
            "message": activity.scrubbed_message(text(condition.get("message")), root_of(item.identity), sealer),
        }
        for condition in mappings(item.status.get("conditions"))
    ]
    return replace(item, body={**item.body, "status": {**item.status, "conditions": conditions}})

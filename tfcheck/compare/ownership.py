"""Resources that manage one cloud object, or one part of it, between them."""

from collections.abc import Hashable, Iterator

from tfcheck.knowledge.library import kind_subject
from tfcheck.model.case import Case
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import fold
from tfcheck.model.relations import Rival
from tfcheck.model.values import JsonMap, is_sealed, is_unset, mapping, sequence, text

_GLOBAL_IDS = ("arn:", "/subscriptions/", "projects/", "https://", "ocid1.")
_SCOPE_ENDINGS = (
    *("id", "name", "identifier", "region", "location", "zone", "project", "namespace", "cluster", "instance", "realm"),
    *(
        "repository",
        "bucket",
        "database",
        "backend",
        "mount",
        "parent",
        "org",
        "organization",
        "owner",
        "scope",
        "path",
    ),
)
_MOST_LISTED = 20


def link_co_owners(cases: list[Case]) -> None:
    claims: dict[Hashable, list[Case]] = {}
    for case in cases:
        if case.resource and case.resource.is_managed and not case.resource.policies <= {"Observe", "LateInitialize"}:
            for key in _claims(case, case.resource):
                claims.setdefault(key, []).append(case)
    for group in claims.values():
        for case in group if len(group) > 1 else ():
            others = [other.resource for other in group[:_MOST_LISTED] if other is not case and other.resource]
            case.co_owners += [other for other in others if not any(other is known for known in case.co_owners)]


def _claims(case: Case, resource: KubeObject) -> Iterator[Hashable]:
    """Keys that two resources share only if they stand for the same object."""
    kind = case.facts.terraform_type or kind_subject(resource.identity)
    global_id = text(case.observed.get("arn") or case.observed.get("id"))
    has_global_id = global_id.startswith(_GLOBAL_IDS)
    if has_global_id:
        yield kind, global_id.lower(), tuple(text(case.spec.get(name)) for name in case.facts.identity)
    config = mapping(resource.spec.get("providerConfigRef"))
    is_local = resource.identity.namespace and config.get("kind") == "ProviderConfig"
    account = text(config.get("name")) or "default", resource.identity.namespace if is_local else None
    if case.facts.identity and any(values := tuple(text(case.spec.get(name)) for name in case.facts.identity)):
        if values[0]:
            yield kind, account, text(case.spec.get("region")), values
    elif "manifest" in case.spec:
        target = KubeObject(resource.source, mapping(resource.for_provider.get("manifest"))).identity
        yield kind, account, target.group, target.kind, target.namespace, target.name or resource.identity.name
    elif resource.external_name not in ("", "none") and not is_sealed(resource.external_name):
        name, known_id = resource.external_name, text(case.observed.get("id"))
        if name.startswith(_GLOBAL_IDS) or (known_id == name and name != resource.identity.name and len(name) > 15):
            yield kind, account, name, text(case.spec.get("region"))
        yield kind, account, name, _scope(case)


def _scope(case: Case) -> tuple[tuple[str, str], ...]:
    """The arguments that say where a name is unique."""
    scoping = (
        (name, value.lower().replace(" ", ""))
        for name, value in case.spec.items()
        if isinstance(value, str) and (name == "type" or fold(name).endswith(_SCOPE_ENDINGS))
        if case.facts.root.member(name).verdict != "U" and name != "display_name"
    )
    return tuple(sorted(scoping))


def link_rivals(cases: list[Case]) -> None:
    by_subject: dict[str, list[Case]] = {}
    for case in cases:
        if case.resource and case.resource.is_managed and case.allows("Create"):
            for subject in {case.facts.terraform_type, kind_subject(case.identity)}:
                by_subject.setdefault(subject or "", []).append(case)
    by_link: dict[tuple[str, str], dict[str, list[Case]]] = {}
    for case in cases:
        if not (case.facts.has_rivals and case.resource and case.allows("Update")):
            continue
        for name, inline in case.spec.items():
            for rival in case.facts.root.member(name).rivals if inline is not None else ():
                key = rival["type"], rival["link"]
                if key not in by_link:
                    by_link[key] = _index_by(by_subject.get(rival["type"], []), rival["link"])
                linked = {id(each): each for known in _names_of(case, rival) for each in by_link[key].get(known, ())}
                for other in linked.values():
                    if other is not case and other.resource and _fights(case, name, rival, other):
                        item = text(other.spec.get(rival.get("item", "")))
                        case.rivals.append(Rival(case.resource, (name,), other.resource, item))
                        other.rivals.append(case.rivals[-1])
    _link_unlisted_rivals(cases)


def _link_unlisted_rivals(cases: list[Case]) -> None:
    """With no fact to go by: a looping list has an extra item, and another resource names it and the list's owner."""
    looping = [case for case in cases if case.is_looping and case.plan and not case.rivals]
    by_value: dict[str, list[Case]] = {}
    for case in cases if looping else ():
        for value in case.spec.values():
            if isinstance(value, str):
                by_value.setdefault(value.lower(), []).append(case)
    for case in looping:
        linked = [other for name in _names_of(case, {}) - {""} for other in by_value.get(name, ()) if other is not case]
        for change in case.plan.changes if case.plan else ():
            extras = (
                [item for item in change.actual if item not in sequence(change.wanted)]
                if isinstance(change.actual, list)
                else []
            )
            for other in dict.fromkeys(linked[:_MOST_LISTED]):
                item = next(
                    (value for value in other.spec.values() if isinstance(value, str) and value in extras), None
                )
                if item and case.resource and other.resource:
                    case.rivals.append(Rival(case.resource, change.path, other.resource, item))
                    other.rivals.append(case.rivals[-1])


def _index_by(cases: list[Case], link: str) -> dict[str, list[Case]]:
    index: dict[str, list[Case]] = {}
    for case in cases:
        referred = [name for reference in case.references if reference.path == (link,) for name in reference.names]
        for value in {*map(text, sequence(case.spec.get(link))), *referred} - {""}:
            index.setdefault(value.lower(), []).append(case)
    return index


def _names_of(case: Case, rival: JsonMap) -> set[str]:
    if "own_link" in rival:
        return {text(case.spec.get(rival["own_link"]) or case.observed.get(rival["own_link"])).lower()}
    own = [view.get(name) for view in (case.spec, case.observed) for name in ("id", "arn", "name", "url", "object_id")]
    return {text(value).lower() for value in (*own, case.identity.name, case.resource and case.resource.external_name)}


def _fights(case: Case, name: str, rival: JsonMap, other: Case) -> bool:
    same = ("region", "resource_group_name", *rival.get("equal", ()))
    if any(case.spec.get(key) != other.spec.get(key) for key in same if key in case.spec and key in other.spec):
        return False
    if not all(other.spec.get(key) in values for key, values in rival.get("when", {}).items()):
        return False
    inline = case.spec[name]
    if "item" in rival and not is_unset(item := other.spec.get(rival["item"])):
        return not all(text(each).lower() in str(inline).lower() for each in sequence(item))
    # With no one item to look for, the inline list may already hold what the other resource adds.
    unsettled = case.plan is not None and any(each.path[0] == name for each in (*case.plan.changes, *case.plan.doubts))
    return (
        unsettled or not case.observed or case.updates.times > 2 or other.creates.times > 2 or other.updates.times > 2
    )

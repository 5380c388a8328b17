"""Follow values from a claim through its composite to the managed resource."""

import re
from collections.abc import Iterator

from tfcheck.knowledge.conventions import conventional_equivalence
from tfcheck.model.case import Case
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import AttrPath, fold, leaves, names, parse_path, snake, spell, value_at
from tfcheck.model.relations import Undelivered
from tfcheck.model.values import Json, JsonMap, is_sealed, is_unset, mapping, mappings, sequence, text
from tfcheck.plan.differ import same_scalar

_MACHINERY = re.compile(
    r"crossplane|claimRef|resourceRefs?|composit\w+|environmentConfigRefs|\w+Connection\w+|\w+Policy|managementPolicies|providerConfig\w*"
)
_TOO_GENERAL = frozenset({"name", "id", "key", "value", "type", "kind", "enabled", "namespace", "description"})
_UNIT_FACTORS = (60, 100, 1000, 1024, 3600, 86400, 1000**2, 1024**2, 1000**3, 1024**3)
_DEEPEST = 8


class Compositions:
    def __init__(self, cases: list[Case], objects: list[KubeObject]) -> None:
        self._by_name: dict[str, list[KubeObject]] = {}
        self._children: dict[int, list[Case]] = {}
        self._parent_of: dict[tuple[str | None, str], KubeObject] = {}
        self._compositions = {each.identity.name: each for each in objects if each.identity.kind == "Composition"}
        live = {id(case.resource) for case in cases}
        others = [
            each for each in objects if not each.is_managed and each.spec and "crossplane.io" not in each.identity.group
        ]
        for item in sorted(others, key=lambda each: id(each) not in live):
            self._by_name.setdefault(item.identity.name, []).append(item)
            for child in (*mappings(item.machinery.get("resourceRefs")), *mappings(item.spec.get("resourceRef"))):
                self._parent_of.setdefault((text(child.get("kind")), text(child.get("name"))), item)
        for case in cases if others else ():
            case.owners = self._owners(case.resource) if case.resource else []
            for owner in case.owners if case.resource and case.resource.is_managed else ():
                self._children.setdefault(id(owner), []).append(case)

    def _find(self, wanted: Identity) -> KubeObject | None:
        for item in self._by_name.get(wanted.name, ()):
            kind_fits = wanted.kind in (None, item.identity.kind)
            if kind_fits and (
                wanted.namespace == item.identity.namespace or (wanted.uid and wanted.uid == item.identity.uid)
            ):
                return item
        return None

    def _owners(self, resource: KubeObject) -> list[KubeObject]:
        """The composites above it, nearest first, and last the claim."""
        chain = [resource]
        while len(chain) < _DEEPEST:
            item, controller = chain[-1], chain[-1].controller
            parent = controller and self._find(controller._replace(namespace=item.identity.namespace))
            parent = parent or (controller and self._find(controller))
            parent = parent or self._find(Identity.of_reference(mapping(item.spec.get("claimRef"))))
            parent = parent or self._parent_of.get((item.identity.kind, item.identity.name))
            if parent is None:
                claim = (text(item.labels.get(f"crossplane.io/claim-{part}")) for part in ("namespace", "name"))
                parent = self._find(Identity(None, None, next(claim), next(claim), None))
            if parent is None or any(parent is known for known in chain):
                break
            chain.append(parent)
        return chain[1:]

    def undelivered(self, case: Case) -> list[Undelivered]:
        if not case.owners or case.resource is None or case.deleting:
            return []
        found: list[Undelivered] = []
        top, below = case.owners[-1], (case.resource, *case.owners)[-2]
        siblings = self._children.get(id(top), [])
        if "claimRef" in below.spec and (case.resource.is_managed or not siblings):
            found += self._claim_to_composite(case, top, below, siblings)
        if case.resource.is_managed:
            reported = {each.path for each in found}
            found += [each for each in self._to_resource(case, case.resource) if each.path not in reported]
        return found

    def _claim_to_composite(
        self, case: Case, claim: KubeObject, composite: KubeObject, siblings: list[Case]
    ) -> Iterator[Undelivered]:
        """Crossplane copies a claim's spec as it is, so any difference counts."""
        parameters = list(_parameters(claim))
        revision = ("compositionRevisionRef", "name")
        if claim.spec.get("compositionUpdatePolicy") == "Manual" and value_at(claim.spec, revision):
            parameters.append((revision, value_at(claim.spec, revision)))
        for path, sent in parameters:
            received = value_at(composite.spec, path)
            if _differs(sent, received) and not (claim.described != composite.described and received is None):
                takers = [each for each in siblings if _namesakes(each, path)]
                if case in (takers or siblings[:1] or [case]):
                    own = next((own for own, _ in _namesakes(case, path)), ())
                    yield Undelivered(claim, composite, spell(("spec", *path)), own, sent, received)

    def _to_resource(self, case: Case, resource: KubeObject) -> Iterator[Undelivered]:
        sender = case.owners[0]
        patched = {}
        for patch in self._patches(sender, resource):
            origin, target = parse_path(text(patch["fromFieldPath"])), parse_path(text(patch.get("toFieldPath")))
            if origin[:1] == ("spec",) and target[:2] == ("spec", "forProvider"):
                patched[origin[1:]] = None if patch.get("transforms") else target[2:]
        held_up = is_held_up(sender)
        for path, sent in _parameters(sender):
            field = spell(("spec", *path))
            copied = next((path[:depth] for depth in range(len(path), 0, -1) if path[:depth] in patched), None)
            if copied:
                target = (*destination, *path[len(copied) :]) if (destination := patched[copied]) else ()
                if target and _differs(sent, received := value_at(resource.for_provider, target)):
                    own = tuple(snake(step) if type(step) is str else step for step in target)
                    yield Undelivered(sender, resource, field, own, sent, received)
                continue
            matches = _namesakes(case, path)
            everywhere = (value for each in self._children[id(sender)] for _, value in _namesakes(each, path))
            if matches and all(_differs(sent, value) for value in everywhere):
                own, received = matches[0]
                if not _may_be_transformed(names(path)[-1], sent, received, held_up):
                    yield Undelivered(sender, resource, field, own, sent, received)

    def _patches(self, composite: KubeObject, resource: KubeObject) -> Iterator[JsonMap]:
        composition = self._compositions.get(text(mapping(composite.machinery.get("compositionRef")).get("name")))
        steps = (
            [mapping(step.get("input")) for step in mappings(composition.spec.get("pipeline"))] if composition else []
        )
        entry_name = resource.annotations.get("crossplane.io/composition-resource-name")
        for holder in [composition.spec, *steps] if composition else ():
            for entry in mappings(holder.get("resources")):
                if entry.get("name") == entry_name or (
                    not entry_name and mapping(entry.get("base")).get("kind") == resource.identity.kind
                ):
                    copying = (
                        each
                        for each in mappings(entry.get("patches"))
                        if each.get("type") in (None, "FromCompositeFieldPath")
                    )
                    yield from (patch for patch in copying if "fromFieldPath" in patch)


def is_held_up(owner: KubeObject) -> bool:
    synced = owner.conditions.get("Synced")
    return owner.paused or (synced is not None and synced.status != "True")


def _parameters(owner: KubeObject) -> Iterator[tuple[AttrPath, Json]]:
    own = {name: value for name, value in owner.spec.items() if not _MACHINERY.fullmatch(name)}
    return ((path, value) for path, value in leaves(own) if not is_unset(value) and not is_sealed(value))


def _namesakes(case: Case, path: AttrPath) -> list[tuple[AttrPath, Json]]:
    """The fields of the same name in the managed resource. A very general name needs the same parent too."""
    wanted = [fold(name) for name in names(path)[-2:]]
    depth = 2 if wanted[-1] in _TOO_GENERAL else 1
    found = []
    for own, value in leaves(case.spec):
        own_names = [fold(str(step)) for step in own if not isinstance(step, int)]
        in_tags = own_names[0] in ("tags", "labels")
        if own_names[-(2 if in_tags else depth) :] == wanted[-(2 if in_tags else depth) :] and len(wanted) >= depth:
            found.append((own, value))
    return found


def _differs(sent: Json, received: Json) -> bool:
    if isinstance(sent, list) or isinstance(received, list):
        return sorted(map(text, sequence(sent))) != sorted(map(text, sequence(received)))
    return isinstance(received, dict) or not same_scalar(sent, received)


def _may_be_transformed(name: str, sent: Json, received: Json, held_up: bool) -> bool:
    """A composition may map, prefix or convert a value. Only a value of the same sort looks like an old one."""
    if isinstance(sent, list) and isinstance(received, list):
        return all(any(text(item) in text(other) for other in received) for item in sent) and not held_up
    if isinstance(sent, bool) or isinstance(received, bool):
        return type(sent) is not type(received)
    new, old = text(sent), text(received)
    if not new or not old or is_sealed(old):
        return True
    if re.fullmatch(r"[\d.]+", new) and re.fullmatch(r"[\d.]+", old):
        converted = any(old == text(sent * factor) for factor in _UNIT_FACTORS) if isinstance(sent, int) else False
        return converted or old.startswith(new + ".")
    if new.lower() in old.lower() or conventional_equivalence(name, new, old, False):
        return True
    return _shape(new) != _shape(old) or (new.isalpha() and not held_up)


def _shape(value: str) -> tuple[bool, bool, bool]:
    return bool(re.search(r"\d", value)), bool(re.search(r"[^A-Za-z\d]", value)), value.isupper()

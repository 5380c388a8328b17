"""Seeded changes to the toy provider's resources. None knows what should come of it."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import NamedTuple

from tfcheck.model.values import Json, JsonMap
from tools.upjet.managed import EXTERNAL_NAME
from tools.upjet.pod import NAMESPACE

ITS_OBJECT = "ITS-OBJECT"
"""Stands for the id of the trial's object, which the cloud has yet to assign."""
SOURCE, PASSWORDS, SECOND_CONFIG = "source", "passwords", "second"
"""What every batch has: a Disk to refer to, a Secret, and another ProviderConfig for the same cloud."""

# No tier has capitals: the toy cloud would rewrite it, and what a cloud says to a value is beyond a preview.
_OF_EVERY_MODE: dict[str, list[Json]] = {
    "zone": ["a", "b", "c"],
    "seed": ["one", "two"],
    "tier": ["gold", "silver", "bronze"],
    "sourceId": ["dsk-000000000001", "dsk-000000000002"],
    "deletionProtection": [True, False],
}
_OF_THE_SDK: dict[str, list[Json]] = {
    "size": [8, 20, 50],
    "tags": [{"team": "web"}, {"team": "data"}, {"team": "web", "env": "prod"}],
    "backup": [{"keepDays": 7}, {"keepDays": 30}],
}
_ACTIONS = ("Create", "Update", "Delete", "LateInitialize")
_KEEPING = ["Observe", "Create", "Update", "LateInitialize"]


class Trial(NamedTuple):
    description: str
    before: JsonMap | None
    """The manifest that is applied first."""
    unmanaged: JsonMap | None
    """An object that is in the cloud first."""
    after: JsonMap
    is_server_side: bool

    @property
    def name(self) -> str:
        return str(self.after["metadata"]["name"])

    @property
    def is_adoption(self) -> bool:
        return self.description.startswith(("adopt", "take over"))


class _Draft:
    """A manifest that is being edited. Each edit returns its description."""

    def __init__(self, provider: str, name: str, random: Random) -> None:
        self.random, self.is_namespaced = random, random.random() < 0.4
        self.values = _OF_EVERY_MODE | ({} if provider == "toyfw" else _OF_THE_SDK)
        self.fields = {n: random.choice(v) for n, v in self.values.items() if n == "zone" or random.random() < 0.5}
        self.spec: JsonMap = {"forProvider": self.fields}
        self.metadata: JsonMap = {"name": name} | ({"namespace": NAMESPACE} if self.is_namespaced else {})
        self._api_version = f"{provider}{'.m' * self.is_namespaced}.upbound.io/v1beta1"
        self.kind = random.choice(["Disk", "Volume"])

    def manifest(self) -> JsonMap:
        return deepcopy(
            {"apiVersion": self._api_version, "kind": self.kind, "metadata": self.metadata, "spec": self.spec}
        )

    def in_the_cloud(self) -> JsonMap:
        found = {name: value for name, value in self.fields.items() if name != "seed"}
        return found | ({"backup": [{"keep_days": found["backup"]["keepDays"]}]} if "backup" in found else {})

    def name_object(self, name: str) -> None:
        self.metadata["annotations"] = {EXTERNAL_NAME: name}

    def leave(self) -> str:
        self.metadata["labels"] = {"release": "next"}
        return "add a label"

    def set_field(self) -> str:
        name = self.random.choice(list(self.values))
        self.fields[name] = self.random.choice([each for each in self.values[name] if each != self.fields.get(name)])
        return f"set {name}"

    def remove_field(self) -> str:
        if not self.fields:
            return self.leave()
        self.fields.pop(name := self.random.choice(list(self.fields)))
        return f"remove {name}"

    def move_to_init_provider(self) -> str:
        if not self.fields:
            return self.leave()
        name = self.random.choice(list(self.fields))
        self.spec.setdefault("initProvider", {})[name] = self.fields.pop(name)
        return f"move {name} to initProvider"

    def misspell(self) -> str:
        name = self.random.choice(list(self.values))
        self.fields[name[:-1]] = self.fields.pop(name, self.values[name][0])
        return f"misspell {name}"

    def misshape(self) -> str:
        name = self.random.choice(list(self.values))
        value = self.fields.get(name, self.values[name][0])
        self.fields[name] = str(value).lower() if isinstance(value, int) else [value]
        return f"misshape {name}"

    def set_policies(self) -> str:
        some = ["Observe", *(each for each in _ACTIONS if self.random.random() < 0.6)]
        self.spec["managementPolicies"] = self.random.choice([some, some, some, ["*"], some[1:], ["ObserveOnly"]])
        return f"set policies {self.spec['managementPolicies']}"

    def set_deletion_policy(self) -> str:
        self.spec["deletionPolicy"] = self.random.choice(["Delete", "Orphan", "Retain"])
        return f"set deletionPolicy {self.spec['deletionPolicy']}"

    def unprotect(self) -> str:
        for name in ("deletionPolicy", "managementPolicies"):
            self.spec.pop(name, None)
        return "leave out the policies"

    def set_password(self) -> str:
        used = self.fields.get("passwordSecretRef", {}).get("key")
        reference = {"name": PASSWORDS, "key": "second" if used == "first" else "first"}
        self.fields["passwordSecretRef"] = reference | ({} if self.is_namespaced else {"namespace": NAMESPACE})
        return "set passwordSecretRef"

    def set_reference(self) -> str:
        self.fields["sourceIdRef"] = {"name": self.random.choice([SOURCE, "absent"])}
        return f"refer to {self.fields['sourceIdRef']['name']}"

    def set_config(self) -> str:
        reference = {"name": self.random.choice([SECOND_CONFIG, "absent", "default"])}
        self.spec["providerConfigRef"] = reference | ({"kind": "ClusterProviderConfig"} if self.is_namespaced else {})
        return f"use ProviderConfig {reference['name']}"

    def rename(self) -> str:
        self.name_object(self.random.choice([ITS_OBJECT, f"{ITS_OBJECT}x"]))
        return f"set the external name {self.metadata['annotations'][EXTERNAL_NAME]}"

    def edit(self, edits: "_Edits", count: int) -> list[str]:
        return [edit(self) for edit in self.random.choices(list(edits), list(edits.values()), k=count)]


_Edits = dict[Callable[[_Draft], str], int]
_OF_FIELDS: _Edits = {_Draft.set_field: 12, _Draft.remove_field: 5, _Draft.move_to_init_provider: 1, _Draft.leave: 1}
_OF_ANYTHING: _Edits = _OF_FIELDS | {
    _Draft.set_policies: 3,
    _Draft.unprotect: 2,
    **dict.fromkeys((_Draft.misspell, _Draft.misshape, _Draft.set_deletion_policy, _Draft.set_password), 1),
    **dict.fromkeys((_Draft.set_reference, _Draft.set_config, _Draft.rename), 1),
}


def trials(provider: str, seed: int, count: int) -> list[Trial]:
    random = Random(f"{provider} {seed}")
    stories = random.choices([_edit, _adoption, _taking_over, _creation, _second_owner], [12, 4, 2, 1, 1], k=count)
    return [story(_Draft(provider, f"t{number}", random)) for number, story in enumerate(stories)]


def _trial(draft: _Draft, steps: list[str], before: JsonMap | None = None, found: JsonMap | None = None) -> Trial:
    return Trial(", ".join(steps), before, found, draft.manifest(), draft.random.random() < 0.5)


def _edit(draft: _Draft) -> Trial:
    chance = draft.random.random()
    if chance < 0.25:
        draft.spec |= {"managementPolicies": _KEEPING} if draft.is_namespaced else {"deletionPolicy": "Orphan"}
    elif chance < 0.5 and draft.kind == "Volume":  # an asynchronous client would never save its external name
        draft.spec["managementPolicies"] = ["Observe", "Create", "Update", "Delete"]
    if draft.random.random() < 0.2:
        draft.set_password()
    before = draft.manifest()
    return _trial(draft, draft.edit(_OF_ANYTHING, draft.random.choice([1, 1, 2])), before)


def _adoption(draft: _Draft) -> Trial:
    found, is_mistyped = draft.in_the_cloud(), draft.random.random() < 0.25
    draft.name_object(ITS_OBJECT + "x" * is_mistyped)
    policies = draft.spec["managementPolicies"] = draft.random.choice([["*"], _KEEPING, _KEEPING[:-1], ["Observe"]])
    steps = [f"adopt{' a mistyped name' * is_mistyped} with {policies}"]
    return _trial(draft, steps + draft.edit(_OF_FIELDS, draft.random.choice([0, 1, 1])), found=found)


def _taking_over(draft: _Draft) -> Trial:
    found = draft.in_the_cloud()
    draft.name_object(ITS_OBJECT)
    before = draft.manifest() | {"spec": {"forProvider": {}, "managementPolicies": ["Observe"]}}
    policies = draft.spec["managementPolicies"] = draft.random.choice([["*"], _KEEPING, _KEEPING[:-1]])
    steps = [f"take over with {policies}", *draft.edit(_OF_FIELDS, draft.random.choice([0, 1]))]
    return _trial(draft, steps, before, found)


def _creation(draft: _Draft) -> Trial:
    return _trial(draft, ["create", *draft.edit(_OF_FIELDS | {_Draft.misspell: 3, _Draft.misshape: 3}, 1)])


def _second_owner(draft: _Draft) -> Trial:
    before = draft.manifest()
    draft.metadata["name"] += "-again"
    draft.name_object(ITS_OBJECT)
    return _trial(draft, ["adopt what another resource holds"], before)

"""What is known about a resource type: the probed catalogue with curated facts laid over it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from msgspec import Struct, field
from propcache import cached_property

from tfcheck.model.paths import AttrPath, fold
from tfcheck.model.values import Json, JsonMap


class ChangeEffect(Enum):
    """What a change of an attribute does. The values are the letters that a catalogue stores."""

    REPLACE = "F"
    UPDATE = "U"
    CONDITIONAL = "C"
    """It depends on the values."""
    SUPPRESSED = "S"
    """The provider plans no change."""
    UNKNOWN = "?"


class Probes(NamedTuple):
    """What the plugin planned for each direction of a change. A is the smaller number, false, or the first choice."""

    a_to_b: ChangeEffect
    b_to_a: ChangeEffect
    on_set: ChangeEffect
    """For a block: when one is added."""
    on_unset: ChangeEffect


class Target(Struct, frozen=True):
    """What a reference points to."""

    kind: str
    service: str
    """The first label of its API group; empty when that is not stated."""
    field: str
    """The spec's field that holds the reference, such as `subnetIdRefs`."""


class Attribute(Struct, eq=False, dict=True):
    """An argument, a block, or a whole resource (the root block)."""

    name: str = ""
    kind: str = "any"
    """string, number, bool, list, set, map, object, or any when nothing is known."""
    element: str = "any"
    members: dict[str, "Attribute"] | None = None
    is_block: bool = False
    single: bool = False
    """A block limited to one item."""
    configurable: bool = True
    required: bool = False
    computed: bool = False
    sensitive: bool = False
    private: bool = False
    """Often holds secrets, although the schema does not say so."""
    write_only: bool = False
    default: Json = None
    change_effect: ChangeEffect = ChangeEffect.UNKNOWN
    probes: Probes | None = None
    unprobed: bool = False
    """Its default and its equal spellings are not known, from a plugin or from the Terraform provider's source."""
    has_suppression: bool | None = None
    """Whether a DiffSuppressFunc or a StateFunc may hide a difference; None when the source was not read."""
    described_effect: ChangeEffect = ChangeEffect.UNKNOWN
    """By the field's description or its part in the id. It is used only where `change_effect` is unknown."""
    in_spec: bool | None = None
    """Whether `spec.forProvider` has a field for it; None when that is not known."""
    in_init_provider: bool = True
    """False where a CRD shows that `spec.initProvider` has no field for it."""
    spec_shape: str = ""
    """list or object: how the resource's API version writes this block."""
    spec_only: bool = False
    """The status has no such field, so it may be one of Crossplane's own."""
    target: Target | None = None
    enum: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    aliases: tuple[tuple[str, ...], ...] = ()
    includes: str = ""
    """The top-level argument whose value the provider adds to this collection."""
    set_hash_keys: Sequence[str] = ()
    """For a set: the only fields by which the provider tells its members apart."""
    never_read: bool = False
    only_grows: bool | JsonMap = False
    """Terraform plans a smaller value as an update, and the cloud refuses it: always, or with these other values."""
    set_by_read: bool | None = None
    """Whether the code of a read or an importer names it; None when that was not followed. Alone it is only a hint."""
    replace_when: tuple[JsonMap, ...] | None = None
    ignored: str = ""
    ignored_with: JsonMap = {}
    ignored_from: tuple[Json, ...] = ()
    """State values that the provider takes to match any configuration."""
    api_defaults: tuple[Json, ...] = ()
    """State values that the provider takes to match an argument that is left out."""
    loop: str = ""
    loop_with: JsonMap = {}
    advice: str = ""
    deferred_unless: str = ""
    """The switch without which a change waits for the maintenance window."""
    contested: str = ""
    """What else commonly changes this value."""
    rivals: Sequence[JsonMap] = ()
    """Separate resources that manage the same thing as this inline argument."""
    source: str = ""

    __repr__ = object.__repr__  # a tree may have thousands

    def member(self, name: str) -> "Attribute":
        """The member with this name in any spelling, or UNKNOWN."""
        return self._by_folded_name.get(fold(name), UNKNOWN) if self.members else UNKNOWN

    @cached_property
    def _by_folded_name(self) -> dict[str, "Attribute"]:
        return {fold(name): member for name, member in (self.members or {}).items()}

    @property
    def unset_effect(self) -> ChangeEffect:
        """What the plugin planned when the argument was left out."""
        return self.probes.on_unset if self.probes else ChangeEffect.UNKNOWN

    @property
    def is_flat(self) -> bool:
        """Whether its type is known, and has no members."""
        return self.members is None and self.kind != "any"

    @cached_property
    def flat_members(self) -> set[str]:
        return {name for name, member in (self.members or {}).items() if member.is_flat}

    @cached_property
    def reset_members(self) -> set[str]:
        """The names of the members that a configuration may change by leaving them out."""
        arguments = ((name, each) for name, each in (self.members or {}).items() if each.configurable)
        return {name for name, each in arguments if each.default is not None or not each.computed}


UNKNOWN = Attribute()


class TypeFacts(Struct, eq=False):
    terraform_type: str | None = None
    root: Attribute = field(default_factory=lambda: Attribute(kind="object", members={}))
    catalogue_version: str | None = None
    """The provider version that the attributes are known for; None when the type has no catalogue."""
    provider_source: str = ""
    basis: str = ""
    """Where the attributes come from: plugin, code, source or crd."""
    api_versions: Sequence[str] = ()
    """Those that the provider's source has for it."""
    partial: bool = True
    schema_version: int | None = None
    sdk: bool = True
    """SDK resources treat null and a zero value alike; Framework resources do not."""
    restart_unsafe: str = ""
    external_name_form: str = ""
    """As in the table of kinds; empty when it is not known."""
    name_argument: str = ""
    """The argument that upjet fills from the external name."""
    name_attribute: str = ""
    """The attribute, assigned by the cloud, that upjet copies to the external name."""
    id_argument: str = ""
    """The argument whose value is the Terraform id, by the provider's source."""
    id_assigned: bool = False
    """The source shows that the id is no name: the cloud assigns it, or it joins several values."""
    id_template: str = ""
    id_pattern: str = ""
    holds_data: bool | None = None
    identity: Sequence[str] = ()
    """The arguments that alone name the cloud object."""
    update_counter: str = ""
    """The attribute that rises by one with each update."""
    has_rivals: bool = False
    loops_when_set: bool = False

    def at(self, path: AttrPath) -> Attribute:
        attribute = self.root
        for step in path:
            if type(step) is str and attribute.members is not None:
                attribute = attribute.member(step)
        return attribute

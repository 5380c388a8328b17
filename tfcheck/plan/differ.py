"""Compare wanted values with actual ones the way a Terraform provider does."""

from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.knowledge.conventions import conventional_equivalence, suppressed_equivalence
from tfcheck.knowledge.equivalence import DOCUMENT_FORMS, known_equivalence
from tfcheck.knowledge.placeholders import is_hidden_by_place
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.facts import UNKNOWN, Attribute, ChangeEffect, TypeFacts
from tfcheck.model.masks import may_be_masked
from tfcheck.model.paths import AttrPath, Key, names
from tfcheck.model.plan import CHANGES, Difference, Effect
from tfcheck.model.values import Json, JsonMap, exact_number, is_unset, mapping, mappings, sequence, text
from tfcheck.plan.effects import PLANNED, effect_of, suppression
from tfcheck.plan.inside import with_places
from tfcheck.plan.members import Pool, distinct, hash_alike

RESPELLED = "the same JSON in another spelling, which the provider may or may not take for a change"

_NOT_ARGUMENTS = frozenset({"id", "timeouts", *ROLES.derived})
_SCALARS = ("string", "number", "bool")


def same_scalar(wanted: Json, actual: Json, kind: str = "any") -> bool:
    """Whether they are equal after Terraform's conversions between strings, numbers and booleans."""
    one, other = text(wanted), text(actual)
    if one == other or not (one and other):
        return one == other
    if kind == "number" or (kind == "any" and type(wanted) is not type(actual)):
        return (number := exact_number(one)) is not None and number == exact_number(other)
    return kind == "bool" and {one, other} in ({"1", "true"}, {"0", "false"})


def _is_change(difference: Difference) -> bool:
    return difference.effect in CHANGES and not difference.zero_value_only


class Differ:
    """`partial` is for an actual view that may leave things out, such as the status or the cloud's answer.

    There, only what both sides state is compared, and common conventions stand in for the provider's logic.
    `read_in_full` adds that what the view does state is complete, so that an empty value or an extra item counts.
    """

    def __init__(self, facts: TypeFacts, arguments: JsonMap, partial: bool = False, read_in_full: bool = False) -> None:
        self._facts, self._arguments, self._partial = facts, arguments, partial
        self._incomplete = partial and not read_in_full

    def against(self, actual: JsonMap) -> list[Difference]:
        return list(map(with_places, self._block((), self._facts.root, self._arguments, actual)))

    def _block(self, path: AttrPath, block: Attribute, wanted: JsonMap, actual: JsonMap) -> Iterator[Difference]:
        members = block.members or {}
        for name, value in wanted.items():
            if value is None or value == actual.get(name) or (not path and name in _NOT_ARGUMENTS):
                continue
            member = members.get(name, UNKNOWN)
            if member.configurable and not (self._partial and actual.get(name) is None):
                yield from self._value((*path, name), member, value, actual.get(name))
        if self._partial:
            return
        for name in filter(block.reset_members.__contains__, actual):
            known, value = members[name], actual[name]
            is_at_rest = value == known.default or (not value and known.default is None and self._facts.sdk)
            if not is_at_rest and wanted.get(name) is None and (path or name not in _NOT_ARGUMENTS):
                yield from self._left_out((*path, name), known, value)

    def _left_out(self, path: AttrPath, attribute: Attribute, actual: Json) -> Iterator[Difference]:
        """The differences of an argument that is not set. It goes back to its default, unless it is computed."""
        has_default = attribute.default is not None and not (attribute.computed and self._facts.sdk)
        if has_default:
            for difference in self._value(path, attribute, attribute.default, actual, written=False):
                yield replace(difference, defaulted=True)
        elif attribute.computed or attribute.kind == "any":
            return
        elif self._may_have_default(path, attribute):
            reason = "it may be a default that the catalogue lacks"
            yield Difference(path, None, actual, Effect.IGNORED, attribute, reason, guessed=True)
        elif attribute.members is None:
            yield from self._value(path, attribute, None, actual)
        elif not attribute.is_block or self._holds_settings(path, attribute, actual):
            yield from self._blocks(path, attribute, [], sequence(actual))

    def _may_have_default(self, path: AttrPath, attribute: Attribute) -> bool:
        """Whether it may have a default that the catalogue lacks. For some blocks the probe never got a plan."""
        if attribute.unprobed:
            return attribute.kind in _SCALARS
        is_known = attribute.change_effect is not ChangeEffect.UNKNOWN
        if is_known or attribute.kind not in _SCALARS or not self._facts.catalogue_version:
            return False
        siblings = (self._facts.at(path[:-1]).members or {}).values()
        return not any(effect in PLANNED for sibling in siblings for effect in sibling.probes or ())

    def _holds_settings(self, path: AttrPath, block: Attribute, actual: Json) -> bool:
        """Whether leaving the block out is a change. One that holds only defaults came from the API."""
        if not self._facts.sdk:  # the Framework has no computed blocks
            return bool(actual)
        removal = block.probes.on_unset if block.probes else block.change_effect
        if removal not in PLANNED and block.replace_when is None:
            return False
        if all(each.computed for each in (block.members or {}).values()):
            return bool(block.members) and block.unset_effect in PLANNED  # its values tell nothing
        held = [each for item in sequence(actual) for each in self._block(path, block, {}, mapping(item))]
        # Emptying a set's only member plans nothing, so the probe saw its values suppressed; dropping it does plan.
        dropped = block.kind == "set" and any(each.attribute.unset_effect is ChangeEffect.SUPPRESSED for each in held)
        return dropped or any(map(_is_change, held))

    def _value(
        self, path: AttrPath, attribute: Attribute, wanted: Json, actual: Json, written: bool = True
    ) -> Iterator[Difference]:
        if wanted == actual or (self._partial and may_be_masked(wanted, actual)):
            return
        shape = wanted if not is_unset(wanted) else actual
        if not isinstance(wanted, (dict, list)) and not isinstance(actual, (dict, list)):
            yield from self._scalar(path, attribute, wanted, actual, written)
        elif is_unset(wanted) and is_unset(actual):
            if not self._facts.sdk and not self._partial and not attribute.is_block:
                yield self._changed(path, attribute, wanted, actual)
        elif self._is_map(attribute, wanted, actual):
            yield from self._map(path, attribute, mapping(wanted), mapping(actual))
        elif attribute.members is not None or any(isinstance(item, dict) for item in sequence(shape)):
            if isinstance(wanted, dict) and isinstance(actual, dict):
                yield from self._block(path, attribute, wanted, actual)
            elif attribute.set_hash_keys and hash_alike(attribute, mappings(wanted), mappings(actual)):
                reason = f"the provider tells these apart by {', '.join(attribute.set_hash_keys)} alone"
                for each in self._blocks(path, attribute, sequence(wanted), sequence(actual)):
                    yield replace(each, effect=Effect.IGNORED, reason=reason, guessed=False)
            elif wanted or not attribute.is_block:
                yield from self._blocks(path, attribute, sequence(wanted), sequence(actual))
            elif not self._partial:
                yield from self._left_out(path, attribute, actual)
        else:
            yield from self._scalars(path, attribute, wanted, actual)

    def _is_map(self, attribute: Attribute, wanted: Json, actual: Json) -> bool:
        if attribute.kind != "any" or isinstance(wanted, list) or isinstance(actual, list):
            return attribute.kind == "map"
        if self._partial:
            return any(isinstance(key, Key) for key in mapping(wanted))
        return all(isinstance(value, str) for value in mapping(actual).values())

    def _scalar(
        self, path: AttrPath, attribute: Attribute, wanted: Json, actual: Json, written: bool = True
    ) -> Iterator[Difference]:
        kind = attribute.element if attribute.kind in ("list", "set", "map") else attribute.kind
        lenient = self._facts.sdk or self._partial
        if same_scalar(wanted, actual, kind) and (lenient or (wanted is None) == (actual is None)):
            return
        new, old = text(wanted), text(actual)
        zeros = ("",) if kind == "string" else ("", "0", "false")
        if lenient and new in zeros and old in zeros:
            if actual is None and new and not self._partial:
                yield self._changed(path, attribute, wanted, actual, written, zero_value_only=True)
            return
        if lenient and not new and attribute.computed:
            return
        if self._incomplete and (attribute.never_read or not old or not new or (old == "0" and kind == "any")):
            yield from self._doubt(path, attribute, wanted, actual)
            return
        known = known_equivalence(attribute, new, old)
        guess = None if known or not new or not old else self._convention(path, attribute, new, old)
        forms = DOCUMENT_FORMS.keys() & attribute.same  # each of them takes in plain JSON
        if guess in DOCUMENT_FORMS and guess not in forms and not (forms and guess == "json"):
            yield self._respelled_document(path, attribute, wanted, actual)
        elif known or guess:
            reason = f"the same value ({known or guess})"
            yield Difference(path, wanted, actual, Effect.EQUIVALENT, attribute, reason, guessed=not known)
        else:
            yield self._changed(path, attribute, wanted, actual, written)

    def _respelled_document(self, path: AttrPath, attribute: Attribute, wanted: Json, actual: Json) -> Difference:
        """A change, since providers compare JSON as text unless they say otherwise; unknown if none was asked."""
        difference = self._changed(path, attribute, wanted, actual)
        if difference.effect in CHANGES and (attribute.kind == "any" or attribute.unprobed):
            return replace(difference, effect=Effect.UNKNOWN, reason=RESPELLED)
        return difference

    def _doubt(self, path: AttrPath, attribute: Attribute, wanted: Json, actual: Json) -> Iterator[Difference]:
        """An ignored difference, for a value that only one side has. In a partial view that proves nothing."""
        if not attribute.never_read:
            reason = "only one side has it"
            yield Difference(path, wanted, actual, Effect.IGNORED, attribute, reason, guessed=True)

    def _convention(self, path: AttrPath, attribute: Attribute, wanted: str, actual: str) -> str | None:
        if isinstance(path[-1], Key) and names(path)[-1].endswith(ROLES.labels):
            return None
        if self._partial and is_hidden_by_place(wanted) != is_hidden_by_place(actual):
            return "only one side is readable"
        catalogued = not self._partial and attribute.kind != "any" and not attribute.unprobed
        found = conventional_equivalence(names(path)[-1], wanted, actual, catalogued)
        return found or (suppressed_equivalence(wanted, actual) if attribute.has_suppression else None)

    def _scalars(self, path: AttrPath, attribute: Attribute, wanted: Json, actual: Json) -> Iterator[Difference]:
        new, old = sequence(wanted), sequence(actual)
        if attribute.includes and (implied := self._arguments.get(attribute.includes)) in old and implied not in new:
            new = [*new, implied]
        if (self._incomplete and attribute.never_read) or (self._partial and not new and attribute.computed):
            return

        def alike(one: Json, other: Json) -> bool:
            return not any(each.effect is not Effect.EQUIVALENT for each in self._value(path, attribute, one, other))

        if any(isinstance(item, (list, dict)) for item in new + old):
            yield self._changed(path, attribute, wanted, actual)
        elif len(new) == len(old) and all(map(alike, new, old)):
            pairs = (
                each for one, other in zip(new, old, strict=True) for each in self._value(path, attribute, one, other)
            )
            if guess := next((each for each in pairs if each.guessed), None):
                yield replace(guess, wanted=wanted, actual=actual)
        elif attribute.kind == "list" and "unordered" not in attribute.same and not self._partial:
            yield self._changed(path, attribute, wanted, actual)
        else:
            new_texts, old_texts = set(map(text, new)), set(map(text, old))
            added = [item for item in new if text(item) not in old_texts]
            removed = [item for item in old if text(item) not in new_texts]
            come, gone = Pool(added, attribute), Pool(removed, attribute)
            if not (
                all(any(alike(item, other) for _, other in gone.near(item)) for item in added)
                and all(any(alike(other, item) for _, other in come.near(item)) for item in removed)
            ):
                yield self._changed(path, attribute, wanted, actual)
            elif attribute.kind == "list" and "unordered" not in attribute.same:
                yield Difference(path, wanted, actual, Effect.EQUIVALENT, attribute, "in another order", guessed=True)

    def _map(self, path: AttrPath, attribute: Attribute, wanted: JsonMap, actual: JsonMap) -> Iterator[Difference]:
        if not wanted and (attribute.computed or self._partial):
            return
        if not actual or not wanted:
            if not (self._incomplete and attribute.never_read):
                yield self._changed(path, attribute, wanted or None, actual or None)
            return
        is_labels = str(path[-1]).endswith(ROLES.labels)
        if self._partial and is_labels:  # a status keeps a key that was removed, as labels often are
            for key in actual.keys() - wanted.keys():
                yield from self._doubt((*path, Key(key)), attribute, None, actual[key])
        if self._partial:  # a cloud's answer may have keys that the provider hides, which a status has not
            owned = self._incomplete and attribute.kind == "map" and not (attribute.computed or is_labels)
        else:
            owned = attribute.kind == "map" or path[-1] in (*ROLES.tags, *ROLES.labels)
        for key in wanted.keys() | actual.keys() if owned else wanted:
            new, old, here = wanted.get(key), actual.get(key), (*path, Key(key))
            if new is None or old is None:
                if new is not old:
                    yield self._changed(here, attribute, new, old)
            elif attribute.members is not None:
                yield from self._block(here, attribute, mapping(new), mapping(old))
            elif isinstance(new, (dict, list)):
                yield from self._value(here, UNKNOWN, new, old)
            elif new != old and not (self._partial and may_be_masked(new, old)):
                yield from self._scalar(here, attribute, new, old)

    def _blocks(self, path: AttrPath, block: Attribute, wanted: list[Json], actual: list[Json]) -> Iterator[Difference]:
        new, old = [mapping(item) for item in wanted], [mapping(item) for item in actual]
        ordered = block.kind in ("list", "object") and "unordered" not in block.same and not self._partial
        if ordered or (len(new) == len(old) == 1 and block.kind != "set"):
            for index, (one, other) in enumerate(zip(new, old, strict=False)):
                yield from self._block((*path, index), block, one, other)
            added, removed = list(enumerate(new))[len(old) :], old[len(new) :]
        else:
            pool = Pool(old, block)
            members = distinct(new) if block.kind == "set" else enumerate(new)
            unmatched = [(index, item) for index, item in members if not self._take_same(path, block, item, pool)]
            added = unmatched[len(pool.left) :]
            for index, item in unmatched[: len(pool.left)]:
                yield from self._changed_member(path, block, index, item, pool)
            removed = list(pool.left.values())
        if self._incomplete and (not added or block.never_read):
            yield from self._doubt(path, block, wanted, actual) if removed else ()
        elif added or removed:
            yield self._resized(path, block, wanted, actual, [item for _, item in added], removed)

    def _take_same(self, path: AttrPath, block: Attribute, item: JsonMap, pool: Pool) -> bool:
        for position, other in pool.near(item):
            if not any(map(_is_change, self._block(path, block, item, other))):
                pool.take(position)
                return True
        return False

    def _changed_member(
        self, path: AttrPath, block: Attribute, index: int, item: JsonMap, pool: Pool
    ) -> Iterator[Difference]:
        """The differences between a new member of a set and the old one that it most resembles."""
        pairings = {at: list(self._block((*path, index), block, item, other)) for at, other in pool.near(item)}
        nearest = min(pairings, key=lambda position: sum(map(_is_change, pairings[position])))
        old = pool.take(nearest)
        # The SDK sees the old member go and a new one come, so any immutable value in either forces replacement.
        # A required one was present when the provider was probed, so its effects already allow for that.
        members = (block.members or {}).values()
        was_probed = any(each.required and each.change_effect is ChangeEffect.REPLACE for each in members)
        rehashed = block.kind == "set" and self._facts.sdk and not was_probed
        forced = rehashed and (self._forces(path, block, item, {}) or self._forces(path, block, {}, old))
        for difference in pairings[nearest]:
            if forced and difference.effect is Effect.UPDATE and not difference.zero_value_only:
                yield replace(difference, effect=Effect.REPLACE, reason="its set member holds an immutable value")
            else:
                yield difference

    def _forces(self, path: AttrPath, block: Attribute, wanted: JsonMap, actual: JsonMap) -> bool:
        inner = Differ(self._facts, self._arguments)._block(path, block, wanted, actual)
        # In a new block, even a false or a 0 differs from what was there.
        return any(each.effect is Effect.REPLACE and (not each.zero_value_only or not actual) for each in inner)

    def _resized(
        self, path: AttrPath, block: Attribute, wanted: Json, actual: Json, added: list[JsonMap], gone: list[JsonMap]
    ) -> Difference:
        difference = self._changed(path, block, wanted or None, actual or None)
        if difference.effect is Effect.UNKNOWN and block.probes:
            probed = block.probes.on_set if added else block.probes.on_unset
            difference = replace(difference, effect=PLANNED.get(probed, Effect.UNKNOWN))
        if difference.effect in (Effect.UPDATE, Effect.UNKNOWN) and (
            any(self._forces(path, block, item, {}) for item in added)
            or any(self._forces(path, block, {}, item) for item in gone)
        ):
            return replace(difference, effect=Effect.REPLACE, reason="the block holds an immutable value")
        return difference

    def _changed(
        self,
        path: AttrPath,
        attribute: Attribute,
        wanted: Json,
        actual: Json,
        written: bool = True,
        zero_value_only: bool = False,
    ) -> Difference:
        context = wanted if written else None, actual, self._arguments, self._facts.root
        # Dropping one key of a map is no unsetting of the argument.
        drops_key = isinstance(path[-1], Key) and wanted is None and attribute.ignored != "always"
        if not drops_key and (reason := suppression(attribute, *context)):
            return Difference(path, wanted, actual, Effect.IGNORED, attribute, reason)
        return Difference(
            path, wanted, actual, effect_of(attribute, *context), attribute, zero_value_only=zero_value_only
        )

"""Withhold each value of a workdir, a log or the cloud that neither a schema nor the resource shows to be public."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import filterfalse

from tfcheck.knowledge.conventions import conventional_equivalence
from tfcheck.knowledge.equivalence import same_by
from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.knowledge.roles import ROLES
from tfcheck.knowledge.vocabulary import is_status_field, status_verdict
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.paths import fold
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, text
from tfcheck.redact.parts import strings_inside
from tfcheck.redact.redactor import NESTING, Redactor, is_map_of_blocks
from tfcheck.redact.scopes import Fields, Scope
from tfcheck.redact.sensitivity import Sensitivity

_ALWAYS_PUBLIC = frozenset({"id", "timeouts"})
"""upjet publishes the id in the status, and writes the timeouts itself."""
_ZEROS_AND_SWITCHES = frozenset({"", "0", "false", "true"})
_MAP_NAMES = tuple(map(fold, (*ROLES.labels, *ROLES.maps)))
_SHORTEST_PART_OF_ID = 3
_MOST_SPELLINGS_TRIED = 20
"""Of the wanted values under one name, so that a large set costs no quadratic time."""
_EXPRESSION = regex(r"(?<!\$)\$\{|(?<!%)%\{")
_GLOBAL_ID = regex(r"(?:arn:[\w-]+:|/subscriptions/|projects/)[\w:/.*-]+")
_is_state_word = re.compile(r"[A-Za-z_-]{1,32}").fullmatch
_REVISION = r":\d{1,9}"
"""A cloud that appends one to a name makes a loop, which must stay recognisable."""
_VALUE = ""
"""In an outline, the member that says that the field holds a value, not only further fields."""


class Side(Enum):
    CONFIGURED = auto()
    """Wanted, and written as Terraform's templates."""
    WANTED = auto()
    ACTUAL = auto()


class Withholder:
    """For one view of one resource. Wanted views go first, so that actual values can be likened to theirs."""

    def __init__(self, scope: Scope, redactor: Redactor, side: Side) -> None:
        self._scope, self._redactor, self._side = scope, redactor, side
        self._root = scope.facts.root
        # Curated facts name a few arguments of a type that has no schema, and make none known to be public.
        self._schema = self._root if scope.facts.basis else UNKNOWN

    def view(self, values: JsonMap) -> JsonMap:
        """With its secrets redacted too."""
        return self._members(self._redactor.members(values, self._root, self._scope.marked), self._schema, ())

    def at(self, steps: Sequence[str], value: str, secret: bool = False) -> str:
        """A lone value, as it would be at that place in a resource."""
        steps, scope = steps[: NESTING // 2], self._scope
        nested: Json = value
        for step in reversed(steps):
            nested = {step: nested}
        nested = self._redactor.members(
            nested, self._root, scope.marked, Sensitivity.SECRET if secret else Sensitivity.PLAIN
        )
        nested = self._members(nested, self._schema, ())
        for step in steps:
            nested = nested[step]
        return text(nested)

    def _members(self, values: JsonMap, block: Attribute, path: tuple[str, ...]) -> JsonMap:
        result, known = values, block.members or {}
        for name in filterfalse(block.flat_members.__contains__, values):
            if not (value := values[name]) or value is True:
                continue
            member = known.get(name) or block.member(name)
            if not member.is_flat and (path or name not in _ALWAYS_PUBLIC):
                shown = self._value(value, member, (*path, name))
                if shown is not value:
                    result = dict(values) if result is values else result
                    result[name] = shown
        return result

    def _value(self, value: Json, attribute: Attribute, path: tuple[str, ...]) -> Json:
        if type(value) is dict:
            if is_map_of_blocks(value, attribute):
                return {key: item and self._members(item, attribute, path) for key, item in value.items()}
            return self._members(value, attribute, path)
        if type(value) is list:
            items = [self._value(item, attribute, path) for item in value]
            return value if items == value else items
        if self._is_field_of_resource(path):
            return value
        spelling = text(value)
        return (
            value
            if spelling in _ZEROS_AND_SWITCHES or is_placeholder(spelling)
            else self._unclassified(value, spelling, path)
        )

    def _is_field_of_resource(self, path: tuple[str, ...]) -> bool:
        """upjet keeps every sensitive attribute out of the CRD, so a field of spec or status is none."""
        fields = (self._scope.outline or self._outline())[0]
        for name in map(fold, path):
            if name not in fields:
                return False
            if name.endswith(_MAP_NAMES):
                return True
            fields = fields[name]
        return _VALUE in fields

    def _outline(self) -> tuple[Fields, set[str]]:
        scope = self._scope
        if scope.outline is None:
            scope.outline = {}, set()
            for item in scope.resources:
                scope.ids += {item.external_name}.difference(scope.ids)
                earlier = item.previous_spec and item.previous_spec.get("forProvider")
                for part in (item.for_provider, item.init_provider, item.at_provider, earlier):
                    _add_to_outline(part, *scope.outline)
        return scope.outline

    def _is_shown_anyway(self, spelling: str, name: str) -> bool:
        if spelling in self._outline()[1] or _GLOBAL_ID.fullmatch(spelling):
            return True
        if len(spelling) >= _SHORTEST_PART_OF_ID and any(spelling in each for each in self._scope.ids):
            return True
        return bool(is_status_field(name) and _is_state_word(spelling) and status_verdict(spelling))

    def _unclassified(self, value: Json, spelling: str, path: tuple[str, ...]) -> Json:
        name = path[-1]
        wanted = self._scope.wanted.setdefault(fold(name), {})
        if self._side is Side.ACTUAL:
            return self._actual(value, spelling, path, wanted)
        if self._is_shown_anyway(spelling, name):
            wanted[spelling] = ""
            return value
        if self._side is Side.CONFIGURED and "{" in spelling:
            if _EXPRESSION.search(spelling):
                return spelling if _is_hidden_expression(spelling) else f"${{{self._withheld(value)}}}"
            value = spelling = spelling.replace("$${", "${").replace("%%{", "%{")
        wanted[spelling] = self._redactor.secrets.digest(spelling)
        return self._withheld(value)

    def _actual(self, value: Json, spelling: str, path: tuple[str, ...], wanted: dict[str, str]) -> Json:
        if spelling in wanted:
            return self._withheld(value) if wanted[spelling] else value
        name, same = path[-1], self._scope.facts.at(path).same
        is_shown = self._is_shown_anyway(spelling, name)
        for other, digest in wanted.items() if len(wanted) <= _MOST_SPELLINGS_TRIED else ():
            if is_shown and not digest:
                continue
            if spelling.startswith(other) and re.fullmatch(_REVISION, revision := spelling.removeprefix(other)):
                return self._withheld(other) + revision if digest else value
            known = same[0] if same and same_by(other, spelling, same) else None
            if convention := known or conventional_equivalence(name, other, spelling, False):
                return self._withheld(value, convention, digest)
        is_revision = re.search(rf"{_REVISION}$", spelling) and is_placeholder(spelling.rpartition(":")[0])
        return value if is_shown or is_revision else self._withheld(value)

    def _withheld(self, value: Json, convention: str = "", like: str = "") -> str:
        secrets, spelling = self._redactor.secrets, text(value)
        secrets.add_unclassified(spelling)
        for part in strings_inside(spelling) if spelling[0] in "{[" else ():
            secrets.add_unclassified(part)
        return secrets.withhold(value, convention, like)


def _is_hidden_expression(spelling: str) -> bool:
    return spelling.startswith("${") and spelling.endswith("}") and is_placeholder(spelling[2:-1])


def _add_to_outline(value: Json, fields: Fields, values: set[str], depth: int = 0) -> None:
    if depth > NESTING:
        return
    if isinstance(value, dict):
        for name, member in value.items():
            if name.endswith("SecretRef"):
                continue
            below = fields.setdefault(fold(name), {})
            if type(member) is str and depth < NESTING:  # as most are
                below[_VALUE] = {}
                values.add(member)
            else:
                _add_to_outline(member, below, values, depth + 1)
    elif isinstance(value, list):
        for item in value:
            _add_to_outline(item, fields, values, depth + 1)
    elif value is not None:
        fields[_VALUE] = {}
        values.add(text(value))

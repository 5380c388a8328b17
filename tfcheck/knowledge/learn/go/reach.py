"""What a function mentions, with all the functions that it can reach. This errs towards too much."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from tfcheck.knowledge.learn.go.evaluator import Evaluator
from tfcheck.knowledge.learn.go.packages import is_well_known, part, parts, text_of
from tfcheck.knowledge.learn.go.values import UNRESOLVED, Composite, External, Function, Scope, Value

GETTERS = ("Get", "GetOk", "GetOkExists", "GetChange", "HasChange", "HasChanges")

_MESSAGES = ("Errorf", "Printf", "Debug", "Warn", "AddError", "Wrapf")
_NOTED = re.compile(r"ForceNew(If\w*)?|SetId|Set\w+Identity")
_CHAIN = re.compile(r"\(?\*?(\w+)[\w.]*\)?")
_LONGEST_CHAIN = 80
_MOST_NAMESAKES = 3
"""A method is found by its name alone. Of more with one name, only those in the caller's file are followed."""


@dataclass
class Mentions:
    strings: set[str] = field(default_factory=set)
    """Less those that only say which attribute to get."""
    names: set[str] = field(default_factory=set)
    """Of the fields and methods that are selected, and as `package.Name` of what is not read."""
    assigned: set[str] = field(default_factory=set)
    """The struct fields that are given a value."""
    calls: list[tuple[Node, Scope]] = field(default_factory=list)
    """The calls that force replacement or set the id."""
    externals: list[External] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    is_complete: bool = True
    """False if the value itself is, or holds, a function that could not be read."""


class Reach:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._direct: dict[tuple[int, Scope | None], Mentions] = {}

    def of(self, *values: Value) -> Mentions:
        found = Mentions()
        for value in values:
            _take(value, found)
        seen = set()
        for function in found.functions:  # grows as it goes
            if (key := _key(function)) not in seen:
                seen.add(key)
                direct = self.directly(function)
                found.strings |= direct.strings
                found.names |= direct.names
                found.assigned |= direct.assigned
                found.calls += direct.calls
                found.externals += direct.externals
                found.functions += direct.functions
        return found

    def directly(self, function: Function) -> Mentions:
        if (key := _key(function)) not in self._direct:
            self._direct[key] = self.within(part(function.node, "body"), function.scope)
        return self._direct[key]

    def within(self, node: Node, scope: Scope) -> Mentions:
        """What this code itself mentions."""
        found, pending, seen = Mentions(), [node], set()
        while pending:
            node = pending.pop()
            kind = node.type
            if kind == "identifier":
                if (name := text_of(node)) not in seen:
                    seen.add(name)
                    _take(self._outer(name, scope), found)
            elif kind.endswith("string_literal"):
                found.strings.add(text_of(node)[1:-1])
            elif kind == "selector_expression":
                pending += self._select(node, scope, found)
            elif kind == "call_expression":
                name = called_name(node)
                if _NOTED.fullmatch(name):
                    found.calls.append((node, scope))
                if name not in (*GETTERS, *_MESSAGES) and not _echoes(parts(part(node, "arguments"))):
                    pending += node.named_children
            elif kind == "keyed_element":
                if not _echoes(pair := [inner for each in parts(node) for inner in parts(each)]):
                    found.assigned.add(text_of(part(node, "key")))
                    pending += pair
            else:
                if kind == "assignment_statement":
                    found.assigned.update(text_of(part(each, "field")) for each in parts(part(node, "left")))
                elif kind == "unary_expression":  # &model.Field
                    found.assigned.add(text_of(part(part(node, "operand"), "field")))
                pending += node.named_children
        return found

    def _outer(self, name: str, scope: Scope) -> Value:
        """The value of a name from outside the function."""
        is_declared = scope.holder(name) or name in scope.file.package.names
        return self.evaluator.named(name, scope) if is_declared else None

    def _select(self, node: Node, scope: Scope, found: Mentions) -> list[Node]:
        """Note a selection, and return what of it is still to be looked at."""
        operand, name = part(node, "operand"), text_of(part(node, "field"))
        found.names.add(name)
        if operand.end_byte - operand.start_byte < _LONGEST_CHAIN and (chain := _CHAIN.fullmatch(text_of(operand))):
            is_held = chain[1] in scope.file.imports or isinstance(self._outer(chain[1], scope), Composite)
            if is_held and (value := self.evaluator.value(node, scope)) is not UNRESOLVED:
                _take(value, found)
                return []
        if node.parent and node.parent.type == "call_expression":
            methods = list(scope.file.package.methods.get(name, {}).values())
            near = methods if len(methods) <= _MOST_NAMESAKES else [each for each in methods if each.file is scope.file]
            found.functions += [Function(each.node, Scope(each.file)) for each in near]
        return [operand]


def called_name(call: Node) -> str:
    function = part(call, "function")
    return text_of(function.child_by_field_name("field") or function)


def descendants(node: Node, *kinds: str) -> Iterator[Node]:
    pending = [node]
    while pending:
        node = pending.pop()
        if node.type in kinds:
            yield node
        pending += reversed(node.named_children)


def assigned_to(name: str, near: Node) -> Iterator[Node]:
    """The expressions that the function around a node assigns to a variable, or ranges over with it."""
    while near.parent and near.parent.parent:
        near = near.parent
    for node in descendants(near, "short_var_declaration", "assignment_statement", "range_clause", "var_spec"):
        names = [text_of(each) for each in parts(part(node, "left")) or node.children_by_field_name("name")]
        right = node.child_by_field_name("right") or part(node, "value")
        values = parts(right) if right.type == "expression_list" else [right]
        if name in names and right.parent:
            yield values[min(names.index(name), len(values) - 1)]


def _echoes(pair: list[Node]) -> bool:
    """Whether a key is given the value that the state already has, as in `d.Set("x", d.Get("x"))`."""
    value = pair[1] if len(pair) == 2 else None
    if value and value.type == "type_assertion_expression":
        value = part(value, "operand")
    if value is None or value.type != "call_expression" or called_name(value) != "Get":
        return False
    return text_of(pair[0]).strip('"') in text_of(part(value, "arguments"))


def _key(function: Function) -> tuple[int, Scope | None]:
    if function.node.type == "func_literal":
        return function.node.id, function.scope
    return hash((function.node.id, *map(id, function.scope.items.values()))), None


def _take(value: Value, found: Mentions, depth: int = 4) -> None:
    """Note the strings and the functions in a value. A schema that is only looked at mentions nothing."""
    inner: list[Value] = []
    if isinstance(value, str):
        found.strings.add(value)
    elif isinstance(value, Function):
        found.functions.append(value)
    elif isinstance(value, External):
        found.names.add(f"{value.package.rpartition('/')[2]}.{value.name}")
        found.externals.append(value)
        found.is_complete &= is_well_known(value.package)
        inner = list(value.arguments or ())
    elif isinstance(value, list):
        inner = value
    elif isinstance(value, Composite) and value.type_name not in ("Resource", "Schema", "Provider"):
        inner = [*value.items.values(), *([] if value.type_name else value.items)]
    found.is_complete &= value is not UNRESOLVED
    for each in inner if depth else ():
        _take(each, found, depth - 1)

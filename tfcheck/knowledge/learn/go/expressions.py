"""The values of Go expressions."""

import ast
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from tree_sitter import Node

from tfcheck.knowledge.learn.go.library import call_library, operate
from tfcheck.knowledge.learn.go.packages import (
    Declaration,
    File,
    Package,
    declared_names,
    part,
    parts,
    text_of,
    type_name,
)
from tfcheck.knowledge.learn.go.values import (
    UNRESOLVED,
    Composite,
    External,
    Function,
    Results,
    Scope,
    Value,
    are_equal,
    escape,
    is_known,
    is_plain,
)

_CONSTANTS = {"true": True, "false": False, "nil": None}
_LITERALS = ("interpreted_string_literal", "int_literal", "float_literal")
_NEVER_NEEDED = re.compile(r"\w*(Description|Deprecat|Validat|Timeouts|StateUpgraders|DataSourcesMap)\w*")
"""Fields whose values tell nothing, and are most of the work."""


class Expressions(ABC):
    def __init__(self, note_entry: Callable[[Value, Value], None]) -> None:
        self._note_entry = note_entry
        """It is told the key and the value of whatever is put in a map or a struct."""
        self.doubt = 0
        """How many conditions that could not be decided the present code is under."""
        self._globals: dict[tuple[Package, str], Value] = {}

    @abstractmethod
    def call(self, function: Value, arguments: Sequence[Value]) -> Value:
        """What the function returns."""

    @contextmanager
    def at_doubt(self, doubt: int) -> Iterator[None]:
        before, self.doubt = self.doubt, doubt
        try:
            yield
        finally:
            self.doubt = before

    def value(self, node: Node, scope: Scope) -> Value:
        match node.type:
            case kind if kind in _CONSTANTS:
                return _CONSTANTS[kind]
            case kind if kind in _LITERALS:
                return _literal(text_of(node))
            case "raw_string_literal":
                return text_of(node)[1:-1]
            case "identifier" | "type_identifier":
                return self.named(text_of(node), scope)
            case "selector_expression":
                return self.selected(self.value(part(node, "operand"), scope), text_of(part(node, "field")))
            case "composite_literal":
                return self._composite(part(node, "body"), Declaration(part(node, "type"), scope.file), scope)
            case "call_expression":
                return self._called(node, scope)
            case "func_literal":
                return Function(node, scope)
            case "unary_expression":
                return self._unary(text_of(part(node, "operator")), self.value(part(node, "operand"), scope))
            case "binary_expression":
                return self._binary(node, scope)
            case "index_expression":
                return self._indexed(node, scope)[0]
            case "slice_expression":
                given = (node.child_by_field_name(each) for each in ("operand", "start", "end"))
                return call_library("slice", [each and self.value(each, scope) for each in given])
            case "type_assertion_expression" | "type_conversion_expression":
                return self.value(part(node, "operand"), scope)
            case "parenthesized_expression" | "variadic_argument" | "type_instantiation_expression" if parts(node):
                return self.value(parts(node)[0], scope)
        return UNRESOLVED

    def values(self, nodes: Sequence[Node], count: int, scope: Scope) -> list[Value]:
        """What the right side of an assignment gives to this many names."""
        if len(nodes) == count:
            return [self.value(each, scope) for each in nodes]
        found = []
        if nodes and nodes[0].type == "index_expression":
            found = list(self._indexed(nodes[0], scope))
        elif nodes and nodes[0].type == "type_assertion_expression":
            held = self.value(nodes[0], scope)
            found = [held, self.has_type(held, Declaration(part(nodes[0], "type"), scope.file))]
        elif nodes and isinstance(results := self.value(nodes[0], scope), Results):
            found = list(results)
        return [*found, *[UNRESOLVED] * count][:count]

    def truth(self, node: Node, scope: Scope) -> bool | None:
        """Whether a condition holds. None if that cannot be told."""
        value = self.value(node, scope)
        return bool(value) if is_known(value) else None

    def named(self, name: str, scope: Scope) -> Value:
        if holder := scope.holder(name):
            value = holder.items[name]
            return None if name == "err" and not is_known(value) else value  # a provider that loads had no error
        if path := scope.file.imports.get(name):
            return scope.file.package.modules.imported(path) or External(path, "")
        return self.of_package(scope.file.package, name) if name in scope.file.package.names else External("", name)

    def of_package(self, package: Package, name: str) -> Value:
        if (package, name) not in self._globals:
            self._globals[package, name] = UNRESOLVED  # in case it refers to itself
            with self.at_doubt(0):
                self._globals[package, name] = self._declared(package.names.get(name))
        return self._globals[package, name]

    def _declared(self, declared: Declaration | None) -> Value:
        if declared is None:
            return UNRESOLVED
        node, scope = declared.node, Scope(declared.file)
        if node.type == "function_declaration":
            return Function(node, scope)
        if node.type.startswith("type_"):
            return declared
        if given := parts(part(node, "value")):
            return self.values(given, max(len(given), declared.position + 1), scope)[declared.position]
        if node.type == "const_spec":  # of an iota, where only the name is known
            return External(declared.file.package.folder.name, text_of(part(node, "name")))
        return self.zero(Declaration(part(node, "type"), declared.file))

    def zero(self, written: Declaration) -> Value:
        declared, underlying = resolve_type(written)
        is_struct = underlying.node.type == "struct_type" and written.node.type != "pointer_type"
        return Composite({}, type_name(written.node), declared, self.doubt) if is_struct else None

    def selected(self, owner: Value, name: str) -> Value:
        """A package's member, or a struct's field or method."""
        if isinstance(owner, Package):
            return self.of_package(owner, name)
        if isinstance(owner, External) and not owner.name:
            return External(owner.package, name)
        if not isinstance(owner, Composite):
            return UNRESOLVED
        for each in self._with_embedded(owner):
            if name in each.items:
                return each.items[name]
            methods = each.declared.file.package.methods.get(name, {}) if each.declared else {}
            if each.declared and (method := methods.get(text_of(part(each.declared.node, "name")))):
                receiver = text_of(part(parts(part(method.node, "receiver"))[0], "name"))
                return Function(method.node, Scope(method.file, items={receiver: each}))
        return None

    def _with_embedded(self, owner: Composite, depth: int = 4) -> Iterator[Composite]:
        yield owner
        for name, written in struct_fields(owner.declared) if depth else ():
            if not name:
                key = type_name(written.node)
                inner = owner.items.get(key) or owner.items.setdefault(key, self.zero(written))
                if isinstance(inner, Composite):
                    yield from self._with_embedded(inner, depth - 1)

    def has_type(self, value: Value, written: Declaration) -> Value:
        """True, False or UNRESOLVED, as a type assertion finds."""
        if value is None:
            return False
        if isinstance(value, str):
            return text_of(written.node) == "string"
        if not isinstance(value, Composite) or not value.type_name:
            return UNRESOLVED
        declared, underlying = resolve_type(written)
        if underlying.node.type == "interface_type":
            methods = (text_of(part(each, "name")) for each in parts(underlying.node))
            return all(isinstance(self.selected(value, name), Function) for name in methods if name)
        return value.type_name == type_name(written.node) or (UNRESOLVED if value.declared and not declared else False)

    def _composite(self, body: Node, written: Declaration, scope: Scope) -> Value:
        declared, (shape, file, _) = resolve_type(written)

        def element(node: Node, of_type: Node) -> Value:
            inner = parts(node)[0] if node.type == "literal_element" else node
            is_bare = inner.type == "literal_value"
            return self._composite(inner, Declaration(of_type, file), scope) if is_bare else self.value(inner, scope)

        if shape.type.endswith(("slice_type", "array_type")):
            return [element(each, part(shape, "element")) for each in parts(body)]
        is_map = shape.type == "map_type"
        made = Composite({}, "" if is_map else type_name(written.node) or "struct", declared, self.doubt)
        for at, each in enumerate(parts(body)):
            key, given = part(each, "key"), part(each, "value")
            if each.type != "keyed_element":
                names = [name for name, _ in struct_fields(Declaration(shape, file))]
                made.items[names[at] if at < len(names) else at] = element(each, shape)
            elif is_map:
                self.put(made, element(key, part(shape, "key")), element(given, part(shape, "value")))
            elif not _NEVER_NEEDED.fullmatch(name := text_of(key)):
                self.put(made, name, element(given, part(shape, "value")))
        return made

    def put(self, held: Composite, key: Value, value: Value) -> None:
        """Set a map's entry or a struct's field."""
        if not is_plain(key):
            held.escaped = True
            return
        self._note_entry(key, value)
        is_new_entry = not held.type_name and key not in held.items
        held.items[key] = value if is_new_entry or self.doubt <= held.doubt else either(held.get(key), value)

    def _indexed(self, node: Node, scope: Scope) -> tuple[Value, Value]:
        """The element, and whether there is one."""
        held, key = self.value(part(node, "operand"), scope), self.value(part(node, "index"), scope)
        if isinstance(held, Function):  # an instance of a generic function
            return held, True
        if held is None:
            return None, False
        if isinstance(held, Composite) and is_plain(key):
            return held.get(key), key in held.items
        if isinstance(held, list) and isinstance(key, int) and 0 <= key < len(held):
            return held[key], True
        escape(held)
        return UNRESOLVED, UNRESOLVED

    def _unary(self, sign: str, operand: Value) -> Value:
        if sign == "*" and isinstance(operand, Composite) and operand.type_name:
            return replace(operand, items=dict(operand.items), doubt=self.doubt)
        if sign == "!":
            return not operand if is_known(operand) else UNRESOLVED
        return operand if sign in "&*" else operate(sign, 0, operand)

    def _binary(self, node: Node, scope: Scope) -> Value:
        sign, left, right = text_of(part(node, "operator")), part(node, "left"), part(node, "right")
        if sign not in ("&&", "||"):
            return operate(sign, self.value(left, scope), self.value(right, scope))
        deciding = sign == "||"
        if (first := self.truth(left, scope)) is deciding or (second := self.truth(right, scope)) is deciding:
            return deciding
        return UNRESOLVED if None in (first, second) else not deciding

    def _called(self, node: Node, scope: Scope) -> Value:
        function, given = self.value(part(node, "function"), scope), parts(part(node, "arguments"))
        if isinstance(function, External) and not function.package and function.name in ("make", "new") and given:
            written = Declaration(given[0], scope.file)
            is_map = resolve_type(written)[1].node.type == "map_type"
            return Composite({}, doubt=self.doubt) if is_map else self.zero(written)
        arguments: list[Value] = []
        for each in given:
            value = self.value(each, scope)
            is_spread = each.type == "variadic_argument" and (value is None or isinstance(value, list))
            arguments += (value or []) if is_spread or isinstance(value, Results) else [value]
        if isinstance(function, Declaration):  # a conversion
            return arguments[0] if arguments else UNRESOLVED
        return self.call(function, arguments)


def either(one: Value, other: Value) -> Value:
    """The value of something that is one of the two."""
    if one is other or (is_plain(one) and is_plain(other) and are_equal(one, other)):
        return other
    return UNRESOLVED


def resolve_type(written: Declaration) -> tuple[Declaration | None, Declaration]:
    """The declaration of a type, if it can be read, and the type that it stands for."""
    declared = None
    for _ in range(8):
        node, file, _ = written
        if node.type in ("pointer_type", "generic_type") and parts(node):
            written = Declaration(parts(node)[0], file)
        elif (found := _type_declaration(node, file)) and found.node.type.startswith("type_"):
            declared = declared or (found if found.node.type == "type_spec" else None)
            written = Declaration(part(found.node, "type"), found.file)
        else:
            break
    return declared, written


def struct_fields(declared: Declaration | None) -> Iterator[tuple[str, Declaration]]:
    """The name and the type of each field of a struct. An embedded one has no name."""
    if declared is None:
        return
    node = part(declared.node, "type") if declared.node.type == "type_spec" else declared.node
    for each in parts(parts(node)[0]) if node.type == "struct_type" else ():
        for name in declared_names(each) or [""]:
            yield name, Declaration(part(each, "type"), declared.file)


def _type_declaration(node: Node, file: File) -> Declaration | None:
    if node.type not in ("type_identifier", "identifier", "qualified_type", "selector_expression"):
        return None
    prefix, _, name = text_of(node).rpartition(".")
    package = file.package.modules.imported(file.imports.get(prefix, "")) if prefix else file.package
    return package.names.get(name) if package else None


def _literal(spelling: str) -> Value:
    if spelling.startswith('"') and "\\" not in spelling:
        return spelling[1:-1]
    try:
        return ast.literal_eval(spelling)
    except (SyntaxError, ValueError):
        return UNRESOLVED

"""Follow Go statements and calls. Where a condition cannot be decided, what its branches change is unresolved."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from tree_sitter import Node

from tfcheck.knowledge.learn.go.expressions import Expressions, either
from tfcheck.knowledge.learn.go.library import call_library, operate
from tfcheck.knowledge.learn.go.packages import Declaration, declared_names, is_well_known, part, parts, text_of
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
)

_DEEPEST_CALL = 40
_MOST_STEPS = 1_000_000
"""Statements for one call from outside, so that no source can keep the reader busy without end."""


class _Exit(Enum):
    RETURN = auto()
    BREAK = auto()
    CONTINUE = auto()
    FAILURE = auto()
    """A panic, or the return of an error. A provider that loads does not come here."""


class _Branch(NamedTuple):
    holds: Callable[[], bool | None]
    statements: Sequence[Node]


class Evaluator(Expressions):
    def __init__(self, note_entry: Callable[[Value, Value], None]) -> None:
        super().__init__(note_entry)
        self._returned: list[list[Value]] = []
        """For each call under way, the values that it may return."""
        self._entered: list[tuple[int, int]] = []
        """For each, its function and the doubt that it was called under."""
        self._steps = 0

    def call(self, function: Value, arguments: Sequence[Value]) -> Value:
        if not self._returned:
            self._steps = 0
        if isinstance(function, Function) and self._may_enter(function):
            return self._enter(function, arguments)
        if not isinstance(function, External) or not is_well_known(function.package):
            for each in arguments:
                escape(each)
        if not isinstance(function, External):
            return UNRESOLVED
        result = call_library(f"{function.package.rpartition('/')[2]}.{function.name}".lstrip("."), arguments)
        return function._replace(arguments=tuple(arguments)) if result is NotImplemented else result

    def call_method(self, owner: Value, name: str, *arguments: Value) -> Value:
        return self.call(self.selected(owner, name), arguments)

    def _may_enter(self, function: Function) -> bool:
        """False past the limits, and for a recursion whose end cannot be told."""
        is_endless = any(node == function.node.id and doubt < self.doubt for node, doubt in self._entered)
        return not is_endless and len(self._entered) < _DEEPEST_CALL and self._steps < _MOST_STEPS

    def _enter(self, function: Function, arguments: Sequence[Value]) -> Value:
        scope, given = Scope(function.scope.file, function.scope, self.doubt), list(arguments)
        for parameter in parts(part(function.node, "parameters")):
            for name in declared_names(parameter) or ["_"]:
                if parameter.type.startswith("variadic"):
                    scope.items[name] = given
                else:
                    scope.items[name] = given.pop(0) if given else UNRESOLVED
        listed = (each for each in parts(part(function.node, "result")) if each.type == "parameter_declaration")
        results = [name for each in listed for name in declared_names(each)]
        scope.items |= dict.fromkeys(results)
        self._returned.append([])
        self._entered.append((function.node.id, self.doubt))
        try:
            with self.at_doubt(self.doubt):
                self._run(parts(part(function.node, "body")), scope)
        finally:
            returned = self._returned.pop()
            self._entered.pop()
        named = [scope.items[name] for name in results]
        candidates = [each or named for each in returned]
        values = [reduce(either, column) for column in zip(*candidates, strict=False)]
        return values[0] if len(values) == 1 else Results(values) if values else UNRESOLVED

    def _run(self, statements: Sequence[Node], scope: Scope) -> _Exit | None:
        for statement in statements:
            self._steps += 1
            if leaving := self._step(statement, scope):
                return leaving
        return None

    def _inner(self, scope: Scope) -> Scope:
        return Scope(scope.file, scope, self.doubt)

    def _step(self, node: Node, scope: Scope) -> _Exit | None:
        match node.type:
            case "statement_list" | "var_declaration" | "const_declaration" | "var_spec_list" | "labeled_statement":
                return self._run(parts(node), scope)
            case "block":
                return self._run(parts(node), self._inner(scope))
            case "expression_statement":
                result = self.value(parts(node)[0], scope)
                return _Exit.FAILURE if isinstance(result, External) and result.name == "panic" else None
            case "var_spec" | "const_spec":
                names, given = declared_names(node), parts(part(node, "value"))
                zeros = (self.zero(Declaration(part(node, "type"), scope.file)) for _ in names)
                scope.items.update(zip(names, self.values(given, len(names), scope) if given else zeros, strict=True))
            case "short_var_declaration" | "assignment_statement":
                self._assignment(node, scope)
            case "inc_statement" | "dec_statement":
                target = parts(node)[0]
                self._assign(target, operate(text_of(node)[-1], self.value(target, scope), 1), scope)
            case "return_statement":
                values = [self.value(each, scope) for listed in parts(node) for each in parts(listed)]
                if values and isinstance(values[-1], External) and values[-1].name == "Errorf":
                    return _Exit.FAILURE
                self._returned[-1].append(values[0] if values and isinstance(values[0], Results) else values)
                return _Exit.RETURN
            case "break_statement":
                return _Exit.BREAK
            case "continue_statement":
                return _Exit.CONTINUE
            case "if_statement" | "expression_switch_statement" | "type_switch_statement":
                return self._choice(node, self._inner(scope))
            case "for_statement":
                return self._loop(node, self._inner(scope))
        return None

    def _assignment(self, node: Node, scope: Scope) -> None:
        targets, sign = parts(part(node, "left")), text_of(part(node, "operator"))[:-1]
        for target, value in zip(targets, self.values(parts(part(node, "right")), len(targets), scope), strict=True):
            if node.type == "short_var_declaration":
                scope.items[text_of(target)] = value
            else:
                self._assign(target, operate(sign, self.value(target, scope), value) if sign else value, scope)

    def _assign(self, target: Node, value: Value, scope: Scope) -> None:
        if target.type == "identifier":
            name = text_of(target)
            if holder := scope.holder(name):
                holder.items[name] = value if self.doubt <= holder.doubt else either(holder.items[name], value)
            elif name != "_":
                self._globals[scope.file.package, name] = value
            return
        operand = part(target, "operand")
        while operand.type in ("parenthesized_expression", "unary_expression"):  # (*pointer).Field
            operand = parts(operand)[0]
        owner, is_field = self.value(operand, scope), target.type == "selector_expression"
        key = text_of(part(target, "field")) if is_field else self.value(part(target, "index"), scope)
        if owner is None and target.type != "unary_expression":
            owner = Composite({}, "struct" if is_field else "", doubt=self.doubt)
            self._assign(operand, owner, scope)
        if isinstance(owner, Composite) and target.type == "unary_expression" and isinstance(value, Composite):
            owner.items, owner.escaped = dict(value.items), value.escaped or self.doubt > owner.doubt
        elif isinstance(owner, Composite):
            self.put(owner, key, value)
        elif isinstance(owner, list) and isinstance(key, int) and 0 <= key < len(owner):
            owner[key] = value
        elif not is_field:
            self._note_entry(key, value)

    def _choice(self, node: Node, scope: Scope) -> _Exit | None:
        self._step(part(node, "initializer"), scope)
        if node.type == "if_statement":
            first = _Branch(lambda: self.truth(part(node, "condition"), scope), [part(node, "consequence")])
            return self._branch([first], [part(node, "alternative")], scope)
        subject = self.value(part(node, "value"), scope) if node.child_by_field_name("value") else True
        scope.items |= {text_of(alias): subject for alias in parts(part(node, "alias"))}

        def branch(case: Node) -> _Branch:
            def holds() -> bool | None:
                types = (each for each in case.children_by_field_name("type") if each.is_named)
                found = [self.has_type(subject, Declaration(each, scope.file)) for each in types]
                found += [are_equal(subject, self.value(each, scope)) for each in parts(part(case, "value"))]
                return True in found or (None if UNRESOLVED in found else False)

            return _Branch(holds, parts(case))

        cases = [branch(each) for each in parts(node) if each.type in ("expression_case", "type_case")]
        default = [inner for each in parts(node) if each.type == "default_case" for inner in parts(each)]
        leaving = self._branch(cases, default, scope)
        return None if leaving is _Exit.BREAK else leaving

    def _branch(self, branches: Sequence[_Branch], otherwise: Sequence[Node], scope: Scope) -> _Exit | None:
        """Run each branch that may be taken. If only some of them leave, what follows is in doubt too."""
        possible = []
        for branch in branches:
            holds = branch.holds()
            if holds is not False:
                possible.append(branch.statements)
            if holds:
                break
        else:
            possible.append(otherwise)
        if len(possible) == 1:
            return self._run(possible[0], self._inner(scope))
        exits = set()
        for statements in possible:
            with self.at_doubt(self.doubt + 1):
                exits.add(self._run(statements, self._inner(scope)))
        exits.discard(_Exit.FAILURE)
        self.doubt += len(exits) > 1
        return exits.pop() if len(exits) == 1 else None

    def _loop(self, node: Node, scope: Scope) -> _Exit | None:
        clause, body = parts(node)[0], part(node, "body")
        names = [text_of(each) for each in parts(part(clause, "left"))] if clause.type == "range_clause" else []
        held = self.value(part(clause, "right"), scope) if clause.type == "range_clause" else UNRESOLVED
        if held is None or isinstance(held, list):
            rounds = list(enumerate(held or ()))
        elif isinstance(held, Composite):
            rounds = list(held.items.items())
        else:  # once, for all that it may do
            counters = parts(part(part(clause, "initializer"), "left"))
            scope.items |= dict.fromkeys([*names, *map(text_of, counters)], UNRESOLVED)
            with self.at_doubt(self.doubt + 1):
                self._step(body, scope)
            return None
        for key, value in rounds if self._steps < _MOST_STEPS else ():
            inner, returns = self._inner(scope), len(self._returned[-1])
            inner.items.update(zip(names, (key, value), strict=False))
            if isinstance(held, Composite) and held.escaped and is_known(value):
                escape(value)
            with self.at_doubt(self.doubt):
                leaving = self._step(body, inner)
            if leaving not in (None, _Exit.CONTINUE):
                return None if leaving is _Exit.BREAK else leaving
            self.doubt += len(self._returned[-1]) > returns
        return None

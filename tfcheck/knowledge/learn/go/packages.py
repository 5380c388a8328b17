"""Go modules on disk, and what their packages declare. A package is parsed when it is first asked about."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import tree_sitter_go
from tree_sitter import Language, Node, Parser

GO = Language(tree_sitter_go.language())

_NOT_THE_MODULE = ("vendor", "testdata", "examples", "tools")


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def parts(node: Node | None) -> list[Node]:
    """The named children, without comments."""
    return [each for each in node.named_children if not each.is_extra] if node else []


def part(node: Node, field: str) -> Node:
    """The child in this field. A node that lacks it, which only a syntax error gives, has an empty leaf instead."""
    return node.child_by_field_name(field) or _NOTHING


def declared_names(node: Node) -> list[str]:
    return [text_of(each) for each in node.children_by_field_name("name") if each.is_named]


def type_name(node: Node) -> str:
    """The bare name of a type, as `Client` for `*api.Client[T]`."""
    return text_of(node).partition("[")[0].rpartition(".")[2].lstrip("*")


_NOTHING = Parser(GO).parse(b"").root_node


class Declaration(NamedTuple):
    node: Node
    file: "File"
    position: int = 0
    """Which of the names of a `var` or `const` it is."""


class File:
    def __init__(self, path: Path, package: "Package") -> None:
        self.path, self.package = path, package
        self.root = Parser(GO).parse(path.read_bytes()).root_node

    @cached_property
    def imports(self) -> dict[str, str]:
        """Import paths, by the name that this file uses."""
        found = {}
        for spec in _specs(each for each in self.root.children if each.type == "import_declaration"):
            path = text_of(part(spec, "path")).strip('"`')
            found[text_of(part(spec, "name")) or self.package.modules.package_name(path)] = path
        return found


class Package:
    def __init__(self, folder: Path, modules: "Modules") -> None:
        self.folder, self.modules = folder, modules
        self.paths = [each for each in sorted(folder.glob("*.go")) if not each.name.endswith("_test.go")]

    @cached_property
    def files(self) -> list[File]:
        return [File(path, self) for path in self.paths if path.is_file()]

    @cached_property
    def names(self) -> dict[str, Declaration]:
        """The package-level functions, types, variables and constants."""
        found: dict[str, Declaration] = {}
        for file in self.files:
            for spec in _specs(each for each in file.root.children if each.type != "method_declaration"):
                found |= {name: Declaration(spec, file, at) for at, name in enumerate(declared_names(spec))}
        return found

    @cached_property
    def methods(self) -> dict[str, dict[str, Declaration]]:
        """By the method's name, then by its receiver's type."""
        found: dict[str, dict[str, Declaration]] = {}
        for file in self.files:
            for node in file.root.children:
                for receiver in parts(node.child_by_field_name("receiver")):
                    owners = found.setdefault(text_of(part(node, "name")), {})
                    owners[type_name(part(receiver, "type"))] = Declaration(node, file)
        return found


class Modules:
    """A checkout, with the further checkouts and the vendor folder that its imports are looked for in."""

    def __init__(self, checkouts: Sequence[Path]) -> None:
        self.checkouts = checkouts
        self._roots = {module_path(each): each for each in reversed(checkouts)}
        # The evaluator tells packages apart by identity, so each is made once.
        self.in_folder = cache(lambda folder: Package(folder, self))
        self.imported = cache(self._imported)
        self.package_name = cache(self._package_name)

    def _imported(self, path: str) -> Package | None:
        """The package with this import path. None if it is not on disk, or is Terraform's own."""
        if is_well_known(path) or ".." in path:
            return None
        inside = (root / path[len(name) + 1 :] for name, root in self._roots.items() if _is_within(path, name))
        vendored = [self.checkouts[0] / "vendor" / path] if "terraform" in path else []
        return next((self.in_folder(each) for each in (*inside, *vendored) if each.is_dir()), None)

    def _package_name(self, path: str) -> str:
        """The name that an import has unless it is given another."""
        package = self.imported(path)
        source = package.paths[0].read_bytes() if package and package.paths else b""
        clause = re.search(rb"^package (\w+)", source, re.MULTILINE)
        return clause[1].decode() if clause else re.sub(r"[./]v\d+$", "", path).rpartition("/")[2]


def module_path(checkout: Path) -> str:
    found = re.search(rb'^module\s+"?([^\s"]+)', (checkout / "go.mod").read_bytes(), re.MULTILINE)
    return found[1].decode(errors="replace") if found else ""


def is_well_known(path: str) -> bool:
    """Whether an import is of Go's or Terraform's own libraries, which are known by name and never read."""
    return "." not in path.partition("/")[0] or path.startswith("github.com/hashicorp/terraform-plugin-")


def go_files(checkout: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(checkout):
        inner[:] = sorted(each for each in inner if each[0] not in "._" and each not in _NOT_THE_MODULE)
        paths = (Path(folder, name) for name in sorted(names) if name.endswith(".go"))
        yield from filter(Path.is_file, paths)


def _is_within(path: str, module: str) -> bool:
    return f"{path}/".startswith(f"{module}/")


def _specs(declarations: Iterator[Node]) -> Iterator[Node]:
    """The single declarations, with groups in parentheses taken apart."""
    for node in declarations:
        if node.type == "function_declaration" or node.type.endswith(("_spec", "_alias")):
            yield node
        elif node.type.endswith(("_declaration", "_spec_list")):
            yield from _specs(iter(node.named_children))

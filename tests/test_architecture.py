import ast
import re
import subprocess
import sys

import pytest

from tests.support import ROOT, WORKDIRS

PACKAGE = ROOT / "tfcheck"
LOGIC = ("plan", "snapshot", "analyses", "remedies", "rules")
MAY_IMPORT = {
    "model": set(),
    "knowledge": {"model", "plugin"},
    "plugin": {"model"},
    "bundle": {"model"},
    "sources": {"model", "plugin", "knowledge", "bundle"},
    "redact": {"model", "knowledge"},
    "plan": {"model", "knowledge"},
    "snapshot": {"model", "knowledge", "plan"},
    "analyses": {"model", "knowledge", "plan", "snapshot"},
    "remedies": {"model", "knowledge", "snapshot", "analyses"},
    "rules": {"model", "knowledge", "plan", "snapshot", "analyses", "remedies"},
    "render": {"model"},
    "output": {"model", "redact", "render"},
    "engine": {"model", "plugin", "knowledge", "bundle", "sources", "redact", *LOGIC},
    "cli": {"model", "engine", "render", "output"},
    "__main__": {"cli"},
    "__init__": {"model", "engine", "redact", "render"},
}
MODULES = sorted(PACKAGE.rglob("*.py"))


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_imports_point_one_way(path):
    layer, imported = layer_of(path), set(imports_of(path))
    layers = {name.split(".")[1] for name in imported if name.startswith("tfcheck.")}
    assert layers <= MAY_IMPORT[layer] | {layer, "__version__"}
    if layer == "model":
        assert {name.split(".")[0] for name in imported} <= {*sys.stdlib_module_names, "msgspec", "tfcheck"}
    if layer in ("analyses", "remedies", "rules", "render"):
        assert not any(name.endswith("RawInput") for name in imported)


def test_no_resource_type_is_named_in_the_logic():
    for path in MODULES:
        if layer_of(path) in LOGIC:
            assert not re.findall(r"\b(?:aws|azurerm|google|flexibleengine)_[a-z]\w+", path.read_text()), path


def test_no_rule_imports_another_or_reads_the_clock():
    for path in MODULES:
        imported = set(imports_of(path))
        if layer_of(path) == "rules" and path.name != "__init__.py":
            assert not [name for name in imported if re.match(r"tfcheck\.rules\.[a-z]", name)], path
        if layer_of(path) in LOGIC:
            assert not {name.split(".")[0] for name in imported} & {"time", "datetime"}, path


def test_only_output_writes_to_the_terminal():
    writers = [path.name for path in MODULES if re.search(r"sys\.std(out|err)|typer\.s?echo", path.read_text())]
    assert writers == ["output.py"]


def test_a_plain_check_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "tfcheck", "check", WORKDIRS / "rds-immutable-field/input"]
    loaded = set(re.findall(r"\| +(\w+)$", subprocess.run(command, capture_output=True, text=True).stderr, re.M))
    assert "tfcheck" in loaded
    assert not loaded & {"boto3", "botocore", "deepdiff", "hcl2", "rich", "tenacity", "httpx", "grpc"}

"""What import-linter cannot say. The layers are in pyproject.toml."""

import ast
import re
import subprocess
import sys

from tests.support import ROOT, WORKDIRS

PACKAGE = ROOT / "tfcheck"
LOGIC = ("plan", "snapshot", "analyses", "preview", "remedies", "rules")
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


def test_the_model_imports_no_library_but_msgspec_and_propcache():
    imported = {name.split(".")[0] for path in MODULES if layer_of(path) == "model" for name in imports_of(path)}
    assert imported <= {*sys.stdlib_module_names, "msgspec", "propcache", "tfcheck"}


def test_rules_and_reports_never_see_unredacted_input():
    for path in MODULES:
        if layer_of(path) in ("analyses", "remedies", "rules", "render"):
            assert not any(name.endswith("RawInput") for name in imports_of(path)), path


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

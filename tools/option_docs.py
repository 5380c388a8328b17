"""The page of options, from the commands' own help."""

from typing import Any

import typer

from tfcheck.cli import app
from tfcheck.cli.options import Shared

PAGE = "docs/options.md"

_EXAMPLES = "\b\nExamples:\n"


def sections() -> list[str]:
    group: Any = typer.main.get_command(app)
    commands = list(group.commands.values())
    shared_names = set(Shared.__struct_fields__)
    sharing = [each for each in commands if shared_names <= {parameter.name for parameter in each.params}]
    parts = []
    for command in commands:
        own = [each for each in command.params if command not in sharing or each.name not in shared_names]
        parts += [f"## {command.name}", *_description(command.help), _table(own)]
        if command in sharing:
            parts.append("It also takes the [shared options](#shared-options).")
    shared = [each for each in sharing[0].params if each.name in shared_names]
    return [*parts, "## Shared options", _table(shared), "## Without a command", _table(group.params)]


def _description(help_text: str) -> list[str]:
    prose, _, examples = help_text.partition(_EXAMPLES)
    lines = "\n".join(line.strip() for line in examples.splitlines())
    return [prose.strip(), f"```sh\n{lines}\n```"]


def _table(parameters: list[Any]) -> str:
    rows = [(f"`{_spelling(each)}`", _meaning(each)) for each in parameters]
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return "\n".join(["| Argument | Meaning |", "| --- | --- |", *lines])


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar)
    value = parameter.metavar or "|".join(getattr(parameter.type, "choices", ()))
    return f"{', '.join(parameter.opts)} {value}".strip()


def _meaning(parameter: Any) -> str:
    notes = [parameter.help]
    if parameter.default:
        notes.append(f"Default: `{parameter.default}`.")
    if parameter.multiple and "Repeat" not in parameter.help:
        notes.append("Repeatable.")
    if parameter.required and parameter.param_type_name == "option":
        notes.append("Required.")
    return " ".join(notes)

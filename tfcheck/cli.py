"""The tfcheck command."""

import gc
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Protocol

import typer

from tfcheck import __version__, engine
from tfcheck.model.errors import TfcheckError
from tfcheck.model.report import Explanation, Report, Severity, SideBySide
from tfcheck.output import Output
from tfcheck.render import json_format, markdown
from tfcheck.render.plain import printable
from tfcheck.render.text import Text

COULD_NOT_RUN = 2
INTERRUPTED = 130

app = typer.Typer(
    name="tfcheck",
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they print local variables, which hold secrets
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


class Renderer(Protocol):
    def report(self, report: Report, /) -> str: ...
    def side_by_side(self, table: SideBySide, /) -> str: ...
    def explanations(self, entries: list[Explanation], /, in_full: bool) -> str: ...


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the result.")]
Resources = Annotated[
    list[str] | None, typer.Option("--resource", metavar="KIND/NAME", help="Only this resource. Repeatable.")
]
Ignore = Annotated[list[str] | None, typer.Option("--ignore", metavar="CODE", help="Drop this finding. Repeatable.")]
FailOn = Annotated[Severity, typer.Option("--fail-on", help="Exit 1 on a finding of at least this severity.")]
Catalogues = Annotated[
    list[Path] | None, typer.Option("--catalogue", metavar="FILE", help="A catalogue of another provider. Repeatable.")
]


def _print_version(asked: bool) -> None:
    if asked:
        Output().result(f"tfcheck {__version__}\n")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Say why a Crossplane managed resource is stuck or looping, and what to do without losing it.

    tfcheck only reads: it prints remedies and never runs them. It prints no secrets.

    \b
    Exit status: 0 nothing found, 1 findings, 2 could not run, 3 something could not be checked.

    \b
    Examples:
      tfcheck check workdir.tar.gz mr.yaml
      tfcheck explain tainted-state
    """


@app.command()
def check(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]...", help="Files, folders or archives; - is standard input.")
    ] = None,
    output_format: FormatOption = Format.TEXT,
    resources: Resources = None,
    ignore: Ignore = None,
    fail_on: FailOn = Severity.WARNING,
    catalogues: Catalogues = None,
) -> None:
    """Diagnose saved evidence. With no PATH: the workdirs in the temp folder, as in a provider pod.

    \b
    Examples:
      tfcheck check evidence/
      kubectl exec -n crossplane-system POD -- tar -C /tmp -cf - . | tfcheck check - mr.yaml
    """
    with _running() as output:
        options = engine.Options(resources or (), ignore or (), catalogues or ())
        report = engine.Engine(options, output.vault).check(paths or ())
        _finish(output, _renderer(output, output_format).report(report), report, fail_on)


@app.command()
def diff(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="The evidence, as for check.")],
    changed: Annotated[bool, typer.Option("--changed", help="Only the attributes that differ.")] = False,
    output_format: FormatOption = Format.TEXT,
    resources: Resources = None,
    ignore: Ignore = None,
    fail_on: FailOn = Severity.WARNING,
    catalogues: Catalogues = None,
) -> None:
    """Show one resource's attributes side by side: spec, config, state and status.

    \b
    Examples:
      tfcheck diff evidence/ --resource Instance/orders-db --changed
    """
    with _running() as output:
        options = engine.Options(resources or (), ignore or (), catalogues or ())
        report, table = engine.Engine(options, output.vault).diff(paths)
        if changed:
            table = table._replace(rows=tuple(row for row in table.rows if row.verdict))
        _finish(output, _renderer(output, output_format).side_by_side(table), report, fail_on)


@app.command()
def explain(
    code: Annotated[str | None, typer.Argument(metavar="[CODE]", help="A finding code.")] = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Say what a finding means and what to do. With no CODE, list them.

    \b
    Examples:
      tfcheck explain
      tfcheck explain import-missing-attribute
    """
    with _running() as output:
        entries = engine.explanations(code)
        output.result(_renderer(output, output_format).explanations(entries, in_full=code is not None))


def _renderer(output: Output, output_format: Format) -> Renderer:
    if output_format is Format.TEXT:
        return Text(output.width, output.colour)
    return json_format if output_format is Format.JSON else markdown


def _finish(output: Output, result: str, report: Report, fail_on: Severity) -> None:
    output.result(result)
    for problem in report.problems:
        output.message(printable(f"{problem.source}: {problem.message}"))
    raise typer.Exit(report.exit_code(fail_on))


@contextmanager
def _running() -> Iterator[Output]:
    output = Output()
    try:
        yield output
    except typer.Exit:
        raise
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except TfcheckError as error:
        output.message(str(error))
        raise typer.Exit(COULD_NOT_RUN) from None
    except Exception as error:
        # The exception's own text may quote evidence that was not yet redacted.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
        output.message(f"internal error ({type(error).__name__} at {place}); please report it")
        raise typer.Exit(COULD_NOT_RUN) from None


def main() -> None:
    gc.set_threshold(200_000, 50, 50)  # evidence is millions of objects that never form cycles
    app(prog_name="tfcheck")

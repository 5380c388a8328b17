"""The tfcheck command."""

import signal
import sys
from typing import Annotated

import typer
from msgspec.structs import replace
from typer import Argument, Option

from tfcheck import __version__, engine
from tfcheck.cli.cluster import cluster
from tfcheck.cli.learn import learn
from tfcheck.cli.options import Base, Edits, Force, Format, FormatOption, Save, Shared, Verbose, with_shared_options
from tfcheck.cli.running import COULD_NOT_RUN, guarded, renderer, running
from tfcheck.model.regex import regex
from tfcheck.output import Output

app = typer.Typer(
    name="tfcheck",
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they print local variables, which hold secrets
    rich_markup_mode=None,
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 110,
        "token_normalize_func": lambda word: word.removeprefix("="),  # kubectl takes -o=json
    },
)

_CODE = regex(r"\s*|[a-z_]+|\w+(-\w+)+")
"""What is meant as a finding code, even if misspelt."""

Paths = Annotated[list[str], Argument(metavar="PATH...", help="Files, folders or archives, as for check.")]


def _print_version(asked: bool) -> None:
    if asked:
        with guarded() as output:
            output.result(f"tfcheck {__version__}\n")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find why a Crossplane managed resource is stuck or looping, and how to fix it safely.

    tfcheck only reads: it prints fixes and never runs them. It prints no secrets.

    \b
    Exit status: 0 nothing found, 1 findings, 2 could not run, 3 something is unknown or could not be checked.

    \b
    Examples:
      tfcheck check workdir.tar.gz mr.yaml
      tfcheck explain tainted-state
    """


@app.command()
@with_shared_options
def check(
    shared: Shared,
    paths: Annotated[
        list[str] | None, Argument(metavar="[PATH]...", help="Files, folders or archives; - is standard input.")
    ] = None,
    save: Save = None,
    force: Force = False,
) -> None:
    """Diagnose saved evidence: workdirs, manifests, describe text, events and provider logs.

    With no PATH, it reads the workdirs in the temp folder. Use that inside a provider pod.

    \b
    Examples:
      tfcheck check evidence/
      kubectl get managed -o json | tfcheck check -
      tfcheck check workdir.tar.gz mr.yaml --live --profile production
    """
    with running(shared, save, force) as run:
        run.finish(run.engine.check(paths or ()))


app.command()(cluster)


@app.command()
@with_shared_options
def diff(
    shared: Shared,
    paths: Paths,
    changed: Annotated[bool, Option("--changed", help="Only the fields that differ.")] = False,
) -> None:
    """Show one resource's fields in the spec, config, state, status and cloud (--live), and their diff.

    \b
    Examples:
      tfcheck diff evidence/ --resource Instance/orders-db --changed
    """
    with running(shared) as run:
        outcome = run.engine.check(paths)
        table = run.engine.side_by_side(outcome)
        run.finish(outcome, replace(table, rows=tuple(row for row in table.rows if row.verdict or not changed)))


@app.command()
@with_shared_options
def preview(shared: Shared, paths: Paths, edits: Annotated[list[str], Edits], base: Base = None) -> None:
    """Show what applying a manifest, a rendered composition or a provider upgrade would do.

    \b
    Examples:
      tfcheck preview evidence/ --with bucket.yaml
      tfcheck preview evidence/ --base before.yaml --with after.yaml
      helm template chart/ | tfcheck preview live.json --with - --format markdown
    """
    if "-" in paths and "-" in (*edits, *(base or ())):
        raise typer.BadParameter("use standard input (-) for PATH or for FILE, not for both")
    with running(shared) as run:
        run.finish(run.engine.check(paths, edits, base or ()))


@app.command()
def explain(
    subject: Annotated[
        str | None,
        Argument(metavar='[CODE | "ERROR TEXT"]', help="A finding code, or an error message; - is standard input."),
    ] = None,
    output_format: FormatOption = Format.TEXT,
    verbose: Verbose = False,
) -> None:
    """Explain a finding code, or diagnose one error message. With no argument, list the codes.

    \b
    Examples:
      tfcheck explain
      tfcheck explain import-missing-attribute
      tfcheck explain 'create failed: api error BucketAlreadyExists'
    """
    if subject is not None and not _CODE.fullmatch(subject):
        with running(Shared(output_format, verbose)) as run:
            run.finish(run.engine.explain(subject))
    with guarded() as output:
        entries = engine.explanations(subject)
        output.result(renderer(output, output_format).explanations(entries, in_full=subject is not None))


app.command()(learn)


def main() -> None:
    if sys.platform == "win32":  # it lacks the signals, process groups and Unix sockets that tfcheck relies on
        Output().message("Windows is not supported; run tfcheck under WSL or in a Linux container")
        sys.exit(COULD_NOT_RUN)
    for ending in (signal.SIGTERM, signal.SIGHUP):  # unwind as on Ctrl-C, so that children and scratch files go
        signal.signal(ending, signal.default_int_handler)
    try:
        app(prog_name="tfcheck")
    except OSError as error:  # typer writes the help itself
        Output().report_lost_output(error)
        sys.exit(COULD_NOT_RUN)


def kubectl_plugin() -> None:
    """`kubectl tfcheck KIND/NAME` needs no `cluster`; the other commands work as usual."""
    commands = {"check", "cluster", "diff", "explain", "learn", "preview", "--help", "-h", "--version"}
    if not commands.intersection(sys.argv[1:2]):
        sys.argv.insert(1, "cluster")
    main()

"""What happens around every command: rendering, the exit status, and failures."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import typer
from msgspec.structs import replace

from tfcheck import __version__
from tfcheck.cli.options import Format, Shared
from tfcheck.engine import Engine, Outcome
from tfcheck.model.errors import TfcheckError
from tfcheck.model.report import Explanation, Report, SideBySide
from tfcheck.output import Output
from tfcheck.render.plain import printable
from tfcheck.render.text import Text

COULD_NOT_RUN = 2
INTERRUPTED = 130
_USUAL_WIDTH = 80


class Renderer(Protocol):
    def report(self, report: Report, /) -> str: ...
    def side_by_side(self, table: SideBySide, /) -> str: ...
    def explanations(self, entries: list[Explanation], /, in_full: bool) -> str: ...


def renderer(output: Output, output_format: Format, verbose: bool = False) -> Renderer:
    if output_format is Format.PROMETHEUS:
        raise typer.BadParameter("--format prometheus works only with check, cluster and preview")
    if output_format is Format.TEXT:
        return Text(output.width or (None if verbose else _USUAL_WIDTH), output.colour, verbose)
    from tfcheck.render import json_format, markdown

    return json_format if output_format is Format.JSON else markdown


class Run:
    def __init__(self, shared: Shared, output: Output, save: Path | None, force: bool) -> None:
        self._shared, self.output, self._save, self._force = shared, output, save, force
        self.engine = Engine(shared.for_engine(), output.secrets, output.progress)
        if save and not force:
            output.require_new(save)

    def finish(self, outcome: Outcome, table: SideBySide | None = None) -> None:
        report = replace(outcome.report, versions=(f"tfcheck {__version__}", *outcome.report.versions))
        if self._shared.output_format is Format.PROMETHEUS and table is None:
            from tfcheck.render import prometheus

            printed = prometheus.report(report)
        else:
            render = renderer(self.output, self._shared.output_format, self._shared.verbose)
            printed = render.side_by_side(table) if table else render.report(report)
        self.output.result(printed)
        for problem in report.problems:
            self.output.message(printable(f"{problem.source}: {problem.message}"))
        if self._shared.output_format is Format.TEXT:
            self.output.explain_hidden_values(printed)
        if self._save:
            self.output.save(self._save, self.engine.bundle(outcome), self._force)
            self.output.message(f"saved a redacted bundle to {self._save}; read it before you share it")
        raise typer.Exit(report.exit_code(self._shared.fail_on))


@contextmanager
def guarded() -> Iterator[Output]:
    output = Output()
    try:
        yield output
    except (typer.Exit, typer.BadParameter):
        raise
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except TfcheckError as error:
        output.message(str(error))
        raise typer.Exit(COULD_NOT_RUN) from None
    except OSError as error:  # such as a full disk under a scratch folder
        output.message(": ".join(map(str, filter(None, (error.filename, error.strerror or type(error).__name__)))))
        raise typer.Exit(COULD_NOT_RUN) from None
    except Exception as error:
        # The exception's own text may quote evidence that was not yet redacted.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
        output.message(f"internal error ({type(error).__name__} at {place}); please report it")
        raise typer.Exit(COULD_NOT_RUN) from None


@contextmanager
def running(shared: Shared, save: Path | None = None, force: bool = False) -> Iterator[Run]:
    with guarded() as output:
        yield Run(shared, output, save, force)

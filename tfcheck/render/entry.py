"""The text for one resource: the cause first, then the field, the evidence and the fix."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.model.phrases import elided, listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Action, FieldChange, Finding, PlanBasis, ResourceReport, Severity
from tfcheck.render.diff import diff_lines
from tfcheck.render.plain import (
    COMMENTED_OUT,
    captioned_lines,
    check_of,
    ignored,
    is_progress,
    is_told_beneath,
    plan_line,
    printable,
    provider_line,
    standing,
    title,
    tree,
)
from tfcheck.render.screen import MARGIN, Screen

_SHORTEST_REPEAT = 40


class Detail(Struct, frozen=True):
    """How much an entry shows. None is no limit."""

    is_verbose: bool = False
    causes: int | None = None
    """The others get only their headline and their diff."""
    clues: int | None = 3
    diff_lines: int | None = 12
    longest_value: int | None = 400
    longest_error: int = 400
    """Beyond that the middle goes, since the cause is at the end."""
    has_gaps: bool = True
    has_group: bool = True
    has_check: bool = True
    has_captions: bool = True
    is_compact: bool = False


VERBOSE = Detail(is_verbose=True, clues=None, diff_lines=None, longest_value=None, longest_error=1000)


def shorter_and_shorter() -> Iterator[Detail]:
    """The levels of detail for the default report. Each leaves out what is of least use in the one before."""
    yield (detail := Detail())
    yield (detail := replace(detail, clues=2, has_gaps=False))
    yield (detail := replace(detail, clues=1, longest_error=240))
    yield (detail := replace(detail, causes=1))
    yield (detail := replace(detail, diff_lines=6, longest_value=70))
    yield (detail := replace(detail, has_group=False, has_check=False))
    yield (detail := replace(detail, has_captions=False))
    yield replace(detail, is_compact=True)


class Entry:
    def __init__(self, resource: ResourceReport, screen: Screen, detail: Detail, warned: Iterable[str] = ()) -> None:
        self._resource, self._screen, self._detail = resource, replace(screen, is_compact=detail.is_compact), detail
        self._advised: set[str] = set()
        self.warned = set(warned)
        """The warnings that the report has printed, up to the end of this entry."""

    def headline(self) -> list[str]:
        resource, word = self._resource, standing(self._resource)
        said = self._claim(resource.findings[0]) if resource.is_actionable else self._brief(resource.verdict_reason)
        return self._screen.headline(word, word.upper(), f"{title(resource)}: {said}")

    def tree(self) -> list[str]:
        screen = self._screen
        branches = ((2 * depth, text) for depth, text in tree(self._resource))
        lines = (" " * indent + line for indent, text in branches for line in screen.wrap(text, MARGIN + indent))
        return screen.labelled("Composes", lines)

    def lines(self) -> list[str]:
        resource, screen, detail = self._resource, self._screen, self._detail
        lines = self.headline()
        if detail.has_group and resource.group not in resource.label:  # many groups have an Instance
            lines += screen.section("API group", resource.group)
        lines += [*screen.section("External ID", resource.external_id), *self._causes(), *self.tree()]
        if detail.has_check and (check := check_of(resource)):
            lines += screen.labelled("Then check", [screen.command(check)])
        shown = {field for finding in resource.findings for field in finding.fields}
        lines += diff_section(screen, "Changes", [each for each in resource.changes or () if each not in shown], detail)
        lines += screen.section("Ignored", ignored(resource))
        is_asked = resource.changes is not None or (resource.plan and resource.plan.basis is PlanBasis.TERRAFORM)
        if _plan_tells(resource) and (detail.is_verbose or is_asked or not resource.is_actionable):
            lines += screen.section("Plan", plan_line(resource))
        gaps = [gap for gap in resource.not_checked if f"{gap.check}: {gap.reason}" != resource.verdict_reason]
        if detail.is_verbose:
            lines += screen.section("Timeline", *(f"{each.time} {each.summary}" for each in resource.timeline))
            lines += screen.section("Provider", provider_line(resource.provider))
            lines += screen.section("Not checked", *(f"{gap.check}: {gap.reason}" for gap in gaps))
        elif detail.has_gaps:
            lines += screen.section("Not checked", listed((gap.check for gap in gaps), 6))
        return lines

    def _brief(self, text: str) -> str:
        return elided(printable(text), self._detail.longest_error)

    def _claim(self, finding: Finding) -> str:
        return ("likely: " if finding.confidence == "likely" else "") + self._brief(finding.summary)

    def _causes(self) -> Iterator[str]:
        resource, screen, detail = self._resource, self._screen, self._detail
        causes = [each for each in resource.findings if not (each.symptom_of or is_told_beneath(resource, each))]
        if resource.is_actionable and not detail.is_verbose:
            causes[1:] = [each for each in causes[1:] if each.severity is not Severity.INFO]
        for number, cause in enumerate(causes):
            if number or (not resource.is_actionable and not resource.verdict_reason.startswith(cause.summary)):
                yield from screen.headline(cause.severity, cause.severity.upper(), self._claim(cause), indent="  ")
            if detail.causes is None or number < detail.causes:
                yield from self._finding(cause)
            else:
                yield from diff_section(screen, "Diff", cause.fields, detail)

    def _finding(self, cause: Finding) -> Iterator[str]:
        screen, detail, chain = self._screen, self._detail, [cause]
        for link in chain:
            chain += [each for each in self._resource.findings if each.symptom_of == link.code and each not in chain]
        if not is_progress(self._resource, cause):
            weight = "info only" if cause.severity is Severity.INFO else cause.confidence
            yield from screen.section("Finding", f"{cause.code} ({weight})")
        if detail.is_verbose:
            yield from screen.section("Symptom", *(f"{each.code}: {each.summary}" for each in chain[1:]))
        yield from diff_section(screen, "Diff", list(dict.fromkeys(e for each in chain for e in each.fields)), detail)
        clues = [
            f"{clue.source.rpartition('/')[2]}: {self._brief(_unless_said(clue.detail, cause.summary))}"
            for clue in dict.fromkeys(clue for each in chain for clue in each.evidence)
        ]
        yield from screen.section("Evidence", *clues[: detail.clues])
        most = None if detail.is_verbose else 1
        warnings = [e for e in cause.avoid[:most] if not any(e.startswith(w) or w.startswith(e) for w in self.warned)]
        self.warned.update(warnings)
        remedies = [each for each in cause.remedies if each.summary not in self._advised][:most]
        self._advised.update(each.summary for each in remedies)
        for number, remedy in enumerate(remedies):
            yield from self._remedy("Other fix" if number else "Fix", remedy)
        yield from screen.section("Warning", *warnings)

    def _remedy(self, label: str, remedy: Remedy) -> Iterator[str]:
        screen, risk = self._screen, f"[{remedy.risk}]"
        is_destructive = remedy.risk == "destructive" and remedy.command is not None
        note = "" if not is_destructive else COMMENTED_OUT if self._detail.is_verbose else "Add -v for the commands."
        first, *rest = screen.section(label, f"{risk} {remedy.summary} {note}".rstrip())
        yield from (first.replace(risk, screen.paint(remedy.risk, risk), 1), *rest)
        for line in remedy.manifest.split("\n") if remedy.manifest else ():
            yield " " * (MARGIN + 4) + printable(line)
        if remedy.command is None or (is_destructive and not self._detail.is_verbose):
            return
        for number, (caption, shell) in enumerate(captioned_lines(remedy.command), 1):
            if caption and shell and not self._detail.has_captions and number <= len(remedy.command.steps):
                yield f"  {number}. {screen.paint('command', printable(shell))}"
                continue
            if caption:
                yield from (f"  {line}" for line in screen.wrap(caption, 2, indent="   "))
            if shell:
                yield ("     " if caption else "  ") + screen.command(shell, "#" if is_destructive else "$")


def diff_section(screen: Screen, label: str, changes: Sequence[FieldChange], detail: Detail = VERBOSE) -> list[str]:
    """The changes, under a line that says where the old values come from."""
    lines = []
    for actual_in, group in groupby(changes, lambda each: each.actual_in):
        lines += screen.section(label, f"value in {actual_in} -> wanted value")
        for line in (line for change in group for line in diff_lines(change, detail.longest_value)):
            sign = line[:3].strip()[:1]
            painted = line.replace(sign, screen.paint(sign, sign), 1) if sign in ("~", "+", "-") else line
            lines.append(f"    {painted}")
    if detail.diff_lines is None or len(lines) <= detail.diff_lines + 1:
        return lines
    return [*lines[: detail.diff_lines], f"    # ({len(lines) - detail.diff_lines:,} more lines; -v prints them)"]


def _unless_said(detail: str, summary: str) -> str:
    """The detail, or a pointer to the summary if that already ends with it."""
    where, _, error = detail.partition(": ")
    if len(error) < _SHORTEST_REPEAT or not summary.endswith(error):
        return detail
    # Where the summary has all of the detail, what precedes the colon is a part of the error, and no place.
    return "the message above" if summary.endswith(detail) else f"{where} has the message above"


def _plan_tells(resource: ResourceReport) -> bool:
    """Whether the plan is worth a line. Under an error, a guess that names no field adds nothing."""
    plan = resource.plan
    if plan is None or plan.basis is not PlanBasis.PREDICTED or resource.plan_if_untainted:
        return True
    is_bland = plan.action in (Action.NO_OP, Action.CREATE) or not (plan.changed or plan.replace_paths)
    return not (is_bland and resource.is_actionable and resource.changes is None)

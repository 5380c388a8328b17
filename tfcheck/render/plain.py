"""What the formats share: making text safe to print, and the words for each part of a report."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tfcheck.model.phrases import listed
from tfcheck.model.regex import regex
from tfcheck.model.remedy import Command, shell_line
from tfcheck.model.report import (
    Action,
    Cause,
    Finding,
    Fixed,
    PlanBasis,
    PlanSummary,
    ProviderId,
    Report,
    ResourceReport,
    Severity,
    Verdict,
    VersionSource,
)
from tfcheck.model.values import SECRET_PLACEHOLDER

HIDDEN = "(sensitive)"
COMMENTED_OUT = "The commands start with #, so that they cannot be pasted by mistake."

_MOST_BRANCHES = 12
_COUNTED_AS = {
    "error": "with errors",
    "warning": "with warnings",
    "failing": "with a failing composed resource",
    "ignored": "failing but ignored",
    "unknown": "unknown",
    "in progress": "in progress",
    "OK": "healthy",
}
_VERSION_SOURCES = {
    VersionSource.LOCK: "the lock file",
    VersionSource.CONFIG: "main.tf.json",
    VersionSource.PACKAGE: "the provider package",
    VersionSource.FLAG: "--provider-version",
    VersionSource.GROUP: "the namespaced API group",
    VersionSource.STATUS: "the fields in the status",
}

# Control codes, and the invisible characters that reorder or hide text.
_UNPRINTABLE = regex("[\x00-\x1f\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")


def without_placeholders(text: str) -> str:
    return SECRET_PLACEHOLDER.sub(HIDDEN, text)


def printable(text: str) -> str:
    """One line, with every control code spelled out."""
    text = without_placeholders(text)
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def clipped(text: str, most: int) -> str:
    text = without_placeholders(text)
    return text if len(text) <= most else text[: most - 3] + "..."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def title(resource: ResourceReport | Fixed) -> str:
    place = ", ".join(filter(None, (resource.namespace, resource.context)))
    return resource.label + (f" (in {place})" if place else "")


def with_distinct_labels(report: Report) -> Report:
    """The report, with the API group in the label of each kind whose name is in several groups."""
    counts = Counter(kind for kind, group in {(each.kind, each.group) for each in report.resources} if kind and group)
    resources = (
        replace(each, label=f"{each.kind}.{each.group}/{each.name}")
        if each.group and counts[each.kind or ""] > 1
        else each
        for each in report.resources
    )
    return replace(report, resources=tuple(resources))


def plan_in_words(plan: PlanSummary) -> str:
    named = plan.replace_paths or (plan.changed if plan.action is Action.UPDATE else ())
    words = plan.action + (f" ({clipped(', '.join(named), 90)})" if named else "")
    return words + (", refused" if plan.blocked_by_prevent_destroy else "")


def plan_line(resource: ResourceReport) -> str | None:
    plan, after = resource.plan, resource.plan_if_untainted
    if plan is None:
        return None
    basis = "by Terraform" if plan.basis is PlanBasis.TERRAFORM else "predicted"
    if plan.basis is PlanBasis.TERRAFORM and resource.terraform_credentials:
        basis += f", with the {resource.terraform_credentials} credentials"
    if resource.overruled_prediction:
        basis += f"; tfcheck had predicted {plan_in_words(resource.overruled_prediction)}"
    return plan_in_words(plan) + (f"; after untaint: {plan_in_words(after)}" if after else "") + f" [{basis}]"


def provider_line(provider: ProviderId) -> str | None:
    """The version in use, and the one that the knowledge is of."""
    if not (provider.version or provider.knowledge):
        return None
    name = (provider.source or "provider").removeprefix("registry.terraform.io/")
    if provider.version is None or provider.told_by is None:
        return f"{name}, version unknown; assuming {provider.knowledge} (set it with --provider-version)"
    version = provider.version if "." in provider.version else f"{provider.version}.x"
    schema = "" if provider.knowledge in (None, provider.version) else f"; using the schema of {provider.knowledge}"
    return f"{name} {version} (from {_VERSION_SOURCES[provider.told_by]}){schema}"


def provider_lines(resources: Iterable[ResourceReport]) -> list[str]:
    return sorted(filter(None, map(provider_line, {each.provider for each in resources})))


def standing(resource: ResourceReport) -> str:
    """One word for a resource. Only a healthy one is OK."""
    if resource.is_actionable:
        return str(resource.severity)
    if any(each.severity is not Severity.INFO for each in resource.suppressed):
        return "ignored"
    return "OK" if resource.verdict is Verdict.HEALTHY else resource.verdict.replace("-", " ")


def is_progress(resource: ResourceReport, finding: Finding) -> bool:
    """Whether the finding only says that something is under way. Its code names a fault, and would mislead."""
    waits = not resource.is_actionable and resource.verdict_reason.startswith(finding.summary)
    return finding.severity is Severity.INFO and (waits or is_told_beneath(resource, finding))


def is_told_beneath(resource: ResourceReport, finding: Finding) -> bool:
    """Whether the finding only says that a composite waits for its composed resources."""
    return bool(resource.beneath) and finding.severity is Severity.INFO and finding.is_fallback


def check_of(resource: ResourceReport) -> str | None:
    """The command that shows whether its remedies have worked. One serves them all."""
    checks = (shell_line(e.check) for finding in resource.findings for e in finding.remedies if e.check)
    return next(checks, None) if resource.is_actionable and resource.changes is None else None


def captioned_lines(command: Command) -> list[tuple[str, str | None]]:
    """Each step's caption and shell line, and then what to do if one fails. A single step has no caption."""
    if len(command.steps) == 1:
        return [("", command.line)]
    steps = [(f"{number}. {step.summary}", step.line) for number, step in enumerate(command.steps, 1)]
    if last := command.on_failure:
        if last in command.steps:
            return [*steps, (f"If a step fails, run only step {command.steps.index(last) + 1}.", None)]
        return [*steps, (f"If a step fails, skip the rest. {last.summary}", last.line)]
    return [*steps, ("If a step fails, stop and run tfcheck again.", None)]


def cause_line(cause: Cause) -> str:
    return f"{cause.code}: {cause.summary}" + (f" (in {cause.context})" if cause.context else "")


def fixed_line(fixed: Fixed) -> str:
    return f"{title(fixed)}: {fixed.code}" + (" (the resource was deleted)" if fixed.resource_is_gone else "")


def tree(resource: ResourceReport) -> list[tuple[int, str]]:
    lines = [(e.depth, e.label + (f": {clipped(e.reason, 100)}" if e.reason else "")) for e in resource.beneath]
    return lines if len(lines) <= _MOST_BRANCHES else [*lines[:_MOST_BRANCHES], (0, "and more (-o json)")]


def ignored(resource: ResourceReport) -> str:
    by = listed(each.suppressed_by or "" for each in resource.suppressed)
    return by and f"{listed(each.code for each in resource.suppressed)} ({by})"


def summary_line(resources: tuple[ResourceReport, ...]) -> str:
    if not resources:
        return "no managed resources found"
    counts = Counter(map(standing, resources))
    parts = ", ".join(f"{counts[word]:,} {words}" for word, words in _COUNTED_AS.items() if counts[word])
    hidden = sum(len(each.suppressed) for each in resources)
    line = f"{_counted(len(resources), 'resource')} checked: {parts}"
    return f"{line}; {_counted(hidden, 'finding')} ignored" if hidden else line


def skipped_lines(report: Report, most: int = 5) -> list[str]:
    """The first few files that were not read, and a count of the rest. A file that could be evidence comes first."""
    skipped = sorted(
        report.skipped, key=lambda each: not each.source.endswith((".yaml", ".yml", ".json", ".log", ".txt"))
    )
    lines = [f"{each.source}: {each.message}" for each in skipped[:most]]
    more = len(skipped) - len(lines)
    return [*lines, f"and {more:,} more (-o json lists them)"] if more else lines

"""Many resources, grouped by cause."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.model.phrases import listed
from tfcheck.model.regex import regex
from tfcheck.model.remedy import CommandKind, shell_line
from tfcheck.model.report import Action, Report, ResourceReport, Verdict
from tfcheck.render.plain import is_progress, standing, title

_FLEET = 8
"""From this many resources on, a report is grouped by cause, and only counts the healthy ones."""
_MOST_ENTRIES = 5
"""For one code. The last takes whatever is left."""
_FEW = 3
"""So many resources are each shown with their own values and commands."""
_PARTICULARS = regex(r"(?<!\S)(?=\S*\d)\S+")
_MOST_NAMED = 6
_TIME = regex(r"\d{4}-\d\d-\d\dT\S+|\bline \d+|\bx\d+\b|(?<!\S)\S++ ago")
_ORDER = ("error", "warning", "-", "info")
_GENERIC = (CommandKind.LOOK, CommandKind.EDIT, CommandKind.COLLECT)


class Group(Struct, frozen=True):
    code: str
    severity: str
    resources: list[ResourceReport]

    @property
    def kinds(self) -> str:
        counts = Counter(resource.label.partition("/")[0] for resource in self.resources)
        return listed(kind for kind, _ in counts.most_common())

    @property
    def entries(self) -> list[tuple[ResourceReport, list[ResourceReport]]]:
        """Each resource to show in full, with those folded into it because they say the same."""
        if self.resources[0].changes is not None:
            return [(resource, []) for resource in self.resources]  # each previewed change is its own decision
        alike: dict[str, list[ResourceReport]] = {}
        for resource in self.resources:
            summary = resource.findings[0].summary if resource.findings else resource.verdict_reason
            alike.setdefault(_PARTICULARS.sub("", summary.replace(resource.name, "")), []).append(resource)
        groups = sorted(alike.values(), key=len, reverse=True)
        groups[_MOST_ENTRIES - 1 :] = [[resource for group in groups[_MOST_ENTRIES - 1 :] for resource in group]]
        return [entry for group in groups for entry in _folded(group)]


def _folded(group: list[ResourceReport]) -> list[tuple[ResourceReport, list[ResourceReport]]]:
    """The group's entries. One that stands for many has no destructive command, lest it be taken for the others'."""
    if len(group) <= _FEW:
        return told_once(group)
    findings = (
        replace(each, remedies=tuple(replace(e, command=None) if e.risk == "destructive" else e for e in each.remedies))
        for each in group[0].findings
    )
    return [(replace(group[0], findings=tuple(findings)), group[1:])]


def is_fleet(report: Report) -> bool:
    return len(report.resources) >= _FLEET


def by_cause(report: Report) -> list[Group]:
    """The resources in groups by cause: the gravest first, and among those the most common."""
    groups: dict[tuple[str, str], list[ResourceReport]] = {}
    for resource in report.resources:
        if resource.findings and not is_progress(resource, resource.findings[0]):
            groups.setdefault((resource.findings[0].code, resource.findings[0].severity), []).append(resource)
        elif resource.verdict is not Verdict.HEALTHY:
            groups.setdefault((standing(resource), "-"), []).append(resource)
        elif resource.changes is not None and resource.plan and resource.plan.action is not Action.NO_OP:
            groups.setdefault((f"would {resource.plan.action}", "-"), []).append(resource)
    causes = [Group(*key, resources) for key, resources in groups.items()]
    return sorted(causes, key=lambda cause: (_ORDER.index(cause.severity), -len(cause.resources)))


def told_once(resources: Sequence[ResourceReport]) -> list[tuple[ResourceReport, list[ResourceReport]]]:
    """Each resource to show, with those of which the very same would be said."""
    alike: dict[Hashable, list[ResourceReport]] = {}
    for position, resource in enumerate(resources):
        alike.setdefault(_story(resource) or position, []).append(resource)
    return [(group[0], group[1:]) for group in alike.values()]


def _story(resource: ResourceReport) -> tuple[str, ...] | None:
    """What is said of a failing resource, less its name and times. None if it has values or a command of its own."""
    commands = [remedy.command for each in resource.findings for remedy in each.remedies if remedy.command]
    has_own = any(each.fields for each in resource.findings) or any(each.kind not in _GENERIC for each in commands)
    if has_own or not resource.is_actionable or resource.changes is not None or resource.suppressed:
        return None
    said = [words for each in resource.findings for words in (each.summary, *(e.summary for e in each.remedies))]
    said += [_TIME.sub("", clue.detail) for each in resource.findings for clue in each.evidence]
    return tuple(words.replace(resource.name, "") for words in said)


def likewise(shown: ResourceReport, folded: list[ResourceReport]) -> str:
    """The names of the folded resources, and the way to the fix for each."""
    names, option = listed(map(title, folded), _MOST_NAMED), shell_line(("--resource", folded[0].label))
    return f"{names}. The values and commands above are only for {shown.label}. To see another, add: {option}"


def common_gaps(report: Report) -> list[str]:
    healthy = [resource for resource in report.resources if resource.verdict is Verdict.HEALTHY]
    reasons: dict[str, Counter[str]] = {}
    for gap in (gap for resource in healthy for gap in resource.not_checked):
        reasons.setdefault(gap.check, Counter())[gap.reason] += 1
    return [
        f"{check} ({counts.total():,}): {'' if len(counts) == 1 else 'for example, '}{counts.most_common(1)[0][0]}"
        for check, counts in reasons.items()
    ]

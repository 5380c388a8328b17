"""What every format does to text that came from evidence."""

import re

from tfcheck.model.report import PlanSummary, ResourceReport, Severity
from tfcheck.model.values import SEALED

HIDDEN = "(sensitive)"

# Control codes, and the invisible characters that reorder or hide text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")


def unsealed(text: str) -> str:
    return SEALED.sub(HIDDEN, text)


def printable(text: str) -> str:
    """One line, with every control code spelled out."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), unsealed(text))


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def title(resource: ResourceReport) -> str:
    return resource.label + (f" (in {resource.namespace})" if resource.namespace else "")


def is_sick(resource: ResourceReport) -> bool:
    return resource.severity in (Severity.ERROR, Severity.WARNING)


def plan_in_words(plan: PlanSummary) -> str:
    named = plan.replace_paths or (plan.changed if plan.action == "update" else ())
    words = plan.action + (f" ({clipped(', '.join(named), 90)})" if named else "")
    return words + (", refused" if plan.blocked_by_prevent_destroy else "")


def plan_line(resource: ResourceReport) -> str | None:
    plan, after = resource.plan, resource.plan_if_untainted
    if plan is None:
        return None
    basis = "by Terraform" if plan.basis == "terraform" else "predicted"
    if resource.overruled_prediction:
        basis += f"; tfcheck had predicted {plan_in_words(resource.overruled_prediction)}"
    return plan_in_words(plan) + (f"; once untainted: {plan_in_words(after)}" if after else "") + f" [{basis}]"


def all_clear(resource: ResourceReport) -> str:
    """What to say of a resource with no findings."""
    if not resource.complete:
        return "could not be fully checked"
    if resource.changes is None or resource.plan is None:
        return "no problem found"
    outcomes = {
        "no-op": "nothing would change",
        "create": "it would be created",
        "update": "it would be updated in place",
    }
    return outcomes.get(resource.plan.action, "the change would not be applied")


def tally(resources: tuple[ResourceReport, ...]) -> str:
    counts = {
        "with errors": sum(each.severity is Severity.ERROR for each in resources),
        "with warnings": sum(each.severity is Severity.WARNING for each in resources),
        "not fully checked": sum(not is_sick(each) and not each.complete for each in resources),
        "with notes": sum(each.severity is Severity.INFO and each.complete for each in resources),
        "healthy": sum(not each.findings and each.complete for each in resources),
    }
    parts = ", ".join(f"{count:,} {state}" for state, count in counts.items() if count)
    return f"{counted(len(resources), 'resource')} checked: {parts}"

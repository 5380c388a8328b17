from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.kube import KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules._commands import patch_command
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import repeat_clues


@rule(
    "duplicate-owner",
    Severity.ERROR,
    explains=("update-loop", "update-not-applied", "already-exists", "drift"),
    order=30,
)
def duplicate_owner(case: Case) -> Iterator[Diagnosis]:
    """Two managed resources claim one cloud object.

    What it means:
    They overwrite each other wherever their specs differ, and deleting either one deletes the object for both.

    Why it happens:
    A manifest was copied with its external name, a resource was renamed or moved to a namespace while the old one
    stayed, or two compositions derive the same name.

    What to do:
    Keep one. Make the other observe-only first, and only then delete it.

    When it is wrong:
    Two ProviderConfigs of the same name in different clusters may point at different accounts.
    """
    if not case.co_owners or case.resource is None:
        return
    observe_only = [{"op": "add", "path": "/spec/managementPolicies", "value": ["Observe"]}]
    summary = "Keep one. If this is the one to go, make it observe-only, and then delete it."
    yield Diagnosis(
        f"{listed(map(_named, case.co_owners))} manages the same cloud object",
        clues=[*(Clue(each.source, _claim(each)) for each in (case.resource, *case.co_owners)), *repeat_clues(case)],
        remedies=[Remedy("review", summary, patch_command(case.identity, observe_only))],
        avoid=["Do not delete either one as it stands: that deletes the object that both use."],
    )


def _named(resource: KubeObject) -> str:
    return resource.identity.label + (f" in {resource.identity.namespace}" if resource.identity.namespace else "")


def _claim(resource: KubeObject) -> str:
    claimed = resource.at_provider.get("id") or resource.external_name or "the same object by its arguments"
    return f"{_named(resource)} names {claimed}"

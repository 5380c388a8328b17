"""Remedies that delete a managed resource, each with its true price."""

from collections.abc import Sequence

from msgspec.structs import replace

from tfcheck.analyses.client import Client, client
from tfcheck.knowledge import table
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import AttrPath, leaves, names
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Remedy
from tfcheck.remedies import commands, patches, policies
from tfcheck.remedies.managers import manager
from tfcheck.snapshot.case import Case

MIGRATE = "To get the new value and keep the data, create a second resource with it, and migrate."


def replace_on_purpose(case: Case, opening: str = "Or", refused: Sequence[Difference] = ()) -> Remedy:
    """`refused` are the changes for which a replacement is being refused."""
    resource, owner = case.resource, case[manager]
    if resource and not policies.deletes_the_object(resource):
        summary = "Deleting the managed resource would not replace the external resource: the policies keep it."
        return Remedy("review", f"{summary} For a new one, create a second resource under another name.")
    # An in-process client deletes with its pending diff: by the new values, and then it creates another object.
    must_revert = bool(refused) and case[client] is not Client.CLI
    first = f"put {listed(case.field(each.path) for each in refused)} back first, then " if must_revert else ""
    again = f"so that {owner.name} recreates it when it next applies" if owner else "and apply it again"
    summary = f"{opening} replace it on purpose: {first}delete the managed resource {again}. {price(case)}"
    put_back = patches.revert(case, refused) if must_revert and not owner else None
    if in_the_way := obstacle(case):
        return Remedy("destructive", f"{summary} {in_the_way}")
    if must_revert and not put_back:
        return Remedy("destructive", summary)
    return Remedy("destructive", summary, commands.replace_object(case.identity, patches.guarded(case, put_back or ())))


def release(case: Case, keeper: Case) -> Remedy:
    """Delete the managed resource, and leave its object to `keeper`, which then shows whether that worked."""
    return replace(_releasing(case), check=commands.check(keeper))


def _releasing(case: Case) -> Remedy:
    """The remedy has no patch to be verified, since it leaves no resource to diagnose."""
    opening, action = "Keep one. To remove this one,", "make it observe-only"
    keeping = policies.setting(["Observe"])
    if patches.predates_policies(case):
        action = "set deletionPolicy to Orphan"
        keeping = [{"op": "add", "path": "/spec/deletionPolicy", "value": "Orphan"}]
    if owner := case[manager]:
        summary = f"{opening} {action} in {owner.place}, wait until that is applied, and only then remove it there."
        summary += (
            f" After a patch, {owner.name} could revert the policies, and the delete would destroy the external "
            "resource."
        )
        return Remedy("review", summary, manifest=patches.as_yaml(keeping))
    summary = f"{opening} {action}, and then delete the managed resource. The external resource stays."
    command = commands.release(case.identity, patches.guarded(case, keeping))
    if case.paused:
        summary, command = f"{summary} Resume it in between: a paused resource is never deleted.", None
    return Remedy("destructive", summary, command)


def resuming(case: Case, resource: KubeObject) -> Remedy:
    """Resuming a resource that is marked for deletion lets the deletion run."""
    command = commands.resume(case.identity) if resource.policies else commands.edit(case.identity)
    summary = "Find why the resource was paused, then resume it."
    if not resource.deleting:
        owner = case[manager]
        there = f" If {owner.place} pauses it, resume it there: {owner.name} would pause it again." if owner else ""
        return Remedy("review", f"{summary} Pending changes are then applied.{there}", command)
    is_kept = resource.policies and not policies.deletes_the_object(resource)
    return Remedy(
        "destructive",
        f"{summary} It is then deleted. {'The external resource stays.' if is_kept else price(case)}",
        command,
    )


def price(case: Case) -> str:
    """A sentence on what deleting the external resource loses."""
    holds_data, meanings = case.facts.holds_data, table("remedies")["no_way_back"]
    loss = "" if holds_data is False else " and its data" if holds_data else " and any data in it"
    final = [f"with {case.field(path)}, {meanings[path[-1]]}" for path in case[_switched_on] if path[-1] in meanings]
    no_way_back = f"; {listed(final)}, so this cannot be undone" if final else ""
    return f"That destroys the external resource{loss}{no_way_back}."


def obstacle(case: Case) -> str:
    """A sentence on what must go before a delete, since no update is sent after it. Empty if nothing must."""
    if guards := [path for path in case[_switched_on] if path[-1] in table("remedies")["deletion_guards"]]:
        return f"{listed(map(case.field, guards))} blocks the delete. First turn that off and wait for Synced."
    return "Resume it first: a paused resource is never deleted." if case.paused else ""


def _switched_on(case: Case) -> list[AttrPath]:
    """The fields that are true in the spec or in what the provider last read."""
    found = (path for view in (case.spec, case.recorded) for path, value in leaves(view) if value in (True, "true"))
    return list({names(path): path for path in found}.values())

from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.kube import PAUSED, Identity, KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.relations import Undelivered
from tfcheck.model.report import Clue, FieldChange, Remedy, Severity
from tfcheck.model.values import mapping, show, text
from tfcheck.rules import _commands as commands
from tfcheck.rules._rule import Diagnosis, rule


@rule("composition-not-propagated", Severity.WARNING)
def composition_not_propagated(case: Case) -> Iterator[Diagnosis]:
    """A claim's or composite's value has not reached the managed resource.

    What it means:
    The change stopped before the provider, which is faithfully applying an old value.

    Why it happens:
    The claim or composite is paused or failing, it is pinned to an old composition revision, or the composition has no
    patch for the field.

    What to do:
    Fix the hop where it stopped. Editing the managed resource does not last, and deleting the composite deletes the
    real object.

    When it is wrong:
    Without the Composition, fields are matched by name, and a composition may transform a value on purpose.
    """
    for sender in {id(each.sender): each.sender for each in case.undelivered}.values():
        values = [each for each in case.undelivered if each.sender is sender]
        yield _diagnosis(case, sender, values)


def _diagnosis(case: Case, sender: KubeObject, values: list[Undelivered]) -> Diagnosis:
    receiver = values[0].receiver
    reason, remedy = _obstacle(sender, renders=receiver.is_managed)
    hop = f"between {_role(sender)} and {_role(receiver)}"
    clues = [
        Clue(sender.source, f"{sender.identity.label} {reason or f'has {values[0].field}: {show(values[0].sent)}'}")
    ]
    if receiver is case.resource and receiver.is_managed and "resourceRef" in sender.spec:
        hop = f"somewhere {hop}"
        composite = Identity.of_reference(mapping(sender.spec["resourceRef"]))
        summary = "The composite in between is not in the evidence. Check again with it, to see at which hop."
        remedy = remedy or Remedy("safe", summary, commands.kubectl("get", composite, "-o", "yaml"))
    composition = text(mapping(sender.machinery.get("compositionRef")).get("name"))
    target = Identity("apiextensions.crossplane.io/v1", "Composition", None, composition, None)
    patch = Remedy(
        "safe", "See that the composition has a patch for the field.", commands.kubectl("get", target, "-o", "yaml")
    )
    return Diagnosis(
        f"{listed(each.field for each in values)} stopped {hop}" + (f": {_role(sender)} {reason}" if reason else ""),
        confirmed=bool(reason),
        clues=clues,
        paths=[each.path for each in values if each.path],
        fields=[
            FieldChange(each.field, show(each.sent), show(each.received), receiver.identity.label) for each in values
        ],
        remedies=[*filter(None, [remedy]), *([] if reason else [patch])],
        avoid=[
            "Do not delete the composite: that deletes the real object. An edit of the managed resource does not last."
        ],
        severity=Severity.ERROR if reason else None,
    )


def _role(item: KubeObject) -> str:
    return "the managed resource" if item.is_managed else "the claim" if "resourceRef" in item.spec else "the composite"


def _obstacle(sender: KubeObject, renders: bool) -> tuple[str, Remedy | None]:
    synced = sender.conditions.get("Synced")
    if sender.paused:
        resume = commands.kubectl("annotate", sender.identity, f"{PAUSED}-")
        return "is paused", Remedy("review", "Resume it. Every change since the pause is then applied.", resume)
    if synced and synced.status != "True":
        describe = commands.kubectl("describe", sender.identity)
        return f"is failing: {synced.message or synced.reason}", Remedy("safe", "Fix that error.", describe)
    if renders and sender.machinery.get("compositionUpdatePolicy") == "Manual":
        revision = text(mapping(sender.machinery.get("compositionRevisionRef")).get("name"))
        summary = "Point compositionRevisionRef at a revision that has the patch, or set the policy to Automatic."
        return f"is pinned to revision {revision}", Remedy("review", summary, commands.kubectl("edit", sender.identity))
    return "", None

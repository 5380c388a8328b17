from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.phrases import listed
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.model.values import is_unset, text
from tfcheck.model.workdir import State
from tfcheck.rules import _commands as commands
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import advice, meaning


@rule("external-resource-missing", Severity.ERROR, order=40)
def external_resource_missing(case: Case) -> Iterator[Diagnosis]:
    """The cloud object is gone, or was never there although the state says so.

    What it means:
    The provider cannot find an object that it should have. If it may create, it will make a new, empty one.

    Why it happens:
    The object was deleted outside Crossplane, or the external name, region or account points somewhere else. Some
    providers also keep a made-up id when a read finds nothing, so that an object which never existed looks present.

    What to do:
    Pause the resource if an empty replacement would do harm, then find out whether the object is really gone.

    When it is wrong:
    Credentials for another account make an existing object look absent.
    """
    # If the object is there and the provider cannot find it, that is for external-name-mismatch to say.
    if case.deleting or case.exists:
        return
    inferred = next(_inferred(case), None)
    if case.cloud is None or case.exists is None:
        yield from filter(None, [inferred])
        return
    absent = Clue(case.cloud.source, case.cloud.reason or "the cloud has no such object")
    sure = "does not name its account" not in case.cloud.reason
    if inferred:
        yield inferred._replace(confirmed=sure or inferred.confirmed, clues=[absent, *inferred.clues])
    elif recorded := _recorded_id(case):
        never = case.resource is not None and not case.resource.created_here and case.allows("Create")
        yield Diagnosis(
            "the object "
            + ("is gone, or never existed," if never else "is gone from the cloud,")
            + f" although the {case.actual_view} has its id",
            confirmed=sure,
            clues=[absent, Clue(case.actual_source, f"the id is {recorded}")],
            remedies=_after_loss(case),
        )


def _recorded_id(case: Case) -> str:
    state, resource = case.workdir.state if case.workdir else None, case.resource
    known = state.attributes if state and state.attributes and not state.synthesised else case.observed
    return text(known.get("id")) or (resource.external_name if resource and resource.is_true("Ready") else "")


def _after_loss(case: Case) -> list[Remedy]:
    return [
        Remedy(
            "safe", "If it must be restored from a backup, pause the resource first.", commands.pause(case.identity)
        ),
        Remedy("safe", "Find who deleted it in the cloud's audit log, and check the ProviderConfig's account."),
    ]


def _inferred(case: Case) -> Iterator[Diagnosis]:
    state = case.workdir.state if case.workdir else None
    if failures := case.failing_with("external-resource-missing"):
        yield Diagnosis(
            meaning(failures[0]),
            confirmed=True,
            failures=failures,
            remedies=[advice(failures[0], "safe")],
            avoid=() if case.allows("Create") else ["Do not add Create to the policies: that makes a second object."],
        )
    elif state and state.attributes is None:
        yield from _vanished(case, state)
    elif state and not state.synthesised:
        yield from _phantom(case, state)
    elif case.keeps_creating and case.is_named_by_user and not case.rivals:
        yield Diagnosis(
            "the object keeps disappearing, or is not found again after each create",
            clues=[Clue(case.creates.source, f"created {case.creates.in_words}, with no error")],
            remedies=[Remedy("safe", "Find what deletes it in the cloud's audit log, and check the external name.")],
        )


def _vanished(case: Case, state: State) -> Iterator[Diagnosis]:
    backup = case.workdir.backup if case.workdir else None
    config = case.workdir.config if case.workdir else None
    before = backup.attributes if backup and backup.attributes else {}
    # The first backup is the state that upjet made up, which has an id before anything exists.
    was_read = bool(before.get("id")) and backup is not None and backup.serial > 1
    if not (was_read or case.observed.get("id")) or (config and not config.prevent_destroy):
        return
    clues = [Clue(state.source, "the last refresh left it with no resources")]
    if was_read and backup:
        clues.append(Clue(backup.source, f"before that, it held {text(before['id'])}"))
    else:
        clues.append(Clue(case.source, f"the status still has the id {text(case.observed['id'])}"))
    outcome = "so Crossplane will create a new, empty one" if case.allows("Create") else "and may not be created"
    yield Diagnosis(f"the object is gone from the cloud, {outcome}", clues=clues, remedies=_after_loss(case))


def _phantom(case: Case, state: State) -> Iterator[Diagnosis]:
    """A read that found the object would have set something that the configuration does not."""
    config, attributes = case.workdir.config if case.workdir else None, state.attributes or {}
    if config is None or case.resource is None or case.resource.created_here or not case.facts.sdk:
        return
    unwritten = [name for name in attributes if name not in config.arguments and name != "id"]
    computed = [name for name in unwritten if case.facts.root.member(name).computed]
    if len(computed) < 2 or not all(is_unset(attributes[name]) for name in unwritten):
        return
    yield Diagnosis(
        "the state has an id, but the object was never created",
        clues=[
            Clue(state.source, f"a refresh kept the id and set none of {listed(computed)}"),
            Clue(case.source, "the resource has no create annotations"),
        ],
        remedies=[
            Remedy("safe", "Look for the object in the cloud."),
            Remedy("review", "If it is not there, upgrade the provider: its read fails to report a missing object."),
        ],
    )

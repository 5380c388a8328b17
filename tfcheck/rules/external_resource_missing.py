from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.analyses.candidates import is_proven_gone
from tfcheck.analyses.creations import (
    creates,
    is_named_by_user,
    is_never_found,
    keeps_creating,
    vanished_ids,
    was_recreated,
)
from tfcheck.analyses.failures import current, failing_with
from tfcheck.analyses.naming import what_it_must_hold
from tfcheck.analyses.plans import changes
from tfcheck.errors.phases import Phase
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import is_unset, text
from tfcheck.model.workdir import State
from tfcheck.preview.doubts import means_to_adopt
from tfcheck.remedies import commands
from tfcheck.remedies.restart import restarting
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import advice, meaning
from tfcheck.snapshot.case import Case

_NO_CREATE = "Do not add Create to the policies: that creates a duplicate."


@rule("external-resource-missing", Severity.ERROR, outranks=("prevent-destroy-conflict",))
def external_resource_missing(case: Case) -> Iterator[Diagnosis]:
    """The external resource is gone, or never existed although the state has it.

    What it means:
    The provider cannot find an external resource that it should have. If the policies allow Create, it will create a
    new, empty one.

    Why it happens:
    The external resource was deleted outside Crossplane, or the external name, region or account points somewhere else.
    Some providers also keep a generated id when a read finds nothing, so a resource that never existed looks present.

    What to do:
    Pause the resource if an empty replacement would do harm, then find out if it is really gone.

    When it is wrong:
    Credentials for another account make an existing external resource look missing.
    """
    if case.deleting:
        return
    yield from _recreated(case)
    for diagnosis in _absent(case) if not case.exists else ():
        about = diagnosis.about or diagnosis.failures or [Signal.ABSENCE]
        yield replace(diagnosis, about=about, accounts_for=[Signal.NOT_READY, *diagnosis.accounts_for])


def _recreated(case: Case) -> Iterator[Diagnosis]:
    if was_recreated(case):
        gone = listed(case[vanished_ids])
        detail = f"{gone} was not found, and a create followed" if gone else f"created {case[creates].in_words}"
        unless = (
            [] if gone else [Remedy("safe", "If the first one still exists, its external name was lost: look for it.")]
        )
        yield Diagnosis(
            "the external resource disappeared and was recreated, without its contents",
            clues=[Clue(case[creates].source, detail)],
            remedies=[
                Remedy("safe", "Find who deleted it in the cloud's audit log, and restore its contents."),
                *unless,
            ],
            about=[Signal.REPEATED_CREATES],
            severity=Severity.WARNING,
        )


def _absent(case: Case) -> Iterator[Diagnosis]:
    inferred = next(_inferred(case), None)
    if case.cloud is None or case.exists is None:
        yield from filter(None, [inferred])
        return
    absent = Clue(case.cloud.source, case.cloud.reason or "the cloud has no such resource")
    sure = is_proven_gone(case)
    if inferred:
        yield replace(inferred, confirmed=sure or inferred.confirmed, clues=[absent, *inferred.clues])
    elif means_to_adopt(case):
        yield _nothing_to_adopt(case, absent)
    elif recorded := _recorded_id(case):
        never = case.resource is not None and not case.resource.created_here and case.allows("Create")
        yield Diagnosis(
            "the external resource "
            + ("is gone, or never existed," if never else "is gone,")
            + f" although the {case.actual_view} has its id",
            confirmed=sure,
            clues=[absent, Clue(case.actual_source, f"the id is {recorded}")],
            remedies=_after_loss(case) if sure else _if_lost(case),
        )


def _nothing_to_adopt(case: Case, absent: Clue) -> Diagnosis:
    name = case.external_name or case.identity.name
    outcome = "a new one would be created" if case.allows("Create") else "there is nothing to adopt"
    remedies = [Remedy("safe", "Check the external name, the region and the account."), *_form_of_name(case)]
    is_a_choice = case.allows("Create") and is_named_by_user(case)
    if is_a_choice:
        remedies.append(
            Remedy("review", "If you want a new external resource, pass --ignore external-resource-missing.")
        )
    return Diagnosis(
        f"nothing is found under the external name {name}, so {outcome}",
        confirmed=is_proven_gone(case),
        clues=[absent],
        remedies=remedies,
        severity=Severity.WARNING if is_a_choice else None,
    )


def _recorded_id(case: Case) -> str:
    resource = case.resource
    return text(case.recorded.get("id")) or (resource.external_name if resource and resource.is_true("Ready") else "")


def _after_loss(case: Case) -> list[Remedy]:
    return [
        Remedy("safe", "To restore from a backup, pause the managed resource first.", commands.pause(case.identity)),
        Remedy("safe", "Find who deleted it in the cloud's audit log, and check the ProviderConfig's account."),
    ]


def _if_lost(case: Case) -> list[Remedy]:
    check = "Check that your credentials reach the provider's account or server, and can read the external resource."
    pause = "If it is gone and you must restore a backup, pause the managed resource first."
    return [Remedy("review", check), Remedy("review", pause, commands.pause(case.identity))]


def _inferred(case: Case) -> Iterator[Diagnosis]:
    state = case.state
    if failures := failing_with(case, "external-resource-missing"):
        yield Diagnosis(
            meaning(failures[0]),
            confirmed=failures[0].is_certain,
            failures=failures,
            remedies=[Remedy("safe", " ".join(each.summary for each in (*_form_of_name(case), advice(failures[0]))))],
            avoid=() if case.allows("Create") else [_NO_CREATE],
        )
    elif case.resource and is_never_found(case):
        policies = ", ".join(sorted(case.resource.policies))
        yield Diagnosis(
            f"nothing is found under the external name {case.resource.external_name}, and the policies lack Create",
            clues=[
                Clue(case.source, f"it was reconciled with the policies {policies}, and has no Ready and no status")
            ],
            failures=[each for each in case[current] if each.phase is Phase.UPDATE],
            remedies=[
                Remedy("safe", "Check the external name, the region and the ProviderConfig's account."),
                *_form_of_name(case),
            ],
            avoid=[_NO_CREATE],
            about=[Signal.ABSENCE],
            accounts_for=[Signal.REFUSAL],
        )
    elif state and state.attributes is None:
        yield from _vanished(case, state)
    elif state and not state.synthesised:
        yield from _phantom(case, state)
    elif keeps_creating(case) and (is_named_by_user(case) or case[vanished_ids]):
        yield Diagnosis(
            "the external resource keeps disappearing, or is not found after each create",
            clues=[Clue(case[creates].source, f"created {case[creates].in_words}, with no error")],
            remedies=[Remedy("safe", "Find what deletes it in the cloud's audit log, and check the external name.")],
            about=[Signal.REPEATED_CREATES],
        )


def _form_of_name(case: Case) -> list[Remedy]:
    """Advice on the external name, which is the first suspect if nothing was ever found."""
    form = "" if case.recorded.get("id") else what_it_must_hold(case)
    return [Remedy("safe", form)] if form else []


def _vanished(case: Case, state: State) -> Iterator[Diagnosis]:
    backup = case.workdir.backup if case.workdir else None
    config = case.config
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
    outcome = "so Crossplane will create a new, empty one" if case.allows("Create") else "and the policies lack Create"
    yield Diagnosis(f"the external resource is gone, {outcome}", clues=clues, remedies=_after_loss(case))


def _phantom(case: Case, state: State) -> Iterator[Diagnosis]:
    """The diagnosis of an id with nothing behind it. A read that found something would have set a computed value."""
    config, attributes = case.config, state.attributes or {}
    if config is None or case.resource is None or case.resource.created_here or not case.facts.sdk or case[changes]:
        return
    unwritten = [name for name in attributes if name not in config.arguments and name != "id"]
    if not all(is_unset(attributes[name]) for name in unwritten):
        return
    computed = [name for name in unwritten if case.facts.root.member(name).computed]
    if len(computed) < 2 or all(case.facts.root.member(name).configurable for name in computed):
        return
    yield Diagnosis(
        "the state has an id, but the external resource was never created",
        clues=[
            Clue(state.source, f"a refresh kept the id and set none of {listed(computed)}"),
            Clue(case.source, "the resource has no create annotations"),
        ],
        remedies=[
            Remedy("safe", "Look for the external resource."),
            Remedy(
                "review", restarting(case, "If it does not exist, upgrade the provider: its read does not detect that.")
            ),
        ],
    )

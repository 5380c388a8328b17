from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tfcheck.analyses.cadence import keeps_updating
from tfcheck.analyses.condition import cloud_status, is_busy
from tfcheck.analyses.failures import current, failing_updates, failing_with
from tfcheck.analyses.logged import logged, logged_differences, starts_from_nothing
from tfcheck.analyses.loops import emptied_blocks, is_looping, never_settling, only_computed
from tfcheck.analyses.plans import changes, doubts
from tfcheck.analyses.predicted import unreported
from tfcheck.analyses.present import spec_equals_state
from tfcheck.model.activity import LogSummary
from tfcheck.model.paths import value_at
from tfcheck.model.phrases import agree, listed
from tfcheck.model.plan import Difference, Effect
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import show, text
from tfcheck.remedies import commands, edits, patches
from tfcheck.remedies.restart import restarting
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import fields, from_errors, knowledge_clue, repeat_clues
from tfcheck.snapshot.case import Case

_MOST_UNREPORTED = 2
_MOST_VALUES = 12


@rule("update-loop", Severity.ERROR, outranks=("drift", "update-not-applied"))
def update_loop(case: Case) -> Iterator[Diagnosis]:
    """The same update is sent in a loop.

    What it means:
    Every update succeeds, and the next read shows the same difference. All conditions stay True, while the loop uses up
    the API's rate limit and may restart the external resource each time.

    Why it happens:
    The cloud stores the value in another form than the spec has, or never reports it, and the provider does not know
    that the two are the same. Or something else keeps changing it back.

    What to do:
    Write the value as the cloud reports it, or remove the field from the spec and from any composition. Pause the
    resource meanwhile if each update causes disruption.

    When it is wrong:
    A loop inferred from the manifest alone may be hidden by a newer provider, and a block that one logged diff removes
    may have been removed on purpose. A rising count of UpdatedExternalResource events, one or more per poll, proves it.
    Saved evidence with neither a debug log nor managedFields may still show a loop for 15 minutes after its fix.
    """
    yield from from_errors(case, "update-loop")
    looping = case[is_looping]
    incurable = _incurable_diff(case)
    if case.deleting or not case.allows("Update"):
        return
    if not (looping or case[never_settling] or incurable):
        yield from _one_diff(case)
        return
    if not looping and (_is_seen_at_rest(case) or case[failing_updates]):
        return
    if incurable and not case[never_settling] and (not looping or incurable.differences == case[logged_differences]):
        yield replace(
            incurable,
            confirmed=looping,
            clues=repeat_clues(case),
            accounts_for=[Signal.NOT_READY, *failing_with(case, "throttled")] if looping else (),
            remedies=[*incurable.remedies, _next_step(case, looping)],
            severity=None if looping else Severity.WARNING,
        )
        return
    suspects, certain = _suspects(case)
    if suspects and case.workdir and spec_equals_state(case, suspects):  # the workdir keeps the value that looped
        return
    names = fields(case, suspects)
    if not suspects:
        summary = "the resource is updated in a loop, and the evidence does not show which field"
    elif not certain and all(each.actual is None for each in suspects):
        summary = f"the resource is updated in a loop, and only {names} cannot be compared with the status"
    elif all(_is_unwritten(case, each) for each in suspects):
        summary = f"the provider keeps planning a value for {names}, which the spec does not set"
    elif all(each.attribute.loop == "set" or each.actual is None for each in suspects):
        summary = f"the cloud never returns {names}, so the provider updates it in a loop"
    else:
        summary = (
            f"{names} never {agree(suspects, 'equals', 'equal')} what the cloud reports, so the provider updates it "
            "in a loop"
        )
    clues = repeat_clues(case)
    known = next((each.attribute for each in case[never_settling] if each.attribute.loop), None)
    if known:
        clues.append(knowledge_clue(case, known.source, f"{case.field((known.name,))} is known to loop in this way"))
    busy = is_busy(case)
    if (status := case[cloud_status]) and busy:
        clues.append(Clue(status.source, f"{status.field} is {status.value}"))
    only_by_rule = not looping and not busy and all(each.attribute.loop == "set" for each in suspects)
    yield Diagnosis(
        summary,
        confirmed=looping and (certain or not suspects) and bool(case[keeps_updating] or case[logged]),
        clues=clues,
        differences=suspects,
        accounts_for=[Signal.NOT_READY, *failing_with(case, "throttled")] if looping else (),
        about=suspects if certain and suspects else [Signal.REPEATED_UPDATES],
        remedies=_remedies(case, [each for each in suspects if certain or each.actual is not None], looping),
        avoid=["Do not delete the resource: a new one would loop too."],
        severity=Severity.WARNING if only_by_rule else None,
    )


def _one_diff(case: Case) -> Iterator[Diagnosis]:
    """An info finding that reads out a pasted diff, when there is no status to say more."""
    differences = [each for each in case[logged_differences] if each.effect is Effect.UPDATE]
    if (case.resource and case.resource.status) or case[current] or case.is_preview:
        return
    if (found := case[logged]) and not found.diff.changes and not case.workdir:
        advice = "Copy the whole Diff detected line, which names the field after instanceDiff, and check that."
        if any(log.terraform_type for log in case.logs):
            where = f" /tmp/{case.identity.uid}" if case.identity.uid else ""
            advice = (
                f"Terraform's log never names the field. Copy the workdir{where} from the provider's pod, and check "
                "that."
            )
        summary = "the provider logged a diff and plans an update, but the evidence does not name the field"
        remedies = [Remedy("safe", advice, commands.collect(case)), _next_step(case, looping=False)]
        yield Diagnosis(summary, False, repeat_clues(case), remedies, severity=Severity.INFO)
    elif not found and (lone := [log for log in case.logs if _has_only_a_create(log)]):
        summary = "the logged diff has no old values, like a create's diff; RequiresNew there is not a replacement"
        advice = "If the external resource should exist, check the external name: the read may have found nothing."
        clue = Clue(lone[0].source, f"line {lone[0].diffs[0].seen.line}: the provider logged this diff")
        yield Diagnosis(summary, False, [clue], [Remedy("safe", advice)], severity=Severity.INFO)
    elif differences:
        names = fields(case, differences)
        summary = f"the logged diff is one update of {names}; it is a loop only if it is logged at every poll"
        advice = f"If the diff repeats, write {names} in the spec exactly as the cloud has it."
        remedies = [_next_step(case, looping=False), Remedy("review", advice)]
        yield Diagnosis(summary, False, repeat_clues(case), remedies, differences=differences, severity=Severity.INFO)


def _has_only_a_create(log: LogSummary) -> bool:
    is_alone = not (log.creates.count or log.updates.count or log.up_to_date.count)
    return is_alone and bool(log.diffs) and all(map(starts_from_nothing, log.diffs))


def _incurable_diff(case: Case) -> Diagnosis | None:
    """The diagnosis of a logged diff whose shape says that it will be back, even if it was logged only once."""
    if (computed := case[only_computed]) and not (case[is_looping] and case.spec):
        names = fields(case, computed)
        summary = f"the logged diff holds only {names}, which the provider computes, so no update can clear it"
        advice = f"Only another release stops the loop, unless setting {names} in the spec does."
        return Diagnosis(summary, differences=computed, remedies=[Remedy("review", restarting(case, advice))])
    if blocks := case[emptied_blocks]:
        names, removed = fields(case, blocks), [each for inside in blocks.values() for each in inside]
        part = "a member of " if all(isinstance(each.actual, list) for each in removed) else ""
        values = listed(
            (f"{case.field(each.path)}: {text(each.actual) or show(each.actual)}" for each in removed if each.actual),
            _MOST_VALUES,
        )
        summary = f"the logged diff removes {part}{names}, which the cloud sets again, causing an update loop"
        advice = f"Unless you meant to remove {part}{names}, write it in the spec as the cloud has it: {values}."
        return Diagnosis(summary, differences=removed, remedies=[edits.edit(case, "review", advice, None)])
    return None


def _is_seen_at_rest(case: Case) -> bool:
    if case.is_preview:
        return False
    return case.paused or any(log.up_to_date.count and not log.updates.count and not log.diffs for log in case.logs)


def _suspects(case: Case) -> tuple[Sequence[Difference], bool]:
    """The fields that loop, from the best evidence there is, and whether it is beyond doubt."""
    if case[logged_differences] or case[never_settling]:
        return case[logged_differences] or case[never_settling], True
    if case[changes]:
        return [each for each in case[changes] if not each.zero_value_only], True
    silent = [name for name in case[unreported] if case.spec[name]]
    if case[doubts] or not 0 < len(silent) <= _MOST_UNREPORTED < len(case.observed):
        return case[doubts], False
    return [Difference((name,), case.spec[name], None, Effect.UPDATE, case.facts.at((name,))) for name in silent], False


def _is_unwritten(case: Case, difference: Difference) -> bool:
    """Whether the spec lacks the field. A secret is set by reference, so its absence says nothing."""
    holder, name = value_at(case.spec, difference.path[:-1]), difference.path[-1]
    is_absent = bool(case.spec) and isinstance(holder, dict) and name not in holder
    return is_absent and difference.actual is None and not difference.attribute.sensitive


def _remedies(case: Case, suspects: Sequence[Difference], looping: bool) -> list[Remedy]:
    remedies = []
    unwritten = [each for each in suspects if _is_unwritten(case, each) and not each.attribute.loop]
    written = [each for each in suspects if each not in unwritten]
    unreported = [each for each in written if each.actual is None or each.attribute.loop == "set"]
    respelled = [each for each in written if each not in unreported]
    advice = next((each.attribute.advice for each in suspects if each.attribute.loop), "")
    if respelled:
        names, them = fields(case, respelled), agree(respelled, "it", "them")
        # A fact's advice may name another value than the one that the patch writes.
        reverted = patches.revert(case, respelled)
        summary = advice if advice and not reverted else f"Write {names} as the cloud reports {them}."
        remedies.append(edits.edit(case, "review", summary, reverted))
    if unreported:
        paths = [each.path for each in unreported]
        removal = f"Remove {fields(case, paths)} from the spec, unless you need {agree(paths, 'it', 'them')}."
        summary = removal if respelled or not advice else advice
        remedies.append(edits.edit(case, "review", summary, patches.remove(case, paths)))
    if unwritten:
        summary = f"Set {fields(case, unwritten)} explicitly."
        remedies.append(edits.edit(case, "review", summary, None))
    if not suspects and any(log.updates.count for log in case.logs):  # only a debug log has those lines
        summary = "The debug log names no field either. Compare the spec with the external resource."
        remedies.append(Remedy("safe", summary))
    elif not suspects:
        remedies.append(Remedy("review", restarting(case, "Run the provider with --debug, and check its log.")))
    return remedies if looping and case.paused else [*remedies, _next_step(case, looping)]


def _next_step(case: Case, looping: bool) -> Remedy:
    if looping:
        return Remedy("safe", "To stop the updates for now, pause the resource.", commands.pause(case.identity))
    return Remedy("safe", "To confirm the loop, check if the update count rises.", commands.events(case.identity))

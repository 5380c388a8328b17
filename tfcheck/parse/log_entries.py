"""What one line of a provider's log says happened, and to which resource."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from tfcheck.errors.phases import phase_of_log_message
from tfcheck.model.activity import CREATED, UPDATED
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.kube import Identity
from tfcheck.model.regex import regex
from tfcheck.model.values import mapping, text
from tfcheck.parse.identities import named_in_log, referred_to
from tfcheck.parse.log_diffs import parse_go_cmp, parse_instance_diff
from tfcheck.parse.log_lines import LogLine
from tfcheck.parse.log_summaries import LogSummaryBuilder
from tfcheck.syntax.json_text import json_object

Step: TypeAlias = Callable[[LogSummaryBuilder], None]


class Entry(NamedTuple):
    target: Identity
    external_name: str
    steps: list[Step]


_STEPS: dict[str, Step] = {
    "Successfully requested update of external resource": LogSummaryBuilder.updated,
    "Successfully requested creation of external resource": LogSummaryBuilder.created,
    "External resource is up to date": LogSummaryBuilder.up_to_date,
    "Skipping update due to managementPolicies": LogSummaryBuilder.skipped_update,
    "Reconciliation is paused": LogSummaryBuilder.paused,
    "Successfully deleted managed resource": LogSummaryBuilder.succeeded,
    "External resource does not exist": LogSummaryBuilder.absent,
    "external resource does not exist": LogSummaryBuilder.absent,
    "Resource does not exist so skip update": LogSummaryBuilder.absent,
    "Waiting for external resource existence": LogSummaryBuilder.absent,
    "Instance state not found in cache": LogSummaryBuilder.rebuilt,
    "ongoing async operation": LogSummaryBuilder.running,
    "Async create starting": LogSummaryBuilder.creating,
    "Cannot create external resource": LogSummaryBuilder.creating,
    "Cannot update external resource": LogSummaryBuilder.update_failed,
}
_STEP_PHRASE = regex("|".join(_STEPS))
_BARE_ERROR = regex("(?:cannot determine creation result|external resource does not exist).*")
_EXTERNAL_NAME = regex(rf'"external-name":\s?"({GO_STRING})"')


def entry_of(line: LogLine, spelling: str) -> Entry | None:
    """None for a line that says nothing of use."""
    fields = line.fields
    if "reason" in fields and "object" in fields:
        steps = list(_event_steps(line))
        return Entry(referred_to(mapping(fields["object"])), "", steps) if steps else None
    steps = list(_steps(line))
    if not steps:
        return None
    if fields.get("external-name"):
        steps.append(LogSummaryBuilder.named)
    elif "external-name" in fields and LogSummaryBuilder.up_to_date in steps:
        steps.append(LogSummaryBuilder.nameless)
    # A create's line has the external name twice: as the reconcile found it, then as it left it.
    found_as = _EXTERNAL_NAME.search(spelling) if LogSummaryBuilder.created in steps else None
    external_name = go_unquote(found_as[1]) if found_as else text(fields.get("external-name"))
    return Entry(named_in_log(fields), external_name, steps)


def _event_steps(line: LogLine) -> Iterator[Step]:
    message, fields = line.message, line.fields
    reason = text(fields["reason"])
    if fields.get("type") == "Warning" or message.endswith("Warning") or reason.startswith("Cannot"):
        said = text(fields.get("message")) or re.sub(r"^\S*events\s*", "", message)
        phase = phase_of_log_message(reason.replace("Cannot", "Cannot ", 1).capitalize())
        yield partial(LogSummaryBuilder.failed, message=said, phase=phase)
    elif reason in (CREATED, UPDATED):
        yield partial(LogSummaryBuilder.announced, reason=reason)


def _steps(line: LogLine) -> Iterator[Step]:
    message, fields = line.message, line.fields
    phrase = _STEP_PHRASE.search(message)
    step = _STEPS[phrase[0]] if phrase else None
    if step:
        yield step
    if error := _error(line):
        yield partial(LogSummaryBuilder.failed, message=error, phase=phase_of_log_message(message))
        if "Async update ended" in message:
            yield partial(LogSummaryBuilder.update_failed, reported_by_operation=True)
    elif "instanceDiff" in fields:
        yield partial(LogSummaryBuilder.diff, changes=parse_instance_diff(text(fields["instanceDiff"])))
    elif "diff" in fields:
        yield partial(LogSummaryBuilder.diff, changes=parse_go_cmp(text(fields["diff"])), from_go_cmp=True)
    elif "out" in fields and "ended" in message:
        yield from _terraform_steps(text(fields["out"]), phase_of_log_message(message))
    elif "Async" in message and "ended" in message:
        yield partial(LogSummaryBuilder.operation_ended, may_be_update="update" in message)
        if "create" in message:
            yield partial(LogSummaryBuilder.note_id, identifier=text(fields.get("tfID")))
    if step is LogSummaryBuilder.created:
        yield partial(LogSummaryBuilder.note_id, identifier=text(fields.get("external-name")))


def _error(line: LogLine) -> str:
    stated = line.fields.get("error") or line.fields.get("err")
    if line.message.endswith("Cannot get managed resource") and text(stated).endswith("not found"):
        return ""  # every deletion ends so
    if stated and stated != "<nil>":
        return text(stated) or text(mapping(stated).get("message"))
    bare = _BARE_ERROR.search(line.message)
    return bare[0] if bare else ""


def _terraform_steps(output: str, phase: str) -> Iterator[Step]:
    records = [json_object(each) for each in output.splitlines()]
    errors = [] if any(records) or "Error:" not in output else [output[output.index("Error:") :]]
    updating = False
    for record in records:
        diagnostic, hook = mapping(record.get("diagnostic")), mapping(record.get("hook") or record.get("change"))
        step = record.get("type"), hook.get("action")
        if resource := mapping(hook.get("resource")):
            terraform_type, name = text(resource.get("resource_type")), text(resource.get("resource_name"))
            yield partial(LogSummaryBuilder.addressed, terraform_type=terraform_type, name=name)
        if step == ("planned_change", "replace"):
            yield partial(LogSummaryBuilder.planned_replacement, reason=text(hook.get("reason")))
        elif step == ("planned_change", "update") and phase == "observe":
            yield partial(LogSummaryBuilder.diff, changes=[])  # Terraform does not name the attributes
        elif step == ("planned_change", "update"):
            updating = True
        elif step == ("apply_complete", "create"):
            yield partial(LogSummaryBuilder.note_id, identifier=text(hook.get("id_value")))
        if diagnostic.get("severity") == "error":
            errors.append(f"{text(diagnostic.get('summary'))}: {text(diagnostic.get('detail'))}")
            if quoted := json_object(text(mapping(diagnostic.get("snippet")).get("code"))):
                yield partial(LogSummaryBuilder.quoted, config=quoted)
    if errors:
        message = ("cannot init workspace: " if phase == "connect" else "") + "\n".join(errors)
        yield partial(LogSummaryBuilder.failed, message=message, phase=phase)
        if updating:
            yield partial(LogSummaryBuilder.update_failed, reported_by_operation=True)
    elif phase in ("apply", "delete"):
        yield partial(LogSummaryBuilder.operation_ended, may_be_update=True)
    elif phase == "observe":
        yield LogSummaryBuilder.refreshed

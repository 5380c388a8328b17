"""Sum a provider's log up per resource, line by line."""

import re

from tfcheck.knowledge.documents import parse_document
from tfcheck.model.activity import CREATED, UPDATED, Trail
from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.kube import Identity
from tfcheck.model.values import JsonMap, mapping, text
from tfcheck.sources import limits
from tfcheck.sources.events import controller_kind
from tfcheck.sources.log_diffs import go_cmp_kind, parse_go_cmp, parse_instance_diff
from tfcheck.sources.log_lines import LogLine, parse_line
from tfcheck.sources.trails import Moment, TrailBuilder

_STEPS = {
    "Successfully requested update of external resource": TrailBuilder.updated,
    "Successfully requested creation of external resource": TrailBuilder.created,
    "External resource is up to date": TrailBuilder.up_to_date,
    "Skipping update due to managementPolicies": TrailBuilder.skipped_update,
    "Reconciliation is paused": TrailBuilder.paused,
    "Successfully deleted managed resource": TrailBuilder.succeeded,
    "External resource does not exist": TrailBuilder.absent,
    "external resource does not exist": TrailBuilder.absent,
    "Resource does not exist so skip update": TrailBuilder.absent,
    "Waiting for external resource existence": TrailBuilder.absent,
    "Instance state not found in cache": TrailBuilder.rebuilt,
    "ongoing async operation": TrailBuilder.running,
    "Async create starting": TrailBuilder.creating,
    "Cannot create external resource": TrailBuilder.creating,
    "Cannot update external resource": TrailBuilder.update_failed,
}
_BARE_ERRORS = ("cannot determine creation result", "external resource does not exist")
_PHASE = re.compile(
    r"(?:Cannot|Async) (connect|observe|create|update|delete)|(apply|destroy|refresh|plan|init|import)\b"
)
_PHASE_OF_COMMAND = {
    "destroy": "delete",
    "refresh": "observe",
    "plan": "observe",
    "import": "observe",
    "init": "connect",
}
_WEBHOOK = re.compile(r"conversion webhook for (\S+/\w+), Kind=(\w+) failed")
_REJECTED = re.compile(r'(?:^The |: )([A-Z]\w+)(?:\.([\w.-]+))? "([^"\s]+)" is invalid')
_EXTERNAL_NAME = re.compile(rf'"external-name": ?"({GO_STRING})"')
_CMP_OPENING = "Found observed difference in"


class LogReader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._builders: dict[str, TrailBuilder] = {}
        self._cmp_lines: list[str] | None = None
        self._line = 0
        self.recognised = False
        self.overflowed = False

    def finish(self) -> list[Trail]:
        self._end_cmp_diff()
        return [builder.finish() for builder in self._builders.values()]

    def feed(self, line: str, number: int) -> None:
        self._line = number
        parsed = parse_line(line)
        if parsed is None:
            self._other_line(line)
            return
        self.recognised = True
        self._end_cmp_diff()
        fields, message = parsed.fields, parsed.message
        if not fields or message.endswith("Reconciling"):
            return
        if "reason" in fields and "object" in fields:
            self._event(parsed)
            return
        target = _target(fields)
        if target.uid or (target.name and target.kind):
            # A create's line names the external name twice: as the reconcile found it, then as it left it.
            found_as = _EXTERNAL_NAME.search(line)
            self._record(parsed, target, go_unquote(found_as[1]) if found_as else text(fields.get("external-name")))

    def _event(self, line: LogLine) -> None:
        time, message, fields = line
        target, reason = Identity.of_reference(mapping(fields["object"])), fields["reason"]
        moment = Moment(time, self._line)
        if fields.get("type") == "Warning" or message.endswith("Warning"):
            said = text(fields.get("message")) or re.sub(r"^\S*events\s*", "", message)
            phase = _phase(text(reason).replace("Cannot", "Cannot ", 1).capitalize())
            self._builder(target).failed(moment, said, phase)
        elif reason in (CREATED, UPDATED):
            self._builder(target).announced(moment, reason)

    def _record(self, line: LogLine, target: Identity, external_name: str) -> None:
        time, message, fields = line
        error = fields.get("error") or fields.get("err")
        error = text(error) or text(mapping(error).get("message"))
        error = error or next((message[message.index(each) :] for each in _BARE_ERRORS if each in message), "")
        error = "" if error == "<nil>" else error
        step = next((step for phrase, step in _STEPS.items() if phrase in message), None)
        if not (error or step or "ended" in message or "instanceDiff" in fields or "diff" in fields):
            return
        builder, moment = self._builder(target), Moment(time, self._line, external_name)
        if step:
            step(builder, moment)
        if error:
            builder.failed(moment, error, _phase(message))
            if "Async update ended" in message:
                builder.update_failed(moment, reported_by_operation=True)
        elif "instanceDiff" in fields:
            builder.diff(moment, parse_instance_diff(text(fields["instanceDiff"])))
        elif "diff" in fields:
            builder.diff(moment, parse_go_cmp(text(fields["diff"])), from_go_cmp=True)
        elif "out" in fields:
            _read_terraform_output(builder, moment, text(fields["out"]), _phase(message))
        elif "Async" in message and "ended" in message:
            builder.operation_ended(moment, may_be_update="update" in message)
            if "create" in message:
                builder.note_id(text(fields.get("tfID")))
        if step is TrailBuilder.created:
            builder.note_id(text(fields.get("external-name")))

    def _builder(self, target: Identity) -> TrailBuilder:
        key = target.uid or f"{target.kind}/{target.namespace}/{target.name}".lower()
        builder = self._builders.get(key)
        if builder is None:
            builder = TrailBuilder(Trail(self._source, target))
            if len(self._builders) < limits.LOGGED_RESOURCES:
                self._builders[key] = builder
            else:
                self.overflowed = True
        elif builder.trail.target != target:
            builder.trail.target = builder.trail.target.completed_by(target)
        return builder

    def _other_line(self, line: str) -> None:
        """What reaches the log or the terminal without passing through the provider's logger."""
        if _CMP_OPENING in line:
            self._end_cmp_diff()
            self._cmp_lines, self.recognised = [], True
        elif self._cmp_lines is not None and len(self._cmp_lines) < limits.CMP_DIFF_LINES:
            self._cmp_lines.append(line[: limits.MESSAGE_CHARACTERS])
        elif "conversion webhook" in line and (webhook := _WEBHOOK.search(line)):
            self._unlogged_error(Identity(webhook[1], webhook[2], None, "", None), line[webhook.start() :])
        elif " is invalid" in line and (rejected := _REJECTED.search(line)):
            target = Identity(rejected[2] and f"{rejected[2]}/", rejected[1], None, rejected[3], None)
            self._unlogged_error(target, line[rejected.start(1) :])

    def _unlogged_error(self, target: Identity, message: str) -> None:
        self.recognised = True
        self._builder(target).failed(Moment(None, self._line), message, "")

    def _end_cmp_diff(self) -> None:
        """The native AWS provider prints its diff with no resource name; the kind is all there is."""
        if self._cmp_lines is not None:
            diff, self._cmp_lines = "\n".join(self._cmp_lines), None
            builder = self._builder(Identity(None, go_cmp_kind(diff) or "resource", None, "", None))
            builder.diff(Moment(None, self._line), parse_go_cmp(diff), from_go_cmp=True)


def _read_terraform_output(builder: TrailBuilder, moment: Moment, output: str, phase: str) -> None:
    trail, updating = builder.trail, False
    records = [mapping(parse_document(each)) for each in output.splitlines()]
    errors = [] if any(records) or "Error:" not in output else [output[output.index("Error:") :]]
    for record in records:
        diagnostic, hook = mapping(record.get("diagnostic")), mapping(record.get("hook") or record.get("change"))
        resource, step = mapping(hook.get("resource")), (record.get("type"), hook.get("action"))
        if resource:
            trail.terraform_type = text(resource.get("resource_type"))
            named = Identity(None, None, None, text(resource.get("resource_name")), None)
            trail.target = trail.target.completed_by(named)
        if step == ("planned_change", "replace"):
            trail.replace_reason = text(hook.get("reason"))
        if step == ("planned_change", "update"):
            updating = phase == "apply"
            if phase == "observe":
                builder.diff(moment, [])  # Terraform does not name the attributes
        if step == ("apply_complete", "create"):
            builder.note_id(text(hook.get("id_value")))
        if diagnostic.get("severity") == "error":
            errors.append(f"{text(diagnostic.get('summary'))}: {text(diagnostic.get('detail'))}")
            quoted = parse_document(text(mapping(diagnostic.get("snippet")).get("code")))
            trail.quoted_config = mapping(quoted) or trail.quoted_config
    if errors:
        builder.failed(moment, ("cannot init workspace: " if phase == "connect" else "") + "\n".join(errors), phase)
        if updating:
            builder.update_failed(moment, reported_by_operation=True)
    elif phase in ("apply", "delete"):
        builder.operation_ended(moment, may_be_update=True)
    elif phase == "observe":
        builder.refreshed()


def _phase(message: str) -> str:
    found = _PHASE.search(message)
    return "" if found is None else found[1] or _PHASE_OF_COMMAND.get(found[2], found[2])


def _target(fields: JsonMap) -> Identity:
    api_version, kind = controller_kind(text(fields.get("controller")))
    if "gvk" in fields:
        api_version, _, kind = text(fields["gvk"]).partition(", Kind=")
    request = fields.get("request")
    if isinstance(request, str):
        namespace, _, name = request.rpartition("/")
        request = {"namespace": namespace, "name": name}
    request = mapping(request)
    return Identity(
        api_version or None,
        text(fields.get("controllerKind")) or kind or None,
        text(fields.get("namespace") or request.get("namespace")) or None,
        text(fields.get("name") or fields.get("resourceName") or request.get("name")),
        text(fields.get("uid") or fields.get("trackerUID") or fields.get("workspace")).rpartition("/")[2] or None,
    )

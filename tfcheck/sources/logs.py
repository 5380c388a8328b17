"""Sum a provider's log up per resource, line by line."""

import re

from tfcheck.knowledge.documents import parse_document
from tfcheck.model.activity import CREATED, UPDATED, LoggedChange, LoggedDiff, LoggedError, Trail
from tfcheck.model.kube import Identity
from tfcheck.model.values import JsonMap, mapping, text
from tfcheck.sources import limits
from tfcheck.sources.events import controller_kind
from tfcheck.sources.log_diffs import go_cmp_kind, parse_go_cmp, parse_instance_diff
from tfcheck.sources.log_lines import LogLine, parse_line

_TALLIES = {
    "Successfully requested update of external resource": "updates",
    "Successfully requested creation of external resource": "creates",
    "External resource is up to date": "up_to_date",
    "Skipping update due to managementPolicies": "skipped_updates",
    "Reconciliation is paused": "paused",
    "Successfully deleted managed resource": "succeeded",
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
_VARYING = re.compile(r"[0-9a-fA-F-]{6,}|[0-9]+")
_WEBHOOK = re.compile(r"conversion webhook for (\S+/\w+), Kind=(\w+) failed")
_REJECTED = re.compile(r'(?:^The |: )([A-Z]\w+)(?:\.([\w.-]+))? "([^"\s]+)" is invalid')
_CMP_OPENING = "Found observed difference in"


class LogReader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._trails: dict[str, Trail] = {}
        self._async_updates: dict[int, int] = {}
        self._tallied: set[int] = set()
        """The trails with lines of the reconciler's own, which its events would repeat."""
        self._cmp_lines: list[str] | None = None
        self._line = 0
        self.recognised = False
        self.overflowed = False

    def finish(self) -> list[Trail]:
        self._end_cmp_diff()
        return list(self._trails.values())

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
            self._record(parsed, target)

    def _event(self, line: LogLine) -> None:
        time, message, fields = line
        target, reason = Identity.of_reference(mapping(fields["object"])), fields["reason"]
        if fields.get("type") == "Warning" or message.endswith("Warning"):
            said = text(fields.get("message")) or re.sub(r"^\S*events\s*", "", message)
            self._error(
                self._trail(target), said, _phase(text(reason).replace("Cannot", "Cannot ", 1).capitalize()), time
            )
        elif reason in (CREATED, UPDATED) and id(trail := self._trail(target)) not in self._tallied:
            (trail.creates if reason == CREATED else trail.updates).add(time, self._line)

    def _record(self, line: LogLine, target: Identity) -> None:
        time, message, fields = line
        error = fields.get("error") or fields.get("err")
        error = text(error) or text(mapping(error).get("message"))
        error = error or next((message[message.index(each) :] for each in _BARE_ERRORS if each in message), "")
        tally = next((name for phrase, name in _TALLIES.items() if phrase in message), None)
        if not (error or tally or "ended" in message or "instanceDiff" in fields or "diff" in fields):
            return
        trail = self._trail(target)
        if tally:
            getattr(trail, tally).add(time, self._line)
            self._tallied.add(id(trail))
        if error and error != "<nil>":
            self._error(trail, error, _phase(message), time)
        elif "instanceDiff" in fields:
            self._diff(trail, parse_instance_diff(text(fields["instanceDiff"])), time)
        elif "diff" in fields:
            self._diff(trail, parse_go_cmp(text(fields["diff"])), time, from_go_cmp=True)
        elif "out" in fields:
            self._terraform_output(trail, line)
        elif "Async" in message:
            trail.succeeded.add(time, self._line)
            if "update" in message:
                self._async_updates[id(trail)] = self._async_updates.get(id(trail), 0) + 1
        if tally == "creates" or ("Async create" in message and not error):
            _note_id(trail, text(fields.get("tfID")) if "Async" in message else "", text(fields.get("external-name")))

    def _trail(self, target: Identity) -> Trail:
        key = target.uid or f"{target.kind}/{target.namespace}/{target.name}".lower()
        trail = self._trails.get(key)
        if trail is None:
            trail = Trail(self._source, target)
            if len(self._trails) < limits.LOGGED_RESOURCES:
                self._trails[key] = trail
            else:
                self.overflowed = True
        elif trail.target != target:
            trail.target = trail.target.completed_by(target)
        return trail

    def _error(self, trail: Trail, message: str, phase: str, time: float | None) -> None:
        message = message[: limits.MESSAGE_CHARACTERS]
        gist = _VARYING.sub("", message)
        known = next((each for each in trail.errors if _VARYING.sub("", each.message) == gist), None)
        if known is None:
            known = LoggedError(message, phase)
            trail.errors.append(known)
            del trail.errors[1 : -limits.LOGGED_VARIANTS]  # the first may be the cause of all the rest
        known.message = message
        known.seen.add(time, self._line)

    def _diff(self, trail: Trail, changes: list[LoggedChange], time: float | None, from_go_cmp: bool = False) -> None:
        updates = trail.updates.count + self._async_updates.get(id(trail), 0)
        wanted = [(change.key, change.new) for change in changes]
        known = next((each for each in trail.diffs if [(c.key, c.new) for c in each.changes] == wanted), None)
        if known is None:
            known = LoggedDiff(changes, from_go_cmp=from_go_cmp)
            trail.diffs = [*trail.diffs[-limits.LOGGED_VARIANTS :], known]
        elif updates > known.updates_before:
            known.returns += 1
        known.changes, known.updates_before = changes, updates
        known.seen.add(time, self._line)

    def _terraform_output(self, trail: Trail, line: LogLine) -> None:
        output, phase = text(line.fields["out"]), _phase(line.message)
        records = [mapping(parse_document(each)) for each in output.splitlines()]
        errors = [] if any(records) or "Error:" not in output else [output[output.index("Error:") :]]
        for record in records:
            diagnostic, hook = mapping(record.get("diagnostic")), mapping(record.get("hook") or record.get("change"))
            resource = mapping(hook.get("resource"))
            if resource:
                trail.terraform_type = text(resource.get("resource_type"))
                trail.target = trail.target.completed_by(
                    Identity(None, None, None, text(resource.get("resource_name")), None)
                )
            if record.get("type") == "planned_change" and hook.get("action") == "replace":
                trail.replace_reason = text(hook.get("reason"))
            if record.get("type") == "planned_change" and hook.get("action") == "update" and phase == "observe":
                self._diff(trail, [], line.time)  # Terraform does not name the attributes
            if record.get("type") == "apply_complete" and hook.get("action") == "create":
                _note_id(trail, text(hook.get("id_value")), "")
            if diagnostic.get("severity") == "error":
                errors.append(f"{text(diagnostic.get('summary'))}: {text(diagnostic.get('detail'))}")
                quoted = parse_document(text(mapping(diagnostic.get("snippet")).get("code")))
                trail.quoted_config = mapping(quoted) or trail.quoted_config
        if errors:
            self._error(
                trail, ("cannot init workspace: " if phase == "connect" else "") + "\n".join(errors), phase, line.time
            )
        elif phase in ("apply", "delete"):
            trail.succeeded.add(line.time, self._line)
            self._async_updates[id(trail)] = self._async_updates.get(id(trail), 0) + 1

    def _other_line(self, line: str) -> None:
        """What reaches the log or the terminal without passing through the provider's logger."""
        if _CMP_OPENING in line:
            self._end_cmp_diff()
            self._cmp_lines, self.recognised = [], True
        elif self._cmp_lines is not None and len(self._cmp_lines) < limits.CMP_DIFF_LINES:
            self._cmp_lines.append(line[: limits.MESSAGE_CHARACTERS])
        elif "conversion webhook" in line and (webhook := _WEBHOOK.search(line)):
            self.recognised = True
            self._error(
                self._trail(Identity(webhook[1], webhook[2], None, "", None)), line[webhook.start() :], "", None
            )
        elif " is invalid" in line and (rejected := _REJECTED.search(line)):
            self.recognised = True
            target = Identity(rejected[2] and f"{rejected[2]}/", rejected[1], None, rejected[3], None)
            self._error(self._trail(target), line[rejected.start(1) :], "", None)

    def _end_cmp_diff(self) -> None:
        """The native AWS provider prints its diff with no resource name; the kind is all there is."""
        if self._cmp_lines is not None:
            diff, self._cmp_lines = "\n".join(self._cmp_lines), None
            trail = self._trail(Identity(None, go_cmp_kind(diff) or "resource", None, "", None))
            self._diff(trail, parse_go_cmp(diff), None, from_go_cmp=True)


def _phase(message: str) -> str:
    found = _PHASE.search(message)
    return "" if found is None else found[1] or _PHASE_OF_COMMAND.get(found[2], found[2])


def _note_id(trail: Trail, assigned: str, external_name: str) -> None:
    identifier = assigned or external_name
    # An external name is often the last part of the id.
    if identifier and not any(identifier in known or known in identifier for known in trail.created_ids):
        trail.created_ids = [*trail.created_ids[-limits.LOGGED_IDS :], identifier]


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

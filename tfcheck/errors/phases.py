"""The phase of a reconcile in which an error arises, and how Crossplane, upjet and Terraform word each one."""

from enum import StrEnum

from tfcheck.model.regex import regex


class Phase(StrEnum):
    """Bundles and data/errors.toml hold these values."""

    CONNECT = "connect"
    OBSERVE = "observe"
    CREATE = "create"
    UPDATE = "update"
    DELETE = "delete"
    APPLY = "apply"
    """A create or an update, which the Terraform CLI words alike."""
    UNKNOWN = ""


READS = frozenset({Phase.CONNECT, Phase.OBSERVE})
WRITES = frozenset({Phase.CREATE, Phase.UPDATE, Phase.APPLY, Phase.DELETE})


_BY_REASON = {
    "CannotConnectToProvider": Phase.CONNECT,
    "CannotObserveExternalResource": Phase.OBSERVE,
    **dict.fromkeys(("CannotCreateExternalResource", "AsyncCreateFailure"), Phase.CREATE),
    **dict.fromkeys(("CannotUpdateExternalResource", "AsyncUpdateFailure"), Phase.UPDATE),
    **dict.fromkeys(("CannotDeleteExternalResource", "AsyncDeleteFailure", "DestroyFailure"), Phase.DELETE),
    "ApplyFailure": Phase.APPLY,
}
"""The reasons of events and conditions."""
_LAYERS = {
    Phase.OBSERVE: ("cannot run refresh", "refresh failed", "failed to observe the", "read resource request failed"),
    Phase.CREATE: ("failed to create the resource", "resource creation call returned"),
    Phase.UPDATE: ("failed to update the resource", "resource update call returned"),
    Phase.DELETE: ("failed to delete the resource", "resource deletion call returned", "cannot destroy:"),
}
"""What upjet's own message starts with."""
_BY_COMMAND = {
    **dict.fromkeys(("refresh", "plan", "import"), Phase.OBSERVE),
    "destroy": Phase.DELETE,
    "apply": Phase.APPLY,
}
_BY_WORD = {phase.value: phase for phase in Phase} | _BY_COMMAND | {"init": Phase.CONNECT}
_STEPS = "connect|observe|create|update|delete"

COMMAND_FAILED = f"(?:{'|'.join(_BY_COMMAND)}) failed"
"""A pattern for what upjet puts before the error of a Terraform command."""
PHASE_FAILED = f"(?:(?:{_STEPS}) failed|{COMMAND_FAILED})"
"""The same, or what Crossplane puts before the error of a step."""

_PREFIX = regex(f"(?:async )?({_STEPS}|apply|destroy) failed")
_IN_LOG = regex(rf"(?:Cannot|Async) ({_STEPS})|({'|'.join(_BY_COMMAND)}|init)\b")


def phase_named(word: str) -> Phase:
    """The phase of this name, or the one that runs this Terraform command."""
    return _BY_WORD.get(word, Phase.UNKNOWN)


def phase_of_reason(reason: str) -> Phase:
    return _BY_REASON.get(reason, Phase.UNKNOWN)


def phase_of_prefix(message: str) -> Phase:
    """The phase that the message starts with, as in `observe failed:`."""
    found = _PREFIX.match(message)
    return phase_named(found[1]) if found else Phase.UNKNOWN


def phase_of_layer(message: str) -> Phase:
    """The phase that upjet's own wording shows. Events and log lines have no prefix before it."""
    return next((phase for phase, layers in _LAYERS.items() if message.startswith(layers)), Phase.UNKNOWN)


def phase_of_log_message(message: str) -> Phase:
    """The phase that a provider's log message names, as `Cannot observe external resource` or `plan ended` do."""
    found = _IN_LOG.search(message)
    return phase_named(found[1] or found[2]) if found else Phase.UNKNOWN

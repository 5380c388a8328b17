"""What to do about a finding."""

from enum import StrEnum
from typing import Literal, TypeAlias

from msgspec import Struct

from tfcheck.model.values import JsonMap

Risk: TypeAlias = Literal["safe", "review", "destructive"]


class CommandKind(StrEnum):
    """Every kind of command that tfcheck can print."""

    LOOK = "look"
    COLLECT = "collect"
    EDIT = "edit"
    SET_FIELD = "set-field"
    REMOVE_FIELD = "remove-field"
    MOVE_TO_INIT_PROVIDER = "move-to-init-provider"
    STOP_LATE_INIT = "stop-late-init"
    SET_POLICIES = "set-policies"
    SET_EXTERNAL_NAME = "set-external-name"
    CLEAR_PENDING = "clear-pending"
    PAUSE = "pause"
    RESUME = "resume"
    UNTAINT = "untaint"
    REBUILD_STATE = "rebuild-state"
    REMOVE_FILE = "remove-file"
    RELEASE = "release"
    REPLACE = "replace"


class Command(Struct, frozen=True):
    kind: CommandKind
    line: str
    """The whole remedy as one shell line."""


class Remedy(Struct, frozen=True):
    risk: Risk
    summary: str
    command: Command | None = None
    manifest: str | None = None
    """The lines of YAML, where the change belongs in a file and a patch would be undone."""
    check: str | None = None
    """The command that shows whether it worked."""
    patch: tuple[JsonMap, ...] = ()
    """What it does to the managed resource, to be tried on the evidence. Not part of the report."""
    rebuilds_state: bool = False
    """It also has upjet rebuild the state. Not part of the report."""

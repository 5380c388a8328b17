"""Redact every string of a record, unless its field is listed here. A field that someone adds is thus redacted."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.model.activity import Event, LoggedChange, LoggedError, LogSummary, Repeats
from tfcheck.model.cloud import Candidate, CloudObject
from tfcheck.model.cluster import ClusterAccess
from tfcheck.model.edit import Edit, SchemaViolation
from tfcheck.model.evidence import Evidence
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.outage import Outage
from tfcheck.model.report import Problem
from tfcheck.model.terraform import TerraformAnswer, TerraformPlan
from tfcheck.model.workdir import Config, Pod, State, StrayFile, Workdir

T = TypeVar("T")

SAFE_FIELDS: dict[type, set[str]] = {
    Candidate: {"external_name"},
    CloudObject: {"source", "outcome", "external_name", "tagged", "refreshed"},
    Config: {"source", "ignore_changes", "provider_name", "provider_source", "provider_version"},
    Edit: {"written_back", "perhaps_removed", "dropped_by", "unchecked", "package", "version"},
    Event: {"source"},
    ClusterAccess: {"context", "kubeconfigs", "pod"},
    Evidence: {"kube_context"},
    Identity: {"api_version", "kind", "namespace", "name", "uid"},
    KubeObject: {"source"},
    LoggedChange: {"key"},
    LoggedError: {"phase"},
    LogSummary: {"source", "terraform_type", "created_ids", "vanished_ids"},
    Outage: {"source", "provider", "trouble", "serves"},
    Pod: {"namespace", "name", "container"},
    Problem: {"source"},
    Repeats: {"source"},
    SchemaViolation: {"field"},
    State: {"source", "lineage", "terraform_version", "provider_source", "sensitive_names", "timeouts"},
    StrayFile: {"source", "addresses"},
    TerraformAnswer: {"program"},
    TerraformPlan: {"changed", "replace_paths"},
    Workdir: {"source", "terraform_type", "name", "uid", "locked_version", "path_in_pod", "module"},
}
"""Names, ids, versions and file names, which commands need whole. Known secrets leave these too, at the exit."""

VALUE_FIELDS: dict[type, set[str]] = {
    Candidate: {"attributes"},
    CloudObject: {"attributes"},
    Config: {"arguments", "provider_settings", "timeouts"},
    Evidence: {"resources"},
    KubeObject: {"body", "previous_spec"},
    LoggedChange: {"old", "new"},
    State: {"attributes"},
}
"""These have been redacted already, by the schema of their resource."""


def redact_strings(value: T, redact: Callable[[str], str]) -> T:
    """The value itself if `redact` changes none of its strings, otherwise a copy."""
    result: Any
    if isinstance(value, Struct):
        fields = ((name, member) for name in _free_fields(type(value)) if (member := getattr(value, name)))
        changes = {name: new for name, old in fields if (new := redact_strings(old, redact)) is not old}
        result = replace(value, **changes) if changes else value
    elif isinstance(value, str) and not isinstance(value, Enum):
        result = redact(value)
    elif isinstance(value, (list, tuple)):
        result = type(value)(redact_strings(item, redact) for item in value)
    elif isinstance(value, dict):
        result = {redact(key): redact_strings(item, redact) for key, item in value.items()}
    else:
        return value
    return value if result is value or result == value else result


@cache
def _free_fields(kind: type[Struct]) -> list[str]:
    listed = SAFE_FIELDS.get(kind, set()) | VALUE_FIELDS.get(kind, set())
    return [name for name in kind.__struct_fields__ if name not in listed]

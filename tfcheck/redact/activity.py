"""Seal what logs and events hold."""

from contextlib import suppress

from msgspec.structs import replace

from tfcheck.knowledge.library import Library
from tfcheck.model.activity import Event, LoggedChange, Trail
from tfcheck.model.values import mapping
from tfcheck.redact import names
from tfcheck.redact.messages import sealed_at, sealed_message
from tfcheck.redact.scopes import Scope
from tfcheck.redact.sealer import Sealer, TooDeepError
from tfcheck.redact.withholding import Side, Withholder
from tfcheck.redact.workdirs import public_settings


def sealed_trail(trail: Trail, library: Library, sealer: Sealer) -> tuple[Trail, Scope]:
    """A diagnostic may quote the whole of main.tf.json, which tells the secrets and what the resource is."""
    document, arguments = trail.quoted_config or {}, {}
    for terraform_type, named in mapping(document.get("resource")).items():
        for name, body in mapping(named).items():
            trail = replace(trail, terraform_type=terraform_type, target=trail.target._replace(name=name))
            arguments = mapping(body)
    scope = sealer.scopes.of_target(trail.target, library)
    if trail.terraform_type and not scope.facts.terraform_type:
        scope.facts = library.facts(trail.terraform_type, "", scope.identity)
    with suppress(TooDeepError):
        for settings in mapping(document.get("provider")).values():
            public_settings(mapping(settings), sealer)
        Withholder(scope, sealer, Side.CONFIGURED).view(arguments)
    diffs = [replace(diff, changes=_sealed_changes(diff.changes, scope, sealer)) for diff in trail.diffs]
    return replace(trail, diffs=diffs, quoted_config=None), scope


def _sealed_changes(changes: list[LoggedChange], scope: Scope, sealer: Sealer) -> list[LoggedChange]:
    # The Sensitive flag hides nothing, and is left false on a removed attribute, so the name counts too.
    named_secret = {
        change.key.rpartition(".")[0]
        for change in changes
        if change.key.lower().endswith((".name", ".key")) and names.is_secret_name(change.new or change.old or "")
    }
    sealed = []
    for change in changes:
        parent, _, leaf = change.key.rpartition(".")
        secret = change.sensitive or (leaf.lower() == "value" and parent in named_secret)
        old, new = sealed_at(change.key, change.old or "", change.new or "", scope, sealer, secret)
        sealed.append(replace(change, old=change.old and old, new=change.new and new))
    return sealed


def with_sealed_errors(trail: Trail, scope: Scope, sealer: Sealer) -> Trail:
    errors = [replace(error, message=sealed_message(error.message, scope, sealer)) for error in trail.errors]
    return replace(trail, errors=errors) if errors else trail


def sealed_event(event: Event, library: Library, sealer: Sealer) -> Event:
    message = sealed_message(event.message, sealer.scopes.of_target(event.target, library), sealer)
    external_name = sealer.text(event.external_name)
    is_same = message == event.message and external_name == event.external_name
    return event if is_same else replace(event, message=message, external_name=external_name)

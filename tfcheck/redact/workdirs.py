"""Seal a workdir's configuration and states."""

from msgspec.structs import replace

from tfcheck.knowledge.marks import is_mark
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.values import Json, JsonMap, text
from tfcheck.model.workdir import State, Workdir
from tfcheck.redact import names
from tfcheck.redact.public import gather
from tfcheck.redact.scopes import Scope
from tfcheck.redact.sealer import Sealer
from tfcheck.redact.withholding import Side, Withholder


def sealed_workdir(workdir: Workdir, scope: Scope, sealer: Sealer) -> Workdir:
    config, state, backup = workdir.config, workdir.state, workdir.backup
    settings = public_settings(config.provider_settings, sealer) if config else {}
    states = [each for each in (state, backup) if each]
    scope.ids += [text(each.attributes.get("id")) for each in states if each.attributes]
    if settings:
        scope.ids.append(str(settings))
    sealer.sensitive_names = [name for each in states for name in each.sensitive_names]
    try:
        if config:
            arguments = Withholder(scope, sealer, Side.CONFIGURED).view(config.arguments)
            timeouts = {name: text(value) for name, value in config.timeouts.items()}
            config = replace(config, arguments=arguments, timeouts=timeouts, provider_settings=settings)
        actual = Withholder(scope, sealer, Side.ACTUAL)
        attributes = state.attributes and actual.view(state.attributes) if state else None
        if state and backup and backup.attributes == state.attributes:
            earlier = attributes
        else:
            earlier = backup.attributes and actual.view(backup.attributes) if backup else None
    finally:
        sealer.sensitive_names, scope.outline = (), None  # few are needed again, and a scan has thousands
    return replace(workdir, config=config, state=_with(state, attributes), backup=_with(backup, earlier))


def _with(state: State | None, attributes: JsonMap | None) -> State | None:
    if state is None or (attributes is state.attributes and not state.private):
        return state
    return replace(state, attributes=attributes, private="")


def public_settings(settings: JsonMap, sealer: Sealer) -> JsonMap:
    """Of a provider block. The rest is dropped, and whatever in it may be a credential is remembered."""
    kept = sealer.members({name: settings[name] for name in ROLES.public_settings if name in settings})
    for name, value in settings.items():
        if name not in kept and sealer.dropped_settings.get(name) != value:
            _drop(name, value, sealer)
            sealer.dropped_settings[name] = value
    return kept


def _drop(name: str, setting: Json, sealer: Sealer) -> None:
    dropped: set[str] = set()
    gather(sealer.members({name: setting}).values(), dropped)
    for value in dropped:
        if "://" in value or is_mark(value) or names.looks_like_name(value):
            continue
        (sealer.remember if names.looks_random(value) else sealer.vault.add_unvouched)(value)

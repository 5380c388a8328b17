"""Redact a workdir's configuration and states."""

from msgspec.structs import replace

from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.values import Json, JsonMap, text
from tfcheck.model.workdir import State, Workdir
from tfcheck.redact import names
from tfcheck.redact.public import gather
from tfcheck.redact.redactor import Redactor
from tfcheck.redact.scopes import Scope
from tfcheck.redact.tokens import looks_random
from tfcheck.redact.withholding import Side, Withholder


def redact_workdir(workdir: Workdir, scope: Scope, redactor: Redactor) -> Workdir:
    config, state, backup = workdir.config, workdir.state, workdir.backup
    settings = public_settings(config.provider_settings, redactor) if config else {}
    states = [each for each in (state, backup) if each]
    scope.ids += [text(each.attributes.get("id")) for each in states if each.attributes]
    if settings:
        scope.ids.append(str(settings))
    redactor.sensitive_names = tuple(name for each in states for name in each.sensitive_names)
    try:
        if config:
            arguments = Withholder(scope, redactor, Side.CONFIGURED).view(config.arguments)
            timeouts = redactor.members({name: text(value) for name, value in config.timeouts.items()})
            config = replace(config, arguments=arguments, timeouts=timeouts, provider_settings=settings)
        actual = Withholder(scope, redactor, Side.ACTUAL)
        attributes = state.attributes and actual.view(state.attributes) if state else None
        if state and backup and backup.attributes == state.attributes:
            earlier = attributes
        else:
            earlier = backup.attributes and actual.view(backup.attributes) if backup else None
    finally:
        redactor.sensitive_names, scope.outline = (), None  # few are needed again, and a scan has thousands
    return replace(workdir, config=config, state=_with(state, attributes), backup=_with(backup, earlier))


def _with(state: State | None, attributes: JsonMap | None) -> State | None:
    if state is None or (attributes is state.attributes and not state.private):
        return state
    return replace(state, attributes=attributes, private="")


def public_settings(settings: JsonMap, redactor: Redactor) -> JsonMap:
    """The public part of a provider block. The rest is dropped, and any credential in it is remembered."""
    kept = redactor.members({name: settings[name] for name in ROLES.public_settings if name in settings})
    for name, value in settings.items():
        if name not in kept and redactor.dropped_settings.get(name) != value:
            _drop(name, value, redactor)
            redactor.dropped_settings[name] = value
    return kept


def _drop(name: str, setting: Json, redactor: Redactor) -> None:
    dropped: set[str] = set()
    gather(redactor.members({name: setting}).values(), dropped)
    for value in dropped:
        if "://" in value or is_placeholder(value) or names.looks_like_name(value):
            continue
        (redactor.remember if looks_random(value) else redactor.secrets.add_unclassified)(value)

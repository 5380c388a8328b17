"""Whose fault an error is, where its text alone misleads: the resource's, the ProviderConfig's or the provider's."""

import re
from typing import NamedTuple

from tfcheck.analyses.error_fields import blocks_lacking, by_value, misses_own_name, requiring
from tfcheck.analyses.secret_inputs import secret_inputs
from tfcheck.errors.messages import Message
from tfcheck.errors.patterns import ErrorPattern, login_arguments, pattern_named
from tfcheck.errors.phases import Phase
from tfcheck.errors.steps import AFTER_A_READ, LOOKUPS, Step
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.kube import CREATE_FAILED
from tfcheck.model.paths import AttrPath, fold, leaves, names
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, mapping, text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.links import Relation

_BAD_ID = ("id-empty", "id-format", "id-malformed", "azure-id")
_VAGUE = ("http-405", "rejected-value")
_ABOUT_AN_ID = regex(r"\b(?:[iI]d|ID|[iI]dentifier)\b|\b405\b|Method Not Allowed|cannot unmarshal array")
"""A read with no id asks for the collection instead, which is not allowed or comes back as an array."""
_A_READ = regex(r"(?i:\b(?:read|retriev|gett|describ|fetch|list)ing\b)|: (?:Get|Describe|List)[A-Z]|\bGET ")
_RELAYED = regex(
    r"(?i)verifying|test(?:ing)? (?:the )?connection|connection test|(?:code|status|error)\W{1,3}(?:400|422|500)\b"
)
_REFUSED_LOGIN = regex(r"(?i)authentication failed|access denied for user|login failed|invalid credentials")
_EMPTY_DOCUMENT = regex(r'"".{0,40}unexpected end of JSON input')
_COMPUTED = regex(r"(?i)unconfigurable attribute|read-only attribute")
"""A CRD has no field for such an attribute, so nobody can have written it."""
_PARSED_WORD = regex(r'pars(?:e|ing) \\?"([\w.-]+)\\?"')
_PARSED_PATH = regex(r'pars(?:e|ing) \\?"((?:/[^/"\\]+){2,})\\?"')
_STUB = regex(r"(?i)stub|placeholder|dummy|^[a-z-]*0{8,}$")


class Classification(NamedTuple):
    pattern: ErrorPattern | None
    paths: list[AttrPath]


def reclassify_error(case: Case, message: Message, paths: list[AttrPath]) -> Classification:
    for classify in (
        _rejected_argument,
        _stray_input,
        _word_for_id,
        _failed_read,
        _missing_parent,
        _relayed_login,
        _second_login,
        _bypassed_endpoint,
        _stub_id,
    ):
        if classification := classify(case, message, paths):
            return classification
    return Classification(message.pattern, paths)


def was_created(case: Case) -> bool | None:
    """Whether it has ever got as far as a create or a successful read. None when the evidence does not tell."""
    resource, state = case.resource, case.state
    if any(log.creates.count or log.up_to_date.count or log.updates.count for log in case.logs):
        return True
    if case.observed or case.deleting or any(not event.warning for event in case.events):
        return True
    if state and state.attributes and not state.synthesised:
        return True
    if resource is None:
        return None
    if resource.created_here or CREATE_FAILED in resource.annotations or "Ready" in resource.conditions:
        return True
    return False if "forProvider" in resource.spec else None


def _as(name: str, paths: list[AttrPath] | None = None) -> Classification:
    return Classification(pattern_named(name), paths or [])


def _has_field(fields: JsonMap, name: str) -> bool:
    spellings = {fold(name) + suffix for suffix in ("", "ref", "refs", "selector", "secretref")}
    return any(fold(step) in spellings for path, _ in leaves(fields) for step in names(path))


def _rejected_argument(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a rejected argument that is not the spec's. Terraform validates the provider block too."""
    is_unknown, is_missing = message.is_one_of("unknown-argument"), message.is_one_of("missing-argument")
    is_invalid = message.pattern is not None and message.pattern.code == "invalid-argument"
    if not (is_unknown or is_invalid):
        return None
    if message.argument and message.phase is Phase.CONNECT:
        return _as("provider-argument")
    if not message.argument or message.phase not in (Phase.OBSERVE, Phase.UNKNOWN):
        return None
    name, resource, root = re.split(r"[.\[]", message.argument)[0], case.resource, case.facts.root
    if resource and _has_field(resource.init_provider, name) and not _has_field(resource.for_provider, name):
        return _as("init-provider-dropped", paths) if is_missing else None
    if is_missing and resource and resource.for_provider and _is_of_unwritten_blocks(case, name):
        return _as("unwritten-block")
    if is_missing and case.spec.get(name) and list(requiring(root, name)) == [(name,)] and not case.config:
        return _as("dropped-argument")
    if resource and _has_field(resource.for_provider, name):
        return None
    has_spec = bool(resource and resource.for_provider)
    if not has_spec and case.config and _has_field(case.config.arguments, name):
        return None
    if is_unknown and not has_spec and not case.config and name not in login_arguments():
        # upjet's default is to send the external name as `name`.
        return _as("injected-argument" if name in ("name", "id") else "unknown-either-way")
    if _COMPUTED.search(message.cause) and not case.config:
        return _as("injected-argument")
    if name == (case.facts.name_argument or "name") and has_spec and not (is_unknown or is_missing):
        return _as("name-rejected")
    if _is_in_schema(root, name):
        return _as("injected-argument") if has_spec and is_unknown else None
    if name in login_arguments() or (root.members and not is_unknown):
        return _as("provider-argument")
    if not has_spec or is_missing:
        return None
    return _as("injected-argument" if is_unknown or name == "id" or name.endswith("_id") else "provider-argument")


def _is_of_unwritten_blocks(case: Case, name: str) -> bool:
    """Whether the schema has the argument only within blocks, and none that the spec has could take it."""
    root = case.facts.root
    is_nested = root.member(name) is UNKNOWN and _is_in_schema(root, name) and name not in login_arguments()
    return is_nested and not blocks_lacking(case, name)


def _stray_input(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a rejected value that is not in the spec, and so comes from a Secret."""
    if message.is_one_of("interpolation") and case.spec and not paths and not case[secret_inputs]:
        is_initial = case.resource is not None and "{" in "".join(
            text(v) for _, v in leaves(case.resource.init_provider)
        )
        return None if is_initial else _as("template-in-provider-block")
    is_empty = message.pattern is None and _EMPTY_DOCUMENT.search(message.cause)
    return _as("empty-document") if is_empty and not (case.resource and case.resource.for_provider) else None


def _is_in_schema(block: Attribute, name: str) -> bool:
    members = (block.members or {}).values()
    return block.member(name) is not UNKNOWN or any(_is_in_schema(each, name) for each in members if each.members)


def _word_for_id(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a plain word where an id belongs. An id that upjet builds has slashes."""
    word = _PARSED_WORD.search(message.cause) if message.is_one_of("azure-id") else None
    if word is None or (case.resource and word[1] in (case.resource.external_name, case.identity.name)):
        return None
    holders = [path for path, value in leaves(case.spec) if value == word[1]]
    return None if holders and not case[was_created] else _as("id-either-way")


def _failed_read(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a read that fails on an unknown id. upjet reads first, so it then never creates."""
    has_no_id = message.step is Step.NAMING and message.phase is Phase.OBSERVE and message.is_one_of("id-conversion")
    if not (message.step in LOOKUPS or has_no_id) or not case.allows("Create") or case.exists:
        return None
    is_vague = message.pattern is None or message.is_one_of(*_VAGUE)
    is_refused = message.is_one_of("rejected-value") and not paths and _A_READ.search(message.cause)
    is_about_the_id = (
        is_refused
        or message.is_one_of("not-found", *_BAD_ID)
        or has_no_id
        or (is_vague and not paths and _ABOUT_AN_ID.search(message.cause))
    )
    if not is_about_the_id:
        return None
    created, name = case[was_created], case.external_name
    if created:
        return None
    if parents := [path for path in by_value(case, message) if path != ("name",)]:
        return _as("parent-not-found", parents)
    if message.is_one_of("id-empty") and not name:
        return _as("first-read")
    if is_refused and name and case.facts.name_argument:
        return _as("name-rejected") if name in message.cause else None
    if is_refused and (name or created is None):
        return _as("read-rejected-either-way")
    if created is None:
        return _as("not-found-either-way") if message.is_one_of("not-found") else None
    # An external name that someone wrote for an id that the cloud assigns is an adoption.
    is_default = name == case.identity.name and not case.facts.id_pattern
    is_chosen = bool(case.facts.name_argument) and message.is_one_of("not-found")
    if not name and (parsed := _PARSED_PATH.search(message.cause)) and parsed[1] not in str(case.spec):
        return _as("built-id")
    return _as("first-read") if not name or is_default or is_chosen else None


def _missing_parent(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a parent that is not found. Unless a reference resolved its id, that id is simply wrong."""
    if not message.is_one_of("dependency-not-found"):
        return None
    if misses_own_name(case, message.cause):
        return _as("own-name-not-found")
    written = [name for name, value in case.spec.items() if name.endswith("_id") and f"/{value}:" in message.text]
    if written and not case.spec_path((f"{written[0]}_ref",))[1]:
        return _as("parent-not-found", [(name,) for name in written])
    return None


def _relayed_login(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a login that the cloud tried with the resource's own password, as to a database."""
    is_refusal = message.pattern is not None and message.pattern.code == "credentials-error"
    if message.phase not in (Phase.CREATE, Phase.UPDATE, Phase.APPLY) or not is_refusal:
        return None
    if not (_REFUSED_LOGIN.search(message.cause) and _RELAYED.search(message.cause)):
        return None
    inputs = [each.path for each in case[secret_inputs]]
    is_told = "verifying" in message.cause  # without a spec, only the API's own word shows it
    return _as("relayed-login", inputs if len(inputs) == 1 else paths) if inputs or is_told else None


def _second_login(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a refused login in a step that follows a good read with the same credentials."""
    return _as("login-after-read") if message.is_one_of("login") and message.step in AFTER_A_READ else None


def _bypassed_endpoint(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    """The pattern for a refused login where the ProviderConfig overrides the API's endpoint."""
    if not message.is_one_of("login"):
        return None
    if case.resource and case.resource.spec:
        configs = [each.target for each in case.snapshot.links.out_of(case.resource, Relation.USES_CONFIG)]
    else:
        configs = [each for each in case.snapshot.evidence.others if each.identity.kind == "ProviderConfig"]
    return _as("custom-endpoint") if len(configs) == 1 and mapping(configs[0].spec.get("endpoint")) else None


def _stub_id(case: Case, message: Message, paths: list[AttrPath]) -> Classification | None:
    existing = message.captured.get("id")
    if not existing or case.resource is None or existing != case.resource.external_name:
        return None
    ids = [text(value) for name, value in case.observed.items() if name == "id" or name.endswith("_id")]
    return _as("stub-id") if any(map(_STUB.search, [*ids, *message.cause.split()])) else None

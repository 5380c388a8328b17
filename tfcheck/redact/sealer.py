"""Seal the secrets in a JSON value, guided by the schema and by names."""

import base64
import binascii
import json
from collections.abc import Collection, Sequence
from enum import IntEnum

from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.equivalence import DIGESTS, canonical
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.values import SEALED, Json, JsonMap, mapping, text
from tfcheck.redact import patterns
from tfcheck.redact.vault import Vault

NESTING = 100

_ALSO_A_LABEL = ("env", "environment", "Env", "Environment")
"""As a map or list these hold variables; as a string they name a stage."""


class Care(IntEnum):
    PLAIN = 0
    PRIVATE = 1
    """Sealed where it stands. Most such values are harmless words, so other text keeps them."""
    NAMED = 2
    """A secret, going by its name."""
    SECRET = 3


class TooDeepError(Exception):
    pass


class Sealer:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self.doubtful = Vault()
        """Values that are scrubbed from quoted messages, but would garble names and prose."""
        self.own_names = ""
        """The identity of the resource at hand. Scrubbing a secret out of a public name would only point at it."""
        self._handling: dict[int, dict[str, tuple[Care, Attribute]]] = {}
        self._texts: dict[str, str] = {}

    def value(self, value: Json, attribute: Attribute = UNKNOWN, care: Care = Care.PLAIN, depth: int = 0) -> Json:
        """The value itself when it holds no secret, otherwise a copy."""
        kind = type(value)
        if kind is str:
            return self._leaf(value, attribute, care) if care else self.text(value)
        if depth > NESTING:
            raise TooDeepError
        if kind is dict:
            return self.members(value, attribute, care, depth)
        if kind is list:
            items = [self.value(item, attribute, care, depth + 1) for item in value]
            return value if items == value else items
        if kind in (int, float) and (care is Care.SECRET or (care is Care.NAMED and len(text(value)) >= 6)):
            return self._leaf(text(value), attribute, care)
        return value

    def members(
        self,
        values: JsonMap,
        attribute: Attribute = UNKNOWN,
        care: Care = Care.PLAIN,
        depth: int = 0,
        sensitive: Collection[str] = (),
    ) -> JsonMap:
        handling = self._handling.get(id(attribute))
        if handling is None:
            handling = self._handling[id(attribute)] = {}
        if "value" in values or "kind" in values:
            sensitive = (*sensitive, *_secret_members(values))
        result, suspect = values, patterns.might_hold_secret
        for name, value in values.items():
            if not value or value is True:
                continue
            own_care, member = handling.get(name) or handling.setdefault(name, _handling(attribute, name))
            if sensitive and name in sensitive:
                own_care = Care.SECRET
            elif care > own_care and not (care < Care.SECRET and name == "name" and len(values) > 1):
                own_care = care
            if type(value) is str:
                if own_care and not (own_care is Care.PRIVATE and name in _ALSO_A_LABEL):
                    sealed = self._leaf(value, member, own_care)
                elif len(value) > 9 and suspect(value):
                    sealed = self.text(value)
                else:
                    continue
            else:
                # A block or map under a secret's name mostly says where the secret is kept.
                own_care = Care.PRIVATE if own_care is Care.NAMED and type(value) is dict else own_care
                sealed = self.value(value, member, own_care, depth + 1)
            if sealed is not value:
                if result is values:
                    result = dict(values)
                result[name] = sealed
        return result

    def at(self, steps: Sequence[str], value: Json, root: Attribute, secret: bool = False) -> Json:
        """A lone value, sealed as it would be at that place in a resource."""
        steps = steps[: NESTING // 2]
        for step in reversed(steps):
            value = {step: value}
        value = self.members(value, root, Care.SECRET if secret else Care.PLAIN)
        for step in steps:
            value = value[step]
        return value

    def text(self, value: str) -> str:
        if len(value) <= 9 or not patterns.might_hold_secret(value):
            return value
        sealed = self._texts.get(value)
        if sealed is None:
            sealed = self._texts[value] = self._document(value) or patterns.seal_in_text(value, self._found_in_text)
        return value if sealed == value else sealed

    def message(self, message: str) -> str:
        """Free text, once every secret has been gathered."""
        return self.text(self.doubtful.scrub(self.vault.scrub(message)))

    def remember(self, secret: str) -> None:
        is_word = len(secret) <= 10 and secret.isalpha()
        if secret in self.own_names:
            return
        (self.doubtful if is_word else self.vault).add(secret)
        if secret[0] in "{[":
            self._document(secret)

    def remember_base64(self, values: Json) -> None:
        for encoded in mapping(values).values():
            try:
                self.remember(base64.b64decode(text(encoded), validate=True).decode() or " ")
            except (binascii.Error, ValueError):
                continue

    def _document(self, value: str) -> str | None:
        document = parse_document(value)
        if document is None:
            return None
        try:
            sealed = self.value(document)
        except TooDeepError:
            return self.vault.seal(value)
        return value if sealed is document else json.dumps(sealed, ensure_ascii=False)

    def _found_in_text(self, secret: str) -> str:
        self.remember(secret)
        return self.vault.seal(secret)

    def _leaf(self, value: str, attribute: Attribute, care: Care) -> str:
        if not value or SEALED.fullmatch(value) or value in attribute.ignored_from:
            return value
        if care is Care.NAMED and patterns.is_reference(value):
            return value
        if care is not Care.PRIVATE:
            self.remember(value)
        else:
            self.text(value)
            if patterns.looks_random(value) and value not in self.own_names:
                self.doubtful.add(value)
        return self.vault.seal(canonical(value, attribute.same) if attribute.same else value)


def _handling(parent: Attribute, name: str) -> tuple[Care, Attribute]:
    member = parent.member(name) if parent.members else UNKNOWN
    if member.sensitive or member.write_only:
        return Care.SECRET, member
    if patterns.is_secret_name(name):
        if member is UNKNOWN:
            return Care.NAMED, member
        is_text = "string" in (member.kind, member.element)
        # The schema's author saw no secret here, but such marks get forgotten.
        if is_text and not member.enum and not {"self-link", "arn-or-id"}.intersection(member.same):
            return Care.NAMED, member
    if member.private or not set(DIGESTS).isdisjoint(member.same):
        return Care.PRIVATE, member
    if member is UNKNOWN and parent.kind != "map" and patterns.is_private_name(name):
        return Care.PRIVATE, member
    return Care.PLAIN, member


def _secret_members(values: JsonMap) -> tuple[str, ...]:
    """Members that are secret because of a sibling: a Kubernetes Secret's data, or the value of a named pair."""
    if values.get("kind") == "Secret" and values.get("apiVersion", "v1") == "v1":
        return "data", "stringData"
    label = values.get("name") or values.get("key")
    is_secret = isinstance(label, str) and patterns.is_secret_name(label)
    return ("value",) if is_secret and not patterns.is_reference(text(values.get("value"))) else ()

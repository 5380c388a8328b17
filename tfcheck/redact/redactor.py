"""Redact a JSON value, guided by the schema, by SecretRef fields, by names and by the look of each string."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from typing import TypeAlias

from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.equivalence import canonical
from tfcheck.knowledge.placeholders import BY_LOOK, is_placeholder, is_secret
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.paths import fold
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, mapping, text
from tfcheck.redact import documents, names, patterns
from tfcheck.redact.finder import with_replacements
from tfcheck.redact.parts import LONG, quoted_parts
from tfcheck.redact.public import PublicIds
from tfcheck.redact.registry import SecretRegistry
from tfcheck.redact.scopes import Fields
from tfcheck.redact.sensitivity import Sensitivity, by_siblings, is_value_of_flag, selects_a_secret, sensitivity_of
from tfcheck.redact.tokens import random_tokens

_Member: TypeAlias = tuple[Attribute, Sensitivity, Callable[[str], str]]
"""A member's schema, its sensitivity, and what redacts its string if that is not sensitive."""

NESTING = 100

_ALSO_A_LABEL = ("env", "environment", "Env", "Environment")
"""As a map or list these hold variables; as a string they name a stage."""
_SHORTEST_NUMBER = 6
"""A shorter number under a secret's name is a length or a lifetime."""
_MOST_NESTED_DOCUMENTS = 6
_TEMPLATE = regex(r"(\$++\{|%++\{)")
_SPEAKS_OF_A_SECRET = regex(r"(?i)passw|secret|token|key|credential")
_SPEAKS_OF_A_PASSWORD = regex(r"(?i)passw|passphrase|\bauth\b")
_is_short_name = re.compile(r"(?:[a-z0-9]{0,11}+[-_./])*+[a-z0-9]{0,11}+").fullmatch
_is_digest = re.compile(r"[0-9a-f]+").fullmatch
_is_base64 = re.compile(r"[A-Za-z0-9+/]{16,}={0,2}").fullmatch


class TooDeepError(Exception):
    pass


class Redactor:
    def __init__(self, secrets: SecretRegistry) -> None:
        self.secrets = secrets
        self.sensitive_names: tuple[str, ...] = ()
        """What the state at hand marks, at any depth."""
        self.dropped_settings: JsonMap = {}
        """The latest value of each, since most workdirs repeat most of the last one's provider block."""
        self.ids = PublicIds()
        self.text: Callable[[str], str] = cache(self._redacted_text)
        """The text with its secrets hidden. A document is judged leaf by leaf, or hidden whole."""
        self._members: defaultdict[Attribute, dict[str, _Member]] = defaultdict(dict)
        self._open_documents = 0

    def forget_evidence(self) -> None:
        """Free the unredacted values, once no answer is to come. The registry keeps the secrets."""
        self.dropped_settings, self.ids = {}, PublicIds()
        self.text, self._members = cache(self._redacted_text), defaultdict(dict)

    def value(
        self,
        value: Json,
        attribute: Attribute = UNKNOWN,
        marked: Fields | None = None,
        sensitivity: Sensitivity = Sensitivity.PLAIN,
        depth: int = 0,
    ) -> Json:
        """The value with its secrets hidden. `marked` are fields with a SecretRef."""
        kind = type(value)
        if kind is str:
            return self._leaf(value, attribute, sensitivity) if sensitivity else self._public_leaf(value, attribute)
        if depth > NESTING:
            raise TooDeepError
        if kind is dict and attribute.members and is_map_of_blocks(value, attribute):
            blocks = {
                key: item
                and self.members(item, attribute, marked and (marked.get(fold(key)) or marked), sensitivity, depth)
                for key, item in value.items()
            }
            return value if blocks == value else blocks
        if kind is dict:
            return self.members(value, attribute, marked, sensitivity, depth)
        if kind is list:
            items = []
            for before, item in pairwise([None, *value]):
                own = Sensitivity.SECRET if is_value_of_flag(before, item) else sensitivity
                items.append(self.value(item, attribute, marked, own, depth + 1))
            return value if items == value else items
        is_number = kind in (int, float)
        if is_number and (
            sensitivity is Sensitivity.SECRET
            or (sensitivity is Sensitivity.NAMED and len(text(value)) >= _SHORTEST_NUMBER)
        ):
            return self._leaf(text(value), attribute, sensitivity)
        return value

    def members(
        self,
        values: JsonMap,
        attribute: Attribute = UNKNOWN,
        marked: Fields | None = None,
        sensitivity: Sensitivity = Sensitivity.PLAIN,
        depth: int = 0,
    ) -> JsonMap:
        """The map itself if it holds no secret, otherwise a copy."""
        result, known, sensitive = values, self._members[attribute], self.sensitive_names + by_siblings(values)
        for name, value in values.items():
            if not value or value is True:
                continue
            member, own, redact_plain = known.get(name) or known.setdefault(name, self._member(attribute, name))
            below = marked.get(fold(name)) if marked else None
            if name in sensitive or below == {}:
                own = Sensitivity.SECRET
            elif sensitivity > own and not (sensitivity < Sensitivity.SECRET and name == "name" and len(values) > 1):
                own = sensitivity
            redacted: Json
            if type(value) is str:
                is_plain = not own or (own is Sensitivity.PRIVATE and name in _ALSO_A_LABEL)
                redacted = redact_plain(value) if is_plain else self._leaf(value, member, own)
            elif name == "secretRef" and own < Sensitivity.SECRET and selects_a_secret(value):
                redacted = self.value(value, depth=depth + 1)
            else:
                # A block or map under a secret's name mostly says where the secret is kept.
                if own is Sensitivity.NAMED and type(value) is dict:
                    own = Sensitivity.PRIVATE
                redacted = self.value(value, member, below, own, depth + 1)
            if redacted is not value and redacted != value:
                result = dict(values) if result is values else result
                result[name] = redacted
        return result

    def message(self, message: str, redact_quoted: Callable[[str], str] = str) -> str:
        """Free text without its secrets. Call it once every secret has been gathered."""
        scrubbed = self.secrets.scrub_secrets_in_message(message)
        message = redact_quoted(patterns.redact_in_text(self._without_json_secrets(scrubbed), self.secret))
        if message != scrubbed:  # it may quote the secret that it has given away once more, with nothing to tell it by
            message = self.secrets.scrub_secrets_in_message(message)
        return self.secrets.withhold_in_message(self._without_random_tokens(message, is_message=True))

    def secret(self, value: str) -> str:
        """The placeholder for a secret that was found in a text."""
        self._hunt(value)
        return self.secrets.placeholder(value)

    def remember(self, secret: str) -> None:
        self._hunt(secret)
        if secret[0] in "{[" or "=" in secret or "@" in secret or "\n" in secret:
            self.text(secret)  # an error may quote only the password in it

    def _hunt(self, secret: str) -> None:
        (self.secrets.add_doubtful if names.is_word(secret) else self.secrets.add)(secret)
        for part in quoted_parts(secret):
            self.secrets.add_doubtful(part)

    def remember_base64(self, values: Json) -> None:
        for encoded in mapping(values).values():
            if decoded := _decoded(text(encoded)):
                self.remember(decoded)

    def _member(self, block: Attribute, name: str) -> _Member:
        attribute = block.member(name)
        is_telling = attribute.same or names.is_key_name(name) or names.is_prose_name(name) or names.is_id_name(name)
        redact_plain = cache(partial(self._named_leaf, name, attribute)) if is_telling else self.text
        return attribute, sensitivity_of(block, name), redact_plain

    def _named_leaf(self, name: str, attribute: Attribute, value: str) -> str:
        if names.is_key_name(name) and names.looks_like_key(value) and value not in self.ids:
            return self._leaf(value, attribute, Sensitivity.NAMED)
        if "\n" in value and names.is_prose_name(name):
            return self._without_random_tokens(patterns.redact_in_text(value, self.secret))
        if names.is_id_name(name):
            self.ids.add(value)
        return self._public_leaf(value, attribute)

    def _public_leaf(self, value: str, attribute: Attribute) -> str:
        redacted = self.text(value)
        if redacted == value or not attribute.same:
            return redacted
        # A placeholder cannot be respelled, so it has to stand for the canonical spelling.
        if is_placeholder(redacted) or "case" in attribute.same:
            return self.secrets.withhold(redacted, BY_LOOK, compared_as=canonical(value, attribute.same))
        return redacted

    def _redacted_text(self, value: str) -> str:
        if _is_short_name(value):
            return value
        document = parse_document(value)
        if document is not None:
            redacted = self._document(document)
            if redacted is not None:
                return value if redacted is document else json.dumps(redacted, ensure_ascii=False)
            return self.secrets.placeholder(value)
        if documents.is_document(value):
            document = documents.parse_embedded(value)
            redacted = None if document is None else self._document(document)
            rewritten = None if redacted is None else documents.with_leaves(value, document, redacted)
            if rewritten is None:
                return self._hidden_whole(value)
            value = rewritten  # its comments are still to be judged
        elif _is_base64(value) and (decoded := _decoded(value)) and is_secret(self.text(decoded)):
            return self.secret(value)
        return self._without_random_tokens(patterns.redact_in_text(value, self.secret))

    def _document(self, document: Json) -> Json:
        """None if it is nested too deeply."""
        self._open_documents += 1
        try:
            return self.value(document) if self._open_documents <= _MOST_NESTED_DOCUMENTS else None
        except TooDeepError:
            return None
        finally:
            self._open_documents -= 1

    def _hidden_whole(self, value: str) -> str:
        """Only the `${` of templates stay, since a configuration escapes them and a state does not."""
        patterns.redact_in_text(value, self.secret)  # an error may quote only the password in it
        self.secrets.add_unclassified(value)
        pieces = _TEMPLATE.split(value)
        pieces[::2] = (
            self.secrets.withhold(patterns.redact_in_text(piece, self.secret), BY_LOOK) for piece in pieces[::2]
        )
        return "".join(pieces)

    def _without_json_secrets(self, message: str) -> str:
        spans, position = [], 0
        while (start := message.find('{"', position)) >= 0:
            try:
                position = json.JSONDecoder().raw_decode(message, start)[1]
            except (ValueError, RecursionError):
                break
            spans.append((start, position))
        return with_replacements(message, spans, self.text)

    def _without_random_tokens(self, value: str, is_message: bool = False) -> str:
        def placeholder(token: str) -> str:
            if is_about_a_secret:
                return self.secrets.placeholder(token)
            if not is_message:
                self.secrets.add_unclassified(token)  # a message may cut it short
            return self.secrets.withhold(token, BY_LOOK)

        tokens = random_tokens(value, near_password=is_message and _SPEAKS_OF_A_PASSWORD.search(value) is not None)
        spans = [(start, end) for start, end in tokens if value[start:end] not in self.ids]
        is_about_a_secret = bool(spans and is_message and _SPEAKS_OF_A_SECRET.search(value))
        return with_replacements(value, spans, placeholder)

    def _leaf(self, value: str, attribute: Attribute, sensitivity: Sensitivity) -> str:
        if not value or value in attribute.ignored_from or is_placeholder(value):
            return value
        if sensitivity is Sensitivity.NAMED and names.is_reference(value):
            return self.text(value)
        if sensitivity is not Sensitivity.PRIVATE:
            self.remember(value)
        else:
            if not _is_digest(value):
                self.text(value)  # for the secrets inside it
            if not names.looks_like_name(value) or (len(value) >= LONG and " " in value):
                self.secrets.add_doubtful(value)
        return self.secrets.placeholder(canonical(value, attribute.same) if attribute.same else value)


def is_map_of_blocks(value: JsonMap, attribute: Attribute) -> bool:
    """Its keys are the user's own, and the attribute's members are those of each value."""
    is_declared = attribute.kind == "map" and bool(attribute.members)
    return is_declared and all(item is None or type(item) is dict for item in value.values())


def _decoded(encoded: str) -> str:
    try:
        return base64.b64decode(encoded, validate=True).decode()
    except ValueError:
        return ""

"""upjet's templates, which build a Terraform id around the external name: filled in, and read backwards."""

import re
from functools import cache

from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, text

_NAME = "external_name"
_ACTION = regex(r"\{\{(.*?)\}\}")
_FALLBACK = regex(r"\{\{ ?if [^}]*\}\}(\{\{[^}]*\}\})\{\{ ?else ?\}\}\{\{[^}]*\}\}\{\{ ?end ?\}\}")


class IdTemplate:
    """Literal texts with a slot between each two. Clouds treat most of an id without regard to case."""

    def __init__(self, template: str) -> None:
        parts = _ACTION.split(_FALLBACK.sub(r"\1", template))
        self._literals = parts[::2]
        self._slots = [re.findall(r"\w+", action.partition("|")[0] + " ")[-1] for action in parts[1::2]]
        self._place = self._slots.index(_NAME) if _NAME in self._slots else None
        self.parameters = re.findall(r"\{\{ ?\.parameters\.(\w+)", _FALLBACK.sub("", template))
        """The arguments without which the id cannot be built."""

    @property
    def holds_name(self) -> bool:
        return self._place is not None

    @property
    def wraps_name(self) -> bool:
        """Whether the id is the external name with something around it."""
        return self.holds_name and (len(self._slots) > 1 or any(self._literals))

    def shape(self) -> str:
        """The template for people to read, such as `<cluster_name>:<external name>`."""
        slots = ["<external name>" if slot == _NAME else f"<{slot}>" for slot in self._slots]
        return "".join(literal + slot for literal, slot in zip(self._literals, [*slots, ""], strict=True))

    def name_in(self, whole_id: str, arguments: JsonMap) -> str | None:
        """The external name that gives this id; None if the id has another form."""
        if self._place is None or not self._fits(whole_id):
            return None
        before, after = self._sides(arguments)
        left, right = map(_lower, self._literals[self._place : self._place + 2])
        lowered, end = _lower(whole_id), len(whole_id)
        if after is not None and lowered.endswith(after):
            end -= len(after)
            right = ""
        if before is not None and lowered.startswith(before):
            start = len(before)
        else:
            latest_end = self._latest_end(lowered) if right else end
            start = lowered.rfind(left, 0, latest_end - 1) + len(left)
        if right:
            end = lowered.find(right, start)
        return whole_id[start:end] if start < end else None

    def is_whole_id(self, value: str, arguments: JsonMap) -> bool:
        """Whether the value is a whole id. Names may hold a separator, so words or the spec's values must fit too."""
        if not self.wraps_name or not self._fits(value):
            return False
        before, after = self._sides(arguments)
        if any(character.isalpha() for literal in self._literals for character in literal):
            return True
        if len(self._slots) > len(self.parameters) + 1:  # the rest, such as the project, is not in the spec
            stated = (_lower(text(arguments.get(name))) for name in self.parameters)
            return all(each and each in _lower(value) for each in stated)
        return bool((before and _lower(value).startswith(before)) or (after and _lower(value).endswith(after)))

    def name_before_ending(self, value: str) -> str | None:
        """The name in the id's last part, such as a service account's mail address, where words mark that ending."""
        ending = self._literals[self._place + 1 :] if self._place is not None else []
        if not ending or not ending[0] or not any(map(str.isalpha, ending[-1])):
            return None
        found = re.fullmatch("([^/]{1,256}?)" + "[^/]{1,256}".join(map(re.escape, ending)), value)
        return found[1] if found else None

    def _sides(self, arguments: JsonMap) -> tuple[str | None, str | None]:
        """What stands before and after the name, where every slot's value is known."""
        values = [text(arguments.get(slot)) for slot in self._slots]
        pieces = [literal + value for literal, value in zip(self._literals, [*values, ""], strict=True)]
        place = self._place or 0
        before = "".join(pieces[:place]) + self._literals[place]
        after = "".join(pieces[place + 1 :])
        return _lower(before) if all(values[:place]) else None, _lower(after) if all(values[place + 1 :]) else None

    def _latest_end(self, lowered: str) -> int:
        position = len(lowered)
        for literal in reversed(self._literals[(self._place or 0) + 1 :]):
            position = lowered.rfind(_lower(literal), 0, position)
        return position

    def _fits(self, value: str) -> bool:
        """Whether the value has the template's form. An id may come as a URL, with a host in front."""
        first, *middle, last = map(_lower, self._literals)
        value = _lower(value)
        position = value.find(first) if value.startswith(("https://", "//")) else 0
        if position < 0 or not value.startswith(first, position) or not value.endswith(last):
            return False
        position += len(first)
        for literal in middle:
            position = value.find(literal, position)
            if position < 0:
                return False
            position += len(literal)
        return position < len(value) - len(last)


def _lower(value: str) -> str:
    """The value in lower case, for ASCII only, so that positions stay the same."""
    return value.encode(errors="surrogatepass").lower().decode(errors="surrogatepass")


id_template = cache(IdTemplate)

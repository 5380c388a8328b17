"""The fields that an error message is about. Each is in the spec or the schema, and in doubt none is named."""

import re
from collections.abc import Iterator
from itertools import chain

from tfcheck.analyses.predicted import edited, predicted
from tfcheck.analyses.secret_inputs import secret_inputs
from tfcheck.errors.messages import Message
from tfcheck.errors.phases import Phase
from tfcheck.knowledge.flat_keys import flat_key_path
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.paths import AttrPath, Key, fold, leaves, names, snake, value_at
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, mapping, sequence
from tfcheck.snapshot.case import Case

_ADDRESS = regex(r"\b[a-z]{2,8}://\S+|\barn:[\w-]+:\S*|(?<![\w.%-])/?(?:[\w.%-]+/){2,}[^\s\"'`]*")
"""A URL, an ARN or a path. It says which object, and nothing about what is wrong with it."""
_OBJECT_LABEL = regex(r"(?i)\b(?:creat|updat|read|delet|modify|retriev|wait|putt|sett)ing [^:(]{0,80}\([^()]*\)")
"""Such as `creating Cache Cluster (sessions)`, which says just as little."""
_OPERATION = regex(r"(?i)^(?:error,? )?(?:(?:failed|unable) to )?(?:creat|insert|updat|delet)(?:e|ing)? [^:]{1,160}: ")
"""The layer in front of the API's answer. Its values too say only which object."""
_NAME = regex(r"[A-Za-z_]\w*(?:(?:\.\d+|\[\d+\])*\.[A-Za-z_]\w*)*")
_QUOTED = regex(r"""["'`(\[]([^"'`()\[\]\s\\]{2,200})\\?["'`)\]]""")
_QUOTED_WORD = regex(r'(?<![:=\w{])"([A-Za-z][\w.-]{3,100})"(?!:)')
_INTRODUCED = regex(
    r"(?i)\b(?:argument|attribute|field|parameter|property|invalid|value for|conflicts with|to parse):? (?=(\w+))"
)
_RIVALS = regex(r'"([\w.]+)": conflicts with (\w+(?:\.\w+)*)|but `([\w.,]+)` were specified')
_TEMPLATE = regex(r"(?<![$%])[$%]\{")
_SHORTEST_TELLING_VALUE = 8
"""A shorter value turns up in a message by chance, unless it is quoted."""
_SHORTEST_TELLING_WORD = 4
_MOST_FROM_SCHEMA = 3
_ABOUT_NO_FIELD = ("prevent-destroy-conflict", "terraform-init-failed", "throttled")
"""A field's name or value turns up in these only by chance, unless their pattern captures it."""

_Places = dict[tuple[str, ...], list[AttrPath]]
"""Paths by their folded names. The items of a list share one entry."""


def fields_in_error(case: Case, message: Message) -> list[AttrPath]:
    if captured := message.captured.get("field"):
        return _captured(captured, case.facts.root)
    if message.pattern and message.pattern.code in _ABOUT_NO_FIELD:
        return []
    if (attached := message.captured.get("attached")) and case.facts.root.member(attached).name in case.spec:
        return [(attached,)]
    if message.is_one_of("interpolation"):
        return [path for path, value in leaves(_arguments(case)) if _TEMPLATE.search(str(value))]
    if message.argument and message.is_one_of("missing-argument") and "." not in message.argument:
        return _lacking(case, message.argument)
    words = _ADDRESS.sub(" ", _OBJECT_LABEL.sub(" ", message.cause))
    if message.argument and not (message.pattern and message.pattern.code == "late-init-conflict"):
        return _by_name(case, [message.argument], message.cause) or _validated(case, [message.argument])
    mentions = _mentions(words)
    found = _by_name(case, mentions, message.cause) or _by_phrase(case, words) or by_value(case, message)
    resource = case.resource
    is_whole = (resource.is_live and not resource.partial) if resource else case.config is not None
    if (rivals := _RIVALS.findall(words)) and not is_whole:
        # A manifest lacks what late initialisation has added to the live spec, and Terraform has seen.
        paths = (path for name in ",".join(chain(*rivals)).split(",") for path in _captured(name, case.facts.root))
        return list(dict.fromkeys(paths))
    if message.argument:
        return found or _validated(case, [message.argument, *(each for each in mentions if "_" in each)])
    return found or _in_schema(case, mentions, words) or _by_change(case, message.phase, words)


def by_value(case: Case, message: Message) -> list[AttrPath]:
    """The field whose value the message gives as a whole, and not as a part of some address."""
    cause = _OBJECT_LABEL.sub(" ", _OPERATION.sub("", message.cause))
    quoted = set(_QUOTED.findall(cause))
    holders: dict[str, list[AttrPath]] = {}
    for path, value in leaves(_arguments(case)):
        if names(path)[0] in (*ROLES.labels, *ROLES.placement):
            continue
        for item in sequence(value):
            if isinstance(item, str) and (item in quoted or _stands_alone(item, cause)):
                holders.setdefault(item, []).append(path)
    own_names = (case.identity.name, _arguments(case).get("name"), case.external_name)
    is_about_name = re.search(r"(?i)\bname\b", cause) is not None
    sole = [paths[0] for item, paths in holders.items() if len(paths) == 1 and (is_about_name or item not in own_names)]
    return list(dict.fromkeys(sole))


def misses_own_name(case: Case, cause: str) -> bool:
    """Whether what the API cannot find is built on the resource's name, which no field of the spec holds."""
    name = case.external_name or case.identity.name
    if not name or not case.spec or name in str(case.resource and case.resource.for_provider):
        return False
    return (
        re.search(rf"(?<![\w/.-]){re.escape(name)}[.@]\w\S* (?:does not exist|(?:was )?not found)", cause) is not None
    )


def foreign_word(case: Case, cause: str) -> str | None:
    """The only word that the error quotes, if it is nothing that the resource holds or that its schema names."""
    quoted = set(_QUOTED_WORD.findall(_OBJECT_LABEL.sub(" ", cause)))
    if len(quoted) != 1 or not case.spec or case.resource is None:
        return None
    word = quoted.pop()
    is_argument = "_" in word or _is_camel_case(word) or case.facts.root.member(word) is not UNKNOWN
    held = str([case.resource.spec, case.resource.metadata, case.observed]).lower()
    return None if is_argument or word.lower() in held else word


def _stands_alone(value: str, cause: str) -> bool:
    if len(value) < _SHORTEST_TELLING_VALUE or value not in cause:
        return False
    return re.search(rf"(?<![\w/:.-]){re.escape(value)}(?![\w/-]|[.:]\w)", cause) is not None


def _arguments(case: Case) -> JsonMap:
    """The arguments that the error is about. In a preview, those before the edit."""
    return case[_spec_before] or case.spec or (case.config.arguments if case.config else {})


def _spec_before(case: Case) -> JsonMap:
    return case.aligned(mapping(mapping(case.resource and case.resource.previous_spec).get("forProvider")))


def _folded(path: AttrPath) -> tuple[str, ...]:
    return tuple(map(fold, names(path)))


def _places(case: Case) -> _Places:
    """Every field and block that is written, or is filled from a Secret."""
    written = [*(path for path, _ in leaves(_arguments(case))), *(each.path for each in case[secret_inputs])]
    prefixes = (path[: end + 1] for path in written for end, step in enumerate(path) if type(step) is str)
    places: _Places = {}
    for path in dict.fromkeys(prefixes):
        if len(path) == 1 or case.facts.at(path[:-1]).kind != "map":
            places.setdefault(_folded(path), []).append(path)
    return places


def _captured(captured: str, root: Attribute) -> list[AttrPath]:
    """The paths in a flat key, a Go field path, or the Framework's list of `AttributeName("a").ElementKeyInt(0)`."""
    keys = [captured.replace("[", ".").replace("]", "").replace(" ", "_")]
    if "AttributeName(" in captured:
        keys = [".".join(re.findall(r'AttributeName\("(\w+)"\)', each)) for each in captured.split(", ")]
    return list(dict.fromkeys(flat_key_path(key.removeprefix("spec.forProvider."), root) for key in keys if key))


def _validated(case: Case, arguments: list[str]) -> list[AttrPath]:
    """The paths that Terraform's validation gives, unless a spec or a schema says otherwise."""
    paths = [path for each in dict.fromkeys(arguments) for path in _captured(each, case.facts.root)]
    if case.facts.root.members:
        return [path for path in paths if case.facts.at(path) is not UNKNOWN]
    return [] if _arguments(case) else paths


def _mentions(words: str) -> list[str]:
    """The words that may be fields. A plain word such as "name" counts only when the message marks it as one."""
    marked = {word for phrase in _QUOTED.findall(words) for word in phrase.split(",")}
    marked.update(_INTRODUCED.findall(words))
    found = _NAME.findall(words)
    return [word for word in found if word in marked or "_" in word or "." in word or _is_camel_case(word)]


def _is_camel_case(word: str) -> bool:
    return not word[1:].islower() and not word.isupper()


def _by_name(case: Case, mentions: list[str], cause: str) -> list[AttrPath]:
    found = [path for mention in dict.fromkeys(mentions) for path in _meant(case, mention, cause)]
    deepest = [path for path in found if not any(other[: len(path)] == path != other for other in found)]
    return list(dict.fromkeys(deepest))


def _meant(case: Case, mention: str, cause: str) -> list[AttrPath]:
    """The fields that a mention can mean. An API may put `properties.` in front, and a validator give only the leaf."""
    steps = tuple(fold(step) for step in re.split(r"[.\[\]]+", mention) if step and not step.isdigit())
    places = case[_places]
    whole = next((steps[start:] for start in range(len(steps)) if steps[start:] in places), None)
    ends = (place for place in places if place[-len(steps) :] == steps)
    paths = [path for place in ([whole] if whole and len(steps) > 1 else ends) for path in places[place]]
    if len(paths) < 2:
        return paths
    indexes = [int(number) for number in re.findall(r"[.\[](\d{1,4})\b", mention)]
    narrowed: tuple[list[AttrPath], ...] = (
        [path for path in paths if indexes and [step for step in path if isinstance(step, int)] == indexes],
        [path for path in paths if _is_quoted_in(cause, value_at(_arguments(case), path))],
        [path for path in paths if _is_named_in(cause, names(path)[:-1])],
        [path for path in paths if len(path) == 1],
    )
    if sole := next((some for some in narrowed if len(some) == 1), None):
        return sole
    is_one_field = len({_folded(path) for path in paths}) == 1
    return [names(paths[0])] if is_one_field else []


def _is_named_in(cause: str, block: tuple[str, ...]) -> bool:
    return bool(block) and len(block[-1]) >= _SHORTEST_TELLING_WORD and fold(block[-1]) in fold(cause)


def _is_quoted_in(cause: str, value: object) -> bool:
    is_scalar = isinstance(value, str | int) and value != ""
    return is_scalar and re.search(rf"(?<![\w.-]){re.escape(str(value))}(?![\w-])", cause) is not None


def _by_phrase(case: Case, words: str) -> list[AttrPath]:
    """The fields whose names are spelled out in several words, as "engine version" is."""
    plain = re.findall(r"[A-Za-z0-9]+", words)
    runs = {fold("".join(plain[start : start + size])) for size in (2, 3, 4) for start in range(len(plain))}
    leaf_names = dict.fromkeys(str(paths[0][-1]) for paths in case[_places].values())
    return _by_name(case, [name for name in leaf_names if "_" in name and fold(name) in runs], words)


def _blocks(case: Case, path: AttrPath = ()) -> Iterator[tuple[AttrPath, JsonMap]]:
    """The top level, and each block that is written, even an empty one."""
    value = value_at(_arguments(case), path)
    if isinstance(value, list):
        for index in (index for index, item in enumerate(value) if isinstance(item, dict)):
            yield from _blocks(case, (*path, index))
    elif isinstance(value, dict) and case.facts.at(path).kind != "map" and not any(type(key) is Key for key in value):
        yield path, value
        for name in value:
            yield from _blocks(case, (*path, name))


def blocks_lacking(case: Case, name: str) -> list[AttrPath]:
    """The written blocks that could take this argument and do not have it."""
    without = [place for place, block in _blocks(case) if block.get(name) is None]
    if not case.facts.root.members:
        return without if _arguments(case) else []
    return [place for place in without if case.facts.at(place).member(name) is not UNKNOWN]


def requiring(block: Attribute, name: str, path: AttrPath = ()) -> Iterator[AttrPath]:
    """Every place where the schema requires an argument of this name."""
    for member in (block.members or {}).values():
        if member.name == name and member.required:
            yield (*path, name)
        elif member.members and member.configurable:
            yield from requiring(member, name, (*path, member.name))


def _lacking(case: Case, name: str) -> list[AttrPath]:
    """The missing argument in the one block that requires it and lacks it. Terraform names only the leaf."""
    if not _arguments(case) and (required := list(requiring(case.facts.root, name))):
        return required if len(required) == 1 else []
    allowing = blocks_lacking(case, name)
    places = [place for place in allowing if case.facts.at(place).member(name).required] or allowing
    return [(*place, name) for place in places] if len({names(place) for place in places}) == 1 else []


def _in_schema(case: Case, mentions: list[str], words: str) -> list[AttrPath]:
    """The mentioned arguments that the spec lacks. A plain word must be in backticks, as providers write arguments."""
    found: list[AttrPath] = []
    for mention in dict.fromkeys(mentions):
        if "_" not in snake(mention) and f"`{mention}`" not in words:
            continue
        paths = _captured(mention, case.facts.root) if "." in mention else []
        paths = paths or [(*place, case.facts.at(place).member(mention).name) for place, _ in _blocks(case)]
        paths = [path for path in paths if _is_argument(case, path)]
        found += paths if len(paths) == 1 else [path for path in paths if len(path) == 1]
    return found[:_MOST_FROM_SCHEMA]


def _is_argument(case: Case, path: AttrPath) -> bool:
    attribute = case.facts.at(path)
    return attribute is not UNKNOWN and attribute.configurable and attribute.name == path[-1]


def _by_change(case: Case, phase: Phase, words: str) -> list[AttrPath]:
    """The only change of a rejected update, or the one whose name shares most words with the message."""
    plan = case[predicted] if phase in (Phase.UPDATE, Phase.APPLY) else None
    changed = [change.path for change in plan.changes] if plan else []
    if plan:  # a preview's edit may have taken the rejected change back
        changed += [(name,) for name in sorted(case[edited] or ()) if all(path[0] != name for path in changed)]
    if len(changed) < 2:
        return changed
    said = {word for word in re.findall(r"[a-z]+", snake(words)) if len(word) >= _SHORTEST_TELLING_WORD}
    shared = {path: len(said.intersection("_".join(names(path)).split("_"))) for path in changed}
    best = [path for path in changed if shared[path] == max(shared.values()) > 0]
    return best if len({names(path) for path in best}) == 1 else []

"""A resource schema as a tree of blocks, read from plugin protocol 5 or 6."""

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tools.catalogue.wire import Message

Path = tuple[str, ...]
CtyType = Any  # the JSON form: "string", ["list", "string"], ["object", {...}]

NESTING = {1: "single", 2: "list", 3: "set", 4: "map", 5: "single"}
GROUP_NESTING = 5  # a single block that is never null
FLAG_FIELDS = {
    5: {"r": 4, "o": 5, "c": 6, "s": 7, "w": 10},
    6: {"r": 4, "o": 5, "c": 6, "s": 7, "w": 11},
}


@dataclass(frozen=True)
class Attribute:
    type: CtyType
    flags: str

    @property
    def configurable(self) -> bool:
        return "r" in self.flags or "o" in self.flags

    @property
    def textual(self) -> bool:
        return self.type in ("string", ["list", "string"], ["set", "string"])


@dataclass
class Block:
    attributes: dict[str, Attribute] = field(default_factory=dict)
    blocks: dict[str, "Block"] = field(default_factory=dict)
    nesting: str = "single"
    required: bool = False
    max_items: int = 0
    flags: str = ""  # set only where the provider declares the block as an attribute

    def at(self, path: Path) -> "Block":
        return self.blocks[path[0]].at(path[1:]) if path else self

    def attribute(self, path: Path) -> Attribute:
        return self.at(path[:-1]).attributes[path[-1]]

    def walk(self) -> Iterator[tuple[Path, "Block"]]:
        """Every block but `timeouts`, shallowest first."""
        queue: deque[tuple[Path, Block]] = deque([((), self)])
        while queue:
            path, block = queue.popleft()
            yield path, block
            queue.extend(((*path, name), child) for name, child in block.blocks.items() if path or name != "timeouts")

    def arguments(self, path: Path) -> dict[Path, Attribute]:
        """The attributes of the block at `path` that are the user's to set."""
        return {
            (*path, name): attribute
            for name, attribute in self.at(path).attributes.items()
            if attribute.configurable and (path or name not in ("id", "tags_all"))
        }


def parse_block(message: Message, protocol: int) -> Block:
    block = _from_attributes(message.children(2), protocol)
    for nested in message.children(3):
        child = block.blocks[nested.text(1)] = parse_block(nested.child(2), protocol)
        child.nesting = NESTING[nested.number(3)]
        child.required = nested.number(4) > 0 or nested.number(3) == GROUP_NESTING
        child.max_items = nested.number(5)
    return block


def _from_attributes(messages: list[Message], protocol: int) -> Block:
    block = Block()
    for message in messages:
        flags = "".join(flag for flag, number in FLAG_FIELDS[protocol].items() if message.number(number))
        if message.raw(2):
            _add(block, message.text(1), Attribute(json.loads(message.raw(2)), flags))
            continue
        nested_type = message.child(10)
        child = _from_attributes(nested_type.children(1), protocol)
        child.nesting, child.flags, child.required = NESTING[nested_type.number(3)], flags, "r" in flags
        attribute = Attribute(_implied_type(child), flags)
        if attribute.configurable:
            block.blocks[message.text(1)] = child
        else:
            block.attributes[message.text(1)] = attribute
    return block


def _add(block: Block, name: str, attribute: Attribute) -> None:
    """A configurable list or set of objects becomes a block, so that its members get entries of their own."""
    match attribute.type:
        case ["list" | "set" as nesting, ["object", members]] if attribute.configurable:
            child = block.blocks[name] = Block(nesting=nesting, flags=attribute.flags, required="r" in attribute.flags)
            for member, member_type in members.items():
                _add(child, member, Attribute(member_type, "o"))
        case _:
            block.attributes[name] = attribute


def _implied_type(block: Block) -> CtyType:
    members = {name: attribute.type for name, attribute in block.attributes.items()}
    members |= {name: _implied_type(child) for name, child in block.blocks.items()}
    return ["object", members] if block.nesting == "single" else [block.nesting, ["object", members]]

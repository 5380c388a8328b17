"""Runs every probe on one resource type and assembles its catalogue member."""

import json
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Any

from tfcheck.knowledge.learn.probe.defaults import defaults_from_removals, probe_defaults
from tfcheck.knowledge.learn.probe.replacement import ReplacementProbe, verdict
from tfcheck.knowledge.learn.probe.sameness import probe_sameness
from tfcheck.knowledge.learn.probe.screening import groups, screen
from tfcheck.knowledge.learn.probe.subject import Subject
from tfcheck.knowledge.learn.probe.validation import probe_validation
from tfcheck.model.values import JsonMap
from tfcheck.plugin.schema import Block, Path

Entries = dict[Path, dict[str, Any]]

MEMBER_BYTES = 280_000  # of schema entries; the probes add to it
# A call takes time in proportion to the size of the whole schema, so a phase gets this many calls times paths.
SDK_WORK_PER_PHASE = 2_500_000
FRAMEWORK_WORK_PER_PHASE = 100_000
MOST_CALLS_PER_PHASE = 5000
CALLS_PER_PATH = 4
GIANT_PATHS = 5000  # one call takes a second or more


def describe(subject: Subject, schema_version: int, echoes: Sequence[str]) -> JsonMap:
    """The member for the subject's type."""
    schema = _schema_entries(subject.root)
    entries = _within_size(schema)
    work = SDK_WORK_PER_PHASE if subject.uses_sdk else FRAMEWORK_WORK_PER_PHASE
    calls = min(MOST_CALLS_PER_PHASE, work // max(len(schema), 1))
    blocks = [()] if len(schema) > GIANT_PATHS else _affordable_blocks(subject.root, entries, calls)

    subject.allow(calls)
    conflicts: set[tuple[Path, Path]] = set()
    for block in blocks:
        conflicts |= probe_validation(subject, block)
    for _, level in groupby(blocks, key=len):
        for group in groups(list(level)):
            probe_defaults(subject, group, echoes)
    subject.allow(calls)
    subject.choose_id()
    subject.inherit()
    directions = screen(subject, blocks[1:])
    for block in blocks:
        _probe_replacement(subject, block, directions)
    defaults_from_removals(subject, echoes)
    subject.allow(calls)
    # The Framework is very slow to plan a large object, and has no diff suppression to speak of.
    respelled = blocks if subject.uses_sdk else blocks[:1]
    same = probe_sameness(subject, [path for block in respelled for path in subject.root.arguments(block)])

    facts: dict[str, dict[Path, Any]] = {
        "d": directions,
        "v": {path: verdict(letters) for path, letters in directions.items()},
        "default": subject.defaults,
        "enum": {path: sorted(allowed) for path, allowed in subject.enums.items()},  # some come in map order
        "same": same,
        "conflicts": _by_path(conflicts, entries),
    }
    for key, by_path in facts.items():
        for path, value in by_path.items():
            entries[path][key] = value
    wanted = (path for block, _ in subject.root.walk() for path in _probeable(subject.root, block))
    return {
        "partial": any("v" not in entries.get(path, ()) for path in wanted),
        "schema_version": schema_version,
        "sdk": subject.uses_sdk,
        "paths": {".".join(path): entry for path, entry in entries.items()},
    }


def _schema_entries(root: Block) -> Entries:
    entries: Entries = {}
    for path, block in root.walk():
        if path:
            entries[path] = {"block": block.nesting, "max": block.max_items, "f": block.flags}
        for name, attribute in block.attributes.items():
            entries[*path, name] = {"t": attribute.type, "f": attribute.flags}
    return entries


def _within_size(entries: Entries) -> Entries:
    """As many whole levels of nesting as fit in a member."""
    levels = [list(paths) for _, paths in groupby(sorted(entries, key=len), key=len)]
    sizes = accumulate(_stored_size({".".join(path): entries[path] for path in level}) for level in levels)
    depth = max(1, sum(size <= MEMBER_BYTES for size in sizes))
    return {path: entry for path, entry in entries.items() if len(path) <= depth}


def _stored_size(document: JsonMap) -> int:
    return len(json.dumps(document, separators=(",", ":")))


def _probeable(root: Block, block: Path) -> list[Path]:
    return [*([block] if block else []), *root.arguments(block)]


def _affordable_blocks(root: Block, entries: Entries, calls: int) -> list[Path]:
    blocks: list[Path] = []
    for block, _ in root.walk():
        paths = _probeable(root, block)
        calls -= CALLS_PER_PATH * len(paths)
        if blocks and (calls < 0 or not all(path in entries for path in paths)):
            break
        blocks.append(block)
    return blocks


def _probe_replacement(subject: Subject, block: Path, directions: dict[Path, str]) -> None:
    probe = ReplacementProbe(subject, block)
    for path in _probeable(subject.root, block):
        if path not in directions and not subject.exhausted:
            directions[path] = probe.block() if path == block else probe.attribute(path)


def _by_path(conflicts: set[tuple[Path, Path]], entries: Entries) -> dict[Path, list[str]]:
    rivals: dict[Path, set[str]] = {}
    for one, other in conflicts:
        if one != other and one in entries and other in entries:
            rivals.setdefault(one, set()).add(".".join(other))
            rivals.setdefault(other, set()).add(".".join(one))
    return {path: sorted(names) for path, names in rivals.items()}

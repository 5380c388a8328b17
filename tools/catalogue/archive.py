"""The catalogue file: a zip with `_meta` and one JSON member for each resource type."""

import json
import zipfile
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Member = dict[str, Any]

FORMAT = 1
META = "_meta"
EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def serialise(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":"), sort_keys=True).encode()


def metadata(source: str, version: str) -> Member:
    return {"format": FORMAT, "provider": source.rpartition("/")[2], "source": source, "version": version}


def write(path: Path, meta: Member, members: Mapping[str, Member]) -> None:
    """Equal content gives equal bytes, and a reader never sees half a file."""
    unfinished = path.with_name(f".{path.name}.tmp")
    with zipfile.ZipFile(unfinished, "w") as archive:
        for name, document in [(META, meta), *sorted(members.items())]:
            info = zipfile.ZipInfo(name, EARLIEST_ZIP_DATE)
            info.external_attr = 0o644 << 16
            archive.writestr(info, serialise(document), zipfile.ZIP_DEFLATED, compresslevel=9)
    unfinished.replace(path)


def read(path: Path, meta: Member) -> dict[str, Member]:
    """The members of a catalogue, which must be of the provider version in `meta`."""
    with zipfile.ZipFile(path) as archive:
        members = {name: json.loads(archive.read(name)) for name in archive.namelist()}
    if members.pop(META, None) != meta:
        raise ValueError(f"{path} is not a format {FORMAT} catalogue of {meta['source']} {meta['version']}")
    return members


def coverage(members: Mapping[str, Member]) -> str:
    entries = [entry for member in members.values() for entry in member["paths"].values()]
    verdicts = Counter(entry["v"] for entry in entries if "v" in entry)
    same = Counter(name for entry in entries for name in entry.get("same", ()))
    partial, sdk = (sum(member[key] for member in members.values()) for key in ("partial", "sdk"))
    facts = {key: sum(key in entry for entry in entries) for key in ("default", "enum", "conflicts", "same")}
    return "\n".join(
        [
            f"types: {len(members)} ({sdk} SDK, {partial} partial)",
            f"paths: {len(entries)} ({verdicts.total()} probed: {_tally(verdicts)})",
            f"facts: {_tally(facts)}",
            f"same: {_tally(same)}",
        ]
    )


def _tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items())) or "none"

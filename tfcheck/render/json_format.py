"""The JSON report."""

import json

import msgspec
from msgspec.structs import asdict

from tfcheck.model.regex import regex
from tfcheck.model.remedy import Remedy, Step, shell_line
from tfcheck.model.report import FORMAT_VERSION, Explanation, Finding, NotChecked, Report, ResourceReport, SideBySide
from tfcheck.model.values import Json, JsonMap
from tfcheck.render.plain import without_placeholders

_INTERNAL: dict[type, tuple[str, ...]] = {Finding: ("is_fallback", "related"), NotChecked: ("blocks_healthy",)}
_BEYOND_ASCII = regex(rb"[^\x00-~]+")


def report(value: Report) -> str:
    keys = ("captured_at", "causes", "fixed", "resources", "problems", "skipped")
    return _dump({"format_version": FORMAT_VERSION, **{key: getattr(value, key) for key in keys}})


def side_by_side(table: SideBySide) -> str:
    shown = {"resources": [table.resource], "views": table.views, "attributes": table.rows}
    return _dump({"format_version": FORMAT_VERSION, **shown})


def explanations(entries: list[Explanation], in_full: bool) -> str:
    documents = [{**asdict(entry), "sections": dict(entry.sections)} for entry in entries]
    return _dump(documents[0] if in_full else documents)


def _fields(record: msgspec.Struct) -> JsonMap:
    """What the report shows of a record, at whatever depth it stands."""
    if isinstance(record, Remedy):
        return _remedy(record)
    if isinstance(record, Step):
        return {"summary": record.summary, "command": record.line}
    fields = asdict(record)
    for key in _INTERNAL.get(type(record), ()):
        del fields[key]
    if isinstance(record, ResourceReport) and not record.terraform_credentials:
        del fields["terraform_credentials"]
    return fields


def _remedy(remedy: Remedy) -> JsonMap:
    command = remedy.command
    return {
        "risk": remedy.risk,
        "summary": remedy.summary,
        "command": command and command.line,
        "kind": command and command.kind,
        "steps": command.steps if command and len(command.steps) > 1 else [],
        "on_failure": command and command.on_failure,
        "manifest": remedy.manifest,
        "check": shell_line(remedy.check) if remedy.check else None,
    }


def _dump(document: Json) -> str:
    """The document as indented JSON.

    In ASCII, so that nothing in it acts on a terminal. json's own `indent` is five times slower than msgspec's.
    """
    # No more than two copies of the text at once, since a scan has thousands of resources.
    encoded = without_placeholders(json.dumps(document, ensure_ascii=False, default=_fields)).encode(errors="replace")
    encoded = msgspec.json.format(encoded, indent=2)
    encoded += b"\n"
    if not encoded.isascii() or b"\x7f" in encoded:
        encoded = _BEYOND_ASCII.sub(lambda run: json.dumps(run[0].decode())[1:-1].encode(), encoded)
    return encoded.decode()

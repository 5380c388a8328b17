"""Find what a parsed document holds, at whatever depth. JSON, YAML and CSV all come here, and get the same results."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tfcheck.errors.prefixes import errors_in
from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import NOBODY, Fragment
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.values import Json, JsonMap, mapping, mappings, sequence, text
from tfcheck.parse.fragments import (
    SECTIONS,
    as_partial,
    fragment_in,
    has_failed,
    in_sections,
    of_conditions,
    stray_failures,
)
from tfcheck.parse.identities import is_degraded, named_by, named_records
from tfcheck.parse.log_lines import is_own_record, parse_line
from tfcheck.parse.records import (
    OWN_REPORT,
    Broken,
    Bundle,
    Embedded,
    ExportedLine,
    Recognised,
    Result,
    Skipped,
    TerraformFile,
)
from tfcheck.parse.terraform_files import is_config, is_state
from tfcheck.syntax.json_text import json_container, too_deep

_SHORTEST_OF_USE = 20
"""No log line, error or object is shorter."""


class _Place(NamedTuple):
    source: str
    line: int
    about: Identity | None = None
    """The resource that the enclosing record names."""
    depth: int = 0

    def inside(self, about: Identity | None) -> "_Place":
        return _Place(self.source, self.line, about, self.depth + 1)

    def fragment(self, messages: Iterable[str]) -> list[Fragment]:
        errors = [(self.line, message) for message in messages]
        return [Fragment(self.source, self.line, self.about or NOBODY, errors=errors)] if errors else []


def parse_document(source: str, line: int, document: Json) -> list[Result]:
    """The records in the document. Empty if it holds nothing known."""
    if isinstance(document, dict) and "tfcheck_bundle" in document:
        return [Bundle(source, document)]
    if isinstance(document, dict) and {"format_version", "resources", "problems"} <= document.keys():
        return [Skipped(source, OWN_REPORT)]
    try:
        return list(_value(document, _Place(source, line)))
    except UnreadableError as error:
        return [Broken(source, error)]


def _value(value: Json, at: _Place) -> Iterator[Result]:
    if at.depth > limits.NESTING:
        raise too_deep()
    if isinstance(value, str) and len(value) >= _SHORTEST_OF_USE:
        yield from _string(value, at)
    elif isinstance(value, list):
        for item in value:
            yield from _value(item, at.inside(at.about))
    elif isinstance(value, dict):
        yield from _mapping(value, at)


def _mapping(document: JsonMap, at: _Place) -> Iterator[Result]:
    kind = text(document.get("kind"))
    if "items" in document and (kind.endswith("List") or (not kind and "apiVersion" in document)):
        yield from _list(document, at)
    elif "reason" in document and ("involvedObject" in document or "regarding" in document):
        from tfcheck.parse.events import event_from_object

        yield event_from_object(at.source, document)
    elif kind and isinstance(document.get("metadata"), dict):
        yield from _object(document, at)
    elif fragment := fragment_in(at.source, at.line, document):
        fragment.target = fragment.target.completed_by(at.about or named_by(document) or NOBODY)
        yield fragment
    elif is_state(document) or is_config(document):
        yield TerraformFile(at.source, document)
    elif is_own_record(document):
        yield ExportedLine(json.dumps(document))
    elif line := next((each for each in document.values() if isinstance(each, str) and _is_log_line(each)), None):
        yield ExportedLine(line)  # a log store may give a line twice: as it came, and parsed into fields
    else:
        at = at._replace(about=named_by(document) or at.about)
        yield from _degraded(document, at) or _value(list(document.values()), at)


def _list(document: JsonMap, at: _Place) -> Iterator[Result]:
    results = [Recognised(), *_value(mappings(document["items"]), at._replace(about=None))]
    if mapping(document.get("metadata")).get("continue"):
        results.append(Broken(at.source, UnreadableError("the list is one page of a longer one")))
    elif "kind" not in document:  # kubectl prints it after the items
        place = ""
        if isinstance(last := results[-1], KubeObject):
            place = f" at {last.identity.label}" if last.identity.name else ""
            results[-1] = as_partial(last) if last.is_managed else last
        results.append(Broken(at.source, UnreadableError(f"the list is truncated{place}, so the rest is missing")))
    yield from results


def _object(document: JsonMap, at: _Place) -> Iterator[Result]:
    body = in_sections(document)
    item = KubeObject(at.source, body, outdented=tuple(name for name in document if name not in body))
    if "forProvider" in item.metadata and not item.spec:  # the line `spec:` was cut
        item = KubeObject(at.source, {**item.body, "spec": {"forProvider": item.metadata["forProvider"]}}, partial=True)
    if item.is_managed or item.is_composite:
        if others := [text(value) for key, value in item.body.items() if key not in SECTIONS]:  # pasted right under it
            errors = at.inside(item.identity).fragment(errors_in("\n\n".join(others)))
            yield from errors
            if not errors:
                yield Skipped(at.source, f"{item.identity.label} has top-level keys that were not understood")
        strays = list(stray_failures(item.body))
        is_cut = any(isinstance(each, str) for each in sequence(item.status.get("conditions")))
        yield as_partial(item) if strays or is_cut else item
        yield from (of_conditions(at.source, at.line, [each], item.identity) for each in strays)
    elif has_failed(item):
        yield KubeObject(at.source, item.body, partial=True)  # its spec was cut, but its status is Crossplane's
    else:
        for about, record in named_records(item.status):  # as in Argo CD's Application
            inner = at.inside(about)
            yield from _degraded(record, inner) or inner.fragment(errors_in(text(record.get("message"))))
        yield item


def _degraded(health: JsonMap, at: _Place) -> list[Fragment]:
    """Argo CD's health of a managed resource repeats the failed condition's message, whatever its words."""
    message = text(health.get("message"))
    return at.fragment([message]) if message and is_degraded(at.about, health.get("status")) else []


def _string(string: str, at: _Place) -> Iterator[Result]:
    if (inner := json_container(string)) is not None:
        yield from _value(inner, at.inside(at.about))
    elif _is_log_line(string):
        yield ExportedLine(string)
    elif at.about is None and ("\n" in string.strip() or " Warning " in string or " Normal " in string):
        yield Embedded(at.source, string)
    else:
        yield from at.fragment(errors_in(string))


def _is_log_line(string: str) -> bool:
    return '{"' in string and parse_line(string.partition("\n")[0]) is not None

"""Decide from its content what each file is, and collect what it holds."""

import io
import itertools
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import IO

from tfcheck.model.errors import TfcheckError, UnreadableError
from tfcheck.model.evidence import RawInput
from tfcheck.model.kube import KubeObject
from tfcheck.model.progress import Progress, silently
from tfcheck.model.report import Problem
from tfcheck.model.values import Json, mappings, text
from tfcheck.sources import decoding, events, limits, terraform_files, workdirs, yaml_text
from tfcheck.sources.describe import read_describe
from tfcheck.sources.files import HEAD_BYTES, File, Walker
from tfcheck.sources.log_lines import parse_line
from tfcheck.sources.logs import LogReader
from tfcheck.sources.segments import Segment, segments

_EVIDENCE_SUFFIXES = (".yaml", ".yml", ".json", ".tfstate", ".tfstate.backup")
_LOCK_START = re.compile(r'(?:\s*#.*\n)*\s*provider "[^"/\n]+/[^"\n]+" \{')
_HCL_START = re.compile(r'(?:\s*(?:#|//).*\n)*\s*(?:resource "[^"\n]+" "[^"\n]+"|terraform|provider "[^"\n]+") *\{')
_NOT_EVIDENCE = "not a workdir file, manifest, describe text, event list or provider log"


def pod_workdirs() -> list[str]:
    """The workdirs in the temp folder, where upjet keeps them."""
    temp = os.environ.get("TMPDIR") or "/tmp"
    try:
        found = [entry.path for entry in os.scandir(temp) if os.path.isfile(f"{entry.path}/{workdirs.CONFIG}")]
    except OSError as error:
        raise TfcheckError(f"{temp}: {error.strerror}") from error
    if not found:
        raise TfcheckError(
            f"no Terraform workdirs in {temp}. Name the evidence to check: tfcheck check PATH... (- is standard input)"
        )
    return found


def read_paths(paths: Iterable[str], progress: Progress = silently) -> RawInput:
    reader = Reader()
    ticks = iter(progress(itertools.count(), "Reading files"))

    def visit(file: File) -> None:
        next(ticks)
        reader.read_file(file)

    walker = Walker(visit, reader.fail, reader.raw.skipped.append)
    for path in paths:
        walker.walk(path)
    return reader.finish()


class Reader:
    def __init__(self) -> None:
        self.raw = RawInput()
        self._workdirs = workdirs.WorkdirCollector(self.raw.problems, self.raw.skipped)

    def finish(self) -> RawInput:
        self.raw.workdirs += self._workdirs.finish()
        return self.raw

    def fail(self, problem: Problem) -> None:
        previous = self.raw.problems[-1] if self.raw.problems else None
        if previous and previous.source == problem.source and "lost its indentation" in previous.message:
            return  # the rest of that paste is as broken, and one explanation is enough
        self.raw.problems.append(problem)
        self._workdirs.add_unreadable(problem)

    def read_file(self, file: File) -> None:
        if decoding.is_binary(file.head):
            self._pass_over(file, "a binary file", broken=True)
            return
        if file.read_ahead(limits.STREAMED_LOG_BYTES) and _starts_as_log(file.head[:HEAD_BYTES]):
            self.stream_log(file.name, file.stream(), decoding.encoding_of(file.head))
            return
        content = decoding.decode(file.content())
        if not content or content.isspace():
            self._pass_over(file, "an empty file", broken=True)
        elif not self.read_text(file.name, content):
            self._pass_over(file, _NOT_EVIDENCE, broken=file.name.rpartition("/")[2] in workdirs.FILE_NAMES)

    def read_guarded(self, file: File) -> None:
        try:
            self.read_file(file)
        except UnreadableError as error:
            self.fail(Problem(file.name, str(error)))

    def stream_log(self, source: str, stream: IO[bytes], encoding: str) -> None:
        log = LogReader(source)
        lines = io.TextIOWrapper(stream, encoding, errors="replace")
        try:
            for number, line in enumerate(iter(partial(lines.readline, limits.LOG_LINE_CHARACTERS), ""), 1):
                log.feed(decoding.without_colour(line.rstrip("\n")), number)
        finally:
            self._finish_log(source, log)

    def _finish_log(self, source: str, log: LogReader) -> None:
        self.raw.trails += log.finish()
        if log.overflowed:
            self.fail(Problem(source, f"only its first {limits.LOGGED_RESOURCES:,} resources were read"))

    def _pass_over(self, file: File, reason: str, broken: bool) -> None:
        if file.named_by_user or (broken and file.name.endswith(_EVIDENCE_SUFFIXES)):
            raise UnreadableError(reason)
        self.raw.skipped.append(Problem(file.name, reason))

    def read_text(self, source: str, content: str) -> bool:
        """Whether anything in the text was recognised."""
        if source.endswith(workdirs.LOCK) or _is_only(_LOCK_START, content):
            self._workdirs.add_lock(source, sys.intern(content))
            return True
        if source.endswith(".tf") or _is_only(_HCL_START, content):
            self._workdirs.add_hcl(source, content)
            return True
        recognised, log = False, None
        for segment in segments(content):
            name = f"{source}/{segment.shown_file.lstrip('./')}" if segment.shown_file else source
            if segment.form != "line":
                recognised |= self._read_segment(name, segment)
            elif event := events.event_from_table(source, segment.content.replace("\xa0", " ").rstrip()):
                self.raw.events.append(event)
                recognised = True
            else:
                log = log or LogReader(source)
                log.feed(segment.content, segment.line)
        if log:
            self._finish_log(source, log)
        return recognised or (log is not None and log.recognised)

    def _read_segment(self, source: str, segment: Segment) -> bool:
        if segment.form == "yaml":
            parts = yaml_text.split_documents(segment.content, segment.line)
            return sum(self._guarded(source, self._read_yaml, *part) for part in parts) > 0
        if segment.form == "invalid":
            self.fail(Problem(source, segment.content))
            return True
        return self._guarded(
            source, self.read_document if segment.form == "json" else self._read_describe, segment.content
        )

    def _guarded(self, source: str, read: Callable[..., bool], *arguments: object) -> bool:
        try:
            return read(source, *arguments)
        except UnreadableError as error:
            self.fail(Problem(source, str(error)))
            return True

    def _read_yaml(self, source: str, content: str, first_line: int) -> bool:
        document = yaml_text.load_document(content, first_line)
        if self.read_document(source, document):
            return True
        if "forProvider:" in content or "atProvider:" in content:
            raise UnreadableError(f"the manifest at line {first_line} is incomplete: it needs kind and metadata.name")
        return False

    def _read_describe(self, source: str, content: str) -> bool:
        found = read_describe(source, content)
        if found:
            self.raw.objects.append(found[0])
            self.raw.events += found[1]
        return found is not None

    def read_document(self, source: str, document: Json) -> bool:
        if isinstance(document, list):
            return sum(self.read_document(source, item) for item in mappings(document)) > 0
        if not isinstance(document, dict):
            return False
        if "tfcheck_bundle" in document:
            from tfcheck.bundle import from_bundle  # kept out of a plain check's start-up

            self.raw.absorb(from_bundle(document))
            return True
        kind = text(document.get("kind"))
        if "items" in document and (kind.endswith("List") or not kind):
            return self.read_document(source, mappings(document["items"])) or bool(kind)
        if events.is_event(document):
            self.raw.events.append(events.event_from_object(source, document))
        elif kind and isinstance(document.get("metadata"), dict):
            self.raw.objects.append(KubeObject(source, document))
        elif terraform_files.is_state(document):
            self._workdirs.add_state(source, document)
        elif terraform_files.is_config(document):
            self._workdirs.add_config(source, document)
        else:
            return False
        return True


def _starts_as_log(head: bytes) -> bool:
    lines = decoding.decode(head).split("\n")
    return len(lines) > 1 and any(map(parse_line, lines))


def _is_only(hcl_start: re.Pattern[str], content: str) -> bool:
    """Whether the text is HCL, and not several outputs of which the first is."""
    return hcl_start.match(content) is not None and not re.search(r'^(\{\s*"|apiVersion:)', content, re.MULTILINE)

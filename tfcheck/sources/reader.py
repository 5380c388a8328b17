"""Read files as text, hand each text to the parsers, and collect what they return."""

import itertools
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import IO

from tfcheck.model import limits
from tfcheck.model.activity import Event, LogSummary
from tfcheck.model.errors import TfcheckError, UnreadableError
from tfcheck.model.evidence import RawInput
from tfcheck.model.fragment import Fragment
from tfcheck.model.kube import UID, KubeObject
from tfcheck.model.outage import Outage
from tfcheck.model.progress import Progress, silently
from tfcheck.model.regex import regex
from tfcheck.model.report import Problem
from tfcheck.parse import workdirs
from tfcheck.parse.decoding import decode, decode_lines, is_binary, mixes_encodings, without_control_codes
from tfcheck.parse.outages import outages_in
from tfcheck.parse.records import Broken, Bundle, Result, Skipped, TerraformFile, UnindentedError, Unread
from tfcheck.parse.texts import only_mentions_errors, parse_long_log, parse_text, starts_as_log
from tfcheck.sources.files import OWN_FOLDER, File, Walker
from tfcheck.syntax.json_text import json_object

MESSAGE = "the message"
EMPTY = "an empty file"

_EVIDENCE_SUFFIXES = (".yaml", ".yml", ".json", ".tfstate", ".tfstate.backup")
_TERRAFORM_JSON = (workdirs.CONFIG, workdirs.STATE, workdirs.BACKUP)
"""A pod has thousands of these, and one that parses as it stands has nothing to be cleaned of."""
_KUBECTL_ERROR = regex(r"\s*(?:Error from server|error: |Unable to connect to the server|The connection to the)")
_FAILED_READ = regex(
    r"Error from server \((?:Forbidden|Unauthorized|Timeout|TooManyRequests|ServiceUnavailable|InternalError|Expired)\)"
    r"(?!.*(?:error when|webhook|cannot (?:create|update|patch|delete)))"
    r"|error: You must be logged in|Unable to connect to the server|The connection to the server"
)
"""An error of kubectl's that leaves its output incomplete. NotFound is an answer, and a refused write hides nothing."""
_CONTENT = regex(r"(?m)^[ \t]*[^\s#.-]|^[ \t]*[.-]+[ \t]*[^\s#.-]")
"""More than YAML's comments and document markers."""
_SAMPLE_BYTES = 1024
_MOST_RANGES = 20
_MIXED_ENCODINGS = "it mixes UTF-8 and UTF-16, as PowerShell's `>>` does. Save each part in a file of its own"
_NOT_EVIDENCE = "it holds no workdir file, manifest, event, log line or error of a managed resource"


def _temp_folder() -> str:
    return os.path.abspath(os.environ.get("TMPDIR") or "/tmp")


def temp_folder_of(paths: Sequence[str]) -> str | None:
    """The temp folder, if the paths are upjet's own workdirs. Where there is a kubectl, named ones are copies."""
    temp = _temp_folder()
    places = (os.path.split(path) for path in map(os.path.abspath, paths) if path != temp)
    are_workdirs = all(folder == temp and UID.fullmatch(name) for folder, name in places)
    return temp if not paths or (are_workdirs and not shutil.which("kubectl")) else None


def pod_workdirs() -> list[str]:
    """The workdirs in the temp folder, where upjet keeps them."""
    temp = _temp_folder()
    try:
        folders = (entry.path for entry in os.scandir(temp) if not entry.name.startswith(OWN_FOLDER))
        found = [folder for folder in folders if os.path.isfile(f"{folder}/{workdirs.CONFIG}")]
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


def read_message(message: str) -> RawInput:
    """Text that the user says is an error is taken for one, whatever its words. `-` is standard input."""
    content = without_control_codes(decode(sys.stdin.buffer.read()) if message == "-" else message)
    if not content.strip():
        raise TfcheckError("the message is empty")
    reader = Reader()
    reader.add(MESSAGE, parse_text(MESSAGE, content))
    raw = reader.finish()
    if raw.fragments or raw.logs or raw.events or raw.outages or any(item.conditions for item in raw.objects):
        return raw
    error = " ".join(content.split())[: limits.MESSAGE_CHARACTERS]
    return RawInput(fragments=[Fragment(MESSAGE, 1, errors=[(1, error)])])


class Reader:
    def __init__(self) -> None:
        self.raw = RawInput()
        self._workdirs = workdirs.WorkdirCollector()
        self._found_bundles: list[Bundle] = []
        """Those that the user did not name."""

    def finish(self) -> RawInput:
        """All that was read."""
        raw = self.raw
        raw.absorb(self._workdirs.finish())
        temp_folders = {os.path.dirname(each.source) for each in raw.workdirs if each.uid}
        for bundle in self._found_bundles:  # one that was left in a pod shows faults that have since been fixed
            if os.path.dirname(bundle.source) in temp_folders:
                raw.skipped.append(Problem(bundle.source, "a bundle among workdirs; pass it by name to read it"))
            else:
                self._add_document(bundle)
        raw.outages += outages_in(raw.objects)
        # Scraps of a broken text may show a fault, but never that there is none.
        broken = {problem.source for problem in raw.problems}
        raw.fragments = [e for e in raw.fragments if e.source not in broken or e.shows_trouble or not e.body]
        return raw

    def fail(self, problem: Problem) -> None:
        self.raw.problems.append(problem)
        self._workdirs.add_unreadable(problem)

    def read_file(self, file: File) -> None:
        is_terraforms = file.name.endswith(_TERRAFORM_JSON) and file.is_small
        if is_terraforms and self._workdirs.add_document(file.name, json_object(file.head)):
            return
        if _is_binary(file):
            self._pass_over(file, "a binary file", broken=True)
        elif not file.is_small and starts_as_log(decode(file.head)) and file.read_ahead(limits.STREAMED_LOG_BYTES):
            self.add(file.name, parse_long_log(file.name, decode_lines(file.stream(), file.head)))
        elif not (content := self._text_of(file)) or content.isspace():
            self._pass_over(file, EMPTY, broken=True)
        elif not self._workdirs.add_hcl(file.name, content):
            self._read_text(file, content)

    def read_guarded(self, file: File) -> None:
        try:
            self.read_file(file)
        except UnreadableError as error:
            self.fail(Problem(file.name, str(error)))

    def stream_log(self, source: str, stream: IO[bytes]) -> None:
        """Add a pod's own log, in which nothing but its entries is evidence."""
        from tfcheck.parse.logs import LogReader

        log = LogReader(source)
        try:
            for number, line in enumerate(decode_lines(stream, b""), 1):
                log.feed(line.rstrip("\n"), number)
        finally:
            self.add(source, log.results())

    def add(self, source: str, results: Iterable[Result]) -> None:
        """Add what the parsers found in one file."""
        raw, is_explained, is_incomplete = self.raw, False, False
        unread: list[int] = []
        for each in results:
            match each:
                case KubeObject():
                    raw.objects.append(each)
                case Event():
                    raw.events.append(each)
                case LogSummary():
                    raw.logs.append(each)
                case Outage():
                    raw.outages.append(each)
                case Fragment():
                    raw.fragments.append(each)
                case TerraformFile() | Bundle():
                    self._add_document(each)
                case Broken() if not is_explained:  # the rest of an unindented paste is as broken
                    self.fail(Problem(each.source, str(each.error)))
                    is_explained = isinstance(each.error, UnindentedError)
                case Skipped():
                    raw.skipped.append(Problem(*each))
                case Unread() if not is_incomplete and _FAILED_READ.match(each.text):
                    self.fail(Problem(source, f"line {each.number} is a kubectl error, so some output is missing"))
                    is_incomplete = True
                case Unread():
                    unread.append(each.number)
        if unread:
            raw.skipped.append(Problem(source, _not_understood(unread)))

    def _add_document(self, file: TerraformFile | Bundle) -> None:
        try:
            if isinstance(file, Bundle):
                from tfcheck.bundle import from_bundle  # kept out of a plain check's start-up

                self.raw.absorb(from_bundle(file.document))
            else:
                self._workdirs.add_document(*file)
        except UnreadableError as error:
            self.fail(Problem(file.source, str(error)))

    def _text_of(self, file: File) -> str:
        content = file.content()
        if mixes_encodings(content):
            self.fail(Problem(file.name, _MIXED_ENCODINGS))
        return without_control_codes(decode(content))

    def _read_text(self, file: File, content: str) -> None:
        results = list(parse_text(file.name, content))
        if all(isinstance(each, Unread) for each in results):
            reason = "it holds a kubectl error instead of kubectl's output" if _KUBECTL_ERROR.match(content) else None
            reason = reason or (None if _CONTENT.search(content) else EMPTY)
            self._pass_over(file, reason or _NOT_EVIDENCE, broken=file.name.rpartition("/")[2] in workdirs.FILE_NAMES)
        elif not file.named_by_user and only_mentions_errors(results, content):
            self._pass_over(
                file, "it mentions an error, but no managed resource; pass this file by name to read it", False
            )
        elif not file.named_by_user and isinstance(results[0], Bundle) and len(results) == 1:
            self._found_bundles.append(results[0])
        else:
            self.add(file.name, results)

    def _pass_over(self, file: File, reason: str, broken: bool) -> None:
        if file.named_by_user or (broken and file.name.endswith(_EVIDENCE_SUFFIXES)):
            raise UnreadableError(reason)
        self.raw.skipped.append(Problem(file.name, reason))


def _is_binary(file: File) -> bool:
    """A log that was rotated by copytruncate is not, and loses the NULs that it starts with."""
    if file.head.startswith(bytes(4)):
        file.skip_leading_nuls()
        if not starts_as_log(decode(file.head)):
            return True
    return is_binary(decode(file.head[:_SAMPLE_BYTES])) and not mixes_encodings(file.head)


def _not_understood(numbers: list[int]) -> str:
    """A sentence that names the lines. It quotes none, since they may hold anything."""
    ranges: list[tuple[int, int]] = []
    for number in sorted(numbers):
        first = ranges.pop()[0] if ranges and number <= ranges[-1][1] + 1 else number
        ranges.append((first, number))
    named = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in ranges[:_MOST_RANGES])
    if more := sum(last - first + 1 for first, last in ranges[_MOST_RANGES:]):
        named += f" and {more:,} more up to line {ranges[-1][1]}"
    return f"line {named} was not understood" if len(numbers) == 1 else f"lines {named} were not understood"

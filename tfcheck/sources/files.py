"""Turn paths, archives and standard input into a stream of named files. Nothing is unpacked to disk."""

import io
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import IO

from msgspec import Struct, field

from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.report import Problem
from tfcheck.sources import archives
from tfcheck.sources.streams import CHUNK_BYTES, ChunkStream

STDIN = "standard input"
HEAD_BYTES = 1 << 16
OWN_FOLDER = ".tfcheck-"
"""How tfcheck's scratch folders start, and the one that the one-file build unpacks into, beside the workdirs."""

# .terraform holds plugins and backend settings; the others are never evidence.
_SKIPPED_FOLDERS = frozenset({".terraform", ".git", "__MACOSX"})
_LINK_IN_ARCHIVE = "a link whose target may not be in the archive; pack it with `tar -h --hard-dereference`"
_ARCHIVE_SUFFIXES = (".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".zip")
_TRIAL_BYTES = 4 * limits.MIB


class File(Struct):
    """A file being read: its first bytes, and a stream for the rest."""

    name: str
    head: bytes
    rest: IO[bytes] = field(default_factory=io.BytesIO)
    named_by_user: bool = False

    @classmethod
    def of(cls, name: str, stream: IO[bytes], named_by_user: bool = False) -> "File":
        return cls(name, stream.read(HEAD_BYTES), stream, named_by_user)

    @property
    def is_small(self) -> bool:
        return len(self.head) < HEAD_BYTES

    def chunks(self) -> Iterator[bytes]:
        yield self.head
        yield from iter(partial(self.rest.read, CHUNK_BYTES), b"")

    def stream(self) -> IO[bytes]:
        return _buffered(self.chunks())

    def read_ahead(self, size: int) -> bool:
        """Extend the head to `size` bytes. Returns whether the file is at least that long."""
        self.head += self.rest.read(max(size - len(self.head), 0))
        return len(self.head) >= size

    def skip_leading_nuls(self) -> None:
        for _ in range(limits.MEMBER_BYTES // HEAD_BYTES):
            self.head = b"" if self.head == bytes(HEAD_BYTES) else self.head.lstrip(b"\0")
            self.read_ahead(HEAD_BYTES)
            if not self.head.startswith(b"\0"):
                return

    def content(self) -> bytes:
        if self.is_small:
            return self.head
        whole = io.BytesIO()
        whole.write(self.head)
        while chunk := self.rest.read(limits.MIB):
            whole.write(chunk)
            if whole.tell() > limits.DOCUMENT_BYTES:
                raise UnreadableError(f"larger than the limit of {limits.mebibytes(limits.DOCUMENT_BYTES)}")
        return whole.getvalue()


def _buffered(chunks: Iterable[bytes]) -> IO[bytes]:
    return io.BufferedReader(ChunkStream(chunks), CHUNK_BYTES)


def _within_limit(data: ChunkStream) -> Iterator[bytes]:
    while chunk := data.read(CHUNK_BYTES):
        if data.tell() > limits.MEMBER_BYTES:
            raise UnreadableError(archives.TOO_LARGE)
        yield chunk


class _Guard(Struct):
    """Turns a failure to read one file into a problem."""

    name: str
    fail: Callable[[Problem], None]

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None or (reason := _reason(error)) is None:
            return False
        self.fail(Problem(self.name, reason))
        return True


def _reason(error: BaseException) -> str | None:
    if isinstance(error, UnreadableError):
        return str(error)
    if isinstance(error, MemoryError):
        return "too large for the memory available"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return archives.DAMAGED if archives.is_damage(error) else None


class Walker:
    """Hands each file to `visit`, and each failure to `fail`, so that one bad file hides no other."""

    def __init__(
        self, visit: Callable[[File], None], fail: Callable[[Problem], None], skip: Callable[[Problem], None]
    ) -> None:
        self._visit, self._fail, self._skip = visit, fail, skip
        self._folders_seen: set[tuple[int, int]] = set()

    def walk(self, path: str) -> None:
        if path == "-":
            with _Guard(STDIN, self._fail):
                self._open(File.of(STDIN, sys.stdin.buffer, True), 0)
        elif os.path.isdir(path):
            self._folder(os.path.normpath(path))
        else:
            with _Guard(path, self._fail), open(path, "rb") as stream:  # it may be a pipe, whose reads come short
                self._open(File.of(path, stream, True), 0)

    def _folder(self, top: str) -> None:
        pending = deque([top])
        while pending:
            folder = pending.pop()
            with _Guard(folder, self._fail):
                status = os.stat(folder)
                if (status.st_dev, status.st_ino) in self._folders_seen:
                    continue
                self._folders_seen.add((status.st_dev, status.st_ino))
                for entry in sorted(os.scandir(folder), key=attrgetter("name")):
                    if entry.name.startswith("._") or _is_skipped_folder(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                    elif entry.is_file(follow_symlinks=False) or os.path.isfile(entry):
                        with _Guard(entry.path, self._fail), open(entry.path, "rb", buffering=0) as stream:
                            self._open(File.of(entry.path, stream), 0)
                    elif not os.path.isdir(entry):
                        reason = "not a regular file" if os.path.exists(entry) else "a broken link"
                        self._skip(Problem(entry.path, reason))
                    elif _holds(entry.path, top):
                        self._skip(Problem(entry.path, "a link to a folder that holds the link itself"))
                    else:
                        pending.appendleft(entry.path)  # last, so that a folder is known by its own name if it can be

    def _open(self, file: File, depth: int) -> None:
        if archives.format_of(file.head):
            self._archive(file, depth)
        elif packing := archives.UNSUPPORTED.get(file.head[:4]):
            raise UnreadableError(f"tfcheck cannot unpack {packing}. Unpack it first, or pack it with gzip or zip")
        elif file.head.startswith(b"#!") and b"\0" in file.head:  # a script with a payload, as the one-file build is
            (self._fail if file.named_by_user else self._skip)(Problem(file.name, "a program"))
        elif start := archives.text_before(file.head):
            self._fail(Problem(file.name, archives.MIXED))
            file.head = file.head[start:]
            self._archive(File.of(file.name, file.stream(), file.named_by_user), depth)
        elif archives.was_saved_as_text(file.head):
            raise UnreadableError(archives.SAVED_AS_TEXT)
        else:
            # A copy that failed leaves an empty file or an error under the archive's name, which must not pass unseen.
            file.named_by_user |= file.name.endswith(_ARCHIVE_SUFFIXES)
            self._visit(file)

    def _archive(self, file: File, depth: int) -> None:
        if depth >= limits.ARCHIVE_DEPTH:
            raise UnreadableError(f"archives are nested more than {limits.ARCHIVE_DEPTH} deep")
        if _came_through_terminal(file):
            raise UnreadableError(archives.FROM_TERMINAL)
        self.unpack(file, depth)

    def unpack(self, file: File, depth: int) -> None:
        """Visit the files of an archive as it stands."""
        reasons: dict[str, None] = {}
        with _Guard(file.name, lambda problem: reasons.setdefault(problem.message)):
            for member in self._members(file, depth, reasons.setdefault):
                if name := _member_name(file.name, member.name):
                    with _Guard(name, self._fail):
                        if stream := member.open():
                            self._open(File.of(name, stream), depth + 1)
                        else:
                            self._skip(Problem(name, _LINK_IN_ARCHIVE))
        if archives.DAMAGED in reasons:
            reasons.pop(archives.MIXED, None)  # the remains of a damaged member look like other text
        for reason in reasons:
            self._fail(Problem(file.name, reason))

    def _members(self, file: File, depth: int, report: archives.Report) -> Iterable[archives.Member]:
        """The archive's members. A compressed file that is no tar has none, and is visited at once."""
        packing, data = archives.format_of(file.head), ChunkStream(file.chunks())
        if packing == "zip":
            # A zip's index is at its end, so one that does not come straight from disk is held in memory.
            on_disk = depth == 0 and file.rest.seekable()
            return archives.zip_members(file.rest if on_disk else io.BytesIO(file.content()), report)
        if packing and packing != "tar":
            data = ChunkStream(archives.decompressed(packing, data, report))
        head = data.peek(HEAD_BYTES)
        if packing == "tar" or archives.format_of(head[archives.text_before(head) :]) == "tar":
            return archives.tar_members(data, report)
        self._open(File.of(file.name, _buffered(_within_limit(data)), file.named_by_user), depth + 1)
        return ()


def _came_through_terminal(file: File) -> bool:
    """Whether more of the archive can be read with LF for each CR LF. One of Windows files has those too."""
    if 2 * file.head.count(b"\r\n") <= file.head.count(b"\n"):
        return False
    file.read_ahead(_TRIAL_BYTES)
    return _readable_files(file.head.replace(b"\r\n", b"\n")) > _readable_files(file.head)


def _readable_files(content: bytes) -> int:
    """The number of files in an archive, less the number of problems."""
    found: list[object] = []
    problems: list[Problem] = []
    trial = Walker(lambda file: found.append(file.name), problems.append, found.append)
    trial.unpack(File("", content), limits.ARCHIVE_DEPTH - 1)
    return len(found) - len(problems)


def _holds(folder: str, other: str) -> bool:
    return os.path.join(os.path.realpath(other), "").startswith(os.path.join(os.path.realpath(folder), ""))


def _is_skipped_folder(name: str) -> bool:
    return name in _SKIPPED_FOLDERS or name.startswith(OWN_FOLDER)


def _member_name(archive: str, member: str) -> str | None:
    parts = [part for part in member.replace("\\", "/").split("/") if part not in ("", ".")]
    if not parts or parts[-1].startswith("._") or any(map(_is_skipped_folder, parts)):
        return None
    return "/".join((archive, *parts))

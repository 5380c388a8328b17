"""Recognise and unpack archives, also those that were damaged on their way out of a pod."""

import codecs
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple, NoReturn

from tfcheck.model import limits
from tfcheck.model.errors import UnreadableError
from tfcheck.model.regex import regex
from tfcheck.sources.streams import CHUNK_BYTES, ChunkStream

DAMAGED = "the archive is damaged or truncated. Copy it again without `kubectl exec -t`, `2>&1` or PowerShell's `>`"
MIXED = "other text is mixed into the archive, and that text was not read. Copy the archive again without `2>&1`"
FROM_TERMINAL = "a terminal changed the archive's line ends. Copy it again with `kubectl exec` and without -t"
SAVED_AS_TEXT = (
    "the archive was saved as text, as PowerShell's `>` does, and cannot be read. "
    "Copy it again from cmd.exe or WSL, or with `kubectl cp`"
)
TOO_LARGE = f"unpacks to more than the limit of {limits.mebibytes(limits.MEMBER_BYTES)}"

_BLOCK = 512
_CHECKED_BYTES = 16 * limits.MIB
"""A tar member up to this size is checked for damage before it is read."""
_COMPRESSIONS = {"gzip": r"\x1f\x8b\x08", "bz2": r"BZh\d1AY&SY", "lzma": r"\xfd7zXZ\0"}
UNSUPPORTED = {b"\x28\xb5\x2f\xfd": "zstd", b"\x04\x22\x4d\x18": "lz4", b"7z\xbc\xaf": "7z", b"Rar!": "rar"}
"""The formats that the standard library cannot unpack, by their first four bytes."""
_TAR_MAGIC_AT = 257
_TAR_MAGIC = regex(rb"ustar(?:  )?\0")
_TAR_OR_ZIP = r"(?P<tar>.{257}ustar(?:  )?\0)|(?P<zip>PK\x03\x04|PK\x05\x06)"
_SIGNATURES = "|".join([_TAR_OR_ZIP, *(f"(?P<{name}>{magic})" for name, magic in _COMPRESSIONS.items())])
_SIGNATURE = regex(_SIGNATURES.encode(), re.DOTALL)
_AFTER_TEXT = regex(rf"[^\0]*?\n(?={_SIGNATURES})".encode(), re.DOTALL)
_AS_TEXT = regex(rf"(?:[^\0]*?\n)??(?:{_TAR_OR_ZIP}|\x1f.\x08|BZh\d1AY&SY|.7zXZ\0)", re.DOTALL)

Report = Callable[[str], None]


class Member(NamedTuple):
    name: str
    open: Callable[[], IO[bytes] | None]
    """Returns None for a link. Raises if the member cannot be read."""


def format_of(head: bytes) -> str | None:
    """The format: `tar`, `zip` or a compression. None for anything else."""
    found = _SIGNATURE.match(head)
    return found.lastgroup if found else None


def text_before(head: bytes) -> int:
    """The length of the lines of text that precede an archive; 0 if there are none, or no archive."""
    found = b"\0" in head and not format_of(head) and _AFTER_TEXT.match(head)
    return found.end() if found else 0


def was_saved_as_text(head: bytes) -> bool:
    """Whether this was an archive until it was decoded and encoded again, which loses bytes."""
    encoding = "utf-16" if head.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"
    return b"\0" in head and bool(_AS_TEXT.match(head.decode(encoding, errors="replace")))


def decompressed(compression: str, packed: ChunkStream, report: Report) -> Iterator[bytes]:
    """The content of every compressed stream in turn, in chunks."""
    import bz2
    import lzma

    # The modules' own readers stop at text between two streams, bz2 and lzma without a word.
    start: dict[str, Callable[[], Any]] = {
        "gzip": partial(zlib.decompressobj, 16 + zlib.MAX_WBITS),
        "bz2": bz2.BZ2Decompressor,
        "lzma": lzma.LZMADecompressor,
    }
    while packed.peek(1):
        stream = start[compression]()
        while not stream.eof:
            if not (piece := packed.peek(_BLOCK)):
                raise packed.error or EOFError
            yield stream.decompress(piece, limits.MIB)  # more than a block of gzip can hold
            while compression != "gzip" and not (stream.eof or stream.needs_input):
                yield stream.decompress(b"", limits.MIB)
            packed.read(len(piece) - len(stream.unused_data))
        _skip_to(re.compile(_COMPRESSIONS[compression].encode()), 0, packed, report)


def _skip_to(magic: re.Pattern[bytes], offset: int, data: ChunkStream, report: Report) -> bool:
    """Returns whether an end marker, a block of zeros, was skipped. `magic` lies `offset` after the place sought."""
    saw_end, found, start = False, None, data.tell()
    while not found and (ahead := data.peek(CHUNK_BYTES + _BLOCK)):
        found = magic.search(ahead, offset)
        skipped = data.read(found.start() - offset if found else CHUNK_BYTES)
        saw_end = saw_end or bytes(_BLOCK) in skipped
        if skipped.strip(b"\0"):
            report(MIXED)
        if data.tell() - start > limits.DOCUMENT_BYTES:
            raise UnreadableError(DAMAGED)
    return saw_end


def tar_members(data: ChunkStream, report: Report) -> Iterator[Member]:
    """The files and links of one tar, or of several in a row. After damage it goes on at the next header."""
    import tarfile

    class BoundedHeader(tarfile.TarInfo):
        """tarfile reads an extended header whole, whatever size it claims."""

        @classmethod
        def frombuf(cls, buf: bytes | bytearray, encoding: str, errors: str) -> "BoundedHeader":
            header = super().frombuf(buf, encoding, errors)
            if header.type in b"xgXLK" and header.size > limits.TAR_HEADER_BYTES:
                raise UnreadableError("the archive has an oversized header")
            return header

    while _reaches_header(data, report):
        try:
            archive = tarfile.TarFile(fileobj=data, tarinfo=BoundedHeader)  # reads the header that it stands at
            header = archive.next()
        except tarfile.ReadError:
            header = None
        if header is None or header.size < 0:
            report(DAMAGED)
        elif header.size > limits.MEMBER_BYTES:
            raise UnreadableError(f"{header.name} {TOO_LARGE}, so the archive was not read past it")
        elif header.isreg() and not header.issparse() and not _is_whole(data, header.size):
            report(DAMAGED)
            yield Member(header.name, partial(_refuse, "the archive is damaged or truncated in this file"))
        else:
            if header.isreg():
                yield Member(header.name, partial(archive.extractfile, header))
            elif header.issym() or header.islnk():
                yield Member(header.name, lambda: None)
            data.seek(archive.offset)


def _reaches_header(data: ChunkStream, report: Report) -> bool:
    """Whether there is another header, at which the stream then stands."""
    if format_of(data.peek(_BLOCK)) == "tar":
        return True
    if error := _corruption_ahead(data):
        raise error
    saw_end = _skip_to(_TAR_MAGIC, _TAR_MAGIC_AT, data, report)
    if data.peek(1):
        return True
    if data.error or not saw_end:
        raise data.error or EOFError
    return False


def _is_whole(data: ChunkStream, size: int) -> bool:
    """Whether the member ahead ends where its header says. tar has no checksum, but added bytes shift the padding."""
    if not 0 < size <= _CHECKED_BYTES:
        return True
    padding = -size % _BLOCK
    after = data.peek(1 + padding + _BLOCK, size - 1)
    following = after[1 + padding :]
    if not after or after[1 : 1 + padding].strip(b"\0"):
        return False
    if format_of(following) == "tar":
        return True
    is_last, precedes_text = not following.strip(b"\0"), padding > 0 and not following.startswith(b"\0")
    return (is_last or precedes_text) and not _corruption_ahead(data)


def _corruption_ahead(data: ChunkStream) -> Exception | None:
    """The error that decompression is about to meet, unless it is a cut. Bytes near it can look right and be wrong."""
    data.peek(1, _CHECKED_BYTES)
    return None if isinstance(data.error, EOFError) else data.error


def zip_members(packed: IO[bytes], report: Report) -> Iterator[Member]:
    """The files and links of a zip."""
    import zipfile

    with zipfile.ZipFile(packed) as archive:
        if min((each.header_offset for each in archive.infolist()), default=0) != 0:
            report(DAMAGED)  # zipfile passes over whatever precedes the last index's files, even another zip
        for each in archive.infolist():
            if stat.S_ISLNK(each.external_attr >> 16):
                yield Member(each.filename, lambda: None)
            elif each.file_size > limits.MEMBER_BYTES:
                yield Member(each.filename, partial(_refuse, TOO_LARGE))
            elif each.flag_bits & 1:
                yield Member(each.filename, partial(_refuse, "encrypted"))
            elif each.header_offset >= 0 and not each.is_dir():
                yield Member(each.filename, partial(archive.open, each))


def _refuse(reason: str) -> NoReturn:
    raise UnreadableError(reason)


def is_damage(error: BaseException) -> bool:
    """Whether a library raised this because of what the archive holds."""
    import lzma
    import tarfile
    import zipfile

    kinds = tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, NotImplementedError
    return isinstance(error, kinds) or (isinstance(error, OSError) and not error.strerror)

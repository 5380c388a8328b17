"""Members of a zip that `Learned.write` made. zipfile takes a tenth of a plain check to list a large provider's."""

import re
import struct
import zlib
from pathlib import Path

from tfcheck.model.regex import regex

# The offset of a member's header and its name end each entry of the directory, as these have no extra fields.
_ENTRY = regex(rb"PK\x01\x02.{38}(.{4})([a-z0-9_-]+)", re.DOTALL)
_HEADER = struct.Struct("<18xI4xHH")


class ShippedZip:
    def __init__(self, path: Path) -> None:
        self._content = path.read_bytes()
        directory = int.from_bytes(self._content[-6:-2], "little")
        self._offsets = {name.decode(): offset for offset, name in _ENTRY.findall(self._content, directory)}

    def namelist(self) -> list[str]:
        return list(self._offsets)

    def read(self, name: str) -> bytes:
        header = int.from_bytes(self._offsets[name], "little")
        size, name_size, extra_size = _HEADER.unpack_from(self._content, header)
        start = header + _HEADER.size + name_size + extra_size
        return zlib.decompress(self._content[start : start + size], -zlib.MAX_WBITS)

"""The little of Protocol Buffers that the plugin protocol needs, addressed by field number."""

VARINT, FIXED64, LENGTH_DELIMITED, FIXED32 = 0, 1, 2, 5


def encode(*fields: bytes | str) -> bytes:
    """A message whose length-delimited fields 1, 2, ... hold these values."""
    message = bytearray()
    for number, value in enumerate(fields, start=1):
        data = value.encode() if isinstance(value, str) else value
        message += _varint(number << 3 | LENGTH_DELIMITED) + _varint(len(data)) + data
    return bytes(message)


class Message:
    """A decoded message. Absent fields read as empty or zero."""

    def __init__(self, data: bytes) -> None:
        self._numbers: dict[int, int] = {}
        self._chunks: dict[int, list[bytes]] = {}
        offset = 0
        while offset < len(data):
            key, offset = _read_varint(data, offset)
            field, wire_type = key >> 3, key & 7
            if wire_type == VARINT:
                self._numbers[field], offset = _read_varint(data, offset)
            elif wire_type == LENGTH_DELIMITED:
                size, offset = _read_varint(data, offset)
                self._chunks.setdefault(field, []).append(data[offset : offset + size])
                offset += size
            elif wire_type in (FIXED32, FIXED64):
                offset += 4 if wire_type == FIXED32 else 8
            else:
                raise ValueError(f"unsupported wire type {wire_type}")
        if offset > len(data):
            raise ValueError("truncated message")

    def number(self, field: int) -> int:
        return self._numbers.get(field, 0)

    def raw(self, field: int) -> bytes:
        return self._chunks.get(field, [b""])[-1]

    def text(self, field: int) -> str:
        return self.raw(field).decode(errors="replace")

    def child(self, field: int) -> "Message":
        return Message(self.raw(field))

    def children(self, field: int) -> list["Message"]:
        return [Message(chunk) for chunk in self._chunks.get(field, [])]


def _varint(number: int) -> bytes:
    data = bytearray()
    while number > 0x7F:
        data.append(number & 0x7F | 0x80)
        number >>= 7
    data.append(number)
    return bytes(data)


def _read_varint(data: bytes, offset: int) -> tuple[int, int]:
    number = shift = 0
    while offset < len(data):
        byte = data[offset]
        offset += 1
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            return number, offset
        shift += 7
    raise ValueError("truncated message")

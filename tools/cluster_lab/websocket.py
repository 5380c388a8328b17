"""The server's side of a WebSocket, as far as `kubectl exec` needs it."""

import base64
import hashlib
import ssl
import struct
from contextlib import suppress

_BINARY, _CLOSE, _PING, _PONG = 2, 8, 9, 10
_FINAL, _CONTROL = 0x80, 8


def accept_key(key: str) -> str:
    return base64.b64encode(hashlib.sha1(f"{key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11".encode()).digest()).decode()


class WebSocket:
    def __init__(self, connection: ssl.SSLSocket) -> None:
        self.connection = connection
        self._fragments: list[bytes] = []

    def send(self, data: bytes, opcode: int = _BINARY) -> None:
        """At most 64 KiB."""
        size = bytes([len(data)]) if len(data) < 126 else struct.pack("!BH", 126, len(data))
        self.connection.sendall(bytes([_FINAL | opcode]) + size + data)

    def receive(self) -> bytes:
        """Read one frame. Returns the message it completes, if any; raises EOFError once the client has gone."""
        first, second = self._take(2)
        size = second & 127
        if size > 125:
            size = int.from_bytes(self._take(2 if size == 126 else 8))
        mask = (self._take(4) * (size // 4 + 1))[:size]
        data = (int.from_bytes(self._take(size)) ^ int.from_bytes(mask)).to_bytes(size)
        if first & 15 == _CLOSE:
            raise EOFError
        if first & 15 == _PING:
            self.send(data, _PONG)
        if first & _CONTROL:
            return b""
        self._fragments.append(data)
        if not first & _FINAL:
            return b""
        message, self._fragments = b"".join(self._fragments), []
        return message

    def close(self) -> None:
        """Wait for the client's answer, or a TCP reset could swallow the last output."""
        self.send(struct.pack("!H", 1000), _CLOSE)
        self.connection.settimeout(5)
        with suppress(EOFError, OSError):
            while True:
                self.receive()

    def _take(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (part := self.connection.recv(size - len(data))):
                raise EOFError
            data += part
        return data

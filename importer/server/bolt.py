"""Just enough of the Bolt protocol to see that a database answers. The driver belongs to the store."""

import socket
from collections.abc import Iterable
from io import BufferedIOBase

from importer.server.home import HOST, USERNAME

_HANDSHAKE = bytes.fromhex("6060b017 00000405") + bytes(12)  # Bolt 5.4, which every release speaks.
_HELLO, _LOGON, _RUN, _PULL, _RECORD, _SUCCESS = 0x01, 0x6A, 0x10, 0x3F, 0x71, 0x70


class LoginRefused(Exception):
    """The server is up, and does not know the password."""


def answers(port: int, password: str, queries: Iterable[str] = ("RETURN 1",)) -> bool:
    requests = [
        _message(_HELLO, {"user_agent": "importer", "bolt_agent": {"product": "importer"}}),
        _message(_LOGON, {"scheme": "basic", "principal": USERNAME, "credentials": password}),
    ]
    for query in queries:
        requests += [_message(_RUN, query, {}, {}), _message(_PULL, {"n": -1})]
    try:
        with socket.create_connection((HOST, port), timeout=30) as link, link.makefile("rb") as replies:
            link.sendall(_HANDSHAKE)
            if replies.read(4) != _HANDSHAKE[4:8]:
                return False
            for request in requests:
                link.sendall(request)
                summary = _summary(replies)
                if b"Neo.ClientError.Security.Unauthorized" in summary:
                    raise LoginRefused
                if summary[1] != _SUCCESS:
                    return False
    except OSError:
        return False
    return True


def _message(tag: int, *fields: object) -> bytes:
    body = bytes([0xB0 + len(fields), tag]) + b"".join(map(_pack, fields))
    return len(body).to_bytes(2) + body + bytes(2)


def _pack(value: object) -> bytes:
    if isinstance(value, dict):
        return bytes([0xA0 + len(value)]) + b"".join(_pack(key) + _pack(item) for key, item in value.items())
    if isinstance(value, int):
        return value.to_bytes(signed=True)
    text = str(value).encode()
    return b"\xd1" + len(text).to_bytes(2) + text


def _summary(replies: BufferedIOBase) -> bytes:
    """The next message that is neither a row nor a keep-alive."""
    message = b""
    while len(header := replies.read(2)) == 2:
        if size := int.from_bytes(header):
            message += replies.read(size)
        elif len(message) > 1 and message[1] != _RECORD:
            return message
        else:
            message = b""
    raise ConnectionResetError

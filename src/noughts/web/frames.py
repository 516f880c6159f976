"""WebSocket frames, as in section 5 of RFC 6455, with no extensions and no I/O.

aiohttp hands over a message only by waking a task, and its parser alone is not public.
"""

import struct

from aiohttp import WSCloseCode

MAX_MESSAGE_BYTES = 4096
MAX_FRAGMENTS = 256
"""Rates are counted in messages, so reading one must not cost far more than answering it."""

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

_FINAL = _MASKED = 0x80
_LONGEST_SHORT = 125
_CLOSE_CODES = (range(1000, 1004), range(1007, 1015), range(3000, 5000))

_number = int.from_bytes

Message = tuple[int, bytes]
"""An opcode, and the whole payload."""


class BrokenStreamError(Exception):
    """Nothing more can be read, and the socket must close with this code and reason."""

    def __init__(self, reason: str, code: int = WSCloseCode.PROTOCOL_ERROR) -> None:
        self.code, self.reason = code, reason


def build(opcode: int, payload: bytes) -> bytes:
    length = len(payload)
    if length <= _LONGEST_SHORT:
        return b"%c%c%b" % (_FINAL | opcode, length, payload)
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | opcode, 126, length) + payload
    return struct.pack("!BBQ", _FINAL | opcode, 127, length) + payload


def text_of(payload: bytes) -> str:
    try:
        return payload.decode()
    except UnicodeError:
        raise BrokenStreamError("The text is not valid UTF-8.", WSCloseCode.INVALID_TEXT) from None


def check_close(payload: bytes) -> None:
    """A close frame holds nothing, or a code that may be sent and then a reason."""
    code = _number(payload[:2])
    if payload and not any(code in allowed for allowed in _CLOSE_CODES):
        raise BrokenStreamError("That is not a close code.")
    text_of(payload[2:])


class Reader:
    """Takes bytes as they come, and gives back one message each time that it is asked."""

    __slots__ = ("_at", "_data", "_fragments", "_gathered", "_opcode")

    def __init__(self) -> None:
        self._data, self._at = b"", 0
        self._opcode, self._gathered, self._fragments = TEXT, b"", 0
        """Of a message that has begun, and whose last fragment is yet to be read."""

    def feed(self, data: bytes) -> int:
        """Returns how many bytes are now waiting to be read."""
        self._data, self._at = self._data[self._at :] + data, 0
        return len(self._data)

    def next(self) -> Message | None:
        """None until all of the next message has come."""
        while self._data and (frame := self._take_frame()):
            first, payload = frame
            opcode = first & ~_FINAL
            if opcode >= CLOSE or (first & _FINAL and not self._fragments):
                return opcode, payload
            if opcode != CONTINUATION:
                self._opcode = opcode
            self._gathered += payload
            self._fragments += 1
            if first & _FINAL:
                whole, self._gathered, self._fragments = self._gathered, b"", 0
                return self._opcode, whole
        return None

    def _take_frame(self) -> tuple[int, bytes] | None:
        """Its first byte and its payload."""
        data, at, come = self._data, self._at + 2, len(self._data)
        if come < at:
            return None
        first, second = data[at - 2], data[at - 1]
        length = second & ~_MASKED
        if length > _LONGEST_SHORT:
            width = 2 if length == 126 else 8
            length, at = _number(data[at : at + width]), at + width
            if come < at:
                return None
        self._check(first, length)  # Before the payload, so that no more than the bound is held.

        # A mask protects proxies from a web page, and not us, so a program may go without.
        start = at + 4 if second & _MASKED else at
        end = start + length
        if come < end:
            return None
        self._data, self._at = (data, end) if end < come else (b"", 0)
        mask = (data[at:start] * (length // 4 + 1))[:length]
        return first, (_number(data[start:end]) ^ _number(mask)).to_bytes(length)

    def _check(self, first: int, length: int) -> None:
        opcode = first & ~_FINAL  # With the reserved bits, which must be zero.
        if opcode <= BINARY:
            if (opcode == CONTINUATION) != (self._fragments > 0):
                raise BrokenStreamError("The fragments of a message are out of order.")
            if len(self._gathered) + length > MAX_MESSAGE_BYTES or self._fragments >= MAX_FRAGMENTS:
                reason = f"A message may hold {MAX_MESSAGE_BYTES} bytes, in {MAX_FRAGMENTS} frames."
                raise BrokenStreamError(reason, WSCloseCode.MESSAGE_TOO_BIG)
        elif opcode not in (CLOSE, PING, PONG):
            raise BrokenStreamError("The frame has an unknown opcode, or a reserved bit set.")
        elif length > _LONGEST_SHORT or not first & _FINAL:
            raise BrokenStreamError(f"A control frame is whole, in {_LONGEST_SHORT} bytes at most.")

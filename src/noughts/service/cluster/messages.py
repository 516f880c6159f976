"""What one node tells another. A notice only saves time: without it, the database says the same."""

import msgspec
from msgspec import Struct

from noughts.game.events import Decision


class Changed(Struct, tag=True):
    version: int
    decision: Decision


class Reacted(Struct, tag=True):
    """The exception, since a reaction is never stored."""

    token: str
    seat: int
    emoji: str


Notice = Changed | Reacted

_DECODER = msgspec.json.Decoder(Notice)


def encode(notice: Notice) -> str:
    return msgspec.json.encode(notice).decode()


def decode(message: str) -> Notice | None:
    """None for what we cannot read, which a newer release may send during an upgrade."""
    try:
        notice: Notice = _DECODER.decode(message)
    except msgspec.DecodeError:
        return None
    return notice

"""Messages between nodes. They only save time: if one is lost, the database says the same."""

import msgspec
from msgspec import Struct

from noughts.game.events import Decision


class Changed(Struct, tag=True):
    """A decision has been committed as this version of its game."""

    version: int
    decision: Decision


class Reacted(Struct, tag=True):
    """A player has reacted. Reactions are never stored, so a lost one stays lost."""

    token: str
    seat: int
    emoji: str


NodeMessage = Changed | Reacted

_DECODER = msgspec.json.Decoder(NodeMessage)


def encode(message: NodeMessage) -> str:
    return msgspec.json.encode(message).decode()


def decode(text: str) -> NodeMessage | None:
    """The message, or None if we cannot read it, as when a newer release sent it."""
    try:
        message: NodeMessage = _DECODER.decode(text)
    except msgspec.DecodeError:
        return None
    return message

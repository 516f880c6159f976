"""Messages between nodes. Any may be lost, so none is the only record of a change."""

import msgspec
from msgspec import Raw, Struct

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


class Request(Struct, tag=True):
    """A request for the node that gets it. If it or its reply is lost, the sender times out."""

    id: int
    sender: str
    body: Raw


class Reply(Struct, tag=True):
    """The answer to the request with this id: a body, or the name of a `Refusal`."""

    id: int
    body: Raw = Raw(b"null")
    refusal: str | None = None


NodeMessage = Changed | Reacted | Request | Reply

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

"""What a client may send. Past `parse`, nothing else needs to doubt a field's type."""

from typing import TypeVar

import msgspec
from msgspec import Struct

from noughts.refusals import Refusal, Refused

T = TypeVar("T")


class Host(Struct, tag="host", rename="camel"):
    game_id: str


class Join(Struct, tag="join"):
    token: str
    key: str | None = None
    second: bool = False


class Resume(Struct, tag="resume"):
    token: str


class Move(Struct, tag="move"):
    cell: int
    revision: int | None = None


class NewRound(Struct, tag="new-round"):
    pass


class Leave(Struct, tag="leave"):
    pass


class Sync(Struct, tag="sync"):
    pass


class Ping(Struct, tag="ping"):
    pass


Message = Host | Join | Resume | Move | NewRound | Leave | Sync | Ping

_MESSAGES = msgspec.json.Decoder(Message)


def parse(frame: str) -> Message:
    message: Message = _decode(_MESSAGES, frame, Refusal.BAD_MESSAGE)
    return message


def parse_body(body: bytes, shape: type[T]) -> T:
    """An HTTP request's body, where none at all stands for `{}`."""
    return _decode(msgspec.json.Decoder(shape), body.strip() or b"{}", Refusal.BAD_REQUEST)


def _decode(decoder: msgspec.json.Decoder[T], data: str | bytes, code: Refusal) -> T:
    try:
        return decoder.decode(data)
    except msgspec.DecodeError as error:
        raise Refused(code, str(error)) from None
    except UnicodeError:
        raise Refused(code, "The text is not valid UTF-8.") from None
    except RecursionError:
        raise Refused(code, "The JSON is nested too deeply.") from None

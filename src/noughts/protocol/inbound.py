"""What a client may send. Past `parse`, nothing else needs to doubt a field's type."""

import re
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from noughts.game.settings import BoardChoice, Settings
from noughts.refusals import Refusal, Refused

T = TypeVar("T")

Emoji = Literal["👍", "👏", "😂", "😮", "😅", "🤔"]

_FIELD = re.compile(r"at `\$\.([\w.]+)`$|field `([^`]+)`$")


class Host(Struct, tag="host", rename="camel"):
    game_id: str


class Destination(Struct):
    token: str | None = None
    room: str | None = None

    def __post_init__(self) -> None:
        if (self.token is None) == (self.room is None):
            raise ValueError("Give either `token` or `room`")


class Join(Destination, tag="join"):
    key: str | None = None
    second: bool = False
    settings: Settings | None = None
    """For a room, if this makes it."""


class Resume(Destination, tag="resume"):
    pass


class Watch(Struct, tag="watch"):
    token: str


class Seek(BoardChoice, frozen=True, tag="seek"):
    pass


class CancelSeek(Struct, tag="cancel-seek"):
    pass


class Move(Struct, tag="move"):
    cell: int
    revision: int | None = None


class NewRound(Struct, tag="new-round"):
    pass


class Hint(Struct, tag="hint"):
    pass


class Undo(Struct, tag="undo"):
    pass


class Resign(Struct, tag="resign"):
    pass


class React(Struct, tag="react"):
    emoji: Emoji


class Leave(Struct, tag="leave"):
    pass


class Sync(Struct, tag="sync"):
    pass


class Ping(Struct, tag="ping"):
    pass


Message = (
    Host
    | Join
    | Resume
    | Watch
    | Seek
    | CancelSeek
    | Move
    | NewRound
    | Hint
    | Undo
    | Resign
    | React
    | Leave
    | Sync
    | Ping
)

_MESSAGES = msgspec.json.Decoder(Message)


def parse(text: str) -> Message:
    """A message from a socket."""
    message: Message = _decode(_MESSAGES, text, Refusal.MESSAGE_INVALID, Refusal.MESSAGE_TOO_DEEP)
    return message


def parse_body(body: bytes, shape: type[T]) -> T:
    """An HTTP request's body, where none at all stands for `{}`."""
    decoder, body = msgspec.json.Decoder(shape), body.strip() or b"{}"
    try:
        return _decode(decoder, body, Refusal.REQUEST_INVALID, Refusal.REQUEST_TOO_DEEP)
    except UnicodeError:
        raise Refused(Refusal.REQUEST_NOT_UTF8) from None


def parse_query(query: dict[str, str], shape: type[T]) -> T:
    """An HTTP request's query string."""
    try:
        "".join(query.values()).encode()  # aiohttp's Python parser lets stray bytes through.
        return msgspec.convert(query, shape, strict=False)
    except UnicodeError:
        raise Refused(Refusal.REQUEST_NOT_UTF8) from None
    except msgspec.ValidationError as error:
        raise _refused(Refusal.REQUEST_INVALID, error) from None


def _decode(
    decoder: msgspec.json.Decoder[T], data: str | bytes, invalid: Refusal, too_deep: Refusal
) -> T:
    try:
        return decoder.decode(data)
    except msgspec.DecodeError as error:
        raise _refused(invalid, error) from None
    except RecursionError:
        raise Refused(too_deep) from None


def _refused(refusal: Refusal, error: msgspec.DecodeError) -> Refused:
    """A refusal that quotes the parser's error, and names the field at fault if that does."""
    named = _FIELD.search(str(error))
    return Refused(refusal, named and (named[1] or named[2]), detail=str(error))

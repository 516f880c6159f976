"""The messages that a client may send, and the parsing of messages, bodies and queries.

What has been parsed has the declared types, so no later code checks them. A struct's name and
docstring are published in the schema, and a released name is never changed.
"""

import re
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from noughts.game.settings import BoardChoice, Settings
from noughts.refusals import Refusal, Refused

T = TypeVar("T")

Emoji = Literal["👍", "👏", "😂", "😮", "😅", "🤔"]

MAX_QUOTED = 200
"""How much of the parser's error a refusal repeats. It may quote all that was sent."""

_FIELD = re.compile(r"at `\$\.([\w.]+)`$|field `([^`]+)`$")


class Host(Struct, tag="host", rename="camel"):
    """Sit in the creator's seat. `gameId` is the `id` that came with making the game.

    `bot` is as in `join`.
    """

    game_id: str
    bot: bool = False


class Destination(Struct):
    """A game, named either by its token or by its room."""

    token: str | None = None
    room: str | None = None

    def __post_init__(self) -> None:
        if (self.token is None) == (self.room is None):
            raise ValueError("Give either `token` or `room`")


class Join(Destination, tag="join"):
    """Return to your seat in a game, or else take the free one. Give `token` or `room`.

    `key` returns to that key's seat from any device. `second` takes the free seat although you hold
    the other. A room takes an account, and is made on first use with `settings`. `bot` says that
    a program plays this seat, which is then labelled for good.
    """

    key: str | None = None
    second: bool = False
    settings: Settings | None = None
    bot: bool = False


class Resume(Destination, tag="resume"):
    """Return to a seat that you hold, and never take a new one. Give `token` or `room`."""


class Watch(Struct, tag="watch"):
    """Follow a game as a spectator."""

    token: str


class Seek(BoardChoice, frozen=True, tag="seek"):
    """Enter the quick-match queue for this board. A `bot` is paired only with another."""

    bot: bool = False


class CancelSeek(Struct, tag="cancel-seek"):
    """Leave the quick-match queue."""


class Move(Struct, tag="move"):
    """Play a cell, counted row by row from 0.

    Give the `revision` that you last saw, and a late or repeated move cannot land on a later turn.
    """

    cell: int
    revision: int | None = None


class NewRound(Struct, tag="new-round"):
    """Ask for the next round. With `offer`, or in a rated game, it waits until both have asked."""

    offer: bool = False


class Hint(Struct, tag="hint"):
    """Ask for Master's move, on your turn against the CPU."""


class Undo(Struct, tag="undo"):
    """Go back to your last turn, against the CPU."""


class Resign(Struct, tag="resign"):
    """Give up the round."""


class OfferDraw(Struct, tag="offer-draw"):
    """Offer a draw, or agree to your opponent's offer."""


class DeclineDraw(Struct, tag="decline-draw"):
    """Decline your opponent's offer of a draw. A move declines it too."""


class KeepWaiting(Struct, tag="keep-waiting"):
    """Give your absent opponent five minutes from now to come back."""


class Visibility(Struct, tag="visibility"):
    """Say whether your page is hidden. Push goes only to a player with no visible page."""

    hidden: bool


class React(Struct, tag="react"):
    """Show an emoji to everybody in the game."""

    emoji: Emoji


class Leave(Struct, tag="leave"):
    """Walk away and keep the seat. Before anyone has joined, this cancels the invite."""


class Sync(Struct, tag="sync"):
    """Ask for `state`."""


class Ping(Struct, tag="ping"):
    """Ask for `pong`."""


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
    | OfferDraw
    | DeclineDraw
    | KeepWaiting
    | Visibility
    | React
    | Leave
    | Sync
    | Ping
)

_MESSAGES = msgspec.json.Decoder(Message)


def parse(text: str) -> Message:
    """Parse a message from a socket."""
    message: Message = _decode(_MESSAGES, text, Refusal.MESSAGE_INVALID, Refusal.MESSAGE_TOO_DEEP)
    return message


def parse_body(body: bytes, shape: type[T]) -> T:
    """Parse a request's body, where none at all stands for `{}`."""
    decoder, body = msgspec.json.Decoder(shape), body.strip() or b"{}"
    try:
        return _decode(decoder, body, Refusal.REQUEST_INVALID, Refusal.REQUEST_TOO_DEEP)
    except UnicodeError:
        raise Refused(Refusal.REQUEST_NOT_UTF8) from None


def parse_query(query: dict[str, str], shape: type[T]) -> T:
    """Parse a request's query string."""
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
    detail = str(error)
    if len(detail) > MAX_QUOTED:  # Its end says where the fault is.
        detail = f"{detail[: MAX_QUOTED // 2]}…{detail[-MAX_QUOTED // 2 :]}"
    named = _FIELD.search(detail)
    return Refused(refusal, named and (named[1] or named[2]), detail=detail)

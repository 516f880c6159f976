"""The messages that the server sends on a socket. Durations are in seconds.

A struct's name and docstring are published in the schema, and a released name is never changed.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from noughts.cpu.search import Level
from noughts.game.settings import Settings
from noughts.game.state import MatchEndReason, Status
from noughts.protocol.accounts import Identity
from noughts.refusals import Code, Refusal
from noughts.rules import Extras, Mark, Winner
from noughts.rules.position import Reason

encode = msgspec.json.Encoder().encode


class Player(Struct, omit_defaults=True):
    """Whoever holds a seat.

    `grace` is the time that they have left to come back, or null. On their turn it is never more
    than their clock shows. `bot` is there only if it is true.
    """

    name: str | None
    account: bool
    cpu: Level | None
    online: bool
    left: bool
    grace: float | None
    bot: bool = False


class Clocks(Struct):
    """The time that each player has left, and whose is running."""

    X: float
    O: float  # noqa: E741
    running: Mark | None


class MatchState(Struct, rename="camel"):
    """How a tournament's match stands. `pace` is each player's average time for a move."""

    tournament: str
    best_of: int
    needs_winner: bool
    pace: dict[Mark, float | None]
    next_round_in: float | None
    over: bool
    winner: Mark | None
    reason: MatchEndReason | None


class Snapshot(Struct, rename="camel"):
    """The whole of a game, as one player or spectator sees it.

    `absentee` is the mark that ended this round by staying away past the grace, or null.
    `mayOfferDraw` says whether `offer-draw` would be taken from you. `challenged` is who alone may
    take the free seat, or null. `moveCount` includes the moves that a round began with.
    """

    token: str
    you: Mark | None
    board: list[Mark | None]
    rows: int
    columns: int
    turn: Mark
    status: Status
    round: int
    revision: int
    move_count: int
    last_move: int | None
    result: Winner | None
    reason: Reason | None
    line: tuple[int, ...] | None
    legal: list[int] | None
    extras: Extras | None
    players: dict[Mark, Player | None]
    score: dict[Winner, int]
    settings: Settings
    room: str | None
    quick: bool
    rated: bool
    match: MatchState | None
    clock: Clocks | None
    spectators: int
    offer: Mark | None
    draw_offer: Mark | None
    may_offer_draw: bool
    challenged: Identity | None
    absentee: Mark | None
    round_id: str | None


class Joined(Snapshot, tag="joined"):
    """The answer to `host`, `join` and `resume`: a snapshot, and the key to your seat."""

    key: str


class Start(Snapshot, tag="start"):
    """A snapshot, sent once, when both players are first online together."""


class State(Snapshot, tag="state"):
    """A snapshot: the answer to `sync` and `watch`, or sent in case you have missed something."""


class NewRound(Snapshot, tag="new-round"):
    """A snapshot of a new round."""


class OpponentJoined(Struct, tag="opponent-joined"):
    """The second seat has been taken."""

    you: Mark


class Move(Struct, tag="move", omit_defaults=True):
    """A mark has been placed. `legal` is the playable cells, or null if every empty one is.

    `graces` is as in `presence`.
    """

    cell: int
    mark: Mark
    turn: Mark
    revision: int
    legal: list[int] | None
    extras: Extras | None = None
    clock: Clocks | None = None
    graces: dict[Mark, float] | None = None


class End(Struct, tag="end", rename="camel", omit_defaults=True):
    """The round has ended. `roundId` is for the `/api/rounds` routes."""

    winner: Winner
    line: tuple[int, ...] | None
    reason: Reason
    score: dict[Winner, int]
    round_id: str | None
    clock: Clocks | None = None
    absentee: Mark | None = None


class Match(MatchState, tag="match"):
    """How a tournament's match stands, sent after each round and when the match is over."""


class Hint(Struct, tag="hint"):
    """The answer to `hint`: a good cell at this revision."""

    cell: int
    revision: int


class Offer(Struct, tag="offer"):
    """The player with this mark has asked for another round, which `new-round` accepts."""

    mark: Mark


class DrawOffer(Struct, tag="draw-offer"):
    """The player with this mark has offered a draw. With null, the offer has been declined."""

    mark: Mark | None


class Spectators(Struct, tag="spectators"):
    """The number of spectators has changed."""

    count: int


class Reaction(Struct, tag="reaction"):
    """A player has sent an emoji."""

    mark: Mark
    emoji: str


class Seeking(Struct, tag="seeking"):
    """The answer to `seek`: you are in the queue."""


class SeekCancelled(Struct, tag="seek-cancelled"):
    """You have left the queue, by `cancel-seek` or by seeking on another socket."""


class Matched(Struct, tag="matched"):
    """Quick match has made your game. Send `join` with this token and key within 15 s."""

    token: str
    key: str


class Presence(Struct, tag="presence", omit_defaults=True):
    """A seat has gone offline or come back. `grace` is its time left to return, or null.

    That can change the other seat's too, so `graces` has every such time that is running.
    """

    mark: Mark
    online: bool
    grace: float | None
    graces: dict[Mark, float] | None = None


class OpponentLeft(Struct, tag="opponent-left", omit_defaults=True):
    """Your opponent has sent `leave`, or has been away for too long and is the `absentee`."""

    absentee: Mark | None = None


Cause = Annotated[str, Meta(extra_json_schema={"enum": [refusal.cause for refusal in Refusal]})]


class ErrorBody(Struct, omit_defaults=True):
    """A refusal. `cause` names the sentence in `message`, and `values` are what fills it."""

    code: Code
    message: str
    cause: Cause
    values: dict[str, str | int]
    field: str | None = None


class Error(ErrorBody, tag="error"):
    """A refusal on the socket. Nothing changed, and the socket stays open."""


class Pong(Struct, tag="pong"):
    """The answer to `ping`."""


Message = (
    Joined
    | Start
    | State
    | NewRound
    | OpponentJoined
    | Move
    | End
    | Match
    | Hint
    | Offer
    | DrawOffer
    | Spectators
    | Reaction
    | Seeking
    | SeekCancelled
    | Matched
    | Presence
    | OpponentLeft
    | Error
    | Pong
)
"""Every message, from which the published schema is made."""

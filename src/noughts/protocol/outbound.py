"""What the server sends on a socket. Durations are in seconds."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from noughts.cpu.search import Level
from noughts.game.settings import Settings
from noughts.game.state import MatchEndReason, Status
from noughts.refusals import Code, Refusal
from noughts.rules import Extras, Mark, Winner
from noughts.rules.position import Reason

encode = msgspec.json.Encoder().encode


class Player(Struct):
    name: str | None
    account: bool
    cpu: Level | None
    online: bool
    left: bool
    grace: float | None


class Clocks(Struct):
    X: float
    O: float  # noqa: E741
    running: Mark | None


class MatchState(Struct, rename="camel"):
    tournament: str
    best_of: int
    needs_winner: bool
    pace: dict[Mark, float | None]
    next_round_in: float | None
    over: bool
    winner: Mark | None
    reason: MatchEndReason | None


class Snapshot(Struct, rename="camel"):
    token: str
    you: Mark | None
    board: list[str | None]
    rows: int
    columns: int
    turn: Mark
    status: Status
    round: int
    revision: int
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
    round_id: str | None


class Joined(Snapshot, tag="joined"):
    key: str


class Start(Snapshot, tag="start"):
    pass


class State(Snapshot, tag="state"):
    pass


class NewRound(Snapshot, tag="new-round"):
    pass


class OpponentJoined(Struct, tag="opponent-joined"):
    you: Mark


class Move(Struct, tag="move", omit_defaults=True):
    cell: int
    mark: Mark
    turn: Mark
    revision: int
    legal: list[int] | None
    extras: Extras | None = None
    clock: Clocks | None = None


class End(Struct, tag="end", rename="camel", omit_defaults=True):
    winner: Winner
    line: tuple[int, ...] | None
    reason: Reason
    score: dict[Winner, int]
    round_id: str | None
    clock: Clocks | None = None


class Match(MatchState, tag="match"):
    pass


class Hint(Struct, tag="hint"):
    cell: int
    revision: int


class Offer(Struct, tag="offer"):
    mark: Mark


class Spectators(Struct, tag="spectators"):
    count: int


class Reaction(Struct, tag="reaction"):
    mark: Mark
    emoji: str


class Seeking(Struct, tag="seeking"):
    pass


class SeekCancelled(Struct, tag="seek-cancelled"):
    pass


class Matched(Struct, tag="matched"):
    token: str
    key: str


class Presence(Struct, tag="presence"):
    mark: Mark
    online: bool
    grace: float | None


class OpponentLeft(Struct, tag="opponent-left"):
    pass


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
    pass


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
"""What the published schema is made from."""

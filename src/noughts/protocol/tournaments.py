"""A tournament as the routes give it. No key is among these fields."""

from typing import Literal

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import MatchEndReason, Status
from noughts.rules import Extras
from noughts.tournament.state import Format

Situation = Literal["waiting", "match", "bye", "between", "out", "removed", "finished"]


class StandingRow(Struct):
    id: int
    name: str
    rank: int
    points: int
    won: int
    drawn: int
    lost: int
    out: bool
    removed: bool


class Live(Struct, rename="camel"):
    board: list[str | None]
    rows: int
    columns: int
    last_move: int | None
    line: tuple[int, ...] | None
    extras: Extras | None
    x: int
    online: list[bool]
    countdown: float | None


class Match(Struct):
    id: int
    stage: int
    players: list[str]
    entrants: list[int]
    token: str | None
    status: Status
    score: tuple[int, int]
    winner: int | None
    reason: MatchEndReason | None
    live: Live | None


class Slot(Struct):
    players: list[str | None]
    winner: int | None
    bye: bool
    match: int | None


class Summary(Struct, rename="camel"):
    code: str
    name: str
    format: Format
    best_of: int
    settings: Settings
    status: Status
    entrants: int
    capacity: int
    stage: int
    stages: int
    paused: bool
    stopped: bool
    next_stage_in: float | None
    countdown: float
    podium: list[StandingRow]


class Overview(Summary):
    standings: list[StandingRow]
    matches: list[Match]
    bracket: list[list[Slot]] | None


class Next(Struct):
    opponents: list[str]


class Watchable(Struct):
    token: str
    players: list[str]


class Place(Summary):
    you: StandingRow
    state: Situation
    match: Match | None
    next: Next | None
    in_play: int
    watch: list[Watchable]

"""What is past, as the API gives it: rounds, replays, profiles and the leaderboard."""

from msgspec import Struct

from noughts.cpu.search import Level
from noughts.game.settings import Settings
from noughts.rules import Extras, Mark, Winner


class Side(Struct):
    name: str | None
    account: bool
    cpu: Level | None
    rating: int | None
    """After the round, if it was rated."""
    change: int | None


class Round(Struct, rename="camel"):
    id: str
    ended_at: float
    settings: Settings
    you: Mark | None
    players: dict[Mark, Side]
    winner: Winner
    reason: str
    line: tuple[int, ...] | None
    rows: int
    columns: int
    moves: list[int]
    board: list[str | None]


class Replay(Round):
    boards: list[str]
    """Before the first move and after each, a character a cell."""
    extras: list[Extras | None]


class RoundPage(Struct):
    rounds: list[Round]
    next: str | None


class Point(Struct):
    at: float
    rating: int


class VariantRating(Struct):
    variant: str
    rating: int
    deviation: int
    provisional: bool
    rounds: int
    history: list[Point]


class Profile(Struct, rename="camel"):
    name: str
    created_at: float
    wins: int
    draws: int
    losses: int
    ratings: list[VariantRating]


class Standing(Struct):
    name: str
    rating: int
    provisional: bool
    rounds: int

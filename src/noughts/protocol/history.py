"""The queries and replies of the routes for rounds, profiles and the leaderboard."""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.cpu.search import Level
from noughts.game.settings import Settings
from noughts.protocol.games import HeldSeat
from noughts.protocol.opponents import Block
from noughts.protocol.practice import ExportedProgress
from noughts.protocol.push import ExportedSubscription
from noughts.rules import Extras, Mark, Variant, Winner
from noughts.rules.position import Reason


class RoundPageQuery(Struct):
    """Which page of rounds to list."""

    before: Annotated[str | None, Meta(description="The `next` of the previous page.")] = None


class ProfileQuery(Struct):
    """Whose profile to get. It is a query since a name like `..` would not survive in a path."""

    name: Annotated[str, Meta(description="The account's name, in any letter case.")]


class LeaderboardQuery(Struct):
    """Which leaderboard to get."""

    variant: Variant = "classic"


class RoundPlayer(Struct, omit_defaults=True):
    """One player of a finished round.

    `rating` is theirs after it, and `change` is what it did to that. Both are null unless it was
    rated. `bot` is there only if it is true.
    """

    name: str | None
    account: bool
    cpu: Level | None
    rating: int | None
    change: int | None
    bot: bool = False


class Round(Struct, rename="camel"):
    """A finished round.

    `you` is null unless you played in it. `moves` are the cells played, X first, counted row by row
    from 0. `board` is the final position, and `line` the cells that decided it. `device` says that
    it was played on one device.
    """

    id: str
    ended_at: float
    settings: Settings
    device: bool
    you: Mark | None
    players: dict[Mark, RoundPlayer]
    winner: Winner
    reason: Reason
    line: tuple[int, ...] | None
    rows: int
    columns: int
    moves: list[int]
    board: list[Mark | None]


class Replay(Round):
    """A finished round, with the position before the first move and after each.

    Each of `boards` has a character for each cell: `X`, `O` or `.`. Each of `legal` is the playable
    cells, or null if every empty one is.
    """

    boards: list[str]
    extras: list[Extras | None]
    legal: list[list[int] | None]


class RoundPage(Struct):
    """Up to 20 rounds, newest first. `next` is the following page's `before`, or null."""

    rounds: list[Round]
    next: str | None


class RatingPoint(Struct):
    """A rating, and the time at which it stood."""

    at: float
    rating: int


class VariantRating(Struct):
    """An account's Glicko-2 rating in one variant. `history` has its last 100 changes."""

    variant: Variant
    rating: int
    deviation: int
    provisional: bool
    rounds: int
    history: list[RatingPoint]


class Profile(Struct, rename="camel", omit_defaults=True):
    """An account's results and ratings. `bot` is there only if it is true."""

    name: str
    created_at: float
    wins: int
    draws: int
    losses: int
    ratings: list[VariantRating]
    bot: bool = False


class LeaderboardRow(Struct):
    """One account on a leaderboard, with the number of its rated rounds."""

    name: str
    rating: int
    provisional: bool
    rounds: int


class Leaderboard(Struct):
    """The 50 best-rated accounts in a variant, best first. Bots are left out."""

    variant: Variant
    players: list[LeaderboardRow]


class Export(Struct):
    """All of a player's data. A guest's `profile` is null."""

    name: str | None
    account: bool
    profile: Profile | None
    games: list[HeldSeat]
    blocks: list[Block]
    subscriptions: list[ExportedSubscription]
    progress: ExportedProgress
    rounds: list[Round]

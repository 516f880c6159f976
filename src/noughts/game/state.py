"""A game at one moment.

These structs, and those they hold, are also the stored form of a game. A new field needs a
default; renaming or removing one needs a migration.
"""

from typing import Literal

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.rules import CLASSIC, Mark, Outcome, Position, Rules

Status = Literal["waiting", "playing", "ended"]


class Seat(Struct, frozen=True):
    key: str
    player: str | None
    nodes: frozenset[str] = frozenset()
    """The server processes on which this seat has a socket."""
    left: bool = False
    """Walked away or outstayed the grace, and has not come back."""
    wins: int = 0

    @property
    def online(self) -> bool:
        return bool(self.nodes)


class Game(Struct, frozen=True):
    token: str
    settings: Settings
    seats: tuple[Seat, ...]
    """The host's seat, then the other once it is taken. Elsewhere a seat is its index here."""
    position: Position
    created_at: float
    touched_at: float
    status: Status = "waiting"
    round: int = 1
    revision: int = 0
    result: Outcome | None = None
    """How this round ended. An ended round with no result was void."""
    draws: int = 0
    grace_until: float | None = None
    """Set while a round is in play with one seat online: when the other one forfeits."""
    closed: bool = False

    @property
    def rules(self) -> Rules:
        return CLASSIC

    @property
    def is_open_invite(self) -> bool:
        return len(self.seats) == 1

    @property
    def both_online(self) -> bool:
        return len(self.seats) == 2 and self.seats[0].online and self.seats[1].online

    def mark_of(self, seat: int) -> Mark:
        return "O" if seat else "X"

    def seat_of(self, mark: Mark) -> int:
        return 0 if mark == self.mark_of(0) else 1


def new_game(token: str, settings: Settings, host: Seat, now: float) -> Game:
    return Game(token, settings, (host,), CLASSIC.start, created_at=now, touched_at=now)

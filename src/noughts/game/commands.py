"""What may be asked of the referee. The server fills in who is asking; a client never does."""

from typing import Literal

from msgspec import Struct

from noughts.game.state import Person, Verdict


class Claim(Struct, frozen=True):
    """Why somebody should have a seat."""

    person: Person
    key: str | None = None
    """If given, only this key's seat will do."""
    wants: Literal["held", "held-or-free", "free"] = "held"


class ReportPresence(Struct, frozen=True):
    """A node's report of which seats have a socket on it, and how many spectators do."""

    node: str
    seats: frozenset[int]
    watchers: int = 0
    lost: frozenset[str] = frozenset()
    """Other nodes that have stopped, and their sockets with them."""


class Sit(Struct, frozen=True):
    claim: Claim
    new_key: str
    """The key of the free seat, should this take it. A second try offers the same one."""
    others: ReportPresence
    """The sockets on the asker's node, apart from the asker's own."""


class Move(Struct, frozen=True):
    seat: int
    cell: int
    revision: int | None = None


class NewRound(Struct, frozen=True):
    seat: int


class Undo(Struct, frozen=True):
    seat: int


class Resign(Struct, frozen=True):
    seat: int


class Leave(Struct, frozen=True):
    seat: int


class CallOff(Struct, frozen=True):
    """One of a quick match's players stopped seeking just as they were paired."""


class Overrule(Struct, frozen=True):
    """A tournament's organiser has settled this match."""

    verdict: Verdict


class Reassign(Struct, frozen=True):
    """A guest has chosen a name or signed in, or an entrant has been renamed."""

    player: str
    to: Person


class Erase(Struct, frozen=True):
    """A player is deleting their data, and has left any round in play."""

    player: str


class Tick(Struct, frozen=True):
    """Time has passed."""


Command = (
    ReportPresence
    | Sit
    | Move
    | NewRound
    | Undo
    | Resign
    | Leave
    | CallOff
    | Overrule
    | Reassign
    | Erase
    | Tick
)

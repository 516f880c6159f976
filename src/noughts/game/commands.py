"""What may be asked of the referee. The server fills in who is asking; a client never does."""

from typing import Literal

from msgspec import Struct


class Claim(Struct, frozen=True):
    """Why somebody should have a seat."""

    player: str | None
    key: str | None = None
    """If given, only this key's seat will do."""
    wants: Literal["held", "held-or-free", "free"] = "held"


class Attend(Struct, frozen=True):
    """A node's report of which seats have a socket on it."""

    node: str
    seats: frozenset[int]
    lost: frozenset[str] = frozenset()
    """Other nodes that have stopped, and their sockets with them."""


class Sit(Struct, frozen=True):
    claim: Claim
    new_key: str
    """The key of the free seat, should this take it."""
    others: Attend
    """The sockets on the asker's node, apart from the asker's own."""


class Move(Struct, frozen=True):
    seat: int
    cell: int
    revision: int | None = None


class NewRound(Struct, frozen=True):
    seat: int


class Leave(Struct, frozen=True):
    seat: int


class Tick(Struct, frozen=True):
    """Time has passed."""


Command = Attend | Sit | Move | NewRound | Leave | Tick

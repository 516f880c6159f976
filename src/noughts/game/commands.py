"""The commands that the referee takes. The server fills in who is asking; a client never does."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from noughts.game.state import Person, Verdict


class Claim(Struct, frozen=True):
    """Who is asking for a seat, and which seats they would accept."""

    person: Person
    key: str | None = None
    """If given, only the seat that has this as its own key will do."""
    wants: Literal["held", "held-or-free", "free"] = "held"


class ReportPresence(Struct, frozen=True):
    """A node's report of which seats have a socket on it, and how many spectators do."""

    node: str
    seats: frozenset[int]
    watchers: int = 0
    dead_nodes: frozenset[str] = frozenset()
    """Other nodes that have stopped, and their sockets with them."""
    hidden: frozenset[int] = frozenset()
    """Those of `seats` whose sockets here all belong to hidden pages."""

    def with_socket(self, seat: int, *, hidden: bool) -> "ReportPresence":
        """This report, with one more socket in a seat."""
        seats = self.seats | {seat}
        visible = (self.seats - self.hidden) | (set() if hidden else {seat})
        return replace(self, seats=seats, hidden=seats - visible)


class Sit(Struct, frozen=True):
    """Take a free seat, or return to one that the asker holds."""

    claim: Claim
    new_key: str
    """The key of the free seat, should this take it. A second try offers the same one."""
    others: ReportPresence
    """The sockets on the asker's node, apart from the asker's own."""
    hidden: bool = False
    """Whether the asker's page is hidden."""


class Move(Struct, frozen=True):
    """Place a mark. If `revision` is given, the game must still be at that revision."""

    seat: int
    cell: int
    revision: int | None = None


class NewRound(Struct, frozen=True):
    """Ask for another round. With `offer`, it waits until the other seat has asked too."""

    seat: int
    offer: bool = False


class Undo(Struct, frozen=True):
    """Take back the last turn against the CPU."""

    seat: int


class Resign(Struct, frozen=True):
    """Give up the round in play."""

    seat: int


class OfferDraw(Struct, frozen=True):
    """Offer a draw, or agree to the one that the other seat has offered."""

    seat: int


class DeclineDraw(Struct, frozen=True):
    """Decline the other seat's offer of a draw."""

    seat: int


class KeepWaiting(Struct, frozen=True):
    """Give an absent opponent longer to come back."""

    seat: int


class Leave(Struct, frozen=True):
    """Leave the game, giving up any round in play."""

    seat: int


class CallOff(Struct, frozen=True):
    """Close a quick match before it starts: one player stopped seeking as they were paired."""


class EndChallenge(Struct, frozen=True):
    """Close a challenge unless it has been accepted: it is declined, or its sender replaces it."""

    declined: bool


class CloseRoom(Struct, frozen=True):
    """Close a room in which this player has a seat, and so free its name."""

    player: str


class Overrule(Struct, frozen=True):
    """End a tournament's match with the organiser's verdict."""

    verdict: Verdict


class Reassign(Struct, frozen=True):
    """Replace the holder of a player's seats.

    A guest has signed in, or an entrant has been renamed.
    """

    player: str
    to: Person


class Rename(Struct, frozen=True):
    """Change the name under which a player is shown, and nothing else about them."""

    player: str
    name: str | None


class ReplaceKey(Struct, frozen=True):
    """Give a seat a new key, because its entrant has been given one."""

    seat: int
    key: str


class Erase(Struct, frozen=True):
    """Remove a player who is deleting their data. They have already left any round in play."""

    player: str


class Tick(Struct, frozen=True):
    """Enforce any deadline that has passed."""


Command = (
    ReportPresence
    | Sit
    | Move
    | NewRound
    | Undo
    | Resign
    | OfferDraw
    | DeclineDraw
    | KeepWaiting
    | Leave
    | CallOff
    | EndChallenge
    | CloseRoom
    | Overrule
    | Reassign
    | Rename
    | ReplaceKey
    | Erase
    | Tick
)

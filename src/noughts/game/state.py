"""A game's state at one moment: its seats, its round in play and its score.

These structs, and those they hold, are also the stored form of a game. A new field needs a
default. Renaming or removing one, or changing its default, needs a migration.
"""

import math
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.rules import Mark, Outcome, Position, Rules, rules_of

Status = Literal["waiting", "playing", "ended"]
MatchEndReason = Literal[
    "score", "pace", "lot", "no-show", "no-shows", "left", "awarded", "removed", "stopped"
]


class Person(Struct, frozen=True, omit_defaults=True):
    """An account, a guest or the CPU, as the holder of a seat."""

    id: str | None = None
    """None for a program that has no cookie."""
    name: str | None = None
    account: bool = False
    sign_in: str | None = None
    """The fingerprint of the sign-in by which an account is asking, or by which it took a seat."""
    inherits_keys: bool = False
    """That sign-in alone was given the keys to the account's seats that name no sign-in."""
    bot: bool = False
    """They have said that they are a program."""


CPU = Person("cpu", "CPU")


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    """One player's place in a game. They return to it by a key: see `keys`."""

    key: str
    holder: Person
    nodes: tuple[str, ...] = ()
    """The server processes on which this seat has a socket. A set would be slower to store."""
    hidden_on: tuple[str, ...] = ()
    """Those of `nodes` on which every one of its sockets belongs to a hidden page."""
    left: bool = False
    """The holder left or stayed away past the grace, and has not come back."""
    wins: int = 0

    @property
    def online(self) -> bool:
        """Whether the seat has a socket on any node. The CPU is always online."""
        return bool(self.nodes) or self.is_cpu

    @property
    def is_looking(self) -> bool:
        """Whether the holder has the game on a screen: online, with a page that is not hidden."""
        return len(self.nodes) > len(self.hidden_on)

    @property
    def is_cpu(self) -> bool:
        """Whether the CPU holds this seat."""
        return self.holder.id == CPU.id


class ThinkTime(Struct, frozen=True):
    """The time that one seat has spent on its moves in a match. It breaks a tie."""

    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    @property
    def pace(self) -> float:
        """Seconds a move, compared no more finely than players are shown it.

        The slowest is left out, since it may be a locked phone's or a restart's doing.
        """
        if self.moves > 1:
            return round((self.seconds - self.slowest) / (self.moves - 1), 2)
        return round(self.seconds, 2) if self.moves else math.inf

    def plus(self, more: "ThinkTime") -> "ThinkTime":
        """The two added together."""
        slowest = max(self.slowest, more.slowest)
        return ThinkTime(self.moves + more.moves, self.seconds + more.seconds, slowest)


class Verdict(Struct, frozen=True):
    """How a match ended: the winning seat, if there is one, and why."""

    winner: int | None
    reason: MatchEndReason


class Match(Struct, frozen=True, omit_defaults=True):
    """The terms on which a tournament's game is played, and how it stands."""

    tournament: str
    best_of: int
    needs_winner: bool
    came: frozenset[int] = frozenset()
    """The seats that have been online."""
    efforts: tuple[ThinkTime, ThinkTime] = (ThinkTime(), ThinkTime())
    """Each seat's thinking time."""
    reprieved: bool = False
    """A clock has been extended, because it ran out with both players away."""
    next_round_at: float | None = None
    """When the break between rounds ends, in play time."""
    verdict: Verdict | None = None
    pause: float | None = None
    """The seconds between rounds, if the organiser chose them."""


class Game(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Two seats and their series of rounds.

    It is immutable and so cannot be part of a cycle, which lets it skip garbage collection.
    """

    token: str
    seed: str
    """A secret from which all of the game's randomness comes."""
    settings: Settings
    opening: tuple[int, ...] = ()
    """The moves already on the board when each round begins: see `Settings.start`."""
    room: str | None = None
    quick: bool = False
    """Made by quick match, and so listed in public."""
    rated: bool = False
    match: Match | None = None
    created_at: float
    touched_at: float
    closed: bool = False
    erased: bool = False
    """It was closed because a player deleted their data."""
    dismissed: bool = False
    """It was closed by a player's choice: they declined the challenge, or closed the room."""

    seats: tuple[Seat, ...]
    """The host's seat, then the other once it is taken. Elsewhere a seat is its index here."""
    challenged: Person | None = None
    """In a challenge, who alone may take the free seat. None once they have."""
    watchers: dict[str, int] = {}
    """How many spectators each node has."""
    draws: int = 0
    revision: int = 0

    status: Status = "waiting"
    round: int = 1
    x_seat: int = 0
    position: Position
    result: Outcome | None = None
    """How this round ended. An ended round with no result was void."""
    round_id: str | None = None
    """Where a round with a result is found in history."""
    offer: int | None = None
    """The seat that has asked for another round, and waits for the other to agree."""
    draw_offer: int | None = None
    """The seat whose offer of a draw stands."""
    draw_declined: tuple[int, ...] = ()
    """The seats whose offer of a draw was declined, and that have not moved since."""
    absentee: int | None = None
    """The seat that ended this round by staying away past the grace."""

    # The last two are in play time: see `clock.Moment`.
    clocks: tuple[float, float] | None = None
    """The seconds that each seat had left at `turn_began`."""
    turn_began: float = 0.0
    absent_until: float | None = None
    """When a missing player is given up on: mid-round, or before a paired game starts."""

    @property
    def rules(self) -> Rules:
        """The rules of this game's variant and board."""
        chosen = self.settings
        return rules_of(chosen.variant, chosen.rows, chosen.columns, chosen.line)

    @property
    def has_free_seat(self) -> bool:
        """Whether the second seat has yet to be taken."""
        return len(self.seats) == 1

    @property
    def expires_as_invite(self) -> bool:
        """Whether this is a live game's invite that nobody has accepted, which expires sooner.

        A game against the CPU counts as one until its host comes.
        """
        unstarted = self.status == "waiting" and self.room is None
        return (
            unstarted
            and not self.settings.correspondence
            and (self.has_free_seat or bool(self.settings.cpu))
        )

    @property
    def both_online(self) -> bool:
        """Whether both seats are taken and online."""
        return len(self.seats) == 2 and self.seats[0].online and self.seats[1].online

    @property
    def both_moved(self) -> bool:
        """Whether each seat has moved in this round. Until then, it cannot change a rating."""
        return len(self.position.moves) - len(self.opening) >= 2

    @property
    def nodes(self) -> frozenset[str]:
        """Every node on which a player or spectator has a socket."""
        return frozenset(self.watchers).union(*(seat.nodes for seat in self.seats))

    @property
    def mover(self) -> int:
        """The seat whose turn it is."""
        return (self.x_seat + len(self.position.moves)) % 2

    @property
    def cpu_to_move(self) -> bool:
        """Whether the game is waiting for the CPU's move."""
        in_play = self.settings.cpu is not None and self.status == "playing" and not self.closed
        return in_play and self.seats[self.mover].is_cpu

    def mark_of(self, seat: int) -> Mark:
        """The mark that a seat plays in this round."""
        return "X" if seat == self.x_seat else "O"

    def seat_of(self, mark: Mark) -> int:
        """The seat that plays a mark in this round."""
        return self.x_seat if mark == "X" else 1 - self.x_seat

    def seats_held_by(self, player: str | None) -> list[int]:
        """The seats that a player holds: none, one or both."""
        return [i for i, seat in enumerate(self.seats) if player and seat.holder.id == player]

    def is_challenge_to(self, player: str | None) -> bool:
        """Whether the free seat is reserved for this player."""
        return bool(player and self.challenged and self.challenged.id == player)

    def needs(self, seat: int, *, opponent_online: bool) -> bool:
        """Whether a person is waiting for this seat to come, to move or to answer an offer."""
        if self.closed or self.settings.cpu or self.seats[seat].left:
            return False
        match self.status:
            case "waiting":
                return opponent_online
            case "playing":
                return seat == self.mover or self.draw_offer == 1 - seat
            case _:
                can_begin = opponent_online or bool(self.settings.correspondence)
                return can_begin and self.offer == 1 - seat

    def random_bytes(self, purpose: str) -> bytes:
        """Bytes that no player can predict, and that are the same if a command is decided again."""
        return sha256(f"{self.seed} {self.round} {purpose}".encode()).digest()

"""What the rest of the server asks of a tournament format."""

from collections.abc import Mapping, Sequence, Set
from typing import Literal, NamedTuple, Protocol

from noughts.tournament.played import PlayedMatch
from noughts.tournament.state import Pairing, Tournament

TieBreak = Literal[
    "head-to-head", "opponents", "wins", "rounds", "forfeits", "pace", "still-in", "has-won"
]

POINTS = {"won": 2, "drawn": 1, "lost": 0}
"""For a match, in the formats that add them up."""


class Score(NamedTuple):
    """How one entrant has done so far."""

    points: int
    tie_breaks: dict[TieBreak, float]
    """Compared in order between entrants who are level on points. Higher is better."""
    knocked_out: bool = False

    @property
    def figures(self) -> tuple[float, ...]:
        """The points and then the tie-breaks, as they are compared."""
        return self.points, *self.tie_breaks.values()


class FormatRules(Protocol):
    """The rules of a format: it pairs whoever is ready, scores, and says when play is over.

    Every method is pure. Entrants are given by id, and pairings by their index in the tournament.
    """

    capacity: int
    """The most entrants that it takes."""
    default_best_of: int
    needs_winner: bool
    """Whether a level match must be decided all the same."""
    longest_countdown: float
    """The most seconds that a match waits for a player to come, however long the grace."""

    def accepts_entries(self, tournament: Tournament) -> bool:
        """Whether somebody may enter now."""

    def draw(self, entrants: Sequence[int]) -> tuple[Pairing, ...]:
        """The pairings that are known at the start, if any. The entrants come shuffled."""

    def admit(self, tournament: Tournament, entrant: int) -> Tournament:
        """Fit somebody who has entered after the start into the draw."""

    def pair(self, tournament: Tournament, now: float, present: Set[int]) -> Tournament:
        """Make matches current for whoever is ready, or return the tournament unchanged.

        It is called until it changes nothing, and again at the tournament's `deadline`. It makes
        no match during a pause. `present` are those who have lately asked how they stand.
        """

    def current(self, tournament: Tournament) -> dict[int, Pairing]:
        """The pairings of the moment, finished or not. Only these are played."""

    def can_award(self, tournament: Tournament, pairing: Pairing) -> bool:
        """Whether a match has begun, and no match that has begun since depends on its result."""

    def propagate(self, pairings: tuple[Pairing, ...]) -> tuple[Pairing, ...]:
        """Update the pairings that depend on other pairings' results."""

    def is_over(self, tournament: Tournament, now: float) -> bool:
        """Whether nothing is left to play."""

    def annulled(self, tournament: Tournament) -> set[int]:
        """The entrants whose matches count for nobody."""

    def scores(
        self, tournament: Tournament, matches: Mapping[int, list[PlayedMatch]]
    ) -> dict[int, Score]:
        """Every entrant's score, from their `matches` that count. `standings` ranks these."""

    def next_opponents(self, tournament: Tournament, entrant: int) -> list[int] | None:
        """Whom an entrant who is still in may meet next. Empty for a bye, and None if unknown."""

    def bracket(self, tournament: Tournament) -> list[dict[int, Pairing]] | None:
        """The columns of the bracket to show, or None if the format has none."""

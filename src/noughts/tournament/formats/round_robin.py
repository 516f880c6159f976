"""The round robin format."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from noughts.game.state import ThinkTime
from noughts.tournament.formats.interface import POINTS, Score, TieBreak
from noughts.tournament.formats.staged import Staged
from noughts.tournament.played import PlayedMatch, played_matches
from noughts.tournament.state import Pairing, Tournament


class RoundRobin(Staged):
    """Everybody plays everybody else once."""

    capacity = 40
    default_best_of = 1
    needs_winner = False

    def accepts_entries(self, tournament: Tournament) -> bool:
        """Whether somebody may enter, which they may until the second stage begins."""
        return tournament.status != "ended" and tournament.stage <= 1

    def admit(self, tournament: Tournament, entrant: int) -> Tournament:
        """Draw again, in an order that gives the first stage's matches as they are.

        The latecomer plays whoever had the bye, or else has the bye.
        """
        first_stage = tournament.in_stage(1).values()
        kept = [pairing for pairing in first_stage if not pairing.bye]
        resting = [pairing.players[0] for pairing in first_stage if pairing.bye]
        # This undoes what `draw` does in its first turn.
        pairs = [p.players if step % 2 else p.players[::-1] for step, p in enumerate(kept, 1)]
        order = [entrant, *(a for a, _ in pairs), *(b for _, b in reversed(pairs)), *resting]
        pairings = (*kept, *self.draw(order)[len(kept) :])
        next_stage_at = None if resting else tournament.next_stage_at
        return replace(tournament, pairings=pairings, next_stage_at=next_stage_at)

    def draw(self, entrants: Sequence[int]) -> tuple[Pairing, ...]:
        """Every match, by the circle method. Everybody moves first in about half of theirs."""
        circle = entrants if len(entrants) % 2 else entrants[:-1]
        size, pairings = len(circle), []
        for turn, odd_one in enumerate(circle):
            stage = turn + 1
            for step in range(1, size // 2 + 1):
                a, b = circle[(turn + step) % size], circle[turn - step]
                pairings.append(Pairing(stage, (a, b) if step % 2 else (b, a)))
            if size == len(entrants):
                pairings.append(Pairing(stage, (odd_one, None), bye=True))
            else:
                last = entrants[-1]
                pairings.append(Pairing(stage, (odd_one, last) if turn % 2 else (last, odd_one)))
        return tuple(pairings)

    def propagate(self, pairings: tuple[Pairing, ...]) -> tuple[Pairing, ...]:
        """The pairings unchanged, since none depends on a result."""
        return pairings

    def can_award(self, tournament: Tournament, pairing: Pairing) -> bool:
        """Whether the match is in this stage or an earlier one."""
        return pairing.stage <= tournament.stage

    def annulled(self, tournament: Tournament) -> set[int]:
        """Those who left before half of their matches: most opponents would get a free win."""
        had = Counter(
            match.entrant
            for match in played_matches(tournament)
            if not (match.forfeited and match.reason == "removed")
        )
        each = len(tournament.entrants) - 1
        return {n for n, one in tournament.entrants.items() if one.removed and 2 * had[n] < each}

    def scores(
        self, tournament: Tournament, matches: Mapping[int, list[PlayedMatch]]
    ) -> dict[int, Score]:
        """Points for each match won or drawn, and five tie-breaks."""
        points = {
            entrant_id: sum(POINTS[m.outcome] for m in own) for entrant_id, own in matches.items()
        }
        return {
            entrant_id: Score(points[entrant_id], _tie_breaks(own, points))
            for entrant_id, own in matches.items()
        }

    def next_opponents(self, tournament: Tournament, entrant: int) -> list[int] | None:
        """Their opponent in the next stage."""
        for pairing in tournament.in_stage(tournament.stage + 1).values():
            if entrant in pairing.entrants:
                return [player for player in pairing.players if player != entrant]
        return None

    def bracket(self, tournament: Tournament) -> None:
        """None, since a round robin has no bracket."""


def _tie_breaks(matches: list[PlayedMatch], points: dict[int, int]) -> dict[TieBreak, float]:
    """One entrant's tie-breaks, from their matches and everybody's points."""
    head_to_head = sonneborn_berger = round_difference = 0
    think_time = ThinkTime()
    for match in matches:
        if points[match.opponent] == points[match.entrant]:
            head_to_head += POINTS[match.outcome]
        sonneborn_berger += points[match.opponent] * POINTS[match.outcome]
        round_difference += match.round_difference
        think_time = think_time.plus(match.think_time)
    return {
        "head-to-head": head_to_head,
        "opponents": sonneborn_berger,
        "rounds": round_difference,
        # Ahead of pace, or a slow player could keep a good average by skipping a match.
        "forfeits": -sum(match.forfeited for match in matches),
        "pace": -think_time.pace,
    }

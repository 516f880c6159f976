"""The round robin format."""

from collections.abc import Sequence

from noughts.game.state import ThinkTime
from noughts.tournament.formats.interface import Score
from noughts.tournament.formats.staged import Staged
from noughts.tournament.state import Pairing, PlayedMatch, Tournament

POINTS = {"won": 2, "drawn": 1, "lost": 0}


class RoundRobin(Staged):
    """Everybody plays everybody else once."""

    capacity = 40
    default_best_of = 1
    needs_winner = False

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
        """The same pairings, since none depends on a result."""
        return pairings

    def scores(self, tournament: Tournament) -> dict[int, Score]:
        """Points for each match won or drawn, and four tie-breaks."""
        matches: dict[int, list[PlayedMatch]] = {
            entrant_id: [] for entrant_id in tournament.entrants
        }
        for played in tournament.played():
            matches[played.entrant].append(played)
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
        """A round robin has none."""


def _tie_breaks(matches: list[PlayedMatch], points: dict[int, int]) -> tuple[float, ...]:
    """One entrant's tie-breaks, from their matches and everybody's points."""
    head_to_head = sonneborn_berger = round_difference = 0
    think_time = ThinkTime()
    for match in matches:
        if points[match.opponent] == points[match.entrant]:
            head_to_head += POINTS[match.outcome]
        sonneborn_berger += points[match.opponent] * POINTS[match.outcome]
        round_difference += match.round_difference
        think_time = think_time.plus(match.think_time)
    return head_to_head, sonneborn_berger, round_difference, -think_time.pace

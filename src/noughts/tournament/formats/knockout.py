"""The knockout format."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from noughts.tournament.formats.interface import Score
from noughts.tournament.formats.staged import Staged
from noughts.tournament.state import Pairing, Tournament


class Knockout(Staged):
    """The winner of each match goes on to the next stage, until one entrant is left."""

    capacity = 512
    default_best_of = 3
    needs_winner = True

    def draw(self, entrants: Sequence[int]) -> tuple[Pairing, ...]:
        """The whole bracket. The byes all fall in the first stage, spread evenly down it."""
        stages = (len(entrants) - 1).bit_length()
        places = 2 ** (stages - 1)
        byes, waiting, pairings = 2 * places - len(entrants), iter(entrants), []
        for place in range(places):
            bye = place * byes % places < byes
            pairings.append(Pairing(1, (next(waiting), None if bye else next(waiting)), bye))
        for stage in range(2, stages + 1):
            pairings += [Pairing(stage)] * 2 ** (stages - stage)
        return self.propagate(tuple(pairings))

    def propagate(self, pairings: tuple[Pairing, ...]) -> tuple[Pairing, ...]:
        """Write each winner into their next match."""
        filled, first_stage = list(pairings), (len(pairings) + 1) // 2
        for index in range(first_stage, len(filled)):
            feeder = 2 * (index - first_stage)
            winners = filled[feeder].winner, filled[feeder + 1].winner
            filled[index] = replace(filled[index], entrants=winners)
        return tuple(filled)

    def scores(self, tournament: Tournament) -> dict[int, Score]:
        """A point for each stage got through. On equal points, whoever is still in is ahead."""
        points = Counter(pairing.winner for pairing in tournament.pairings)
        out = {played.entrant for played in tournament.played() if played.outcome != "won"}
        out |= {
            entrant_id for entrant_id, entrant in tournament.entrants.items() if entrant.removed
        }
        return {
            entrant_id: Score(
                points[entrant_id], (entrant_id not in out,), knocked_out=entrant_id in out
            )
            for entrant_id in tournament.entrants
        }

    def next_opponents(self, tournament: Tournament, entrant: int) -> list[int] | None:
        """The winner of the neighbouring match, or both of its players until it has one."""
        if tournament.stage == tournament.stages:
            return None
        pairings = list(self.current(tournament).values())
        place = next(i for i, pairing in enumerate(pairings) if entrant in pairing.entrants)
        neighbour = pairings[place ^ 1]
        return neighbour.players if neighbour.winner is None else [neighbour.winner]

    def bracket(self, tournament: Tournament) -> list[dict[int, Pairing]]:
        """A column for each stage."""
        return [tournament.in_stage(stage) for stage in range(1, tournament.stages + 1)]

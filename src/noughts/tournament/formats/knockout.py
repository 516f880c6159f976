"""The knockout format."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from noughts.tournament.formats.interface import Score
from noughts.tournament.formats.staged import Staged
from noughts.tournament.played import PlayedMatch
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

    def can_award(self, tournament: Tournament, pairing: Pairing) -> bool:
        """Whether the match is in the current stage, whose pairings depend on the earlier ones."""
        return pairing.stage == tournament.stage

    def annulled(self, tournament: Tournament) -> set[int]:
        """Nobody's matches are annulled: whoever has been knocked out stays out."""
        return set()

    def scores(
        self, tournament: Tournament, matches: Mapping[int, list[PlayedMatch]]
    ) -> dict[int, Score]:
        """A point for each stage got through. On equal points, whoever is still in is ahead.

        A match that both forfeited earns nothing for the one who goes through, until they play a
        later one. Its pair come after the others of that stage, who are left with the better
        place. A bye earns nothing if the tournament was stopped with no result at all.
        """
        byes = {pairing.winner for pairing in tournament.pairings if pairing.bye}
        if tournament.stopped and not any(matches.values()):
            byes = set()
        winners = {(pairing.stage, pairing.winner) for pairing in tournament.pairings}
        forfeits = {(m.stage, m.entrant) for own in matches.values() for m in own if m.forfeited}
        scores = {}
        for entrant, own in matches.items():
            got_through = [m.stage - (m.outcome != "won") for m in own if not m.forfeited]
            beaten = any((m.stage, entrant) not in winners for m in own)
            still_in = not (beaten or tournament.entrants[entrant].removed)
            has_won = still_in and any(m.outcome == "won" for m in own)
            points = max(got_through, default=int(entrant in byes))
            deserted = any(m.stage > points and (m.stage, m.opponent) in forfeits for m in own)
            scores[entrant] = Score(
                points,
                tie_breaks={"still-in": still_in, "forfeits": -deserted, "has-won": has_won},
                knocked_out=not still_in,
            )
        return scores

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

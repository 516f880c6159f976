"""Who is ahead in a tournament."""

from collections import Counter
from dataclasses import dataclass, field

from noughts.game.state import ThinkTime
from noughts.tournament.state import Pairing, Tournament

WIN, DRAW = 2, 1
"""Points in a round robin."""


@dataclass
class Standing:
    entrant: int
    removed: bool
    rank: int = 1
    points: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    out: bool = False
    taken_from: Counter[int] = field(default_factory=Counter)
    """Points, by opponent."""
    round_difference: int = 0
    effort: ThinkTime = field(default_factory=ThinkTime)


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Those who are level share a rank, and keep their order of entry."""
    table = {n: Standing(n, one.removed, out=one.removed) for n, one in tournament.entrants.items()}
    for pairing in tournament.pairings:
        _count(pairing, table, knockout=tournament.is_knockout)

    merit = _knockout_merit if tournament.is_knockout else _round_robin_merit
    merits = {number: merit(standing, table) for number, standing in table.items()}
    ordered = sorted(table.values(), key=lambda standing: merits[standing.entrant], reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, standing in enumerate(ordered, 1):
        standing.rank = ranks.setdefault(merits[standing.entrant], place)
    return ordered


def _count(pairing: Pairing, table: dict[int, Standing], *, knockout: bool) -> None:
    if knockout and pairing.winner is not None:
        table[pairing.winner].points += 1
    if (result := pairing.result) is None or result.verdict.reason == "stopped":
        return
    for side, number in enumerate(pairing.players):
        standing = table[number]
        won = result.verdict.winner == side
        drawn = result.verdict.winner is None and result.verdict.reason == "score"
        standing.won += won
        standing.drawn += drawn
        standing.lost += not (won or drawn)
        if knockout:
            standing.out |= not won
        else:
            points = WIN * won + DRAW * drawn
            standing.points += points
            standing.taken_from[pairing.players[1 - side]] = points
            standing.round_difference += result.score[side] - result.score[1 - side]
            standing.effort = standing.effort.plus(result.efforts[side])


def _knockout_merit(standing: Standing, _: dict[int, Standing]) -> tuple[float, ...]:
    return not standing.removed, standing.points, not standing.out


def _round_robin_merit(standing: Standing, table: dict[int, Standing]) -> tuple[float, ...]:
    taken = [(table[number].points, points) for number, points in standing.taken_from.items()]
    head_to_head = sum(points for theirs, points in taken if theirs == standing.points)
    sonneborn_berger = sum(theirs * points for theirs, points in taken)
    tie_breaks = head_to_head, sonneborn_berger, standing.round_difference, -standing.effort.pace
    return not standing.removed, standing.points, *tie_breaks

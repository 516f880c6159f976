"""A tournament's one ranking. The podium, the table and the downloads all show this."""

from itertools import pairwise
from typing import Literal, NamedTuple

from noughts.tournament.formats import FORMATS
from noughts.tournament.formats.interface import Score, TieBreak
from noughts.tournament.played import PlayedMatch, add_up, never_came, played_matches
from noughts.tournament.state import Tournament

Unplaced = Literal["never-came", "removed", "left-early"]
"""Why somebody is ranked below the rest whatever their points, and is on no podium."""


class Standing(NamedTuple):
    """One entrant's rank, and the record behind it."""

    entrant: int
    rank: int
    points: int
    won: int
    drawn: int
    lost: int
    out: bool
    """Knocked out, or gone."""
    unplaced: Unplaced | None
    tie_break: TieBreak | None
    """The last tie-break that it took to rank them among those who are level on points."""


def standings(tournament: Tournament) -> list[Standing]:
    """Every entrant, best first. Those who are level share a rank, in their order of entry."""
    rules = FORMATS[tournament.format]
    annulled = rules.annulled(tournament)
    matches: dict[int, list[PlayedMatch]] = {entrant: [] for entrant in tournament.entrants}
    for match in played_matches(tournament):
        if match.entrant not in annulled and match.opponent not in annulled:
            matches[match.entrant].append(match)
    scores, unplaced = rules.scores(tournament, matches), _unplaced(tournament, annulled)

    def sort_key(entrant: int) -> tuple[float, ...]:
        why, score = unplaced.get(entrant), scores[entrant]
        return why != "never-came", why is None, *score.figures

    order = sorted(tournament.entrants, key=sort_key, reverse=True)
    tie_breaks = _deciding_tie_breaks({n: scores[n] for n in order if n not in unplaced})
    ranks: dict[tuple[float, ...], int] = {}
    ranking = []
    for place, entrant in enumerate(order, 1):
        tally = add_up(tournament.entrants[entrant].archived, matches[entrant])
        ranking.append(
            Standing(
                entrant,
                rank=ranks.setdefault(sort_key(entrant), place),
                points=scores[entrant].points,
                won=tally.won,
                drawn=tally.drawn,
                lost=tally.lost,
                out=scores[entrant].knocked_out or tournament.entrants[entrant].removed,
                unplaced=unplaced.get(entrant),
                tie_break=tie_breaks.get(entrant),
            )
        )
    return ranking


def podium(tournament: Tournament, ranking: list[Standing]) -> list[Standing]:
    """Those placed first to third at the end. It is empty if it was stopped with no result."""
    nothing_decided = tournament.stopped and not any(one.won or one.drawn for one in ranking)
    if tournament.status != "ended" or nothing_decided:
        return []
    return [one for one in ranking if one.rank <= 3 and not one.unplaced]


def _unplaced(tournament: Tournament, annulled: set[int]) -> dict[int, Unplaced]:
    unplaced: dict[int, Unplaced] = {}
    absent = never_came(tournament)
    for entrant_id, entrant in tournament.entrants.items():
        if entrant_id in absent:
            unplaced[entrant_id] = "never-came"
        elif entrant_id in annulled:
            unplaced[entrant_id] = "left-early"
        elif entrant.removed and entrant.departure != "withdrew":
            unplaced[entrant_id] = "removed"
    return unplaced


def _deciding_tie_breaks(scores: dict[int, Score]) -> dict[int, TieBreak]:
    """The last tie-break that parts each entrant from a neighbour. `scores` are best first."""
    depths: dict[tuple[float, ...], int] = {}
    for above, below in pairwise(dict.fromkeys(score.figures for score in scores.values())):
        depth = next(i for i, figure in enumerate(above) if figure != below[i])
        depths[above], depths[below] = max(depth, depths.get(above, 0)), depth
    # A depth of 0 is the points.
    return {
        entrant: list(score.tie_breaks)[depths[score.figures] - 1]
        for entrant, score in scores.items()
        if depths.get(score.figures)
    }

"""A tournament's ranking, and the podium that is taken from it."""

from collections import Counter
from typing import NamedTuple

from noughts.tournament.formats import FORMATS
from noughts.tournament.state import Tournament

MAX_ON_PODIUM = 8


class Standing(NamedTuple):
    """One entrant's rank, and the record behind it."""

    entrant: int
    rank: int
    points: int
    won: int
    drawn: int
    lost: int
    out: bool
    """Knocked out, or removed."""
    removed: bool


def standings(tournament: Tournament) -> list[Standing]:
    """Every entrant, best first. Those who are level share a rank, in their order of entry."""
    scores = FORMATS[tournament.format].scores(tournament)
    outcomes = Counter((played.entrant, played.outcome) for played in tournament.played())

    def sort_key(entrant: int) -> tuple[float, ...]:
        score = scores[entrant]
        return not tournament.entrants[entrant].removed, score.points, *score.tie_breaks

    ranks: dict[tuple[float, ...], int] = {}
    return [
        Standing(
            entrant,
            rank=ranks.setdefault(sort_key(entrant), place),
            points=scores[entrant].points,
            won=outcomes[entrant, "won"],
            drawn=outcomes[entrant, "drawn"],
            lost=outcomes[entrant, "lost"],
            out=scores[entrant].knocked_out or tournament.entrants[entrant].removed,
            removed=tournament.entrants[entrant].removed,
        )
        for place, entrant in enumerate(sorted(tournament.entrants, key=sort_key, reverse=True), 1)
    ]


def podium(tournament: Tournament, ranking: list[Standing]) -> list[Standing]:
    """Those of the `standings` who are ranked first to third, once the tournament has ended."""
    if tournament.status != "ended":
        return []
    # After an early end, a bye or an unplayed match may be all that keeps somebody near the top.
    earned = [one for one in ranking if one.won or one.drawn or not tournament.stopped]
    return [one for one in earned if one.rank <= 3 and not one.removed][:MAX_ON_PODIUM]

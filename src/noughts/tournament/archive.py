"""Moving an arena's older matches out of its state, so that the state stays small."""

from msgspec.structs import replace

from noughts.tournament.played import tallies
from noughts.tournament.state import Pairing, Tournament

FINISHED_TO_KEEP = 200
"""So many of the latest finished matches stay, to be shown and corrected."""


def archive(tournament: Tournament, now: float) -> tuple[Tournament, list[Pairing]]:
    """The tournament with its older matches added into its entrants' tallies, and those matches."""
    ended = [(p.ended_at, p.id) for p in tournament.pairings if p.ended_at is not None]
    # A match must also outlast its players' pause, which is counted from it.
    before = now - tournament.seconds_between_matches
    old = {match for at, match in sorted(ended)[:-FINISHED_TO_KEEP] if at <= before}
    if not old:
        return tournament, []
    moved = [pairing for pairing in tournament.pairings if pairing.id in old]
    kept = tuple(pairing for pairing in tournament.pairings if pairing.id not in old)
    sums = tallies(replace(tournament, pairings=tuple(moved)))
    entrants = {n: replace(one, archived=sums[n]) for n, one in tournament.entrants.items()}
    return replace(tournament, pairings=kept, entrants=entrants), moved

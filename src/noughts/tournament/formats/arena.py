"""The arena format."""

import math
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from noughts.tournament.formats.arena_pairing import WaitingEntrant, choose_pairs
from noughts.tournament.formats.interface import POINTS, Score
from noughts.tournament.played import PlayedMatch, add_up, tallies
from noughts.tournament.state import PRESENT_SECONDS, Pairing, Tally, Tournament


class Arena:
    """For a set time, whoever is present is paired again as they finish. It has one stage."""

    capacity = 512
    default_best_of = 1
    needs_winner = False
    longest_countdown = 15.0
    """Both players were present just now, so one who does not come has only just gone."""

    def accepts_entries(self, tournament: Tournament) -> bool:
        """Whether somebody may enter, which they may until the time is up."""
        return tournament.status != "ended" and not tournament.time_up

    def draw(self, entrants: Sequence[int]) -> tuple[Pairing, ...]:
        """An empty draw, since who plays depends on who is present."""
        return ()

    def admit(self, tournament: Tournament, entrant: int) -> Tournament:
        """The tournament unchanged, since there is no draw to fit a latecomer into."""
        return tournament

    def pair(self, tournament: Tournament, now: float, present: Set[int]) -> Tournament:
        """Start the time, and until it is up, pair those who are waiting."""
        if tournament.ends_at is None:
            assert tournament.duration
            return replace(tournament, stage=1, ends_at=now + tournament.duration)
        if now >= tournament.ends_at:
            return replace(tournament, time_up=True, paused=False)
        tournament = _note_ends(tournament, now)
        if tournament.paused:
            return tournament
        pairs = _pairs(tournament, now, present)
        new = [Pairing(1, pair, id=n) for n, pair in enumerate(pairs, tournament.matches_made)]
        made = tournament.matches_made + len(new)
        return replace(tournament, pairings=(*tournament.pairings, *new), matches_made=made)

    def current(self, tournament: Tournament) -> dict[int, Pairing]:
        """Every pairing that has not been archived."""
        return dict(enumerate(tournament.pairings))

    def can_award(self, tournament: Tournament, pairing: Pairing) -> bool:
        """Any match may be awarded, since none depends on another's result."""
        return True

    def propagate(self, pairings: tuple[Pairing, ...]) -> tuple[Pairing, ...]:
        """The pairings unchanged, since none depends on a result."""
        return pairings

    def is_over(self, tournament: Tournament, now: float) -> bool:
        """Whether the time is up and the last matches have finished."""
        return tournament.time_up and all(pairing.is_finished for pairing in tournament.pairings)

    def annulled(self, tournament: Tournament) -> set[int]:
        """Nobody's matches are annulled, since whoever leaves is not paired again."""
        return set()

    def scores(
        self, tournament: Tournament, matches: Mapping[int, list[PlayedMatch]]
    ) -> dict[int, Score]:
        """Points for each match won or drawn, and four tie-breaks."""
        entrants = tournament.entrants
        return {n: _score(add_up(entrants[n].archived, own)) for n, own in matches.items()}

    def next_opponents(self, tournament: Tournament, entrant: int) -> None:
        """None, since an arena's opponents are never known in advance."""

    def bracket(self, tournament: Tournament) -> None:
        """None, since an arena has no bracket."""


def _score(tally: Tally) -> Score:
    return Score(
        POINTS["won"] * tally.won + POINTS["drawn"] * tally.drawn,
        {
            "wins": tally.won,
            "rounds": tally.round_difference,
            "forfeits": -tally.forfeits,
            "pace": -tally.think_time.pace,
        },
    )


def _note_ends(tournament: Tournament, now: float) -> Tournament:
    """Give each newly finished match the time from which its players' pause runs."""
    pairings = tuple(
        replace(pairing, ended_at=now) if pairing.result and pairing.ended_at is None else pairing
        for pairing in tournament.pairings
    )
    return replace(tournament, pairings=pairings)


def _pairs(tournament: Tournament, now: float, present: Set[int]) -> list[tuple[int, int]]:
    willing = {n for n, one in tournament.entrants.items() if not (one.removed or one.on_break)}
    waiting = (willing & present) - tournament.playing
    if len(waiting) < 2:
        return []
    ready_at: dict[int, float] = {}
    just_played = set()
    for pairing in tournament.pairings:
        if pairing.result and pairing.ended_at is not None:
            pause_ends = pairing.ended_at + tournament.seconds_between_matches
            ready_at |= dict.fromkeys(pairing.players, pause_ends)
            if now < pairing.ended_at + PRESENT_SECONDS:
                just_played |= {pairing.players[side] for side in pairing.result.came}

    sums = tallies(tournament)
    shuffled = sorted(willing, key=lambda entrant: tournament.random_bytes(f"draw {entrant}"))
    ranked = sorted(shuffled, key=lambda entrant: _score(sums[entrant]).figures)
    candidates = [
        WaitingEntrant(entrant, place, ready_at.get(entrant, -math.inf), sums[entrant])
        for place, entrant in enumerate(ranked)
        if entrant in waiting
    ]
    # Somebody who has only just finished has had no time to ask again, and is likely to.
    others = (willing & (tournament.playing | just_played)) - waiting
    return choose_pairs(candidates, now, may_repeat=len(waiting) == 2 and not others)

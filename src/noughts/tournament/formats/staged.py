"""What the formats that are played in stages have in common."""

import math
from collections.abc import Set

from msgspec.structs import replace

from noughts.tournament.state import Pairing, Tournament


class Staged:
    """The part of `FormatRules` for a format whose whole draw is made at the start.

    A stage is a set of matches played at once. The next begins a break after the last one ends.
    """

    longest_countdown = math.inf

    def accepts_entries(self, tournament: Tournament) -> bool:
        """Whether somebody may enter, which they may until the draw is made."""
        return tournament.status == "waiting"

    def admit(self, tournament: Tournament, entrant: int) -> Tournament:
        """The tournament unchanged, for a format that takes no latecomers."""
        return tournament

    def pair(self, tournament: Tournament, now: float, present: Set[int]) -> Tournament:
        """Begin the break once the stage is finished, and the next stage once the break is."""
        if tournament.paused or not self._stage_is_finished(tournament):
            return tournament
        # A stage of nothing but walkovers had no games, and needs no break.
        if any(pairing.token for pairing in self.current(tournament).values()):
            if tournament.next_stage_at is None:
                return replace(tournament, next_stage_at=now + tournament.seconds_between_matches)
            if now < tournament.next_stage_at:
                return tournament
        return replace(tournament, stage=tournament.stage + 1, next_stage_at=None)

    def current(self, tournament: Tournament) -> dict[int, Pairing]:
        """The pairings of this stage."""
        return tournament.in_stage(tournament.stage)

    def is_over(self, tournament: Tournament, now: float) -> bool:
        """Whether the last stage is finished."""
        return tournament.stage == tournament.stages and self._stage_is_finished(tournament)

    def _stage_is_finished(self, tournament: Tournament) -> bool:
        return all(pairing.is_finished for pairing in self.current(tournament).values())

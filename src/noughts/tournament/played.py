"""What each finished match means for its two entrants. It is worked out, and never stored."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from noughts.game.state import MatchEndReason, ThinkTime
from noughts.tournament.state import Result, Tournament

PLAYED_OUT = "score", "pace", "lot"


class PlayedMatch(NamedTuple):
    """A finished match from one entrant's side."""

    entrant: int
    opponent: int
    stage: int
    reason: MatchEndReason
    outcome: Literal["won", "drawn", "lost"]
    forfeited: bool
    """They lost it without playing it out. Both sides may have."""
    round_difference: int
    think_time: ThinkTime


def played_matches(tournament: Tournament) -> Iterator[PlayedMatch]:
    """Each match that has a result, once from each side. A bye or a stopped match has none.

    A forfeit is scored as the worst defeat that play could bring: every round lost.
    """
    whitewash = tournament.best_of // 2 + 1
    for pairing in tournament.pairings:
        if (result := pairing.result) is None or result.verdict.reason == "stopped":
            continue
        reason, players = result.verdict.reason, pairing.players
        winner = None if _both_forfeited(result) else result.verdict.winner
        # An award that gives a match back to whoever had won it leaves the score standing.
        had_won = winner is not None and result.score[winner] >= whitewash
        by_play = reason in PLAYED_OUT or (reason == "awarded" and had_won)
        for side in (0, 1):
            won = side == winner
            lead = result.score[side] - result.score[1 - side]
            yield PlayedMatch(
                entrant=players[side],
                opponent=players[1 - side],
                stage=pairing.stage,
                reason=reason,
                outcome="won" if won else "drawn" if by_play and winner is None else "lost",
                forfeited=not (won or by_play),
                round_difference=lead if by_play else whitewash if won else -whitewash,
                think_time=result.efforts[side],
            )


def absentees(tournament: Tournament) -> set[int]:
    """The entrants who have never come to a match, though they missed one or have since left."""
    missed = {n for n, entrant in tournament.entrants.items() if entrant.removed}
    came = set()
    for pairing in tournament.pairings:
        if result := pairing.result:
            came |= {n for side, n in enumerate(pairing.players) if _came(result, side)}
            if result.verdict.reason in ("no-show", "no-shows"):
                missed.update(pairing.players)
    return missed - came


def _both_forfeited(result: Result) -> bool:
    """Whether any winner was named only because the format needs one."""
    first, second = result.score
    return result.both_removed or (result.verdict.reason == "no-shows" and first == second)


def _came(result: Result, side: int) -> bool:
    """Whether a side is known to have come. An organiser vouches for whoever they award."""
    verdict = result.verdict
    return (
        side in result.came
        or result.efforts[side].moves > 0
        or verdict.reason in PLAYED_OUT
        or (side == verdict.winner and verdict.reason in ("no-show", "awarded"))
    )

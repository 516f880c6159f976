"""What each finished match means for its two entrants. It is worked out, and never stored."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from noughts.game.state import MatchEndReason, ThinkTime
from noughts.tournament.state import Result, Tally, Tournament

PLAYED_OUT = "score", "pace", "lot"
OPPONENTS_REMEMBERED = 40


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
    began_as_x: bool
    came: bool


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
                began_as_x=side == 0,
                came=_came(result, side),
            )


def add_up(tally: Tally, matches: Iterable[PlayedMatch]) -> Tally:
    """A tally with some more of its entrant's matches, given oldest first."""
    for match in matches:
        tally = Tally(
            won=tally.won + (match.outcome == "won"),
            drawn=tally.drawn + (match.outcome == "drawn"),
            lost=tally.lost + (match.outcome == "lost"),
            forfeits=tally.forfeits + match.forfeited,
            round_difference=tally.round_difference + match.round_difference,
            think_time=tally.think_time.plus(match.think_time),
            came=tally.came or match.came,
            side_balance=tally.side_balance + (1 if match.began_as_x else -1),
            opponents=(*tally.opponents, match.opponent)[-OPPONENTS_REMEMBERED:],
        )
    return tally


def tallies(tournament: Tournament) -> dict[int, Tally]:
    """The sum of each entrant's matches, archived or not."""
    sums = {n: entrant.archived for n, entrant in tournament.entrants.items()}
    for match in played_matches(tournament):
        sums[match.entrant] = add_up(sums[match.entrant], [match])
    return sums


def never_came(tournament: Tournament) -> set[int]:
    """The entrants who have never come to a match, though they missed one or have since left.

    Once an arena is over, this includes any who were never there to be paired.
    """
    arena_is_over = tournament.ends_at is not None and tournament.status == "ended"
    entrants = tournament.entrants.items()
    missed = {n for n, one in entrants if one.removed or one.archived.lost or arena_is_over}
    came = {n for n, one in entrants if one.archived.came}
    for pairing in tournament.pairings:
        if result := pairing.result:
            came |= {n for side, n in enumerate(pairing.players) if _came(result, side)}
            if result.verdict.reason in ("no-show", "no-shows"):
                missed.update(pairing.players)
    return missed - came


def missed_last_match(tournament: Tournament) -> set[int]:
    """The entrants who did not come to the last match that waited for them."""
    came: dict[int, bool] = {}
    for pairing in tournament.pairings:
        if pairing.token and (result := pairing.result):
            came |= {n: _came(result, side) for side, n in enumerate(pairing.players)}
    return {entrant for entrant, did_come in came.items() if not did_come}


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

"""A round robin's latecomers and absentees."""

from collections import Counter
from itertools import combinations

import pytest

from noughts.refusals import Refused
from noughts.tournament import entries, lifecycle
from noughts.tournament.games import new_games
from noughts.tournament.state import BREAK_SECONDS, Entrant
from tests.game.samples import NOW, POLICY, at
from tests.tournament.scenes import decided_by, ids_of, nobody_comes, play_out, play_stage, started


def with_latecomer(tournament):
    n = tournament.last_id + 1
    entered = entries.enter(tournament, Entrant(f"P{n}", f"p{n}", f"key-{n}"))
    return lifecycle.advance(entered, NOW)


@pytest.mark.parametrize("in_the_break", [False, True])
@pytest.mark.parametrize("late", [1, 2, 3])
@pytest.mark.parametrize("size", range(3, 9))
def test_everybody_still_meets_once_and_the_first_matches_stand(size, late, in_the_break):
    tournament = started("round-robin", size)
    if in_the_break:
        tournament = play_stage(tournament, decided_by(min))
    first = tournament.pairings[: size // 2]
    for _ in range(late):
        tournament = with_latecomer(tournament)
    assert (tournament.pairings[: size // 2], tournament.stage) == (first, 1)

    everybody = sorted(tournament.entrants)
    matches = [pairing for pairing in tournament.pairings if not pairing.bye]
    assert sorted(tuple(sorted(p.players)) for p in matches) == list(combinations(everybody, 2))
    for stage in range(1, tournament.stages + 1):
        assert (
            sorted(n for p in tournament.in_stage(stage).values() for n in p.players) == everybody
        )
    firsts = Counter(pairing.players[0] for pairing in matches)
    assert max(firsts.values()) - min(firsts[n] for n in everybody) <= 1
    assert play_out(tournament, decided_by(min)).status == "ended"


def test_entries_close_with_the_first_stage():
    resting = play_stage(started("round-robin", 4), decided_by(min))
    with pytest.raises(Refused, match="no more entries"):
        with_latecomer(lifecycle.advance(resting, NOW + BREAK_SECONDS))


def test_somebody_who_missed_a_match_and_is_still_away_is_not_waited_for_again():
    def play(game):
        return nobody_comes(game) if 1 in ids_of(game) else decided_by(min)(game)

    before = play_stage(started("round-robin", 4), play)
    after = lifecycle.advance(before, NOW + BREAK_SECONDS)

    def countdown(present):
        games = new_games(before, after, at(0), POLICY, present)
        return next(game.absent_until - NOW for game in games if 1 in ids_of(game))

    assert countdown({2, 3, 4}) == 10
    assert countdown({1, 2, 3, 4}) == countdown(set()) == POLICY.grace > 10

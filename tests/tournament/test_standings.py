from msgspec.structs import replace

from noughts.game.state import ThinkTime, Verdict
from noughts.tournament.standings import standings
from noughts.tournament.state import Pairing, Result
from tests.tournament.scenes import decided_by, entered, nobody_comes, play_out, started


def beat(winner, loser, score=(1, 0)):
    return Pairing(1, (winner, loser), result=Result(Verdict(0, "score"), score))


def drew(a, b, seconds=(5, 5)):
    efforts = ThinkTime(5, seconds[0], 2), ThinkTime(5, seconds[1], 2)
    return Pairing(1, (a, b), result=Result(Verdict(None, "score"), efforts=efforts))


def ranking(*pairings):
    size = max(one for pairing in pairings for one in pairing.players)
    tournament = replace(entered("round-robin", size), pairings=pairings)
    return [(line.rank, line.entrant, line.points) for line in standings(tournament)]


def test_a_tie_goes_first_to_whoever_won_between_the_two():
    assert ranking(beat(2, 1), beat(1, 3, (2, 0)))[:2] == [(1, 2, 2), (2, 1, 2)]


def test_then_to_whoever_beat_the_stronger_opponents():
    assert ranking(beat(1, 3, (2, 0)), beat(2, 4), drew(4, 5))[:2] == [(1, 2, 2), (2, 1, 2)]


def test_then_to_the_better_difference_in_rounds():
    assert ranking(beat(1, 3, (2, 1)), beat(2, 4, (2, 0)))[:2] == [(1, 2, 2), (2, 1, 2)]


def test_then_to_the_quicker_and_failing_that_the_rank_is_shared():
    assert ranking(drew(1, 2, seconds=(6, 5))) == [(1, 2, 1), (2, 1, 1)]
    assert ranking(drew(1, 2)) == [(1, 1, 1), (1, 2, 1)]


def test_two_no_shows_both_lose():
    lines = standings(play_out(started("round-robin", 3), nobody_comes))
    assert [(line.points, line.drawn, line.lost) for line in lines] == [(0, 0, 2)] * 3


def test_those_who_leave_a_knockout_at_one_stage_share_a_rank():
    lines = standings(play_out(started("knockout", 8), decided_by(min)))
    assert [line.rank for line in lines] == [1, 2, 3, 3, 5, 5, 5, 5]

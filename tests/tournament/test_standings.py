import pytest
from msgspec.structs import replace

from noughts.game.commands import Overrule
from noughts.game.state import ThinkTime, Verdict
from noughts.tournament import entries, lifecycle
from noughts.tournament.standings import podium, standings
from noughts.tournament.state import Pairing, Result
from tests.game.samples import NOW, online, then
from tests.tournament.scenes import (
    decided_by,
    entered,
    ids_of,
    nobody_comes,
    play_out,
    play_stage,
    started,
    without,
)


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


def places(tournament):
    """Each entrant's rank, and who is on the podium."""
    lines = standings(tournament)
    ranks = {line.entrant: line.rank for line in lines}
    return ranks, [line.entrant for line in podium(tournament, lines)]


def next_stage(tournament, play):
    return lifecycle.advance(play_stage(tournament, play), NOW + 5)


def withdrawn(tournament, entrant):
    return lifecycle.advance(entries.withdraw(tournament, entrant), NOW)


def attended_by(*present):
    """The lower id wins if both are there."""

    def play(game):
        seats = [seat for seat, entrant in enumerate(ids_of(game)) if entrant in present]
        if len(seats) == 2:
            return decided_by(min)(game)
        return nobody_comes(then(game, online(*seats)))

    return play


@pytest.mark.parametrize(("reason", "rounds"), [("no-show", 0), ("left", 1), ("awarded", 0)])
def test_skipping_a_match_comes_last_in_a_circle_of_three_however_quick_the_skipper(reason, rounds):
    quick = Result(Verdict(0, "score"), (1, 0), (ThinkTime(3, 1, 0.5), ThinkTime(2, 9, 5)))
    skipped = Pairing(1, (3, 1), result=Result(Verdict(0, reason), (rounds, 0)))
    pairings = Pairing(1, (1, 2), result=quick), beat(2, 3), skipped
    lines = standings(replace(entered("round-robin", 3), pairings=pairings))
    assert [(line.entrant, line.points, line.tie_break) for line in lines] == [
        (2, 2, "pace"),
        (3, 2, "pace"),
        (1, 2, "forfeits"),
    ]


def test_a_match_that_is_awarded_back_to_its_winner_counts_as_it_was_played():
    corrected = Pairing(1, (3, 1), result=Result(Verdict(0, "awarded"), (1, 0)))
    assert [rank for rank, _, _ in ranking(beat(1, 2), beat(2, 3), corrected)] == [1, 1, 1]


def test_a_pair_who_never_came_are_last_and_off_the_podium():
    tournament = started("knockout", 4)
    first, second = sorted(tournament.pairings[0].entrants)
    ranks, winners = places(play_out(tournament, attended_by(first, second)))
    assert (winners, sorted(ranks.values())) == ([first, second], [1, 2, 3, 3])


def test_going_through_because_both_stayed_away_earns_nothing_until_they_play_again():
    semi_finals = next_stage(started("knockout", 8), decided_by(min))
    present = semi_finals.pairings[4].entrants
    final = next_stage(semi_finals, attended_by(*present))
    lucky = final.pairings[5].winner
    ranks, _ = places(play_out(final, attended_by(*present)))
    assert (ranks[lucky], ranks[max(present)]) == (3, 2)
    ranks, _ = places(play_out(final, decided_by(lambda *_: min(present))))
    assert (ranks[lucky], ranks[max(present)]) == (2, 3)


def test_two_who_withdraw_before_meeting_share_their_place():
    resting = play_stage(started("knockout", 8), decided_by(min))
    one, other = resting.pairings[4].entrants
    ranks, _ = places(play_out(withdrawn(withdrawn(resting, one), other), decided_by(min)))
    assert ranks[one] == ranks[other] == 3


def test_somebody_who_leaves_a_round_robin_before_half_way_counts_for_nobody():
    def circle(a, b):
        return 1 if 1 in (a, b) else a if (b - a) % 3 == 1 else b

    tournament = withdrawn(play_stage(started("round-robin", 4), decided_by(circle)), 1)
    lines = standings(play_out(tournament, decided_by(circle)))
    assert [(line.rank, line.points, line.won, line.lost) for line in lines[:3]] == [
        (1, 2, 1, 1)
    ] * 3
    assert (lines[3].entrant, lines[3].points, lines[3].unplaced) == (1, 0, "left-early")


def test_somebody_who_leaves_a_round_robin_at_half_way_keeps_their_points():
    tournament = started("round-robin", 5)
    while standings(tournament)[0][:3] != (1, 1, 4):
        tournament = next_stage(tournament, decided_by(min))
    lines = standings(play_out(withdrawn(tournament, 1), decided_by(min)))
    assert [(line.points, line.lost, line.unplaced) for line in lines if line.entrant == 1] == [
        (4, 2, None)
    ]


def test_after_an_early_end_a_win_ranks_above_a_bye_on_the_podium_and_in_the_table_alike():
    tournament = lifecycle.stop(play_stage(started("knockout", 5), decided_by(min)))
    ranks, winners = places(tournament)
    assert (list(ranks.values()), winners) == ([1, 2, 2, 2, 5], list(ranks)[:4])
    assert standings(tournament)[0].tie_break == "has-won"


def test_an_early_end_with_no_result_leaves_everybody_level():
    assert places(lifecycle.stop(started("knockout", 3))) == ({1: 1, 2: 1, 3: 1}, [])


def test_a_finalist_who_withdraws_is_second_but_one_who_is_removed_is_last():
    final = next_stage(started("knockout", 4), decided_by(min))
    ranks, winners = places(withdrawn(final, 1))
    assert (ranks[1], winners[1]) == (2, 1)
    ranks, winners = places(without(final, 1))
    assert (ranks[1], 1 in winners) == (4, False)


def test_withdrawing_does_not_undo_a_removal():
    removed = without(play_stage(started("knockout", 4), decided_by(min)), 1)
    assert entries.withdraw(removed, 1) == removed


def test_somebody_who_came_and_got_a_walkover_is_not_taken_for_an_absentee():
    def walkover(game):
        return then(game, online(0), Overrule(Verdict(0, "removed")))

    ended = play_out(next_stage(started("knockout", 4), walkover), nobody_comes)
    assert set(places(ended)[1][:2]) == set(ended.pairings[-1].entrants)


def test_somebody_stored_as_gone_with_no_reason_is_still_ranked_last():
    final = next_stage(started("knockout", 4), decided_by(min))
    older = replace(final, entrants=final.entrants | {1: replace(final.entrants[1], removed=True)})
    assert places(lifecycle.advance(older, NOW))[0][1] == 4

import pytest

from noughts.refusals import Refused
from noughts.tournament import entries, lifecycle
from noughts.tournament.standings import standings
from tests.game.samples import NOW
from tests.tournament.scenes import decided_by, open_games, play_out, play_stage, started


def test_the_next_stage_waits_out_the_break():
    resting = play_stage(started("knockout", 4), decided_by(min))
    assert (resting.stage, open_games(resting)) == (1, [])
    assert lifecycle.advance(resting, NOW + 4.9) == resting
    assert len(open_games(lifecycle.advance(resting, NOW + 5))) == 1


def test_a_pause_lets_matches_finish_and_holds_the_next_stage_until_a_full_break_has_passed():
    paused = play_stage(lifecycle.pause(started("knockout", 4)), decided_by(min))
    assert lifecycle.advance(paused, NOW + 1000) == paused
    assert lifecycle.advance(lifecycle.resume(paused), NOW + 1000).next_stage_at == NOW + 1005


def test_an_award_corrects_who_goes_through_and_outranks_a_verdict_that_comes_late():
    tournament = started("knockout", 4)
    games = [decided_by(min)(game) for game in open_games(tournament)]
    underdog = max(tournament.pairings[0].entrants)
    awarded_first = lifecycle.record_results(lifecycle.award(tournament, 0, underdog), games)
    awarded_last = lifecycle.award(lifecycle.record_results(tournament, games), 0, underdog)
    assert awarded_first.pairings[2].entrants[0] == underdog
    assert awarded_last.pairings[2].entrants[0] == underdog


def test_a_match_of_an_earlier_stage_can_no_longer_be_awarded():
    final = lifecycle.advance(play_stage(started("knockout", 4), decided_by(min)), NOW + 5)
    with pytest.raises(Refused, match="current stage"):
        lifecycle.award(final, 0, final.pairings[0].entrants[0])


def test_the_final_can_be_corrected_afterwards_unless_the_tournament_was_stopped():
    finished = play_out(started("knockout", 2), decided_by(min))
    assert standings(lifecycle.award(finished, 0, 2))[0].entrant == 2
    with pytest.raises(Refused, match="is over"):
        lifecycle.award(lifecycle.stop(started("knockout", 2)), 0, 2)


def test_withdrawing_once_knocked_out_keeps_the_place_that_was_earned():
    tournament = play_stage(started("knockout", 4), decided_by(min))
    assert entries.withdraw(tournament, 4) == tournament
    assert entries.withdraw(tournament, 1).entrants[1].removed


def test_ending_a_finished_tournament_does_not_mark_it_as_stopped():
    finished = play_out(started("round-robin", 3), decided_by(min))
    assert lifecycle.stop(finished) == finished

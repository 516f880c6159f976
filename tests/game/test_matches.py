import pytest
from msgspec.structs import replace

from noughts.game import events
from noughts.game.commands import Leave, Move, NewRound, Overrule, Resign, Tick
from noughts.game.deadlines import next_deadline
from noughts.game.settings import Clock
from noughts.game.state import ThinkTime, Verdict
from noughts.refusals import Refusal
from tests.game.samples import FRIEND, HOST, NOW, POLICY, ask, online, then, tournament_match
from tests.harness.match import DRAW, O_WINS, X_WINS

BOTH = online(HOST, FRIEND)
LONG_CLOCK = Clock(total=86400)


def play_round(game, cells, thinking=(1, 1)):
    """Each seat takes its own number of seconds over every move."""
    if game.status == "ended":
        game = then(game, Tick(), after=next_deadline(game) - NOW)
    for cell in cells:
        moment = game.turn_began - NOW + thinking[game.mover]
        game = then(game, Move(game.mover, cell), after=moment)
    return game


def played(*rounds, thinking=(1, 1), **terms):
    game = then(tournament_match(**terms), BOTH)
    for cells in rounds:
        assert game.match.verdict is None
        game = play_round(game, cells, thinking)
    return game


def test_the_next_round_begins_by_itself_with_sides_changed():
    game = played(X_WINS)
    assert next_deadline(game) == NOW + 5 + 4
    decision = ask(game, Tick(), after=9)
    assert decision.events == (events.RoundBegan(),)
    assert (decision.game.x_seat, next_deadline(decision.game)) == (FRIEND, NOW + 9 + 20)


def test_a_player_may_cut_the_break_short():
    game = then(played(X_WINS), NewRound(FRIEND), after=6)
    assert (game.round, game.match.next_round_at) == (2, None)


def test_a_match_ends_once_a_player_cannot_be_caught_and_has_no_further_round():
    game = played(X_WINS, O_WINS)
    assert (game.match.verdict, next_deadline(game)) == (Verdict(HOST, "score"), None)
    assert ask(game, NewRound(FRIEND)) == Refusal.GAME_OVER
    assert then(game, Leave(HOST)).match.verdict == Verdict(HOST, "score")


def test_a_lead_of_one_is_enough_after_the_last_round():
    assert played(DRAW, X_WINS, DRAW).match.verdict == Verdict(FRIEND, "score")


def test_a_level_match_is_drawn_where_it_may_be():
    assert played(X_WINS, X_WINS, best_of=2, needs_winner=False).match.verdict.winner is None


@pytest.mark.parametrize(("thinking", "winner"), [((1.0, 1.1), HOST), ((1.1, 1.0), FRIEND)])
def test_the_decider_goes_by_time_for_a_move_so_that_the_extra_move_of_x_is_no_handicap(
    thinking, winner
):
    assert played(DRAW, best_of=1, thinking=thinking).match.verdict == Verdict(winner, "pace")


def test_one_interrupted_move_does_not_decide_a_level_match():
    game = play_round(then(tournament_match(best_of=1), BOTH), DRAW[:1], thinking=(15, 15))
    assert play_round(game, DRAW[1:], thinking=(1.0, 1.1)).match.verdict == Verdict(HOST, "pace")


def test_equal_pace_goes_to_a_lot_that_favours_neither_seat():
    verdicts = [played(DRAW, best_of=1, seed=str(seed)).match.verdict for seed in range(200)]
    assert {verdict.reason for verdict in verdicts} == {"lot"}
    assert 80 < sum(verdict.winner for verdict in verdicts) < 120


def test_resigning_gives_up_a_round_and_leaving_gives_up_the_match():
    game = then(tournament_match(), BOTH, Resign(HOST))
    assert game.match.verdict is None
    assert then(game, Leave(FRIEND)).match.verdict == Verdict(HOST, "left")


def test_whoever_came_beats_a_no_show_even_with_their_phone_locked_since():
    game = then(tournament_match(), online(FRIEND), online())
    assert ask(game, Tick(), after=59).game is game
    decision = ask(game, Tick(), after=60)
    assert decision.events == (events.Voided(), events.Left(HOST), events.MatchChanged())
    assert decision.game.match.verdict == Verdict(FRIEND, "no-show")
    assert then(decision.game, BOTH, after=61).status == "ended"


def test_two_no_shows_are_settled_too():
    assert then(tournament_match(needs_winner=False), Tick(), after=60).match.verdict.winner is None
    verdict = then(tournament_match(), Tick(), after=60).match.verdict
    assert (verdict.winner in (HOST, FRIEND), verdict.reason) == (True, "no-shows")


def test_two_who_came_but_missed_each_other_are_started_by_the_countdown():
    game = then(then(tournament_match(), online(HOST), online(FRIEND)), Tick(), after=60)
    assert (game.status, game.absent_until) == ("playing", NOW + 120)


def test_a_reload_survives_a_server_with_no_grace():
    strict = replace(POLICY, grace=0)
    game = tournament_match(policy=strict)
    assert next_deadline(game) == NOW + 10
    game = then(game, BOTH, online(HOST), policy=strict)
    assert ask(game, Tick(), after=9, policy=strict).game is game
    assert then(game, Tick(), after=10, policy=strict).match.verdict == Verdict(HOST, "left")


def test_a_long_clock_cannot_hold_up_a_match_that_both_have_deserted():
    game = then(tournament_match(clock=LONG_CLOCK), BOTH, online())
    assert then(game, Tick(), after=600).match.verdict.reason == "no-shows"


def test_whoever_leads_wins_a_deserted_match():
    game = then(played(X_WINS, clock=LONG_CLOCK, needs_winner=False), online(), Tick(), after=9)
    assert then(game, Tick(), after=609).match.verdict == Verdict(HOST, "no-shows")


def test_a_clock_that_runs_out_with_both_away_waits_for_them_once():
    game = then(then(tournament_match(), BOTH, online()), Tick(), after=20)
    assert (game.status, next_deadline(game)) == ("playing", NOW + 80)
    assert then(game, BOTH, Move(HOST, 4), after=79).clocks == (20, 20)
    assert then(game, Tick(), after=80).result.reason == "timeout"


def test_a_match_that_expires_still_has_a_verdict():
    game = then(tournament_match(), Tick(), after=2, policy=replace(POLICY, idle_ttl=1))
    assert (game.closed, game.match.verdict.reason) == (True, "no-shows")


def test_the_organiser_voids_the_round_in_play_and_may_correct_a_verdict():
    game = then(tournament_match(), BOTH, Move(HOST, 4), Overrule(Verdict(FRIEND, "awarded")))
    assert (game.status, game.result, next_deadline(game)) == ("ended", None, None)
    assert then(game, Overrule(Verdict(HOST, "awarded"))).match.verdict.winner == HOST


def test_a_single_move_sets_the_pace_and_no_move_is_slowest_of_all():
    assert ThinkTime(moves=1, seconds=2.004, slowest=2.004).pace == 2
    assert ThinkTime().pace == float("inf")

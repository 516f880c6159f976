import pytest

from noughts.game import clock
from noughts.game.clock import Moment
from noughts.game.commands import Move, NewRound, Resign, Tick
from noughts.game.deadlines import is_overdue
from noughts.game.events import Ended
from noughts.game.settings import Clock
from noughts.rules import Outcome
from tests.game.samples import (
    BOTH_MOVED,
    FRIEND,
    HOST,
    NOW,
    POLICY,
    ask,
    at,
    invite,
    online,
    playing,
    then,
)


def test_a_turn_clock_is_filled_by_each_move():
    game = then(playing(clock=Clock(turn=10)), Move(HOST, 4), after=9)
    assert clock.read(game, at(12)) == (10, 7)


def test_a_total_clock_is_spent_and_gains_its_increment():
    game = then(playing(clock=Clock(total=60, increment=2)), Move(HOST, 4), after=9)
    game = then(game, Move(FRIEND, 0), after=10)
    assert clock.read(game, at(13)) == (50, 61)


def test_running_out_of_time_loses_even_with_both_away():
    game = then(playing(clock=Clock(total=5)), Move(HOST, 4), online())
    assert not is_overdue(game, at(4.9), POLICY)
    decision = ask(game, Tick(), after=5)
    assert decision.events == (Ended(),)
    assert decision.game.result == Outcome("X", "timeout")
    assert clock.read(decision.game, at(99)) == (5, 0)


def test_no_clock_runs_before_the_start_and_each_round_begins_full():
    assert not is_overdue(invite(clock=Clock(turn=1)), at(600), POLICY)
    game = then(playing(clock=Clock(total=60)), Resign(HOST), after=20)
    assert clock.read(then(game, NewRound(HOST), after=500), at(501)) == (59, 60)


def test_downtime_is_not_charged():
    game = playing(clock=Clock(turn=10))
    assert clock.read(game, Moment(wall=NOW + 3600, play=NOW + 1)) == (9, 10)


@pytest.mark.parametrize(("turn", "reason"), [(30, "timeout"), (90, "left")])
def test_of_the_clock_and_the_grace_the_earlier_decides(turn, reason):
    game = then(playing(BOTH_MOVED, clock=Clock(turn=turn)), online(FRIEND))
    assert then(game, Tick(), after=100).result == Outcome("O", reason)


@pytest.mark.parametrize(
    "fields", [{}, {"increment": 1}, {"turn": 1, "total": 1}, {"turn": 1, "increment": 1}]
)
def test_a_clock_is_of_one_kind(fields):
    with pytest.raises(ValueError, match="either"):
        Clock(**fields)

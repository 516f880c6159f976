import pytest
from msgspec.structs import replace

from noughts.game.commands import Leave, Move, NewRound, ReportPresence, Tick
from noughts.game.deadlines import is_overdue, return_deadline
from noughts.game.events import Closed, Ended, Left
from noughts.game.presence import RECONNECT_ALLOWANCE
from noughts.game.settings import Clock
from noughts.rules import Outcome
from tests.game.samples import (
    BOTH_MOVED,
    FRIEND,
    HOST,
    NODE,
    NOW,
    POLICY,
    X_WON,
    ask,
    at,
    invite,
    online,
    playing,
    sit,
    then,
    tournament_match,
)

NO_GRACE = replace(POLICY, grace=0)


@pytest.mark.parametrize(("stays", "winner"), [(HOST, "X"), (FRIEND, "O")])
def test_a_dropped_player_forfeits_when_the_grace_is_over(stays, winner):
    game = then(playing(BOTH_MOVED), online(stays))
    assert ask(game, Tick(), after=59.9).game is game
    decision = ask(game, Tick(), after=60)
    assert decision.events == (Ended(), Left(1 - stays))
    assert decision.game.result == Outcome(winner, "left")


def test_staying_away_is_told_apart_from_leaving_until_the_next_round():
    assert then(playing(BOTH_MOVED), Leave(FRIEND)).absentee is None
    missed = then(then(playing(BOTH_MOVED), online(HOST)), Tick(), after=60)
    back = then(missed, sit("bob", beside=[HOST]))
    assert back.absentee == then(back, Leave(HOST)).absentee == FRIEND
    assert then(back, NewRound(HOST)).absentee is None
    assert then(back, Leave(FRIEND)).absentee is None


SHORT_CLOCK, LONG_CLOCK = Clock(turn=10), Clock(total=1000)
BOTH = online(HOST, FRIEND)


@pytest.mark.parametrize(
    ("game", "seconds"),
    [
        (then(playing(), online(FRIEND)), (60, None)),
        (then(playing(), online()), (None, None)),
        (then(playing(clock=LONG_CLOCK), online(FRIEND)), (60, None)),
        (then(playing(clock=SHORT_CLOCK), online(FRIEND)), (10, None)),
        (then(playing(clock=SHORT_CLOCK), online(HOST)), (None, 60)),
        (then(playing(clock=SHORT_CLOCK), online(HOST), Move(HOST, 4)), (None, 10)),
        (then(playing(clock=SHORT_CLOCK), online()), (10, None)),
        (then(playing(X_WON, clock=SHORT_CLOCK), online()), (None, None)),
        (tournament_match(), (60, 60)),
        (then(tournament_match(), online(HOST), online()), (None, 60)),
        (then(tournament_match(), BOTH, online(FRIEND)), (20, None)),
        (then(tournament_match(), BOTH, online()), (None, None)),
        (then(then(tournament_match(), BOTH, online()), Tick(), after=20), (80, None)),
        (then(tournament_match(clock=LONG_CLOCK), BOTH, online()), (600, 600)),
    ],
)
def test_the_time_to_return_is_the_deadline_that_will_apply(game, seconds):
    deadlines = return_deadline(game, HOST), return_deadline(game, FRIEND)
    assert tuple(deadline and deadline - NOW for deadline in deadlines) == seconds


def test_coming_back_stops_the_countdown():
    game = then(playing(BOTH_MOVED), online(HOST), sit("bob", beside=[HOST]))
    assert not is_overdue(game, at(600), POLICY)


def test_the_one_who_waits_may_move_or_open_a_tab_without_restarting_the_countdown():
    game = then(then(playing(BOTH_MOVED), online(HOST)), Move(HOST, 8), sit("ann"), after=30)
    assert game.absent_until == NOW + 60


def test_nobody_forfeits_while_both_are_away_and_the_grace_then_starts_afresh():
    game = then(playing(BOTH_MOVED), online(HOST), online())
    assert not is_overdue(game, at(600), POLICY)
    assert then(game, sit("ann"), after=600).absent_until == NOW + 660


def test_there_is_no_countdown_between_rounds():
    assert then(playing(X_WON), online(HOST)).absent_until is None


def test_with_no_grace_a_drop_is_overdue_at_once():
    game = then(playing(BOTH_MOVED), online(HOST), policy=NO_GRACE)
    assert is_overdue(game, at(0), NO_GRACE)


def test_even_with_no_grace_a_restart_leaves_time_to_reconnect():
    restarted = ReportPresence("next", frozenset([HOST]), dead_nodes=frozenset([NODE]))
    game = then(playing(BOTH_MOVED), restarted, policy=NO_GRACE)
    assert game.absent_until == NOW + RECONNECT_ALLOWANCE


def test_an_invite_expires_however_often_its_host_visits():
    game = then(invite(), sit("ann"), after=3599)
    assert not is_overdue(game, at(3599), POLICY)
    decision = ask(game, Tick(), after=3600)
    assert decision.events == (Closed(),)
    assert not is_overdue(decision.game, at(10**9), POLICY)


def test_a_game_is_closed_once_it_has_gone_untouched():
    game = then(playing(), Move(HOST, 4), after=1000)
    assert not then(game, Tick(), after=86400).closed
    assert then(game, Tick(), after=87400).closed

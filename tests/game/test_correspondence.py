"""Slow games, waiting longer in live ones, and whom a game is waiting for."""

from msgspec.structs import replace

from noughts.game.commands import (
    KeepWaiting,
    Leave,
    Move,
    NewRound,
    OfferDraw,
    ReportPresence,
    Resign,
    Tick,
)
from noughts.game.deadlines import next_deadline, return_deadline
from noughts.game.events import PresenceChanged
from noughts.game.settings import Clock
from noughts.refusals import Refusal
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
    invite,
    online,
    playing,
    sit,
    then,
    tournament_match,
)

WEEK = 7 * 86400


def test_a_slow_game_starts_when_its_second_seat_is_taken():
    assert then(invite(correspondence=True), sit("ann")).status == "waiting"
    assert then(invite(correspondence=True), sit("bob")).status == "playing"
    assert then(invite(correspondence=False), sit("bob")).status == "waiting"


def test_absence_starts_no_countdown_but_leaving_still_loses():
    alone = then(playing(BOTH_MOVED, correspondence=True), online(HOST))
    assert next_deadline(alone) is None
    assert then(alone, Tick(), after=POLICY.grace * 10) == alone
    assert then(alone, Leave(HOST)).result == Outcome("O", "left")
    timed = then(playing(correspondence=True, clock=Clock(turn=WEEK)), online(FRIEND))
    assert return_deadline(timed, HOST) is None


def test_a_slow_invite_lasts_as_long_as_an_idle_game():
    game = invite(correspondence=True)
    assert not then(game, Tick(), after=POLICY.idle_ttl - 1).closed
    assert then(game, Tick(), after=POLICY.idle_ttl).closed


def test_a_game_does_not_expire_while_its_clock_runs():
    game = then(playing(correspondence=True, clock=Clock(turn=WEEK)), online())
    assert POLICY.idle_ttl < WEEK - 1
    assert then(game, Tick(), after=WEEK - 1) == game
    timed_out = then(game, Tick(), Tick(), after=WEEK)
    assert (timed_out.result, timed_out.closed) == (Outcome("O", "timeout"), False)
    assert then(timed_out, Tick(), after=WEEK + POLICY.idle_ttl).closed


def test_a_new_round_needs_nobody_else_online_unless_they_have_left():
    ended = then(playing(X_WON, correspondence=True), online(HOST))
    assert then(ended, NewRound(HOST)).status == "playing"
    assert ask(then(ended, Leave(FRIEND)), NewRound(HOST)) is Refusal.WAITING_FOR_OPPONENT


def test_a_waiting_player_can_give_five_more_minutes_again_and_again():
    waiting = then(playing(BOTH_MOVED), online(HOST))
    longer = ask(waiting, KeepWaiting(HOST), after=50)
    assert (next_deadline(longer.game), longer.events) == (NOW + 350, (PresenceChanged(FRIEND),))
    again = then(longer.game, KeepWaiting(HOST), after=349)
    assert then(again, Tick(), after=648).status == "playing"
    assert then(again, Tick(), after=649).result == Outcome("X", "left")


def test_keeping_waiting_never_shortens_a_countdown_or_helps_the_absent_player():
    patient = replace(POLICY, grace=1000)
    long_grace = then(playing(), online(HOST), policy=patient)
    assert then(long_grace, KeepWaiting(HOST), policy=patient) == long_grace
    waiting = then(playing(), online(HOST))
    assert then(waiting, KeepWaiting(FRIEND)) == waiting
    assert then(playing(), KeepWaiting(HOST)) == playing()
    assert ask(tournament_match(), KeepWaiting(HOST)) is Refusal.MATCH_CANNOT_WAIT


def test_a_player_is_looking_while_any_of_their_pages_is_visible():
    def looking(game):
        return [seat.is_looking for seat in game.seats]

    hidden = then(playing(), ReportPresence(NODE, frozenset({0, 1}), hidden=frozenset({HOST})))
    assert (looking(hidden), hidden.both_online) == ([False, True], True)
    assert looking(then(hidden, ReportPresence("there", frozenset({HOST})))) == [True, True]
    assert looking(then(hidden, online(HOST))) == [True, False]

    report = online().with_socket(HOST, hidden=True)
    assert report.hidden == {HOST}
    assert not report.with_socket(HOST, hidden=False).with_socket(HOST, hidden=True).hidden


def needed(game, *, opponent_online=False):
    return [i for i in range(len(game.seats)) if game.needs(i, opponent_online=opponent_online)]


def test_a_game_needs_whoever_must_move_or_answer_an_offer():
    assert needed(playing()) == [HOST]
    assert needed(then(playing(), Move(HOST, 0))) == [FRIEND]
    assert needed(then(playing(), OfferDraw(HOST))) == [HOST, FRIEND]
    assert needed(then(invite(cpu="easy"), sit("ann"))) == []


def test_a_live_game_that_is_not_in_play_needs_nobody_while_the_opponent_is_away():
    joined = then(invite(), sit("bob"))
    assert (needed(joined), HOST in needed(joined, opponent_online=True)) == ([], True)
    rematch = Resign(HOST), NewRound(HOST, offer=True)
    live = then(playing(), *rematch)
    assert (needed(live), needed(live, opponent_online=True)) == ([], [FRIEND])
    assert needed(then(playing(correspondence=True), *rematch)) == [FRIEND]

"""Sides, resignation, and what is special to quick matches."""

import pytest

from noughts.game.commands import CallOff, Leave, Move, NewRound, Resign, Tick
from noughts.game.events import Offered, RoundBegan
from noughts.refusals import Refusal
from noughts.rules import Outcome
from tests.game.samples import FRIEND, HOST, X_WON, ask, invite, online, paired, playing, room, then


def hosts_marks(game, rounds):
    marks = ""
    for _ in range(rounds):
        marks += game.mark_of(HOST)
        game = then(game, Resign(HOST), NewRound(HOST))
    return marks


def test_sides():
    assert hosts_marks(playing(), 4) == "XXXX"
    assert hosts_marks(playing(sides="alternate"), 4) == "XOXO"
    drawn = hosts_marks(playing(sides="random"), 200)
    assert 70 < drawn.count("X") < 130
    assert "XXX" in drawn
    assert drawn != hosts_marks(playing(sides="random", seed="another"), 200)


def test_wins_follow_the_seat_when_sides_change():
    game = then(playing(X_WON, sides="alternate"), NewRound(HOST))
    assert ask(game, Move(HOST, 0)) == Refusal.NOT_YOUR_TURN
    game = then(game, Move(FRIEND, 0), Resign(FRIEND))
    assert game.result == Outcome("O", "resigned")
    assert [seat.wins for seat in game.seats] == [2, 0]


@pytest.mark.parametrize(
    ("game", "refusal"),
    [(invite(), Refusal.WAITING_FOR_OPPONENT), (playing(X_WON), Refusal.GAME_OVER)],
)
def test_only_a_round_in_play_can_be_resigned(game, refusal):
    assert ask(game, Resign(HOST)) == refusal


def test_a_quick_match_is_rated_between_two_accounts_only():
    assert paired("Ann", "Bob").rated
    assert not paired("Ann", "bob").rated


def test_a_rated_rematch_needs_both():
    ended = then(paired(), online(HOST, FRIEND), Resign(HOST))
    offered = ask(ended, NewRound(HOST))
    assert (offered.events, offered.game.status) == ((Offered(HOST),), "ended")
    assert ask(offered.game, NewRound(HOST)).game is offered.game
    assert ask(offered.game, NewRound(FRIEND)).events == (RoundBegan(),)
    assert then(offered.game, Leave(HOST), NewRound(FRIEND)).status == "ended"


def test_an_offer_waits_for_the_other_seat_and_a_plain_request_does_not():
    offer = NewRound(HOST, offer=True)
    offered = ask(playing(X_WON), offer)
    assert (offered.events, offered.game.status) == ((Offered(HOST),), "ended")
    assert ask(offered.game, offer).game is offered.game
    for request in (NewRound(FRIEND, offer=True), NewRound(FRIEND), NewRound(HOST)):
        assert ask(offered.game, request).events == (RoundBegan(),)


def test_the_cpu_needs_no_asking():
    ended = then(invite(cpu="easy"), online(HOST), Resign(HOST))
    assert then(ended, NewRound(HOST, offer=True)).status == "playing"


def test_a_quick_match_that_never_starts_is_called_off():
    assert then(paired(), online(HOST), Tick(), after=15).closed
    assert then(paired(), CallOff()).closed
    assert not then(paired(), online(HOST, FRIEND), CallOff(), Tick(), after=15).closed


def test_invites_take_spectators_and_rooms_do_not_unless_asked():
    games = invite(), invite(spectators=False), room(), room(spectators=True)
    assert [game.settings.spectators for game in games] == [True, False, False, True]

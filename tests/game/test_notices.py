import pytest
from msgspec.structs import replace

from noughts.game import notices
from noughts.game.commands import (
    DeclineDraw,
    Leave,
    Move,
    NewRound,
    OfferDraw,
    ReportPresence,
    Resign,
    Tick,
)
from noughts.game.notices import CHALLENGE, Notice
from tests.game.samples import (
    BOTH_MOVED,
    FRIEND,
    HOST,
    NODE,
    X_WON,
    invite,
    online,
    person,
    playing,
    sit,
    then,
    tournament_match,
)


def due(game, command, after=0):
    return list(notices.due(game, then(game, command, after=after)))


def with_only(seat, picture=BOTH_MOVED):
    """A slow game that one seat has open."""
    return then(playing(picture, correspondence=True), online(seat))


def hidden(seat):
    return ReportPresence(NODE, frozenset({HOST, FRIEND}), hidden=frozenset({seat}))


def test_a_move_is_news_only_to_a_player_who_is_not_looking():
    game, move = playing(BOTH_MOVED), Move(HOST, 1)
    assert due(game, move) == due(then(game, hidden(HOST)), move) == []
    assert due(then(game, hidden(FRIEND)), move) == [Notice(FRIEND, "turn")]
    assert due(with_only(HOST), move) == [Notice(FRIEND, "turn")]


def test_a_host_who_is_away_hears_of_the_friend_who_then_hears_of_the_start():
    assert due(invite(), sit("ann")) == []
    assert due(invite(), sit("bob")) == [Notice(HOST, "joined")]
    waiting = then(invite(sides="guest"), sit("bob", new_key="bob-key"))
    host_comes = replace(sit("ann"), others=hidden(FRIEND))
    assert due(waiting, host_comes) == [Notice(FRIEND, "turn")]


def test_an_offer_is_news_once():
    offered = then(with_only(HOST), OfferDraw(HOST))
    assert due(with_only(HOST), OfferDraw(HOST)) == [Notice(FRIEND, "draw-offer")]
    ended, ask = with_only(HOST, X_WON), NewRound(HOST, offer=True)
    assert due(ended, ask) == [Notice(FRIEND, "rematch")]
    assert due(offered, online()) == due(then(ended, ask), online()) == []


def test_a_result_is_told_as_the_receivers_own():
    assert due(with_only(HOST), Resign(HOST)) == [Notice(FRIEND, "result", "won")]
    about_to_win = with_only(HOST, "X X . O O . . . .")
    assert due(about_to_win, Move(HOST, 2)) == [Notice(FRIEND, "result", "lost")]
    offered = then(with_only(HOST), OfferDraw(HOST), online(FRIEND))
    assert due(offered, OfferDraw(FRIEND)) == [Notice(HOST, "result", "drawn")]


def test_a_player_who_stayed_away_is_told_but_not_one_who_left():
    game = then(playing(BOTH_MOVED), online(HOST))
    assert due(game, Tick(), after=61) == [Notice(FRIEND, "result", "lost")]
    assert due(game, Leave(FRIEND)) == []


def test_some_games_have_no_notices():
    against_self = then(invite(correspondence=True), sit("ann", wants="free"), online(HOST))
    against_cpu = then(invite(cpu="easy"), sit("ann"))
    match = then(tournament_match(), online(HOST, FRIEND), hidden(FRIEND))
    for game in (against_self, against_cpu, match):
        assert due(game, Move(HOST, 0)) == []
    assert due(then(against_cpu, Move(HOST, 0), online()), Move(FRIEND, 1)) == []


NOBODY = then(playing(correspondence=True), online())
ENDED = then(NOBODY, Resign(FRIEND))


@pytest.mark.parametrize(
    ("notice", "game", "undoing"),
    [
        (Notice(HOST, "joined"), NOBODY, Resign(FRIEND)),
        (Notice(HOST, "turn"), NOBODY, Move(HOST, 0)),
        (Notice(HOST, "draw-offer"), then(NOBODY, OfferDraw(FRIEND)), DeclineDraw(HOST)),
        (Notice(HOST, "rematch"), then(ENDED, NewRound(FRIEND, offer=True)), Leave(FRIEND)),
        (Notice(HOST, "result", "won"), ENDED, online(HOST)),
        (CHALLENGE, replace(invite(), challenged=person("ann")), sit("ann", wants="free")),
    ],
)
def test_a_queued_notice_stops_being_true(notice, game, undoing):
    assert notices.is_still_true(notice, game, "ann")
    assert not notices.is_still_true(notice, then(game, undoing), "ann")
    assert not notices.is_still_true(notice, replace(game, closed=True), "ann")
    assert not notices.is_still_true(notice, game, "bob")

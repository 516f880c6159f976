"""The list of games on a player's menu."""

import pytest

from tests.harness.match import Match

pytestmark = pytest.mark.both


def tokens(visitor):
    overview = visitor.get("/api/me/overview")
    return {name: [one["token"] for one in found] for name, found in overview.items() if found}


def test_games_that_need_you_come_first_by_least_time_left(server):
    ann = server.visitor()
    untimed, day, week = (
        Match(ann, server.visitor(), correspondence=True, clock=clock)
        for clock in (None, {"turn": 86400}, {"turn": 7 * 86400})
    )
    their_turn = Match(server.visitor(), ann, clock={"turn": 600})
    invite = ann.create_game()["token"]
    assert tokens(ann) == {
        "games": [day.token, week.token, untimed.token, invite, their_turn.token]
    }
    assert tokens(server.program()) == {}


def test_a_finished_series_stays_within_reach_until_a_rematch_is_offered(match):
    match.finish()
    assert tokens(match.friend) == {"finished": [match.token]}
    match.x.ask("new-round", offer=True)
    assert (tokens(match.friend), tokens(match.host)) == (
        {"games": [match.token]},
        {"finished": [match.token]},
    )


def test_a_room_is_listed_until_one_of_its_players_closes_it_which_frees_its_name(server):
    ann, bob, cat = server.account(), server.account(), server.account()
    seats = [one.sit("join", room="To close") for one in (ann, bob)]
    token = seats[0].joined["token"]
    assert bob.request("DELETE", f"/api/rooms/{token}").json["cause"] == "room-in-play"
    seats[0].send("resign")
    seats[0].until("end")
    assert tokens(bob) == {"rooms": [token]}
    assert cat.request("DELETE", f"/api/rooms/{token}").status == 404

    assert bob.request("DELETE", f"/api/rooms/{token}").status == 200
    seats[0].until("error", cause="room-closed")
    assert tokens(ann) == tokens(bob) == {}
    assert cat.sit("join", room="To close").joined["token"] != token

import pytest

from tests.harness.match import Match
from tests.harness.waiting import wait_until


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"clock": {"turn": 0}}, "clock.turn"),
        ({"clock": {"total": 1.5}}, "clock.total"),
        ({"clock": {"total": 60, "increment": -1}}, "clock.increment"),
        ({"clock": {"turn": 10**30}}, "clock.turn"),
        ({"clock": {}}, "clock"),
        ({"sides": "mine"}, "sides"),
        ({"spectators": "yes"}, "spectators"),
        ({"undo": True}, "undo"),
    ],
)
def test_a_bad_setting_is_refused_by_name(server, settings, field):
    reply = server.program().request("POST", "/api/games", settings)
    assert (*reply.refusal, reply.json["field"]) == (400, "bad-request", field)
    assert field in reply.json["message"]


def test_the_score_follows_the_players_when_sides_alternate(server):
    match = Match(server.visitor(), server.visitor(), sides="alternate")
    match.finish()
    again = match.play_again()
    assert (again["you"], again["score"]) == ("O", {"X": 0, "O": 1, "draw": 0})
    match.play(4, first="O")


def test_resigning(match):
    match.o.send("resign")
    for socket in (match.x, match.o):
        socket.expect("end", winner="X", reason="resigned", line=None)
    assert match.o.refusal("resign") == "game-over"


def test_each_move_carries_the_clocks(server):
    match = Match(server.visitor(), server.visitor(), clock={"total": 600, "increment": 100})
    match.x.send("move", cell=4)
    clock = match.o.expect("move")["clock"]
    assert (600 < clock["X"] <= 700, 500 < clock["O"] <= 600, clock["running"]) == (True, True, "O")


def test_the_server_calls_time(server):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 1})
    end = match.o.expect("end", winner="O", reason="timeout")
    assert end["clock"] == {"X": 0, "O": 1, "running": None}


@pytest.mark.both
def test_a_clock_runs_out_with_nobody_connected(server):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 2})
    match.x.drop()
    match.o.drop()
    (lost,) = wait_until(lambda: match.host.get("/api/me/rounds")["rounds"])
    assert (lost["winner"], lost["reason"]) == ("O", "timeout")

"""Slow games, draws by agreement and waiting longer, over real sockets."""

import pytest

from tests.harness.match import X_WINS, Match, QuickMatch
from tests.harness.waiting import wait_until

DAY = 86400


def move_and_go(visitor, token, cell):
    seat = visitor.sit("resume", token=token)
    seat.send("move", cell=cell)
    seat.until("move", cell=cell)
    seat.drop()


@pytest.mark.both
def test_two_who_are_never_online_together_play_with_no_grace_at_all(serve):
    server = serve("--grace", "0")
    host, friend = server.visitor(), server.visitor()
    token = host.create_game(correspondence=True, clock={"turn": 3 * DAY})["token"]
    seat = friend.sit("join", token=token)
    assert (seat.joined["status"], seat.joined["players"]["X"]["grace"]) == ("playing", None)
    seat.drop()
    for ply, cell in enumerate(X_WINS):
        mover, waiter = (host, friend) if ply % 2 == 0 else (friend, host)
        (mine,), (theirs,) = (one.get("/api/me/overview")["games"] for one in (mover, waiter))
        assert (mine["needsYou"], theirs["needsYou"]) == (True, False)
        assert mine["timeLeft"] == pytest.approx(3 * DAY, abs=600)
        move_and_go(mover, token, cell)
        if ply == 2:
            server.kill()
            server.start()

    (finished,) = friend.get("/api/me/overview")["finished"]
    assert (finished["result"], finished["score"]["X"]) == ("X", 1)
    seat = friend.sit("resume", token=token)
    seat.send("new-round")
    assert seat.until("new-round")["status"] == "playing"


@pytest.mark.both
def test_expiry_closes_an_idle_slow_game_but_not_one_whose_clock_runs(serve):
    server = serve()
    timed, untimed = (
        Match(server.visitor(), server.visitor(), correspondence=True, clock=clock)
        for clock in ({"turn": 7 * DAY}, None)
    )
    server.stop()
    server.flags = ("--idle-ttl", "0.1")
    server.start()
    closed = "SELECT token FROM games WHERE phase = 'closed'"
    assert wait_until(lambda: server.sql(closed)) == [(untimed.token,)]
    move_and_go(timed.host, timed.token, 4)


def test_an_agreed_draw_is_announced_stored_and_rated(server):
    match = QuickMatch(server.account(), server.account())
    match.play(0, 4)
    match.x.send("offer-draw")
    assert match.o.expect("draw-offer")["mark"] == "X"
    match.o.send("decline-draw")
    match.x.until("draw-offer", mark=None)
    assert match.x.refusal("offer-draw") == "wrong-time"
    assert [seat.state()["mayOfferDraw"] for seat in (match.x, match.o)] == [False, True]

    match.o.send("offer-draw")
    match.x.expect("draw-offer", mark="O")
    assert match.host.sit("resume", token=match.token).joined["drawOffer"] == "O"
    match.x.send("offer-draw")
    end = match.o.until("end", winner="draw", reason="agreed")
    stored = match.host.get(f"/api/rounds/{end['roundId']}")
    assert (stored["reason"], stored["players"]["X"]["change"]) == ("agreed", 0)
    assert len(match.host.get(f"/api/rounds/{end['roundId']}/review")["moves"]) == 2


def test_a_player_who_keeps_waiting_sees_the_longer_countdown(match):
    match.o.drop()
    assert match.x.expect("presence", online=False)["grace"] <= 60
    assert 240 < match.x.ask("keep-waiting")["grace"] <= 300

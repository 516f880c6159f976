import pytest

from tests.harness.match import Match


def test_a_drop_starts_a_countdown_and_a_return_ends_it(match):
    match.o.drop()
    assert 0 < match.x.expect("presence", mark="O", online=False)["grace"] <= 60
    match.x.send("move", cell=4)
    match.x.expect("move")

    back = match.friend.sit("resume", token=match.token)
    assert back.joined["board"][4] == "X"
    match.x.expect("presence", mark="O", online=True, grace=None)
    back.expect_silence()


def test_every_countdown_follows_the_clock_when_that_runs_out_first(server):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 30})
    spectator = server.program().socket()
    spectator.ask("watch", token=match.token)
    match.o.drop()
    assert match.x.until("presence")["grace"] > 30

    match.x.send("move", cell=4)
    for socket in (match.x, spectator):
        assert 0 < socket.until("move")["graces"]["O"] <= 30
        assert 0 < socket.state()["players"]["O"]["grace"] <= 30

    match.x.drop()
    assert list(spectator.until("presence", mark="X", grace=None)["graces"]) == ["O"]


def test_a_seat_is_online_while_one_of_its_sockets_is(match):
    tab = match.friend.sit("resume", token=match.token)
    match.o.drop()
    match.o = tab
    match.play(0, 4)
    tab.drop()
    match.x.expect("presence", online=False)


@pytest.mark.both
def test_outstaying_the_grace_loses_the_round_but_not_the_seat(serve):
    server = serve("--grace", "0.2")
    match = Match(server.visitor(), server.visitor())
    match.play(0, 4)
    match.o.drop()
    match.x.expect("presence", online=False)
    match.x.expect("end", winner="X", reason="left", line=None, absentee="O")
    match.x.expect("opponent-left", absentee="O")
    [listed] = match.friend.get("/api/me/games")["games"]
    assert (listed["token"], listed["status"]) == (match.token, "ended")
    assert match.host.get("/api/me/games") == {"games": []}
    assert match.x.refusal("new-round") == "waiting-for-opponent"

    match.o = match.friend.sit("resume", token=match.token)
    assert (match.o.joined["result"], match.o.joined["reason"]) == ("X", "left")
    match.x.expect("presence", online=True)
    assert match.play_again()["score"] == {"X": 1, "O": 0, "draw": 0}


@pytest.mark.both
def test_with_no_grace_an_early_drop_voids_the_round_at_once(serve):
    server = serve("--grace", "0")
    match = Match(server.visitor(), server.visitor())
    match.play(0)
    match.x.drop()
    match.o.expect("presence", online=False, grace=0)
    match.o.expect("opponent-left")
    state = match.o.state()
    assert (state["status"], state["result"]) == ("ended", None)
    assert server.sql("SELECT count(*) FROM rounds") == [(0,)]


def test_leaving_mid_round_loses_it_and_frees_the_socket(match):
    match.play(0, 4)
    match.x.send("leave")
    match.o.expect("end", winner="O", reason="left")
    match.o.expect("opponent-left")
    match.o.expect("presence", online=False, grace=None)
    match.x.expect("end", winner="O")
    match.x.expect("state", status="ended")
    assert match.x.refusal("move", cell=1) == "not-seated"


@pytest.mark.both
def test_leaving_before_anyone_joins_cancels_the_invite(server):
    host = server.visitor()
    token = host.create_game()["token"]
    tab, other_tab = host.sit("resume", token=token), host.sit("resume", token=token)
    tab.send("leave")
    tab.expect_silence()
    other_tab.expect("error", code="expired")
    assert server.visitor().socket().refusal("join", token=token) == "expired"
    assert host.get("/api/me/games") == {"games": []}

import uuid

import pytest

from tests.harness.match import Match


@pytest.mark.both
def test_an_invite_outlives_its_hosts_tab(serve):
    server = serve("--grace", "0")
    host = server.visitor()
    game = host.create_game()
    host.sit("host", gameId=game["id"]).drop()

    o = server.visitor().sit("join", token=game["token"])
    state = o.state()
    assert (state["you"], state["status"]) == ("O", "waiting")
    assert (state["players"]["X"]["online"], state["players"]["X"]["grace"]) == (False, None)
    assert o.refusal("move", cell=0) == "waiting-for-opponent"

    host.sit("resume", token=game["token"]).expect("start", you="X")
    o.until("start", you="O")


@pytest.mark.both
def test_a_seat_is_found_by_cookie_or_by_key(server, match):
    match.play(4)
    by_cookie = match.friend.sit("join", token=match.token)
    by_key = server.visitor().sit("join", token=match.token, key=match.o.joined["key"])
    for socket in (by_cookie, by_key):
        assert (socket.joined["you"], socket.joined["board"][4]) == ("O", "X")
    by_key.send("move", cell=0)
    for socket in (match.x, match.o, by_cookie, by_key):
        socket.expect("move", cell=0, mark="O")


@pytest.mark.both
def test_two_tabs_of_one_browser_can_hold_both_seats(server):
    browser = server.visitor()
    token = browser.create_game()["token"]
    assert browser.sit("join", token=token).joined["you"] == "X"
    second = browser.sit("join", token=token, second=True)
    second.expect("start", you="O")


def test_a_stranger_is_not_given_a_seat_that_is_away(server, match):
    match.o.drop()
    match.x.expect("presence", mark="O", online=False)
    stranger = server.visitor().socket()
    assert stranger.refusal("join", token=match.token) == "room-full"
    assert stranger.refusal("resume", token=match.token) == "not-seated"
    assert stranger.refusal("join", token=match.token, key=str(uuid.uuid4())) == "not-found"
    assert stranger.refusal("host", gameId=match.token) == "not-found"
    assert stranger.refusal("host", gameId=match.o.joined["key"]) == "not-found"
    assert stranger.refusal("sync") == "not-seated"


@pytest.mark.both
def test_of_many_who_open_a_link_at_once_one_is_seated(server):
    token = server.program().create_game()["token"]
    sockets = [server.program().socket() for _ in range(8)]
    for socket in sockets:
        socket.send("join", token=token)
    answers = [socket.receive() for socket in sockets]
    assert sorted(a.get("code", a["type"]) for a in answers) == ["joined"] + ["room-full"] * 7


def test_resume_never_takes_the_free_seat(server):
    token = server.program().create_game()["token"]
    assert server.visitor().socket().refusal("resume", token=token) == "not-seated"
    assert server.visitor().sit("join", token=token).joined["you"] == "O"


def test_joining_twice_on_one_socket_changes_nothing(server):
    game = server.program().create_game()
    x = server.program().sit("host", gameId=game["id"])
    assert x.ask("join", token=game["token"])["you"] == "X"


def test_a_token_ignores_case_and_surrounding_spaces(server):
    token = server.program().create_game()["token"]
    assert server.program().sit("join", token=f" {token.upper()}\n").joined["token"] == token


@pytest.mark.parametrize("token", ["0" * 32, "", "short", "\0" * 32, "' OR 1=1 --", "é" * 32])
@pytest.mark.both
def test_a_refused_join_leaves_the_socket_in_its_game(match, token):
    assert match.x.refusal("join", token=token) == "not-found"
    match.play(4)


def test_a_socket_attends_one_game_at_a_time(server, match):
    other = Match(match.host, server.visitor())
    assert match.x.ask("resume", token=other.token)["token"] == other.token
    match.o.expect("presence", mark="X", online=False)
    match.o.send("leave")
    match.o.expect("state", status="ended")
    match.x.expect_silence()

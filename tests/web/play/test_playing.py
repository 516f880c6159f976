"""The socket's messages, in the order in which a program sees them."""

import json

import pytest

from tests.harness.match import DRAW, O_WINS, Match


def test_two_programs_play_by_keys_alone(server):
    game = server.program().create_game()
    x = server.program().sit("host", gameId=game["id"])
    assert (x.joined["you"], x.joined["status"], x.joined["key"]) == ("X", "waiting", game["id"])
    assert x.joined["players"]["O"] is None

    o = server.program().sit("join", token=game["token"])
    x.expect("opponent-joined", you="X")
    fresh = {"board": [None] * 9, "turn": "X", "revision": 0, "result": None, "legal": None}
    x.expect("start", you="X", status="playing", token=game["token"], **fresh)
    o.expect("start", you="O", score={"X": 0, "O": 0, "draw": 0}, line=None, **fresh)

    x.send("move", cell=4, revision=0)
    for socket in (x, o):
        socket.expect("move", cell=4, mark="X", turn="O", revision=1, legal=None)


def test_the_server_keeps_the_score_of_a_series(match):
    end = match.finish()
    assert end == {
        "type": "end",
        "roundId": end["roundId"],
        "winner": "X",
        "line": [0, 1, 2],
        "reason": "line",
        "score": {"X": 1, "O": 0, "draw": 0},
    }
    again = match.play_again()
    assert (again["board"], again["turn"], again["revision"]) == ([None] * 9, "X", 6)
    end = match.finish(DRAW)
    assert (end["winner"], end["line"], end["reason"]) == ("draw", None, "full")
    match.play_again()
    assert match.finish(O_WINS)["score"] == {"X": 1, "O": 1, "draw": 1}


@pytest.mark.both
def test_both_press_play_again_at_once(match):
    match.finish()
    match.x.send("new-round")
    match.o.send("new-round")
    for socket in (match.x, match.o):
        socket.expect("new-round", revision=6)
        socket.expect_silence()
    assert match.x.state()["round"] == 2


def test_a_refused_move_changes_nothing_and_only_its_sender_hears(server, match):
    assert server.program().socket().refusal("move", cell=0) == "not-seated"
    assert match.o.refusal("move", cell=0) == "not-your-turn"
    for cell in (-1, 9, 10**30):
        assert match.x.refusal("move", cell=cell) == "bad-cell"
    match.o.expect_silence()
    match.finish()
    assert match.o.refusal("move", cell=8) == "game-over"


def test_a_stale_revision_is_followed_by_the_state(match):
    match.play(0, 4)
    assert match.x.refusal("move", cell=8, revision=0) == "stale-revision"
    match.x.expect("state", revision=2, you="X", lastMove=4)


@pytest.mark.both
def test_one_seat_racing_two_moves_places_one_mark(match):
    tab = match.host.sit("resume", token=match.token)
    match.x.send("move", cell=0, revision=0)
    tab.send("move", cell=8, revision=0)
    match.o.expect("move", revision=1)
    answers = [[socket.receive()["type"]] for socket in (match.x, tab)]
    assert ["move"] in answers
    assert match.o.state()["board"].count("X") == 1


def test_a_client_cannot_choose_its_mark_or_the_board(match):
    match.x.send("move", cell=0, mark="O", board=["X"] * 9, winner="X", seat=1)
    match.o.expect("move", cell=0, mark="X")
    assert match.o.refusal("end", winner="O") == "bad-message"
    assert match.o.state()["board"] == ["X", *[None] * 8]


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "nonsense",
        "[]",
        "null",
        "{}",
        '{"type": "dance"}',
        '{"type": "move"}',
        '{"type": "move", "cell": true}',
        '{"type": "move", "cell": 1.5}',
        '{"type": "move", "cell": "4"}',
        '{"type": "move", "cell": 4, "revision": "0"}',
        '{"type": "join"}',
        '{"type": "join", "token": 7}',
        '{"type": "join", "token": "\\ud800"}',
        pytest.param('{"type": "move", "x": ' + "[" * 4000, id="nested"),
        b'{"type": "ping"}',
    ],
)
def test_a_bad_message_is_named_and_the_game_goes_on(match, frame):
    match.x.connection.send(frame)
    assert match.x.expect("error", code="bad-message")["message"]
    match.play(4)


def test_nobody_is_sent_the_other_seats_secrets(server):
    match = Match(server.visitor(), server.visitor())
    seen_by_o = json.dumps([match.o.joined, match.o.state(), match.friend.get("/api/me/games")])
    seen_by_x = json.dumps([match.start, match.x.state(), match.host.get("/api/me/games")])
    assert match.id not in seen_by_o
    assert match.o.joined["key"] not in seen_by_x
    assert match.o.joined["key"] in seen_by_o

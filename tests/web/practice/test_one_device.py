import time

import pytest

from tests.harness.match import DRAW, X_WINS
from tests.web.practice.scenes import fault, reached, send_round


def test_a_position_comes_with_its_legal_cells_extras_and_result(server):
    get = server.program().get
    ultimate = get("/api/position?variant=ultimate&moves=40,30")
    assert (ultimate["turn"], ultimate["lastMove"]) == ("X", 30)
    assert ultimate["legal"] == [0, 1, 2, 9, 10, 11, 18, 19, 20]
    vanishing = get("/api/position?variant=vanishing&moves=0,1,2,3,5,7,6")
    assert (vanishing["board"][0], vanishing["extras"]["vanished"]) == (None, 0)
    won = get("/api/position?variant=custom&rows=3&columns=4&line=3&moves=0,4,1,5,2")
    assert (won["result"], won["line"], won["legal"]) == ("X", [0, 1, 2], [])
    assert get("/api/position?moves=")["board"] == [None] * 9


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("moves=4,4", 2),
        ("moves=9", 1),
        ("moves=0,3,1,4,2,5", 6),
        ("variant=ultimate&moves=0,80", 2),
    ],
)
def test_an_illegal_move_is_named(server, query, number):
    refusal = server.program().request("GET", f"/api/position?{query}").json
    assert (refusal["cause"], refusal["values"]) == ("illegal-move", {"number": number})


@pytest.mark.both
def test_a_round_against_the_cpu_is_stored_once_in_history_and_touches_no_rating(server):
    account = server.account()
    sent = {"cpu": "easy", "you": "X", "nonce": f"the same for {account.name}", "age": 3600}
    first, again = (send_round(account, **sent) for _ in range(2))
    assert (first.status, first.json) == (again.status, again.json)
    (played,) = account.get("/api/me/rounds")["rounds"]
    assert (played["id"], played["device"], played["winner"]) == (first.json["id"], True, "X")
    assert (played["you"], played["players"]["O"]["cpu"]) == ("X", "easy")
    assert played["endedAt"] == pytest.approx(time.time() - 3600, abs=600)
    assert account.get(f"/api/rounds/{played['id']}/review")["losingMove"] == 1

    profile = account.get("/api/me/export")["profile"]
    assert (profile["wins"], profile["ratings"]) == (0, [])
    assert reached(account) == [("classic", "easy")]


def test_a_round_that_is_sent_late_takes_its_place_in_history(server):
    visitor = server.visitor()
    ids = [send_round(visitor, cpu="easy", you="X", age=age).json["id"] for age in (0, 86400)]
    assert [played["id"] for played in visitor.get("/api/me/rounds")["rounds"]] == ids


def test_a_round_between_two_people_can_be_replayed_but_is_nobodys(server):
    visitor, moves = server.visitor(), [112, 0, 113, 1, 114, 2, 115, 3, 116]
    round_id = send_round(visitor, moves, variant="gomoku").json["id"]
    replay = visitor.get(f"/api/rounds/{round_id}")
    assert (replay["winner"], replay["you"], replay["legal"][-2:]) == ("X", None, [None, []])
    assert visitor.get("/api/me/rounds")["rounds"] == []


@pytest.mark.parametrize(
    ("moves", "fields", "cause"),
    [
        (X_WINS[:-1], {}, "round-not-over"),
        ((*X_WINS, 8), {}, "illegal-move"),
        (X_WINS, {"winner": "O"}, "request-invalid"),
        (X_WINS, {"cpu": "easy"}, "request-invalid"),
        (X_WINS, {"cpu": "medium", "you": "X"}, "not-cpu-move"),
        (DRAW, {"cpu": "master", "you": "X"}, "not-cpu-move"),
        (X_WINS, {"cpu": "easy", "you": "X", "variant": "vanishing"}, "no-device-cpu"),
    ],
)
def test_a_browser_cannot_declare_a_result(server, moves, fields, cause):
    visitor = server.visitor()
    assert fault(send_round(visitor, moves, **fields)) == (400, cause)
    assert (visitor.get("/api/me/rounds")["rounds"], reached(visitor)) == ([], [])

"""A refusal names its sentence in `cause`, and what fills it in `values`."""

import pytest

from noughts.protocol.history import ProfileQuery
from noughts.protocol.inbound import parse_query
from noughts.refusals import Refused


def test_over_http(server):
    program = server.program()
    assert program.request("PATCH", "/api/me", {"name": "n" * 33}).json == {
        "code": "bad-request",
        "message": "The name may have at most 32 characters.",
        "cause": "name-too-long",
        "values": {"limit": 32},
        "field": "name",
    }
    assert program.request("GET", "/api/nothing").json == {
        "code": "not-found",
        "message": "There is no such route.",
        "cause": "no-such-route",
        "values": {},
    }


def test_on_the_socket(server):
    socket = server.account().socket()
    socket.send("join", room="r" * 65)
    socket.expect("error", code="bad-message", cause="room-name-too-long", values={"limit": 64})
    socket.send("resign")
    socket.expect("error", code="not-seated", cause="not-seated", values={})


def test_a_bad_query_is_refused_with_its_field_and_the_parsers_words(server):
    refusal = server.program().request("GET", "/api/leaderboard?variant=chess").json
    assert (refusal["cause"], refusal["field"]) == ("request-invalid", "variant")
    assert refusal["values"] == {"detail": refusal["message"]}


def test_a_query_with_stray_bytes_is_refused():
    with pytest.raises(Refused, match="not valid UTF-8"):
        parse_query({"name": b"\xff".decode(errors="surrogateescape")}, ProfileQuery)


def test_a_wrong_code_or_key_is_refused_before_a_bad_body(server):
    program = server.program()
    plan = {"name": "Cup", "format": "knockout"}
    code = program.request("POST", "/api/tournaments", plan).json["code"]
    causes = {
        "/api/games/nothing/links": "no-such-game",
        "/api/tournaments/nothing/entrants": "no-such-tournament",
        f"/api/tournaments/{code}/matches/0/award": "wrong-organiser-key",
    }
    assert {path: program.request("POST", path, b"{").json["cause"] for path in causes} == causes

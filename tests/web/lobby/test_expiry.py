import pytest

from tests.harness.match import Match
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.both


def test_an_unanswered_invite_expires_with_nobody_connected_and_makes_room(serve):
    server = serve("--invite-ttl", "0.2", "--max-games", "1")
    token = server.program().create_game()["token"]
    wait_until(lambda: server.sql("SELECT phase FROM games") == [("closed",)])
    assert server.program().socket().refusal("join", token=token) == "expired"
    server.program().create_game()


def test_a_waiting_host_is_told_that_the_invite_expired(serve):
    program = serve("--invite-ttl", "1").program()
    host = program.socket()
    host.send("host", gameId=program.create_game()["id"])
    host.until("error", code="expired")


def test_an_idle_game_is_closed_and_forgotten_but_its_rounds_stay(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    match.finish()
    server.stop()
    server.flags = ("--idle-ttl", "0.1")
    server.start()
    wait_until(lambda: server.sql("SELECT phase FROM games") == [("closed",)])
    assert match.host.socket().refusal("resume", token=match.token) == "expired"

    server.sql("UPDATE games SET since = since - 31 * 86400")
    wait_until(lambda: server.sql("SELECT count(*) FROM games") == [(0,)])
    assert match.host.socket().refusal("resume", token=match.token) == "not-found"
    assert server.sql("SELECT count(*) FROM seats") == [(0,)]
    assert server.sql("SELECT moves, winner FROM rounds") == [("[0,3,1,4,2]", "X")]


def test_a_full_server_makes_no_more_games_until_one_ends(serve):
    server = serve("--max-games", "2")
    match = Match(server.visitor(), server.visitor())
    server.program().create_game()
    assert server.program().request("POST", "/api/games").refusal == (503, "capacity")
    match.finish()
    server.program().create_game()


def test_the_limit_is_exact_though_games_are_not_counted_every_time(serve):
    program = serve("--max-games", "200", "--no-rate-limits").program()
    statuses = [program.request("POST", "/api/games").status for _ in range(205)]
    assert statuses == [201] * 200 + [503] * 5

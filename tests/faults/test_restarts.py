import signal
import socket
import time

import pytest

from tests.harness.match import Match, play


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_invites_seats_boards_and_scores_survive_kill_9(serve, backend):
    server = serve()
    invite = server.program().create_game()
    match = Match(server.visitor(), server.program())
    match.finish()
    match.play_again()
    match.play(4, 0)
    server.kill()
    server.start()

    x = match.host.sit("resume", token=match.token)
    assert x.joined["board"] == ["O", None, None, None, "X", None, None, None, None]
    assert (x.joined["score"], x.joined["revision"]) == ({"X": 1, "O": 0, "draw": 0}, 8)
    if x.joined["players"]["O"]["online"]:
        assert backend == "postgresql"  # There, a killed node is known only by its silence.
        x.expect("presence", online=False)
    o = match.friend.sit("join", token=match.token, key=match.o.joined["key"])
    x.expect("presence", online=True)
    play(x, o, [8, 2])
    assert server.program().sit("join", token=invite["token"]).joined["you"] == "O"
    assert server.sql("SELECT winner, reason FROM rounds") == [("X", "line")]


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_a_restart_closes_with_1012_and_forfeits_nobody_even_with_no_grace(serve):
    server = serve("--grace", "0")
    match = Match(server.visitor(), server.visitor())
    match.play(0, 4)
    assert server.stop() == 0
    assert (match.x.close_code(), match.o.close_code()) == (1012, 1012)

    server.start()
    x, o = match.host.socket(), match.friend.socket()
    for seat in (x, o):
        seat.send("resume", token=match.token)
    for seat in (x, o):
        seat.expect("joined", status="playing", revision=2)


def test_a_countdown_does_not_run_while_the_server_is_down(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    match.play(0, 4)
    match.o.drop()
    match.x.expect("presence", online=False)
    server.kill()
    server.sql("UPDATE games SET state = json_set(state, '$.absent_until', 1.0)")  # long ago
    server.start()

    joined = match.host.sit("resume", token=match.token).joined
    assert joined["status"] == "playing"
    assert joined["players"]["O"]["grace"] > 30


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_a_player_is_not_charged_for_downtime_and_the_clock_then_runs_on(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor(), clock={"turn": 5})
    server.kill()
    time.sleep(5)  # The outage itself, which must outlast the turn.
    server.start()

    x = match.host.sit("resume", token=match.token)
    assert x.joined["status"] == "playing"
    assert 0 < x.joined["clock"]["X"] <= 5
    x.until("end", winner="O", reason="timeout")  # News of O's absence may come first.


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_a_player_is_not_charged_while_the_server_is_suspended(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor(), clock={"turn": 5})
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(6)  # The suspension itself, which must outlast the turn.
    server.process.send_signal(signal.SIGCONT)
    match.play(4)


def test_a_slow_shutdown_is_not_charged_to_the_player(serve):
    server = serve()
    with socket.create_connection(("127.0.0.1", server.port)) as upload:
        upload.sendall(b"POST /api/games HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        match = Match(server.visitor(), server.visitor(), clock={"turn": 4})
        server.stop()  # It waits 5 s for the rest of that request.
    server.start()
    assert match.host.sit("resume", token=match.token).joined["status"] == "playing"

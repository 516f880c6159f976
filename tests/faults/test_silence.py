"""The server's heartbeat tells a dead socket from one that has nothing to say."""

import socket

import pytest

from tests.harness.match import Match
from tests.harness.raw import RawSocket

SHORT_TICKS = {"noughts.web.socket.liveness.TICK_SECONDS": 0.4}


@pytest.mark.parametrize(
    "constants", [SHORT_TICKS, pytest.param({}, marks=pytest.mark.soak)], ids=["short", "real"]
)
def test_a_socket_that_answers_no_heartbeat_goes_offline_and_a_quiet_one_stays(serve, constants):
    server = serve(constants=constants)
    match = Match(server.visitor(), server.visitor())
    with RawSocket(match.host.port) as silent:
        silent.send("join", token=match.token, key=match.o.joined["key"])
        silent.socket.recv(1, socket.MSG_PEEK)
        match.o.drop()
        match.x.until("presence", patience=60, mark="O", online=False)
    assert match.x.state()["players"]["X"]["online"]

import socket

from tests.harness.raw import RawSocket


def test_a_socket_that_answers_no_heartbeat_goes_offline_and_a_quiet_one_stays(match):
    with RawSocket(match.host.port) as silent:
        silent.send("join", token=match.token, key=match.o.joined["key"])
        silent.socket.recv(1, socket.MSG_PEEK)
        match.o.drop()
        match.x.until("presence", patience=60, mark="O", online=False)
    assert match.x.state()["players"]["X"]["online"]

"""What goes wrong for whoever hosts a game: proxies, long silences and rude clients."""

import json
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.match import Match
from tests.harness.proxies import BEHIND_PROXY, Caddy, Nginx
from tests.harness.raw import RawSocket
from tests.harness.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.soak

OTHER_PEER = "127.0.0.2"
GUESSES_ALLOWED = 10

IDLE_SECONDS = 180

SOCKETS_IN_A_WAVE = 150
WAVES = 90
"""The server collects garbage rarely, so its memory takes about this many to find its level."""
LEAK_BYTES = 1024
"""Growth for each socket that counts as a leak. An open one takes over ten times as much."""


@pytest.fixture(params=[Nginx, Caddy])
def proxy(request, tmp_path):
    with request.param(tmp_path) as proxy:
        yield proxy


@pytest.mark.parametrize("port", ["443", "unusual"])
def test_through_a_proxy_our_origin_passes_and_a_foreign_one_is_refused(proxy, serve, port):
    server = serve(*BEHIND_PROXY)
    program = proxy.start(server).program()
    if port == "443":
        host, ours = f"{proxy.host}:443", f"https://{proxy.host}"
    else:
        host, ours = f"{proxy.host}:{proxy.port}", proxy.origin

    assert program.request("POST", "/api/games", None, {"Host": host, "Origin": ours}).status == 201
    program.socket({"Origin": ours}, host).expect_silence()

    for foreign in ("https://other.example", f"http://{proxy.host}:81"):
        # The server believes its proxy, so the proxy must not pass this claim on.
        headers = {"Origin": foreign, "X-Forwarded-Host": foreign.partition("//")[2]}
        reply = program.request("POST", "/api/games", None, headers | {"Host": host})
        assert reply.refusal == (403, "foreign-origin")
        with pytest.raises(InvalidStatus, match="403"):
            program.socket(headers, host)
        assert foreign in server.log
    assert "--public-url" in server.log


def test_nginx_serves_our_scripts_and_names_the_host_when_no_header_does(serve, tmp_path):
    with Nginx(tmp_path) as nginx:
        program = nginx.start(serve(*BEHIND_PROXY)).program()
        assert program.request("GET", "/static/menu.js").status == 200
        # As in HTTP/3, which Debian's nginx lacks, the host comes in the request's target alone.
        with socket.create_connection(("127.0.0.1", nginx.port), PATIENCE) as connection:
            connection.sendall(f"POST {nginx.url}api/games HTTP/1.0\r\n\r\n".encode())
            with connection.makefile() as reply:
                assert f'"link":"{nginx.origin}/?token=' in reply.read()


def test_x_forwarded_for_counts_from_the_proxy_and_from_nobody_else(proxy, serve):
    server = serve(*BEHIND_PROXY)
    server.account("Ada")
    proxy.start(server)
    proxied, direct = (proxy.port, proxy.prefix), (server.port, "")

    for number in range(GUESSES_ALLOWED):
        assert guess(*proxied, peer=OTHER_PEER, claiming=f"192.0.2.{number}") == 401
    assert guess(*proxied, peer=OTHER_PEER, claiming="192.0.2.100") == 429
    assert guess(*direct, peer=OTHER_PEER, claiming="192.0.2.101") == 429
    assert "--trusted-proxies" in server.log

    # The limit fell on that visitor, and not on the proxy that everybody shares.
    assert guess(*proxied, peer="127.0.0.1", claiming="192.0.2.102") == 401


def guess(port, prefix, *, peer, claiming):
    """The status of a wrong password, sent from one address in the name of another."""
    form = json.dumps({"name": "Ada", "password": "not her password"})
    connection = HTTPConnection("127.0.0.1", port, PATIENCE, source_address=(peer, 0))
    with closing(connection):
        connection.request("POST", f"{prefix}/api/session", form, {"X-Forwarded-For": claiming})
        return connection.getresponse().status


def test_a_proxy_logs_no_invite_token_even_when_its_node_is_down(proxy, serve):
    server = serve(*BEHIND_PROXY)
    program = proxy.start(server).program()
    token = program.create_game()["token"]
    headers = {"Referer": f"{proxy.url}?token={token}"}
    assert program.request("GET", f"/?token={token}", None, headers).status == 200
    server.kill()
    assert program.request("POST", f"/api/games/{token}/links", None, headers).status in (502, 503)
    assert token not in proxy.log


def test_caddy_takes_the_nodes_in_turn_and_fails_no_request_in_a_rolling_restart(serve, tmp_path):
    # A link tells which node made it.
    bases = ["https://first.example", "https://second.example"]
    nodes = [serve(*BEHIND_PROXY, "--public-url", base) for base in bases]
    with Caddy(tmp_path) as caddy, ThreadPoolExecutor() as background:
        program = caddy.start(*nodes).program()
        links = [program.create_game()["link"] for _ in range(4)]
        assert [link.partition("/?")[0] for link in links] in (bases * 2, bases[::-1] * 2)

        restart = background.submit(lambda: [(node.stop(), node.start()) for node in nodes])
        while not restart.done():
            assert program.request("GET", "/").status == 200
        restart.result()


@pytest.mark.timeout(IDLE_SECONDS + 120)
def test_a_game_that_idles_three_minutes_behind_nginx_is_still_connected(serve, tmp_path):
    with Nginx(tmp_path) as nginx:
        nginx.start(serve(*BEHIND_PROXY, "--public-url", nginx.url))
        # These clients neither ping nor reconnect: the server's heartbeat must do it all.
        match = Match(nginx.program(), nginx.program())
        match.play(0, 3)
        with pytest.raises(TimeoutError):
            match.x.receive(patience=IDLE_SECONDS)
        match.finish((1, 4, 2))


def test_memory_levels_off_under_waves_of_sockets_that_abort(serve):
    server = serve("--no-rate-limits")
    match = Match(server.visitor(), server.visitor())
    process = psutil.Process(server.process.pid)
    quiet = process.num_fds()

    def all_are_gone():
        return process.num_fds() <= quiet and match.x.state()["spectators"] == 0

    def size_after_waves():
        for _ in range(WAVES):
            abort_a_wave(server.port, match)
            wait_until(all_are_gone)
        return process.memory_info().rss

    level, later = size_after_waves(), size_after_waves()
    assert later - level < LEAK_BYTES * SOCKETS_IN_A_WAVE * WAVES
    match.x.send("move", cell=4)
    match.o.until("move", cell=4)


def abort_a_wave(port, match):
    """Sockets take a seat, watch, or stop inside a frame or a handshake. Then all are reset."""
    wave = []
    for _ in range(SOCKETS_IN_A_WAVE // 5):
        seated, watching, silent, mid_frame = (RawSocket(port) for _ in range(4))
        seated.send("join", token=match.token, key=match.o.joined["key"])
        watching.send("watch", token=match.token)
        for answered in (seated, watching):
            answered.socket.recv(1, socket.MSG_PEEK)
        mid_frame.socket.sendall(b"\x81")
        unfinished = socket.create_connection(("127.0.0.1", port))
        unfinished.sendall(b"GET /ws HTTP/1.1\r\n")
        wave += [seated.socket, watching.socket, silent.socket, mid_frame.socket, unfinished]
    for connection in wave:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.close()

"""Two real nodes on one PostgreSQL database."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from noughts.game.settings import Clock
from tests.harness.match import DRAW, Match, QuickMatch, play
from tests.harness.server import PASSWORD
from tests.harness.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.soak

SKEWED = """
import time
true_time = time.time
time.time = lambda: true_time() + 3600
from noughts.cli import main
main()
"""
DEAF = """
from noughts.service.play.peer_sync import PeerSync
PeerSync.receive = lambda *_: None
from noughts.cli import main
main()
"""


@pytest.fixture
def two(nodes):
    return nodes(2, "--no-rate-limits")


def test_opponents_and_spectators_on_different_nodes(two):
    a, b = two
    match = Match(a.visitor(), b.visitor())
    watcher = b.program().socket()
    watcher.ask("watch", token=match.token)
    for player in (match.x, match.o):
        player.expect("spectators", count=1)
    match.x.send("react", emoji="👍")
    for socket in (match.x, match.o, watcher):
        socket.expect("reaction", mark="X", emoji="👍")

    for number in range(2, 12):
        match.finish(DRAW)
        for player in (match.x, match.o):  # at once, so that one node's write is refused
            player.send("new-round")
        for player in (match.x, match.o):
            player.expect("new-round", round=number)
            player.expect_silence()
    watcher.until("new-round", round=11)
    match.x.drop()
    assert match.o.expect("presence", mark="X", online=False)["grace"] > 0
    assert a.sql("SELECT count(*) FROM rounds") == [(10,)]


def test_both_hear_the_start_when_they_arrive_at_once(two):
    for _ in range(20):
        game = two[0].program().create_game()
        x, o = (node.program().socket() for node in two)
        x.send("host", gameId=game["id"])
        o.send("join", token=game["token"])
        x.until("start", you="X")
        o.until("start", you="O")


def test_one_seat_races_two_moves_through_two_nodes_and_exactly_one_lands(two):
    a, b = two
    for _ in range(20):
        match = Match(a.visitor(), a.visitor())
        tab = b.program().sit("host", gameId=match.id)
        match.x.send("move", cell=0)
        tab.send("move", cell=8)
        landed = match.o.expect("move")["cell"]
        winner, loser = (match.x, tab) if landed == 0 else (tab, match.x)
        winner.expect("move", cell=landed)
        loser.expect("move", cell=landed)
        loser.expect("error", code="not-your-turn")
        assert [cell for cell, mark in enumerate(match.o.state()["board"]) if mark] == [landed]


def test_a_killed_nodes_player_goes_offline_with_full_grace_and_loses_no_move(two):
    a, b = two
    match = Match(a.visitor(), b.visitor())
    match.play(0, 3, 1)
    a.kill()
    match.o.send("move", cell=4)
    match.o.until("move", cell=4)
    assert match.o.until("presence", mark="X", online=False)["grace"] > 59

    x = match.host.via(b).sit("resume", token=match.token)
    assert x.joined["board"][:5] == ["X", "X", None, "O", "O"]
    match.o.expect("presence", online=True)
    play(x, match.o, [2])
    x.expect("end", winner="X")


def test_a_node_that_was_only_frozen_brings_its_player_back(two):
    a, b = two
    match = Match(a.visitor(), b.visitor())
    match.play(0)
    a.process.send_signal(signal.SIGSTOP)
    match.o.expect("presence", patience=30, online=False)
    match.o.send("move", cell=4)
    match.o.expect("move")
    a.process.send_signal(signal.SIGCONT)
    match.o.expect("presence", online=True)
    assert match.x.state()["board"][4] == "O"


def test_a_rolling_restart_costs_no_game_even_with_no_grace(nodes):
    a, b = nodes(2, "--grace", "0")
    match = Match(a.visitor(), b.visitor())
    match.play(0, 3)
    a.process.terminate()
    assert match.x.close_code() == 1012
    x = match.host.via(b).sit("resume", token=match.token)
    assert a.process.wait(PATIENCE) == 0
    a.start()
    b.process.terminate()
    assert (x.close_code(), match.o.close_code()) == (1012, 1012)
    x, o = (one.via(a).sit("resume", token=match.token) for one in (match.host, match.friend))
    x.send("move", cell=1)
    o.until("move", cell=1, revision=3)


def test_a_clock_fires_once_and_rates_once_though_both_nodes_watch_it(nodes):
    a, b = nodes(2, constants={"noughts.game.new_game.SMALL_BOARD_CLOCK": Clock(turn=4)})
    match = QuickMatch(a.account(), b.account())
    match.play(0, 4, 8)
    for socket in (match.x, match.o):
        socket.until("end", patience=60, winner="X", reason="timeout")
        socket.expect_silence()
    (rating,) = match.host.get(f"/api/profile?name={quote(match.host.name)}")["ratings"]
    assert (rating["rating"], rating["rounds"]) == (1662, 1)


def test_a_clock_fires_although_the_only_node_that_knew_of_it_is_dead(two):
    a, b = two
    match = Match(a.visitor(), a.visitor(), clock={"turn": 3})
    a.kill()
    (lost,) = wait_until(lambda: match.host.via(b).get("/api/me/rounds")["rounds"])
    assert lost["reason"] == "timeout"


def test_seekers_on_two_nodes_are_paired_once_each(two):
    sockets = [node.program().socket() for node in two for _ in range(10)]
    for socket in sockets:
        socket.send("seek")
    tokens = [socket.until("matched")["token"] for socket in sockets]
    assert {tokens.count(token) for token in tokens} == {2}
    assert two[0].sql("SELECT count(*) FROM games") == [(10,)]


def test_a_dead_nodes_seekers_leave_the_queue(two):
    two[0].program().socket().seek()
    assert len(two[1].sql("SELECT * FROM seekers")) == 1
    two[0].kill()
    wait_until(lambda: not two[1].sql("SELECT * FROM seekers"), patience=30)


def test_signing_in_and_out_reaches_sockets_on_other_nodes(two):
    a, b = two
    match = Match(a.visitor(), b.visitor())
    name = a.account().name
    match.host.via(b).request("POST", "/api/session", {"name": name, "password": PASSWORD})
    assert match.x.expect("state")["players"]["X"]["name"] == name
    socket = match.host.socket()
    match.host.via(b).request("DELETE", "/api/session")
    assert socket.close_code() == 4001


def test_an_invite_expires_for_a_host_on_any_node(nodes):
    a, b = nodes(2, "--invite-ttl", "2")
    host = b.program().socket()
    host.send("host", gameId=a.program().create_game()["id"])
    host.until("error", code="expired")


def test_a_missed_notification_is_repaired(nodes, serve):
    (a,) = nodes(1)
    deaf = serve(database=a.database, command=(sys.executable, "-c", DEAF))
    game = a.program().create_game()
    x = a.program().sit("host", gameId=game["id"])
    o = deaf.program().sit("join", token=game["token"])
    x.until("start")
    x.send("move", cell=4)
    o.until("state", revision=1, lastMove=4)


def test_a_node_whose_clock_is_an_hour_out_keeps_the_databases_time(nodes, serve):
    (a,) = nodes(1)
    skewed = serve(database=a.database, command=(sys.executable, "-c", SKEWED))
    match = Match(a.visitor(), skewed.visitor(), clock={"total": 600})
    match.x.send("move", cell=0)
    match.o.expect("move")
    match.o.send("move", cell=4)
    clock = match.x.until("move", cell=4)["clock"]
    assert 540 < clock["O"] <= 600
    assert 540 < clock["X"] <= 600


def test_nodes_that_start_together_migrate_safely(postgres, serve):
    url = postgres.new_database()
    with ThreadPoolExecutor(4) as pool:
        started = list(pool.map(lambda _: serve(database=url), range(4)))
    Match(started[0].visitor(), started[3].visitor()).finish()


def test_the_cpu_moves_once_though_two_nodes_attend_its_game(two):
    game = two[0].program().create_game(cpu="master")
    tabs = [node.program().sit("host", gameId=game["id"]) for node in two]
    for tab, (cell, reply) in zip(tabs, [(0, 4), (1, 2)], strict=True):
        tab.send("move", cell=cell)
        for each in tabs:
            each.until("move", cell=cell)
            each.expect("move", cell=reply)
    assert tabs[0].state()["revision"] == 4

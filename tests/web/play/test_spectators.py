import json
from contextlib import suppress

import pytest

from tests.harness.match import DRAW, Match
from tests.harness.raw import RawSocket


def test_a_spectator_follows_the_game_and_is_counted(server, match):
    match.play(0)
    watcher = server.program().socket()
    state = watcher.ask("watch", token=match.token)
    assert (state["type"], state["you"], state["board"][0]) == ("state", None, "X")
    assert match.id not in json.dumps(state)
    for player in (match.x, match.o):
        player.expect("spectators", count=1)

    match.play(3, 1, 4, 2, first="O")
    watcher.until("end", winner="X")
    for kind, fields in [("move", {"cell": 8}), ("resign", {}), ("new-round", {})]:
        assert watcher.refusal(kind, **fields) == "not-seated"
    assert watcher.refusal("react", emoji="👍") == "not-seated"
    watcher.send("leave")
    match.x.until("spectators", count=0)


def test_a_spectator_takes_no_seat_and_learns_of_a_void_round(server):
    game = server.program().create_game()
    watcher = server.visitor().socket()
    watcher.ask("watch", token=game["token"])
    x = server.program().sit("host", gameId=game["id"])
    server.program().sit("join", token=game["token"])
    watcher.until("start", you=None)
    x.send("leave")
    watcher.expect("state", status="ended", result=None)


def test_every_one_of_a_crowd_hears_every_move_in_order(server, match):
    crowd = [server.program().socket() for _ in range(50)]
    for watcher in crowd:
        watcher.ask("watch", token=match.token)
    for player in (match.x, match.o):
        player.until("spectators", count=len(crowd))
    match.finish(DRAW)
    for watcher in crowd:
        assert [watcher.expect("move")["cell"] for _ in DRAW] == list(DRAW)
        watcher.expect("end")


def test_spectators_can_be_kept_out(server):
    match = Match(server.visitor(), server.visitor(), spectators=False)
    assert server.program().socket().refusal("watch", token=match.token) == "no-spectators"


@pytest.mark.soak
def test_a_spectator_who_stops_reading_is_dropped_while_play_goes_on(server, match):
    with RawSocket(server.port) as stalled:
        stalled.send("watch", token=match.token)
        match.x.expect("spectators", count=1)
        for _ in range(1000):
            for ply, cell in enumerate(DRAW):
                (match.x, match.o)[ply % 2].send("move", cell=cell)
                for player in (match.x, match.o):
                    player.until("move", cell=cell)
            match.x.send("new-round")
            if match.x.until("new-round")["spectators"] == 0:
                return
            with suppress(ConnectionError):  # It is not silent, so no heartbeat drops it.
                stalled.send("ping")
    raise AssertionError("the spectator was never dropped")


def test_reactions_are_fixed_and_limited_for_each_seat(serve):
    server = serve()
    match = Match(server.visitor(), server.visitor())
    assert match.x.refusal("react", emoji="you stink") == "bad-message"
    for _ in range(20):
        match.x.send("react", emoji="👍")
    match.o.expect("reaction", mark="X", emoji="👍")
    match.x.until("error", code="rate-limited")
    match.o.send("react", emoji="😅")
    match.o.until("reaction", mark="O", emoji="😅")

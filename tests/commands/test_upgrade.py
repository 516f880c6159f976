"""Upgrading from the release of commit 9d4e043, whose format is 0005.

`formats/0005-in-play/` holds a dump of each database, taken after that release was killed with:

- a game between a guest and Ann, in its second round after a draw;
- a rated quick match, in its second round after Ann beat Zoë;
- a knockout with matches of three rounds. One semi-final is over, and Ann leads Dee in the other.

In each, X has played cell 0 and O cell 3. A dump's first line has the clients' cookies and keys.
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest
from sqlalchemy import create_engine

from noughts.store import nodes
from tests.commands.test_data import FOREVER, restored
from tests.commands.test_start_up import execute, failure
from tests.harness.match import O_WINS, X_WINS, play
from tests.harness.postgres import sql
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

DUMPS = Path(__file__).parent / "formats" / "0005-in-play"
BOARD = ["X", None, None, "O", None, None, None, None, None]
SHORT_BREAKS = {
    "noughts.game.matches.BREAK_SECONDS": 0.2,
    "noughts.tournament.state.BREAK_SECONDS": 0.2,
}
KEEP_SIGNED_IN = "UPDATE sign_ins SET expires_at = 1e10"
"""Sign-ins last a year, and the dumps must last longer."""


@pytest.fixture
def held(backend):
    """The cookies, tokens and keys that the release gave out."""
    with (DUMPS / f"{backend}.sql").open(encoding="utf-8") as dump:
        return json.loads(dump.readline().removeprefix("--"))


@pytest.fixture
def upgraded(backend, new_location, serve, tmp_path):
    if backend == "postgresql":
        location = restored_in_postgresql(new_location())
        sql(location, KEEP_SIGNED_IN)
    else:
        location = restored(DUMPS / "sqlite.sql", tmp_path)
        execute(location, KEEP_SIGNED_IN)
    return serve(*FOREVER, database=location, constants=SHORT_BREAKS)


def restored_in_postgresql(url):
    sql(url, (DUMPS / "postgresql.sql").read_text(encoding="utf-8"))
    return url


def returning(server, cookies):
    visitor = server.program()
    visitor.cookies = cookies
    return visitor


def finish_round(*seats):
    """Have X win the round that the release left, and return the sockets of X and O."""
    x, o = sorted(seats, key=lambda seat: seat.joined["you"], reverse=True)
    assert [seat.state()["board"] for seat in seats] == [BOARD] * 2
    for mover, cell in ((x, 1), (o, 4), (x, 2)):
        mover.send("move", cell=cell)
        for seat in seats:
            seat.until("move", cell=cell)
    for seat in seats:
        seat.until("end", winner="X", reason="line")
    return x, o


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_games_are_finished_with_the_old_cookies_and_keys(upgraded, held):
    ann, zoe, guest = (returning(upgraded, held["cookies"][n]) for n in ("Ann", "Zoë", "guest"))
    profiles = ("/api/profile?name=ann", "/api/profile?name=zo%C3%AB")

    def ratings():
        return [ann.get(path)["ratings"][0] for path in profiles]

    assert [each["rating"] for each in ratings()] == [1662, 1338]
    anns, zoes = (player.sit("resume", token=held["rated"]) for player in (ann, zoe))
    x, _ = finish_round(anns, zoes)
    of_ann, of_zoe = ratings()
    assert (of_ann["rounds"], of_ann["rating"] > 1662) == (2, x is anns)
    assert (of_zoe["rounds"], of_zoe["rating"] > 1338) == (2, x is zoes)

    token, keys = held["game"]["token"], held["game"]["keys"]
    assert guest.sit("resume", token=token).joined["key"] == keys[0]
    x, _ = finish_round(*(upgraded.program().sit("join", token=token, key=key) for key in keys))
    state = x.state()
    assert state["score"] == {"X": 1, "O": 0, "draw": 1}
    assert state["clock"]["X"] > 500  # The time since the dump was taken is nobody's.
    assert [state["players"][mark]["name"] for mark in "XO"] == ["Guest 🦊", "Ann"]
    assert [len(player.get("/api/me/rounds")["rounds"]) for player in (ann, zoe, guest)] == [
        4,
        2,
        2,
    ]
    form = {"name": "zoë", "password": PASSWORD}
    assert upgraded.visitor().request("POST", "/api/session", form).status == 200


class OldTournament(Tournament):
    """One that is already stored."""

    def __init__(self, visitor, code, key, keys):
        self.visitor, self.key, self.keys = visitor, key, keys
        self.path = f"/api/tournaments/{code}"


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_a_tournament_is_finished_with_the_old_keys(upgraded, held):
    cup = OldTournament(upgraded.program(), **held["cup"])
    over, semi_final = cup.overview()["matches"]
    assert (over["score"], semi_final["score"]) == ([2, 0], [1, 0])
    assert cup.place("Ann")["state"] == "match"
    assert (cup.do("pause")["paused"], cup.do("resume")["paused"]) == (True, False)

    dee, ann = finish_round(cup.sit(semi_final, "Ann"), cup.sit(semi_final, "Dee"))
    play_next_round(ann, dee, X_WINS)

    (final,) = wait_until(lambda: [m for m in cup.overview()["matches"][2:] if m["token"]])
    assert set(final["players"]) == {over["players"][0], "Ann"}
    first, second = cup.begin(final)
    play(first, second, X_WINS)
    play_next_round(second, first, O_WINS)
    ended = cup.until(lambda seen: seen["status"] == "ended")
    assert [match["score"] for match in ended["matches"]] == [[2, 0], [2, 1], [2, 0]]
    assert [row["name"] for row in ended["standings"][:2]] == final["players"]


def play_next_round(x, o, cells):
    for seat in (x, o):
        seat.until("new-round")
    play(x, o, cells)


@contextmanager
def heartbeats(url):
    """A stand-in for a node of the release, which stored its heartbeat by the same statements.

    It ends as a killed node does, with its row left behind.
    """
    engine, killed = create_engine(url.replace("postgresql:", "postgresql+psycopg:")), Event()

    def beat():
        with engine.begin() as connection:
            nodes.beat(connection, "old")

    def keep_beating():
        while not killed.wait(1):
            beat()

    beat()
    with ThreadPoolExecutor(1) as pool:
        beating = pool.submit(keep_beating)
        try:
            yield
        finally:
            killed.set()
        beating.result()
    engine.dispose()


@pytest.mark.soak
def test_nothing_is_migrated_until_the_last_older_node_has_gone(postgres, serve):
    url = restored_in_postgresql(postgres.new_database())
    with heartbeats(url):
        assert "format 0005, since a node of an older release is running" in failure(url)
    assert sql(url, "SELECT * FROM noughts_version") == [("0005",)]

    ((last_beat,),) = sql(url, "SELECT seen_at FROM uptime")
    wait_until(lambda: time.time() > last_beat + nodes.NODE_TIMEOUT_SECONDS)
    serve(*FOREVER, database=url)
    serve(*FOREVER, database=url)  # A running node of the same format is no obstacle.

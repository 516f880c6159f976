"""Tournaments under default rate limits, through crashes and across nodes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest
from websockets.exceptions import WebSocketException

from tests.harness.match import DRAW, O_WINS, X_WINS, play
from tests.harness.tournament import Tournament, bearer
from tests.harness.waiting import wait_until

OUTAGE = (OSError, HTTPException, WebSocketException)

SHORT_STAGE_BREAK = {"noughts.tournament.state.BREAK_SECONDS": 0.2}
SHORT_WAITS = SHORT_STAGE_BREAK | {
    "noughts.game.matches.BREAK_SECONDS": 0.2,
    "noughts.game.matches.SHORTEST_COUNTDOWN": 4,
}


class Phone:
    """An entrant's phone. The lower number wins every round, so the outcome is known."""

    def __init__(self, server, cup, name, pace):
        self.visitor, self.cup, self.name, self.pace = server.program(), cup, name, pace

    def run(self, give_up):
        while not give_up.wait(0.25):
            with suppress(*OUTAGE):
                key = bearer(self.cup.keys[self.name])
                reply = self.visitor.request("GET", f"{self.cup.path}/me", None, key)
                assert reply.status == 200, reply.body
                if reply.json["state"] in ("out", "finished"):
                    return
                if reply.json["state"] == "match":
                    with closing(self.visitor):
                        self.play(reply.json["match"])

    def play(self, match):
        socket = self.cup.sit(match, self.name, self.visitor)
        game = socket.joined
        while not game["match"]["over"]:
            if game["status"] == "ended":
                socket.send("new-round")
            elif game["status"] == "playing" and game["turn"] == game["you"]:
                cells = X_WINS if game["players"]["X"]["name"] == min(match["players"]) else O_WINS
                self.pace(match, game)
                socket.send("move", cell=cells[9 - game["board"].count(None)])
            news = socket.receive(60)
            while news["type"] in ("presence", "error"):
                assert news.get("code") in (None, "waiting-for-opponent", "game-over"), news
                news = socket.receive(60)
            game = self.latest(socket)

    def latest(self, socket):
        socket.send("sync")
        while (message := socket.receive())["type"] != "state":
            pass
        return message


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_a_knockout_of_32_from_one_address_plays_through_kill_9(serve):
    server = serve(constants=SHORT_STAGE_BREAK)
    names = [f"Pupil {number:02}" for number in range(32)]
    cup = Tournament(server.program(), *names, settings={"clock": {"turn": 60}})
    midway, restarted, give_up = threading.Event(), threading.Event(), threading.Event()

    def pace(match, game):
        """The second stage stops with boards half full, until the server has been killed."""
        if match["stage"] == 2 and game["revision"] >= 3:
            midway.set()
            assert restarted.wait(60)

    with ThreadPoolExecutor(32) as pool:
        phones = [pool.submit(Phone(server, cup, name, pace).run, give_up) for name in names]
        try:
            cup.do("start")
            assert midway.wait(60)
            server.kill()
            server.start()
            restarted.set()
            for phone in phones:
                phone.result(90)
        finally:
            restarted.set()
            give_up.set()

    ended = cup.until(lambda seen: seen["status"] == "ended")
    assert (ended["standings"][0]["name"], ended["standings"][0]["points"]) == ("Pupil 00", 5)
    assert len(ended["matches"]) == 31
    for match in ended["matches"]:
        assert (match["reason"], sorted(match["score"])) == ("score", [0, 2])
        assert match["players"][match["winner"]] == min(match["players"])
    assert server.sql("SELECT count(*) FROM rounds") == [(62,)]


@pytest.mark.parametrize(
    "constants", [SHORT_WAITS, pytest.param({}, marks=pytest.mark.soak)], ids=["short", "real"]
)
def test_no_shows_are_settled_and_rounds_and_stages_follow_with_nobody_asking(serve, constants):
    server = serve("--grace", "0", constants=constants)
    cup = Tournament(server.program(), "Ann", "Bob", "Cy", "Dee", bestOf=2)
    half_empty, empty = cup.do("start")["matches"]
    cup.sit(half_empty, half_empty["players"][1]).until(
        "match", patience=30, winner="O", reason="no-show"
    )
    matches = cup.until(lambda seen: seen["stage"] == 2)["matches"]
    assert [match["reason"] for match in matches] == ["no-show", "no-shows", None]
    assert matches[2]["players"][0] == half_empty["players"][1]
    assert matches[2]["players"][1] in empty["players"]

    x, o = cup.begin(matches[2])
    play(x, o, DRAW)
    x.until("new-round", you="O")


@pytest.mark.soak
def test_a_tournament_is_one_and_the_same_on_two_nodes(nodes):
    here, there = nodes(2)
    cup = Tournament(here.program(), bestOf=1)

    def enter(number):
        visitor = (here, there)[number % 2].program()
        name = f"Pupil {number // 2}"
        return name, visitor.request("POST", f"{cup.path}/entrants", {"name": name})

    def start(node):
        return node.program().request("POST", f"{cup.path}/start", None, bearer(cup.key)).json

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(enter, range(8)))
        starts = list(pool.map(start, (here, there)))
    assert sorted(reply.status for _, reply in replies) == [201] * 4 + [409] * 4
    assert starts[0]["bracket"] == starts[1]["bracket"]
    assert here.sql("SELECT count(*) FROM games") == [(2,)]
    cup.keys = {name: reply.json["key"] for name, reply in replies if reply.status == 201}

    played, awarded = starts[0]["matches"]
    x = cup.sit(played, played["players"][0])
    o = cup.sit(played, played["players"][1], there.program())
    for socket in (x, o):
        socket.until("start")
    play(x, o, X_WINS)
    far_away = cup.sit(awarded, awarded["players"][0], there.program())
    cup.do(f"matches/{awarded['id']}/award", {"winner": awarded["entrants"][0]})
    assert far_away.until("match", over=True)["reason"] == "awarded"

    here.kill()
    cup.visitor = there.program()
    final = cup.until(lambda seen: seen["stage"] == 2)["matches"][2]
    assert final["players"] == [played["players"][0], awarded["players"][0]]


def test_guessing_codes_is_throttled_without_locking_out_those_who_know_one(serve):
    server = serve("--trusted-proxies", "127.0.0.1", "--idle-ttl", "1h")
    cup = Tournament(server.program(), "Ann")
    other = Tournament(server.program(), "Bob")

    def ask(path, **headers):
        at_school = {"X-Forwarded-For": "192.0.2.1"}
        return server.program().request("GET", path, None, at_school | headers).status

    assert ask(cup.path) == 200
    guesses = [ask("/api/tournaments/000000") for _ in range(110)]
    assert (set(guesses[:100]), guesses.count(429) > 5) == ({404}, True)
    wait_until(lambda: ask("/api/tournaments/000000") == 429)
    assert ask(other.path) == 429  # A right guess looks like a wrong one.
    assert ask(cup.path) == 200
    assert ask(f"{other.path}/me", **bearer(other.keys["Bob"])) == 200

    server.sql(f"UPDATE tournaments SET touched_at = touched_at - 3600 WHERE code = '{cup.code}'")
    wait_until(lambda: server.program().request("GET", cup.path).status == 404)
    assert other.overview()["entrants"] == 1

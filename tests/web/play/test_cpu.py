from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import quote

import psutil
import pytest

from tests.cpu.test_estimated_review import ALONG_THE_EDGE
from tests.harness.match import Match
from tests.harness.waiting import wait_until


def against_cpu(visitor, level="master", **settings):
    seat = visitor.sit("host", gameId=visitor.create_game(cpu=level, **settings)["id"])
    seat.start = seat.expect("start")
    return seat


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def eventual_review(visitor, path):
    """Ask until there is an answer, as the page does."""

    def is_ready():
        with suppress(TimeoutError):
            return visitor.request("GET", path).status == 200

    wait_until(is_ready, patience=120)
    return visitor.get(path)


@pytest.mark.both
def test_a_round_against_the_cpu_is_in_history_but_not_in_the_tally(server):
    account = server.account()
    me = against_cpu(account)
    assert me.start["players"]["O"] | {"cpu": "master", "online": True} == me.start["players"]["O"]
    me.send("move", cell=0)
    me.until("move", mark="O", cell=4)
    me.send("move", cell=1)
    me.until("move", mark="O", cell=2)
    me.send("move", cell=8)
    me.until("end", winner="O", line=[2, 4, 6])
    assert me.ask("new-round")["type"] == "new-round"

    (lost,) = account.get("/api/me/rounds")["rounds"]
    assert lost["players"]["O"]["cpu"] == "master"
    assert account.get(f"/api/profile?name={quote(account.name)}")["losses"] == 0


@pytest.mark.parametrize("variant", ["misere", "vanishing", "ultimate", "gomoku"])
def test_the_cpu_opens_when_the_player_takes_o(server, variant):
    me = against_cpu(server.visitor(), "hard", variant=variant, sides="guest")
    assert me.start["you"] == "O"
    me.expect("move", patience=60, mark="X", revision=1)


def test_hints_and_undo_are_for_the_cpu_only(server, match):
    assert (match.x.refusal("hint"), match.x.refusal("undo")) == ("cpu-only", "cpu-only")
    me = against_cpu(server.visitor(), sides="guest", variant="misere")
    me.expect("move", cell=4)
    assert me.refusal("undo") == "nothing-to-undo"
    hint = me.ask("hint")
    me.send("move", cell=hint["cell"], revision=hint["revision"])
    me.until("move", mark="X")
    state = me.ask("undo")
    assert (state["type"], state["board"].count(None), state["revision"]) == ("state", 8, 3)


def test_other_games_go_on_while_the_cpu_thinks(serve):
    server = serve()
    against_cpu(server.visitor(), sides="guest").expect("move")
    workers = workers_of(server)
    for worker in workers:
        worker.suspend()
    try:
        waiting = against_cpu(server.visitor(), sides="guest")
        Match(server.visitor(), server.visitor()).finish()
        waiting.expect_silence()
    finally:
        for worker in workers:
            worker.kill()
    waiting.expect("move")  # from a new worker


@pytest.mark.both
def test_the_cpu_carries_on_after_a_kill_and_leaves_no_process_behind(serve):
    server = serve("--grace", "0")
    visitor = server.visitor()
    me = against_cpu(visitor, sides="guest", variant="misere")
    me.expect("move", cell=4)
    (worker,) = workers_of(server)
    worker.suspend()
    try:
        me.ask("move", cell=0)
        server.process.kill()
        server.process.wait()
    finally:
        worker.resume()
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)

    server.start()
    back = visitor.sit("resume", token=me.start["token"])
    assert back.joined["revision"] == 2
    back.expect("move", mark="X", cell=8)


@pytest.mark.both
def test_only_a_finished_round_is_reviewed(server, match):
    match.play(0, 4, 8, 2, 6, 3)
    assert match.x.state()["roundId"] is None
    assert match.host.request("GET", f"/api/rounds/{match.token}/review").status == 404
    review = match.host.get(f"/api/rounds/{match.finish([7])['roundId']}/review")
    assert (review["exact"], review["losingMove"]) == (True, 3)
    assert review["moves"][3]["why"] == "allowed-fork"


@pytest.mark.soak
def test_a_big_board_gets_an_estimate(server):
    match = Match(server.visitor(), server.visitor(), variant="gomoku")
    end = match.finish(ALONG_THE_EDGE)
    review = eventual_review(match.host, f"/api/rounds/{end['roundId']}/review")
    assert (review["exact"], len(review["moves"])) == (False, 9)
    assert review["moves"][-1]["value"] == {"winner": None, "plies": None, "edge": 1}
    assert (review["losingMove"], review["costliest"][0]) == (5, 5)
    assert review["moves"][5]["why"] == "open-three"
    assert {109, 113} <= set(review["moves"][5]["alternatives"])


def test_a_review_outlives_its_request_but_not_the_server(serve):
    server = serve(constants={"noughts.service.cpu.reviews.WAIT_SECONDS": 0})
    match = Match(server.visitor(), server.visitor(), variant="custom", rows=3, columns=3, line=3)
    path = f"/api/rounds/{match.finish()['roundId']}/review"
    with closing(HTTPConnection("127.0.0.1", server.port)) as dropped:
        dropped.request("GET", path)
        wait_until(lambda: workers_of(server))
    # No request waits here, so only work that outlives its request can ever be answered.
    assert eventual_review(match.host, path)["moves"][3]["why"] == "missed-block"

    match = Match(server.visitor(), server.visitor(), variant="gomoku")
    end = match.finish(ALONG_THE_EDGE)
    assert match.host.request("GET", f"/api/rounds/{end['roundId']}/review").status == 503
    assert server.stop() == 0  # with that review in hand

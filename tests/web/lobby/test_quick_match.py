from collections import Counter
from urllib.parse import quote

import pytest

from noughts.game.settings import Clock
from tests.harness.match import DRAW, Match, QuickMatch
from tests.harness.server import PASSWORD
from tests.harness.waiting import wait_until

pytestmark = pytest.mark.both


def profile(account):
    return account.get(f"/api/profile?name={quote(account.name)}")


def rating(account):
    (classic,) = profile(account)["ratings"]
    return classic["rating"], classic["rounds"]


def test_a_quick_match_between_accounts_changes_both_ratings_and_the_leaderboard(serve):
    server = serve()
    match = QuickMatch(server.account(), server.account())
    assert (match.start["rated"], match.start["settings"]["sides"]) == (True, "random")
    assert match.start["clock"]["running"] == "X"
    end = match.finish()
    server.kill()
    server.start()

    assert (rating(match.host), rating(match.friend)) == ((1662, 1), (1338, 1))
    assert [p["rating"] for p in profile(match.host)["ratings"][0]["history"]] == [1500, 1662]
    assert server.program().get("/api/leaderboard")["players"] == [
        {"name": match.host.name, "rating": 1662, "provisional": True, "rounds": 1},
        {"name": match.friend.name, "rating": 1338, "provisional": True, "rounds": 1},
    ]
    sides = server.program().get(f"/api/rounds/{end['roundId']}")["players"]
    assert (sides["X"]["change"], sides["O"]["change"]) == (162, -162)


def test_settled_ratings_rank_above_provisional_ones(serve):
    server = serve("--no-rate-limits")
    regulars = QuickMatch(server.account(), server.account())
    for _ in range(15):
        regulars.finish(DRAW)
        regulars.x.send("new-round")
        regulars.o.send("new-round")
        regulars.o.until("new-round")
        if regulars.x.until("new-round")["you"] == "O":
            regulars.x, regulars.o = regulars.o, regulars.x
    QuickMatch(server.account(), server.account()).finish()
    board = [
        (p["rating"], p["provisional"]) for p in regulars.host.get("/api/leaderboard")["players"]
    ]
    assert board == [(1500, False), (1500, False), (1662, True), (1338, True)]


def test_only_quick_matches_between_accounts_are_rated(server):
    account = server.account()
    QuickMatch(account, server.visitor()).finish(DRAW)
    Match(account, server.account()).finish()
    counts = profile(account)
    assert (counts["wins"], counts["draws"], counts["losses"], counts["ratings"]) == (1, 1, 0, [])


@pytest.mark.parametrize(("cells", "is_rated"), [((), False), ((0,), False), ((0, 4), True)])
def test_resigning_changes_ratings_only_once_both_have_moved(server, cells, is_rated):
    match = QuickMatch(server.account(), server.account())
    match.play(*cells)
    match.o.send("resign")
    match.x.expect("end", winner="X")
    assert [bool(profile(one)["ratings"]) for one in (match.host, match.friend)] == [is_rated] * 2


def test_running_out_of_time_on_an_empty_board_changes_no_rating(serve):
    server = serve(constants={"noughts.game.new_game.SMALL_BOARD_CLOCK": Clock(turn=1)})
    QuickMatch(server.account(), server.account()).o.until("end", reason="timeout")
    assert server.sql("SELECT * FROM rating_changes") == []


def test_leaving_a_rated_round_loses_it_once(server):
    match = QuickMatch(server.account(), server.account())
    match.play(0, 4)
    match.x.send("leave")
    match.o.until("presence", online=False)
    match.host.sit("resume", token=match.token).send("leave")
    match.o.until("presence", online=False)
    assert (rating(match.host), rating(match.friend)) == ((1338, 1), (1662, 1))


def test_one_offers_a_rated_rematch_and_the_other_reloads_and_accepts(server):
    match = QuickMatch(server.account(), server.account())
    match.finish()
    match.x.send("new-round")
    match.x.send("new-round")
    match.o.expect("offer", mark="X")
    match.o.drop()
    back = match.friend.sit("resume", token=match.token)
    assert (back.joined["status"], back.joined["offer"]) == ("ended", "X")
    back.send("new-round")
    back.send("new-round")
    assert match.x.until("new-round")["round"] == back.state()["round"] == 2


def test_cancelling_or_closing_the_tab_leaves_the_queue(server):
    cancels, closes = server.visitor().socket(), server.visitor().socket()
    cancels.seek()
    assert cancels.ask("cancel-seek")["type"] == "seek-cancelled"
    closes.seek()
    closes.drop()
    wait_until(lambda: not server.sql("SELECT * FROM seekers"))
    QuickMatch(server.visitor(), server.visitor())
    cancels.expect_silence()


def test_nobody_is_paired_with_themself(server):
    phone, laptop = server.account(), server.visitor()
    as_guest = laptop.socket()
    as_guest.seek()
    laptop.request("POST", "/api/session", {"name": phone.name, "password": PASSWORD})
    on_laptop, on_phone = laptop.socket(), phone.socket()
    on_phone.seek()
    as_guest.expect("seek-cancelled")
    on_laptop.seek()
    on_phone.expect("seek-cancelled")
    assert on_laptop.ask("cancel-seek")["type"] == "seek-cancelled"


def test_a_crowd_is_paired_off_once_each(server):
    sockets = [server.program().socket() for _ in range(20)]
    for socket in sockets:
        socket.send("seek")
    matches = [socket.until("matched") for socket in sockets]
    assert list(Counter(m["token"] for m in matches).values()) == [2] * 10
    assert len({m["key"] for m in matches}) == 20
    for socket in sockets:
        socket.expect_silence()


def test_nobody_is_paired_with_a_seeker_from_before_a_restart(serve, backend):
    server = serve()
    server.visitor().socket().seek()
    server.kill()
    assert len(server.sql("SELECT * FROM seekers")) == 1
    server.start()
    if backend == "postgresql":  # There, a killed node is known only by its silence.
        wait_until(lambda: not server.sql("SELECT * FROM seekers"))
    QuickMatch(server.visitor(), server.visitor())


def test_only_quick_matches_in_play_are_listed(serve):
    server = serve()
    Match(server.visitor(), server.visitor())
    match = QuickMatch(server.account("Ann"), server.visitor())
    match.play(0)
    (live,) = server.program().get("/api/live")["games"]
    assert (live["token"], live["board"][0]) == (match.token, "X")
    assert {"name": "Ann", "account": True} in live["players"].values()
    assert server.program().socket().refusal("join", token=match.token) == "room-full"
    match.x.send("resign")
    match.x.expect("end")
    assert server.program().get("/api/live") == {"games": []}

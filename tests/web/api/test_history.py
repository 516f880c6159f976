import pytest

from noughts.web import lan
from tests.harness.match import O_WINS, Match

pytestmark = pytest.mark.both


def test_my_rounds_are_paged_newest_first_on_both_sides_of_the_board(server):
    match, ids = Match(server.visitor(), server.visitor(), sides="alternate"), []
    for _ in range(45):
        match.o.send("resign")
        match.o.expect("end")
        ids.append(match.x.expect("end")["roundId"])
        match.play_again()

    pages = [match.host.get("/api/me/rounds")]
    while pages[-1]["next"]:
        pages.append(match.host.get(f"/api/me/rounds?before={pages[-1]['next']}"))
    assert [len(page["rounds"]) for page in pages] == [20, 20, 5]
    rounds = [one for page in pages for one in page["rounds"]]
    assert [one["id"] for one in rounds] == sorted(ids, reverse=True)
    assert {(one["you"], one["winner"]) for one in rounds} == {("X", "X"), ("O", "O")}
    assert server.visitor().get("/api/me/rounds") == {"rounds": [], "next": None}


def test_anyone_with_the_link_gets_the_replay_but_not_the_game(server, match):
    path = f"/api/rounds/{match.finish(O_WINS)['roundId']}"
    reply = server.program().request("GET", path)
    replay = reply.json
    assert (replay["moves"], replay["line"], replay["you"]) == (list(O_WINS), [3, 4, 5], None)
    assert (replay["boards"][:2], replay["boards"][-1]) == (["." * 9, "X" + "." * 8], "XX.OOO..X")
    assert match.token.encode() not in reply.body
    assert match.friend.get(path)["you"] == "O"


def test_playing_oneself_is_one_round_and_no_win(server):
    account = server.account("Solo")
    token = account.create_game()["token"]
    x, o = account.sit("join", token=token), account.sit("join", token=token, second=True)
    o.send("resign")
    x.until("end")
    assert len(account.get("/api/me/rounds")["rounds"]) == 1
    assert account.get("/api/profile?name=solo")["wins"] == 0


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        ("/api/rounds/" + "0" * 24, (404, "not-found")),
        ("/api/rounds/%00", (404, "not-found")),
        ("/api/profile?name=%00%FF", (404, "not-found")),
        ("/api/profile", (400, "bad-request")),
        ("/api/me/rounds?before=%00", (400, "bad-request")),
        ("/api/leaderboard?variant=chess", (400, "bad-request")),
    ],
)
def test_a_bad_query_is_refused(server, path, refusal):
    assert server.visitor().request("GET", path).refusal == refusal


def test_at_localhost_a_replays_link_has_the_address_that_other_devices_use(serve):
    # Tests listen on loopback alone, so 127.0.0.1 stands in for the address on the network.
    server = serve(constants={"noughts.web.lan.network_urls": lan.local_urls})
    round_id = Match(server.visitor(), server.visitor()).finish()["roundId"]
    ask = server.program().request
    for host, base in (("localhost", server.url), ("play.example", "http://play.example")):
        reply = ask("GET", f"/api/rounds/{round_id}/link", headers={"Host": host})
        assert reply.json == {"link": f"{base}/replay/{round_id}"}
    assert ask("GET", "/api/rounds/0123/link").refusal == (404, "not-found")

"""A crowd behind one address gets its games, and one address cannot take everybody's."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.match import Match, QuickMatch
from tests.harness.raw import http
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament, bearer
from tests.harness.waiting import wait_until

SMALL = ("--max-games", "20", "--trusted-proxies", "127.0.0.1")
GREEDY = "203.0.113.7"


def refusal_of_a_game(visitor, **settings):
    reply = visitor.request("POST", "/api/games", settings)
    assert reply.refusal == (503, "capacity")
    return reply.json["message"]


@pytest.mark.both
def test_an_address_gets_half_the_server_however_it_asks(serve):
    server = serve(*SMALL)
    greedy = server.account(address=GREEDY)
    accepted = Match(server.visitor(GREEDY), server.visitor(GREEDY))
    greedy.sit("join", room="Mine")
    greedy.create_game(cpu="easy")
    QuickMatch(server.visitor(GREEDY), server.visitor(GREEDY))
    Tournament(greedy, *"ABCD").do("start")
    unstarted = Tournament(greedy, *"AB")
    for _ in range(4):
        greedy.create_game()

    assert "Your address has 10 unfinished games" in refusal_of_a_game(server.visitor(GREEDY))
    assert greedy.socket().refusal("join", room="Mine too") == "capacity"
    assert greedy.socket().refusal("seek") == "capacity"
    assert unstarted.order("POST", "/start").refusal == (503, "capacity")
    server.visitor("203.0.113.8").create_game()

    accepted.finish()
    greedy.create_game()
    server.kill()
    server.start()
    assert "Your address" in refusal_of_a_game(greedy)
    for table in server.tables():
        assert GREEDY not in repr(server.sql(f"SELECT * FROM {table}"))


@pytest.mark.both
def test_games_that_play_on_past_an_addresss_share_take_nobody_elses_room(serve):
    server = serve(*SMALL)
    matches = []
    for _ in range(20):
        matches.append(Match(server.visitor(GREEDY), server.visitor(GREEDY)))
        matches[-1].finish()
    for match in matches:
        match.play_again()
    for n in range(10):
        server.program(f"203.0.113.{100 + n}").create_game()
    assert "as many games as it may" in refusal_of_a_game(server.program("203.0.113.200"))


def test_a_player_may_have_100_unfinished_games_and_as_many_against_the_cpu(guarded):
    player = guarded.visitor("10.2.0.1")
    invites = [player.create_game() for _ in range(100)]
    assert "100 unfinished games." in refusal_of_a_game(player)
    assert player.socket().refusal("seek") == "capacity"
    for _ in range(100):
        player.create_game(cpu="master")
    assert "100 unfinished games against the CPU" in refusal_of_a_game(player, cpu="easy")

    guarded.visitor(player.address).create_game()
    player.sit("host", gameId=invites[0]["id"]).send("leave")
    wait_until(lambda: player.request("POST", "/api/games").status == 201)


def test_no_rate_limits_lifts_a_players_quota(server):
    player = server.visitor()
    for _ in range(101):
        player.create_game()


@pytest.mark.soak
def test_200_people_behind_one_address_sign_up_and_play(guarded):
    with ThreadPoolExecutor(200) as everybody:
        people = list(
            everybody.map(lambda n: guarded.account(f"Pupil {n}", "10.2.0.2"), range(200))
        )
    matches = [Match(*two) for two in zip(people[::2], people[1::2], strict=True)]
    for match in matches:
        assert match.finish()["winner"] == "X"


@pytest.mark.soak
def test_512_people_behind_one_address_enter_a_tournament_poll_it_and_sit_down(guarded, connect):
    tournament = Tournament(guarded.program("10.2.0.3"), *(f"Phone {n}" for n in range(512)))
    matches = tournament.do("start")["matches"]
    for match in matches:
        for name in match["players"]:
            headers = bearer(tournament.keys[name]) | {"X-Forwarded-For": "10.2.0.3"}
            poll = http("GET", f"{tournament.path}/me", headers)
            assert connect(guarded, poll).reply().json["state"] == "match"
            tournament.sit(match, name)
    assert len(matches) == 256


@pytest.mark.soak
def test_an_address_may_take_600_names_and_then_make_no_account(guarded):
    guest = guarded.visitor("10.2.0.4")
    statuses = [guest.request("PATCH", "/api/me", {"name": "Me"}).status for _ in range(600)]
    assert set(statuses) == {200}
    forms = ({"name": f"Late {n}", "password": PASSWORD} for n in range(20))
    replies = (guest.request("POST", "/api/accounts", form) for form in forms)
    refused = next(reply for reply in replies if reply.status != 201)
    assert refused.refusal == (429, "rate-limited")
    assert "names and accounts" in refused.json["message"]

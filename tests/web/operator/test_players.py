"""`noughts players`, beside running servers."""

import json
import subprocess

import pytest

from noughts.commands.players import delete
from tests.harness.match import Match, QuickMatch
from tests.harness.server import NOUGHTS, PASSWORD, clean_environment
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

RUDE = "Rude Name"


def players(server, *arguments):
    run = server.run("players", *arguments)
    assert run.returncode == 0, run.stderr
    return run.stdout


def sign_in(server, name):
    return server.visitor().request("POST", "/api/session", {"name": name, "password": PASSWORD})


def sign_up(server, name):
    return server.visitor().request("POST", "/api/accounts", {"name": name, "password": PASSWORD})


def all_that_is_shown(visitor):
    paths = (
        "me/rounds",
        "me/overview",
        "me/opponents",
        "me/blocks",
        "me/export",
        "leaderboard",
        "live",
    )
    return json.dumps([visitor.get(f"/api/{path}") for path in paths])


def ban_and_unban(here, there):
    """The banned player is `here`, and their opponent `there`. Those may be one server."""
    rude, victim = here.account(RUDE), there.account()
    match = QuickMatch(rude, victim)
    match.finish()
    rude.request("POST", "/api/challenges", {"name": victim.name})
    victim.request("POST", "/api/challenges", {"name": RUDE})
    tournament = Tournament(victim, RUDE)
    in_play = Match(rude, victim)
    in_play.play(0, 4)
    assert RUDE in all_that_is_shown(victim)

    assert "is banned" in players(there, "ban", "rude  NAME")
    assert in_play.x.close_code() == 4001
    assert in_play.o.until("end")["winner"] == "O"
    wait_until(lambda: "banned 'Rude Name'" in here.log + there.log)
    assert RUDE not in all_that_is_shown(victim) + json.dumps(in_play.o.state())
    overview = victim.get("/api/me/overview")
    assert overview["challenges"] == overview["games"] == []
    assert victim.request("GET", "/api/profile?name=rude+name").status == 404
    assert rude.get("/api/me") == {"name": None, "account": False}
    assert here.program().socket().refusal("host", gameId=in_play.id) == "not-found"
    assert sign_in(here, RUDE).json["cause"] == "account-banned"
    assert (
        sign_up(here, RUDE).status == rude.request("PATCH", "/api/me", {"name": RUDE}).status == 409
    )
    tournament.do("end")
    again = victim.get(f"/api/tournaments/{tournament.order('POST', '/again').json['code']}")
    assert (again["entrants"], RUDE in json.dumps(again)) == (1, False)
    assert Tournament(victim).enter(RUDE).json["cause"] == "name-blocked"

    players(here, "unban", RUDE)
    assert sign_in(there, RUDE).status == 200
    assert RUDE in json.dumps(victim.get("/api/leaderboard"))
    wait_until(lambda: in_play.o.state()["players"]["X"]["name"] == RUDE)


def test_a_ban_ends_the_sign_ins_hides_the_name_and_keeps_it_taken(serve):
    server = serve()
    ban_and_unban(server, server)


@pytest.mark.soak
def test_a_ban_reaches_every_node(nodes):
    here, there = nodes(2)
    ban_and_unban(here, there)
    assert (here.log + there.log).count("operator banned") == 1


@pytest.mark.both
@pytest.mark.postgresql_in_soak
def test_an_account_is_renamed_mid_round_listed_and_deleted(serve):
    server = serve()
    ann, bob = server.account("-= Ann =-"), server.account("Bob")
    match = QuickMatch(ann, bob)
    anns = "X" if match.host is ann else "O"
    bobs_socket = match.o if anns == "X" else match.x

    players(server, "rename", "-= Ann =-", "Zoë")
    for socket in (match.x, match.o):
        assert socket.until("state")["players"][anns]["name"] == "Zoë"
    match.play(0, 4)
    assert (sign_in(server, "zoë").status, sign_in(server, "-= Ann =-").status) == (200, 401)
    listed = json.loads(players(server, "list", "--json"))
    assert [(each["name"], each["banned"]) for each in listed] == [("Bob", False), ("Zoë", False)]

    ((player,),) = server.sql("SELECT id FROM players WHERE name = 'Zoë'")
    assert "may now take" in players(server, "delete", "Zoë", "--yes")
    assert bobs_socket.until("state")["players"][anns]["name"] is None
    assert bobs_socket.until("end")["reason"] == "left"
    wait_until(
        lambda: player not in str([server.sql(f"SELECT * FROM {t}") for t in server.tables()])
    )
    assert sign_up(server, "Zoë").status == 201


@pytest.mark.soak
def test_a_name_stays_banned_without_an_account(serve):
    server = serve()
    server.account(RUDE)
    guest = server.visitor()
    guest.request("PATCH", "/api/me", {"name": "Rude Guest"})
    match = Match(guest, server.visitor())

    players(server, "ban", "Rude Guest")
    assert match.o.until("state")["players"]["X"]["name"] is None
    assert guest.get("/api/me") == {"name": None, "account": False}
    players(server, "ban", RUDE)
    players(server, "rename", RUDE, "Also Rude")
    assert "stays banned" in players(server, "delete", "Also Rude", "--yes")
    assert players(server, "list").count("banned name") == 3
    for name in ("Rude Guest", RUDE, "Also Rude"):
        assert (sign_up(server, name).status, sign_in(server, name).status) == (409, 401)
    players(server, "unban", RUDE)
    assert sign_up(server, RUDE).status == 201


async def test_a_ban_that_comes_while_delete_is_asking_is_kept(serve):
    server = serve()
    server.account(RUDE)
    await delete(server.database, RUDE, lambda question: players(server, "ban", RUDE))
    assert sign_up(server, RUDE).status == 409


@pytest.mark.soak
def test_a_mistake_gets_one_line_and_deleting_asks_first(serve):
    server = serve()
    server.account("Ann")
    server.account("Bob")
    for arguments, line in {
        ("ban", "Nobody"): "no account or guest is named 'Nobody'; "
        "only its organiser can change a tournament's nicknames",
        ("delete", "Nobody"): "no account is named 'Nobody'",
        ("rename", "Nobody", "Eve"): "no account is named 'Nobody'",
        ("unban", "Ann"): "'Ann' is not banned",
        ("rename", "Ann", "BOB"): "the name 'BOB' is taken",
        ("rename", "Ann", " "): "that cannot be the new name. The name is empty.",
    }.items():
        run = server.run("players", *arguments)
        assert (run.returncode, run.stderr) == (1, f"noughts: {line}\n")

    command = [*NOUGHTS, "players", "delete", "Ann", "--database", server.database]
    for answer, is_deleted in (("", False), ("\n", False), ("y\n", True)):
        options = {"capture_output": True, "text": True, "env": clean_environment()}
        run = subprocess.run(command, input=answer, timeout=60, **options)
        assert ("for good? [y/N]" in run.stdout, run.returncode == 0) == (True, is_deleted)
        assert "Traceback" not in run.stderr
        assert sign_in(server, "Ann").status == (401 if is_deleted else 200)

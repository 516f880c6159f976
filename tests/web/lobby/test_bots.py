"""How a bot is labelled, and kept apart from people."""

import pytest

from tests.harness.match import QuickMatch
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament


def bot_account(server, name):
    visitor = server.visitor()
    form = {"name": name, "password": PASSWORD, "bot": True}
    assert visitor.request("POST", "/api/accounts", form).json["bot"] is True
    return visitor


def bots_among(players):
    return [mark for mark, player in players.items() if player.get("bot")]


def test_a_guest_who_joins_as_a_bot_is_labelled_for_good(server):
    person, bot = server.visitor(), server.visitor()
    token = person.create_game()["token"]
    x, o = person.sit("join", token=token), bot.sit("join", token=token, bot=True)
    bot.request("PATCH", "/api/me", {"name": "Deep Thought"})
    bot.sit("join", token=token, bot=False)
    assert bots_among(x.state()["players"]) == bots_among(o.state()["players"]) == ["O"]
    o.send("resign")
    x.until("end")
    (played,), (opponent,) = (
        person.get(f"/api/me/{path}")[path] for path in ("rounds", "opponents")
    )
    assert bots_among(played["players"]) == ["O"]
    assert opponent["player"] == {"name": "Deep Thought", "account": False, "bot": True}

    created = bot.create_game()
    assert bots_among({"X": bot.sit("host", gameId=created["id"], bot=True).joined["players"]["X"]})


@pytest.mark.both
def test_bots_are_paired_only_with_each_other_and_are_on_no_leaderboard(serve):
    server = serve()
    person, guest = server.account(), server.visitor().socket()
    waiting = person.socket()
    assert waiting.ask("seek", bot=True)["cause"] == "not-a-bot-account"
    waiting.seek()
    match = QuickMatch(bot_account(server, "One"), bot_account(server, "Two"))
    assert (match.start["rated"], bots_among(match.start["players"])) == (True, ["X", "O"])
    match.finish()
    profile = person.get("/api/profile?name=one")
    assert (profile["bot"], len(profile["ratings"])) == (True, 1)
    assert person.get("/api/leaderboard")["players"] == []

    guest.seek(bot=True)
    match.x.seek()
    guest.until("matched")
    waiting.expect_silence()


def test_an_entrant_who_is_a_bot_is_labelled_in_the_tournament_and_its_matches(server):
    tournament = Tournament(server.program(), "Ann")
    tournament.keys["Hal"] = tournament.enter("Hal", bot=True).json["key"]
    (match,) = tournament.do("start")["matches"]
    assert tournament.overview()["bots"] == tournament.place("Ann")["bots"] == ["Hal"]
    assert bots_among(tournament.sit(match, "Ann").joined["players"]) == [
        "XO"[match["players"].index("Hal")]
    ]
    results = tournament.order("GET", "/results.csv").body.decode().splitlines()
    assert [line.split(",")[1] for line in results if "A bot." in line] == ["Hal"]

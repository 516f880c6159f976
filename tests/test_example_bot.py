import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.waiting import PATIENCE

BOT = (sys.executable, Path(__file__).parent.parent / "examples" / "bot.py")


def first_playable(state):
    return state["legal"][0] if state["legal"] else state["board"].index(None)


def play_a_round(host, mark):
    heard = host.until("start" if mark == "X" else "new-round")
    while heard["type"] != "end":
        if heard.get("turn") == mark and heard.get("legal") != []:
            host.send("move", cell=first_playable(host.state()))
        heard = host.receive()
        assert heard["type"] != "error", heard
    return heard["winner"]


@pytest.mark.parametrize("variant", ["vanishing", "ultimate"])
def test_the_bot_plays_both_sides_and_stops_when_its_opponent_leaves(server, variant):
    visitor = server.visitor()
    created = visitor.create_game(variant=variant, sides="alternate")
    host = visitor.sit("host", gameId=created["id"])
    with subprocess.Popen([*BOT, created["link"]], stdout=subprocess.PIPE, text=True) as bot:
        try:
            first = play_a_round(host, "X")
            assert host.state()["players"]["O"]["bot"]
            host.send("new-round", offer=True)
            second = play_a_round(host, "O")
            host.send("leave")
            printed, _ = bot.communicate(timeout=PATIENCE)
        finally:
            bot.kill()
    assert (bot.returncode, printed) == (0, f"Winner: {first}\nWinner: {second}\n")


def test_the_bot_says_why_it_was_refused(server, match):
    link = f"{server.url}/?token={match.token}"
    run = subprocess.run([*BOT, link], capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, run.stderr) == (1, "Both seats in this game are taken.\n")

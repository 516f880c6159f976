import json
import re
from contextlib import closing

import pytest

from tests.bot.conftest import FIRST, SLOW
from tests.browser.blocking_proxy import BlockingProxy
from tests.harness.ports import free_port
from tests.test_example_bot import play_a_round

RECORDER = "import json\n" + FIRST.replace("\n", "\n    print(json.dumps(state))\n", 1)


def invite(server, **settings):
    visitor = server.visitor()
    created = visitor.create_game(**settings)
    return visitor.sit("host", gameId=created["id"]), created["link"]


def states_in(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def shape(state):
    return {k: sorted(v) if isinstance(v, dict) else type(v) for k, v in state.items()}


@pytest.mark.parametrize(
    "upgrades", ["passed", "refused", pytest.param("hung", marks=pytest.mark.soak)]
)
def test_a_bot_takes_rematches_until_its_opponent_leaves(server, bot, upgrades):
    host, link = invite(server, sides="alternate", variant="vanishing")
    with closing(BlockingProxy(upgrades, server)) as proxy:
        running = bot(f"<{link if upgrades == 'passed' else link.replace(server.url, proxy.url)}>.")
        winners = [play_a_round(host, "X")]
        player = host.state()["players"]["O"]
        host.send("new-round", offer=True)
        winners.append(play_a_round(host, "O"))
        host.send("leave")
        printed = running.finish()
    assert (player["name"], player["bot"], winners) == ("mine", True, ["X", "X"])
    assert ("long polling" in printed) == bool(proxy.paths) == (upgrades != "passed")
    assert printed.endswith(
        "Round 1, as O: lost.\nRound 2, as X: won.\n"
        "Your opponent has left. Won 1, drew 0, lost 1.\n"
    )


def test_a_mended_bot_takes_its_seat_back_and_sees_what_it_would_offline(server, bot, run):
    host, link = invite(server, sides="guest", clock={"turn": 600})
    crashed = bot(link, source="def choose(state):\n    return state['best']\n").finish(1)
    assert crashed.endswith("raised KeyError. Fix it and run the same command again.\n")
    mended = bot(link, source=RECORDER)
    host.until("move", cell=0)
    mended.until("{")
    [online] = states_in(mended.interrupt())

    private_link = re.search(r"http\S+#key=\S+", crashed)[0]
    bot(private_link, file="elsewhere.py")
    host.send("move", cell=4)
    host.until("move", cell=1)

    offline = states_in(run("--against", "easy", "--rounds", "2", source=RECORDER))
    assert shape(online) == shape(offline[0])
    assert online["players"]["X"] == offline[0]["players"]["X"]
    assert online["legal"] == offline[0]["legal"] == list(range(9))
    assert (offline[0]["you"], offline[-1]["you"]) == ("X", "O")


@pytest.mark.soak
def test_a_bot_that_runs_out_of_time_plays_the_next_round(server, bot):
    host, link = invite(server, sides="guest", clock={"turn": 4})
    source = "def choose(state):\n    while state['round'] == 1: pass\n    return 4\n"
    running = bot(link, source=source, constants={SLOW: 3})
    host.until("end", reason="timeout")
    running.until("Round 1, as X: lost on time.")
    host.send("new-round", offer=True)
    host.until("move", cell=4)
    assert "ran out of time. It had got to:\n" in running.interrupt()
    assert running.output.count("line 2, in choose") == 2


def test_a_refusal_gets_one_line(server, match, run):
    host, link = invite(server)
    taken, nowhere = server.account().name, f"http://127.0.0.1:{free_port()}/"
    refusals = {
        ("HK4M7X",): "That is not a whole link to an invite",
        (f"{nowhere}t/HK4M7X",): f"No Noughts server answers at {nowhere} (",
        (f"{server.url}/wrong/t/HK4M7X",): "No Noughts server answers at",
        (f"{server.url}/?token={match.token}",): "Both seats in this game are taken.",
        (f"{server.url}/?token={'0' * 32}",): "No game or seat matches that link.",
        (link, "--name", taken): "That name is taken.",
    }
    for arguments, expected in refusals.items():
        [line] = run(*arguments).splitlines()
        assert line.startswith(f"noughts: {expected}")
    assert host.state()["players"]["O"] is None


@pytest.mark.soak
def test_an_invite_admits_a_bot_to_a_private_server_under_an_allowed_name(serve, bot, tmp_path):
    (tmp_path / "words.txt").write_text("rude\n")
    server = serve("--passphrase", "open sesame", "--blocked-words", tmp_path / "words.txt")
    visitor = server.visitor()
    visitor.request("POST", "/api/passphrase", {"passphrase": "open sesame"})
    created = visitor.create_game()
    host = visitor.sit("host", gameId=created["id"])

    for flags, is_seated in (["--passphrase", "Open Sesame"], False), ([], True):
        [line] = bot(created["link"], "--name", "rude", *flags).finish(1).splitlines()
        assert line.endswith("Give another name with --name.")
        assert bool(host.state()["players"]["O"]) == is_seated
    bot(created["link"], "--name", "Polite").until("Joined the game as O.")
    assert host.state()["players"]["O"]["name"] == "Polite"

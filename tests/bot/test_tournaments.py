import re
from contextlib import closing

import pytest

from tests.bot.conftest import FIRST
from tests.browser.blocking_proxy import BlockingProxy
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

PATIENT = {"pause": 0, "settings": {"clock": {"turn": 600}}}
WAITS_AT_MOVE_3 = """import os, time
def choose(state):
    print("Asked for", state["token"], state["revision"])
    while state["moveCount"] == 2 and not os.path.exists("go"):
        print("Thinking.")
        time.sleep(0.05)
    return state["legal"][0]
"""


def start(tournament, bots):
    for one in bots:
        one.until("Waiting for the organiser to start.")
    tournament.do("start")


def assert_places(tournament, outputs):
    overview = tournament.overview()
    assert sorted(overview["bots"]) == sorted(outputs)
    for row in overview["standings"]:
        assert outputs[row["name"]].endswith(
            f"{row['name']} finished in place {row['rank']} of {len(outputs)}. "
            f"Matches: won {row['won']}, drew {row['drawn']}, lost {row['lost']}.\n"
        )
    assert {match["reason"] for match in overview["matches"]} <= {"score", "pace", "lot"}


def test_bots_carry_on_through_a_kill_of_the_server_on_each_transport(serve, bot, tmp_path):
    server = serve()
    cup = Tournament(server.visitor(), format="round-robin", bestOf=2, **PATIENT)
    with closing(BlockingProxy("refused", server)) as proxy:
        links = {"Socket": cup.link, "Polling": f"{proxy.url}/t/{cup.code}", "Third": cup.link}
        (tmp_path / "mine.py").write_text(WAITS_AT_MOVE_3)
        bots = {name: bot(link, "--name", name, source=None) for name, link in links.items()}
        start(cup, bots.values())
        wait_until(lambda: any("Thinking." in one.output for one in bots.values()), 60)
        server.kill()
        for one in bots.values():
            one.until("Lost touch with the server")
        (tmp_path / "go").touch()
        server.start()
        outputs = {name: one.finish() for name, one in bots.items()}

    assert_places(cup, outputs)
    assert [match["score"] for match in cup.overview()["matches"]] == [[1, 1]] * 3
    asked = re.findall("Asked for .*", "".join(outputs.values()))
    assert len(asked) == len(set(asked)) == 3 * 2 * 7
    assert "long polling" in outputs["Polling"]


def test_the_same_command_returns_to_a_knockout_and_to_its_successor(server, bot, run):
    cup = Tournament(server.visitor(), format="knockout", bestOf=1, **PATIENT)
    steady = bot(cup.link, file="steady.py")
    broken = bot(cup.link, source="def choose(state):\n    return 9\n")
    start(cup, [steady, broken])
    private_link = re.search(r"http\S+#key=\S+", broken.finish(1))[0]
    assert_places(cup, {"mine": bot(cup.link, source=FIRST).finish(), "steady": steady.finish()})
    assert "mine finished in place" in run(private_link, file="elsewhere.py")

    successor = cup.order("POST", "/again").json["code"]
    again = bot(cup.link)
    again.until("Waiting for the organiser to start.")
    assert f"/t/{successor}#key=" in again.interrupt()


def test_a_refusal_gets_one_line(server, bot, run):
    cup = Tournament(server.visitor(), "mine")
    assert run(cup.link) == (
        "noughts: Somebody here has that nickname already. Give another name with --name.\n"
    )
    removed = bot(cup.link, "--name", "Other")
    removed.until("Waiting for the organiser")
    cup.order("DELETE", f"/entrants/{cup.id_of('Other')}")
    assert removed.finish(1).endswith(
        "\nnoughts: The organiser removed you from this tournament.\n"
    )
    cup.do("lock")
    assert run(cup.link) == "noughts: The organiser has locked the entries.\n"
    assert run(f"{server.url}/t/OOOOOO") == "noughts: No tournament has that code.\n"


@pytest.mark.soak
@pytest.mark.parametrize(
    "plan",
    [
        {"format": "arena", "duration": 10},
        {"format": "knockout"},
        {"format": "round-robin", "bestOf": 5, "settings": {"variant": "ultimate"}},
    ],
    ids=lambda plan: plan["format"],
)
def test_bots_play_each_format_within_the_default_limits(serve, bot, plan):
    cup = Tournament(serve().visitor(), **PATIENT | plan)
    bots = {name: bot(cup.link, file=f"{name}.py") for name in ("ann", "bob", "cat")}
    start(cup, bots.values())
    outputs = {name: one.finish() for name, one in bots.items()}
    assert_places(cup, outputs)
    assert "Lost touch" not in "".join(outputs.values())

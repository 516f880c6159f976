"""The checker is worth something only if each of its checks can fail."""

import asyncio
import pickle
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from tests.chaos import stored, tamperings
from tests.chaos.checker import check
from tests.chaos.evidence import Evidence
from tests.chaos.faults import set_up
from tests.chaos.network import Network
from tests.chaos.run import gather_evidence
from tests.chaos.transcript import Transcript
from tests.chaos.workloads import KINDS
from tests.chaos.workloads.bans import ways_in
from tests.chaos.world import World
from tests.harness.match import O_WINS, X_WINS, QuickMatch
from tests.harness.server import NOUGHTS, PASSWORD

ANNOUNCES_EARLY = sys.executable, Path(__file__).with_name("announces_early.py")


class RecordedMatch:
    """A rated series, with its two transcripts. Player 0 is X in the first round."""

    def __init__(self, server):
        match = QuickMatch(server.account(), server.account())
        self._server = server
        self._sockets = match.x, match.o
        self.transcripts = [Transcript(match.token, [s.joined, s.state()]) for s in self._sockets]

    def play_round(self, cells):
        start = self.transcripts[0].heard[-1]
        x = "XO".index(start["you"])
        for ply, cell in enumerate(cells):
            self.send((x + ply) % 2, type="move", cell=cell, revision=start["revision"] + ply)
            self.hear(0, 1)
        self.hear(0, 1)

    def play_again(self):
        for player in (0, 1):
            self.send(player, type="new-round")
            self.hear(0, 1)

    def send(self, player, **message):
        self.transcripts[player].sent.append(message)
        self._sockets[player].send(message["type"], **message)

    def hear(self, *players):
        for player in players:
            self.transcripts[player].heard.append(self._sockets[player].receive())

    def evidence(self):
        for transcript in self.transcripts:
            tamperings.update_all(transcript.heard, at=time.time())
        return Evidence(self.transcripts, stored.read(self._server.sql), [self._server.log])


def kinds(evidence):
    return {violation.kind for violation in check(evidence)}


@pytest.mark.parametrize(("command", "found"), [(NOUGHTS, set()), (ANNOUNCES_EARLY, {"lost move"})])
def test_a_server_that_announces_before_it_commits_is_caught(serve, command, found):
    server = serve(command=command)
    match = RecordedMatch(server)
    with closing(sqlite3.connect(server.database)) as slow_disk:
        slow_disk.execute("BEGIN IMMEDIATE")  # so that the kill is sure to come before the commit
        match.send(0, type="move", cell=4, revision=0)
        match.hear(0)
        server.kill()
    assert kinds(match.evidence()) - {"stuck"} == found  # Nobody came back to finish the round.


def test_a_round_that_ends_before_both_have_moved_must_not_be_rated(serve):
    match = RecordedMatch(serve())
    match.send(0, type="resign")
    match.hear(0, 1)
    evidence = match.evidence()
    assert kinds(evidence) == set()

    [row] = evidence.tables["rounds"]
    change = {"round": row["id"], "player": row["x_player"], "variant": "classic"}
    evidence.tables["rating_changes"].append(change)
    assert "not rated once" in kinds(evidence)


def heard(evidence):
    """joined, state, five moves and an end; offer, new-round, six moves and an end."""
    return evidence.transcripts[0].heard


def rows(evidence, table):
    return evidence.tables[table]


def first_round(evidence):
    return min(rows(evidence, "rounds"), key=lambda row: row["id"])


def at_another_time(row):
    return row | {"id": "0" * 11 + row["id"][11:]}


TAMPERINGS = [
    ("lost game", lambda e: rows(e, "games").clear()),
    ("lost seat", lambda e: heard(e)[0].update(key="another")),
    ("lost move", lambda e: first_round(e)["moves"].pop()),
    ("lost move", lambda e: heard(e)[1].update(board=["X"] * 9)),
    ("lost result", lambda e: heard(e)[7].update(winner="O")),
    ("doubled move", lambda e: e.transcripts[0].sent.pop(0)),
    ("illegal move", lambda e: first_round(e)["moves"].insert(1, X_WINS[0])),
    ("announced twice", lambda e: heard(e).insert(2, heard(e)[2])),
    ("announced twice", lambda e: heard(e).append(heard(e)[-1])),
    ("skipped", lambda e: heard(e).pop(3)),
    ("taken back", lambda e: heard(e).insert(4, heard(e)[1])),
    ("unfair refusal", lambda e: heard(e).append({"type": "error", "code": "not-your-turn"})),
    ("stuck", lambda e: heard(e).pop()),
    ("boards differ", lambda e: heard(e)[-2].update(cell=7)),
    ("wrong row", lambda e: rows(e, "games")[0].update(revision=13)),
    ("wrong row", lambda e: rows(e, "games")[0]["position"].update(board="." * 9)),
    ("wrong score", lambda e: rows(e, "games")[0]["seats"][0].update(wins=3)),
    ("wrong score", lambda e: rows(e, "games")[0].update(draws=1)),
    ("not one result", lambda e: rows(e, "rounds").pop()),
    ("not one result", lambda e: rows(e, "rounds").append(at_another_time(first_round(e)))),
    ("wrong result", lambda e: first_round(e).update(winner="O")),
    ("wrong result", lambda e: first_round(e).update(reason="timeout")),
    ("timeout too early", lambda e: first_round(e).update(reason="timeout")),
    ("stray result", lambda e: rows(e, "rounds").append(first_round(e) | {"id": "0" * 24})),
    ("wrong tally", lambda e: rows(e, "players")[0].update(losses=3)),
    ("not rated once", lambda e: rows(e, "rating_changes").pop()),
    ("not rated once", lambda e: rows(e, "games")[0].update(rated=False)),
    ("wrong rating", lambda e: rows(e, "ratings")[0].update(rating=1500)),
    ("wrong rating", lambda e: rows(e, "ratings")[0].update(rounds=3)),
    ("wrong rating", lambda e: rows(e, "ratings").pop()),
    ("traceback", lambda e: e.logs.append("Traceback (most recent call last):")),
]


def test_each_check_fails_on_evidence_that_was_tampered_with(serve, subtests):
    match = RecordedMatch(serve())
    match.play_round(X_WINS)
    match.play_again()
    match.play_round(O_WINS)
    evidence = match.evidence()
    assert check(evidence) == []
    for kind, tamper in TAMPERINGS:
        with subtests.test(kind):
            tamper(copy := deepcopy(evidence))
            assert kind in kinds(copy)


async def test_the_ways_into_an_account_that_is_not_banned_are_found(server):
    account, network = server.account(), Network([server.port], Random(0), [])
    form = {"name": account.name, "password": PASSWORD}
    async with network.session:
        found = await ways_in(network, form, account.cookies)
        assert found == ["the old cookie", "/session answered 200"]
        found = await ways_in(network, form | {"name": f"{account.name} again"}, {})
        assert "/accounts answered 201" in found


async def play_every_feature(world, rng):
    """With no faults, and only until each has happened."""

    async def play(kind, workload, rng):
        wanted = {name for name in kind.FEATURES if not name.startswith("kills in")}
        while wanted - set(+world.counts):
            await workload.play(rng)

    workloads = [(kind, kind.Workload(world, n)) for kind in KINDS for n in range(kind.AT_ONCE)]
    await asyncio.gather(*(play(*pair, Random(rng.random())) for pair in workloads))


@pytest.mark.soak
async def test_each_features_checks_fail_on_evidence_that_was_tampered_with(tmp_path, subtests):
    with set_up("sqlite", tmp_path) as deployment:
        world = World(deployment, Random(0))
        world.network.faulty = False
        try:
            await play_every_feature(world, Random(0))
        finally:
            await world.close()
        evidence = gather_evidence(deployment, world)
    assert check(evidence) == []
    original = pickle.dumps(evidence)
    for kind, tamper in tamperings.BY_KIND:
        with subtests.test(kind):
            tamper(copy := pickle.loads(original))
            assert kind in kinds(copy)


def test_every_kind_of_violation_has_a_tampering():
    sources = [path.read_text() for path in Path(__file__).with_name("checks").glob("*.py")]
    yielded = set(re.findall(r'yield "([^"]+)"', "".join(sources)))
    assert yielded <= {kind for kind, _ in TAMPERINGS + tamperings.BY_KIND}


def test_the_checker_imports_nothing_of_the_servers():
    program = "import sys, tests.chaos.checker; sys.exit('noughts' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)

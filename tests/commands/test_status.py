"""`noughts status`, beside a real server and with none."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from noughts.commands.status import print_status
from noughts.store import migrations
from noughts.store.drivers.postgres import TIMEOUT_SECONDS
from noughts.store.drivers.sqlite import Sqlite
from noughts.store.nodes import NODE_TIMEOUT_SECONDS
from tests.harness.match import Match
from tests.harness.server import run_noughts
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

FORMAT = max(path.name[:4] for path in Path(migrations.__file__).parent.glob("versions/0*.py"))


def status(server):
    run = server.run("status", "--json")
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)


@pytest.mark.both
def test_it_counts_beside_a_server_and_after_the_server_is_killed(serve):
    server = serve()
    ann, guest = server.account("Ann"), server.visitor()
    assert guest.request("PATCH", "/api/me", {"name": "Guest"}).status == 200
    for name in ("Banned", "Bot", "Reserved"):
        server.account(name)
    server.sql("UPDATE players SET bot = true WHERE name = 'Bot'")
    server.sql("UPDATE players SET banned = true WHERE name IN ('Banned', 'Reserved')")
    server.sql("UPDATE players SET password_hash = NULL WHERE name = 'Reserved'")
    finished = Match(ann, guest)
    finished.finish()
    finished.play_again()
    finished.finish()
    Match(ann, guest)
    ann.create_game()
    Tournament(ann)

    found = status(server)
    assert found.pop("sizeBytes") > 100_000
    assert found == {
        "format": FORMAT,
        "nodes": 1,
        "accounts": 3,
        "bannedAccounts": 1,
        "botAccounts": 1,
        "games": {"invited": 1, "waiting": 0, "playing": 1, "ended": 1, "closed": 0},
        "rounds": 2,
        "tournaments": 1,
    }

    server.kill()
    # Its row stays, as it would be once the node had been silent for long enough.
    server.sql(f"UPDATE nodes SET seen_at = seen_at - {NODE_TIMEOUT_SECONDS}")
    assert server.run("status").stdout.splitlines()[2:] == [
        f"Format       {FORMAT}",
        "Nodes        none running",
        "Accounts     3 (banned: 1, bots: 1)",
        "Games        3 (1 invited, 0 waiting, 1 playing, 1 ended, 0 closed)",
        "Rounds       2",
        "Tournaments  1",
    ]


async def test_it_never_takes_the_lock_that_a_move_needs(tmp_path, capsys):
    await Sqlite(tmp_path / "noughts.db").aclose()
    with closing(sqlite3.connect(tmp_path / "noughts.db")) as moving:
        moving.execute("BEGIN IMMEDIATE")
        await print_status(tmp_path / "noughts.db", as_json=True)
    assert json.loads(capsys.readouterr().out)["rounds"] == 0


def test_a_missing_file_gets_one_line_and_is_not_made(tmp_path):
    run = run_noughts("status", "--database", tmp_path / "noughts.db")
    (line,) = run.stderr.splitlines()
    assert (run.returncode, "no such file" in line, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.soak
def test_a_count_may_outlast_the_time_limit_of_a_node(nodes):
    first, second = nodes(2)
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'relation' AND query ~ '^SELECT c'"
    with ThreadPoolExecutor(1) as pool, psycopg.connect(first.database) as slow:
        slow.execute("LOCK tournaments")
        counting = pool.submit(status, first)
        wait_until(lambda: first.sql(waiting), patience=60)
        began = time.monotonic()
        wait_until(lambda: time.monotonic() - began > TIMEOUT_SECONDS + 1, patience=60)
    assert counting.result()["nodes"] == 2
    second.kill()
    wait_until(lambda: status(first)["nodes"] == 1, patience=60)

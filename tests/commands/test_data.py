"""Backups, the move to PostgreSQL, and databases from other releases."""

import json
import resource
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from noughts.commands import CommandError
from noughts.commands.database import open_database
from noughts.store import migrations, transfer
from noughts.store.database import UnusableDatabaseError
from noughts.store.drivers.postgres import Postgres
from noughts.store.drivers.sqlite import Sqlite
from tests.harness.match import Match, QuickMatch
from tests.harness.ports import free_port
from tests.harness.postgres import sql
from tests.harness.server import PASSWORD, run_noughts
from tests.harness.waiting import wait_until

FORMATS = sorted((Path(__file__).parent / "formats").glob("*.sql"))
FORMAT_0005 = FORMATS[0].with_stem("0005")
FOREVER = ("--invite-ttl", "99999d", "--idle-ttl", "99999d")


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return folder / "old.db"


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def copies(folder):
    return sorted(path.name for path in folder.iterdir() if "format-" in path.name)


def one_line(run):
    assert run.returncode == 1
    return run.stderr.splitlines()[-1]


@pytest.mark.both
@pytest.mark.postgresql_in_soak
@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
def test_what_an_earlier_format_stored_opens_whole(dump, backend, new_location, serve, tmp_path):
    location = restored(dump, tmp_path)
    if backend == "postgresql":
        source, location = location, new_location()
        assert run_noughts("copy-db", source, location).returncode == 0
    server = serve(*FOREVER, database=location)

    ann = server.visitor()
    assert ann.request("POST", "/api/session", {"name": "ann", "password": PASSWORD}).status == 200
    profile = ann.get("/api/profile?name=ann")
    assert (profile["wins"], profile["draws"], profile["ratings"][0]["rating"]) == (1, 1, 1662)
    drawn, won = ann.get("/api/me/rounds")["rounds"]
    assert (drawn["players"]["X"]["name"], won["winner"]) == ("Guest 🦊", won["you"])
    assert ann.sit("resume", room="café").joined["status"] == "waiting"
    (in_play,) = [game for game in ann.get("/api/me/games")["games"] if game["accepted"]]
    seat = ann.sit("resume", token=in_play["token"])
    assert (seat.joined["you"], seat.joined["clock"]["X"] > 500) == ("X", True)
    assert seat.ask("move", cell=8)["revision"] == 13
    if dump.stem >= "0005":
        play_on_in_the_tournament(server)


def play_on_in_the_tournament(server):
    """Of its semi-finals, one went to the decider, and X is about to win the other."""
    ((code,),) = server.sql("SELECT code FROM tournaments")
    path, visitor = f"/api/tournaments/{code}", server.program()
    over, in_play = visitor.get(path)["matches"]
    assert (over["status"], over["reason"] in ("pace", "lot")) == ("ended", True)
    ((key,),) = server.sql(f"SELECT key FROM seats WHERE token = '{in_play['token']}' AND seat = 0")
    x = visitor.sit("join", token=in_play["token"], key=key)
    x.send("move", cell=2)
    x.until("match", winner="X")
    (final,) = wait_until(lambda: visitor.get(path)["matches"][2:])
    assert final["players"] == [over["players"][over["winner"]], in_play["players"][0]]


def test_results_against_the_cpu_from_before_progress_was_kept_count(serve, tmp_path):
    location = restored(FORMATS[-1], tmp_path)
    with closing(sqlite3.connect(location)) as connection, connection:
        ((ann,),) = connection.execute("SELECT id FROM players WHERE account_key = 'ann'")
        for number, (variant, level, x, o, winner) in enumerate(
            [
                ("gomoku", "easy", ann, "cpu", "X"),
                ("gomoku", "hard", ann, "cpu", "O"),
                ("classic", "master", "cpu", ann, "draw"),
                ("ultimate", "easy", None, "cpu", "X"),
            ]
        ):
            row = (f"{number:024}", json.dumps({"variant": variant, "cpu": level}), x, o, winner)
            connection.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, '[]', ?, 'line', 0)", row)

    ann = serve(*FOREVER, database=location).visitor()
    ann.request("POST", "/api/session", {"name": "ann", "password": PASSWORD})
    levels = ann.get("/api/me/progress")["levels"]
    reached = [(each["variant"], each["level"]) for each in levels if each["reached"]]
    assert reached == [("classic", "master"), ("gomoku", "easy")]


def test_an_old_format_is_copied_whole_before_it_is_migrated(serve, tmp_path):
    location = restored(FORMAT_0005, tmp_path)
    with closing(sqlite3.connect(location, isolation_level=None)) as killed:
        # As a killed server leaves it, with its last commit in the write-ahead log alone.
        killed.executescript("PRAGMA journal_mode = WAL; UPDATE players SET wins = 77")
        (folder := tmp_path / "data").mkdir()
        for name in ("old.db", "old.db-wal"):
            shutil.copy(tmp_path / name, folder)
    assert "from format 0005" in one_line(run_noughts("status", "--database", location))

    server = serve(*FOREVER, database=folder / "old.db")
    copy = folder / "old.format-0005.db"
    assert contents(copy) == contents(location)
    assert """INSERT INTO "noughts_version" VALUES('0005');""" in contents(copy)
    assert copy.stat().st_mode & 0o077 == 0
    server.stop()
    server.start()
    (line,) = [line for line in server.log.splitlines() if "copy" in line]
    assert (str(copy) in line, copies(folder)) == (True, [copy.name])


async def test_earlier_copies_are_neither_lost_nor_piled_up(tmp_path, monkeypatch):
    await Sqlite(tmp_path / "new.db").aclose()
    location, copy = restored(FORMAT_0005, tmp_path), tmp_path / "old.format-0005.db"
    (tmp_path / f".{copy.name}.partial-x").mkdir()
    with monkeypatch.context() as failing:
        failing.setattr(migrations, "upgrade", lambda c: c.exec_driver_sql("DROP TABLE missing"))
        for _ in range(3):
            with pytest.raises(UnusableDatabaseError):
                Sqlite(location)
    assert copies(tmp_path) == [copy.name]

    history = [contents(copy)]
    for wins in (77, 78):  # Roll back, play on, and upgrade again.
        shutil.copy(copy, location)
        with closing(sqlite3.connect(location)) as connection, connection:
            connection.execute("UPDATE players SET wins = ?", (wins,))
        history.append(contents(location))
        await Sqlite(location).aclose()
    names = ["old.format-0005.earlier-1.db", "old.format-0005.earlier-2.db", copy.name]
    assert copies(tmp_path) == sorted(names)
    assert [contents(tmp_path / name) for name in names] == history


async def test_with_no_room_for_the_copy_nothing_is_migrated(tmp_path, monkeypatch):
    """A limit on the size of files fails the copy halfway, as a full disk does."""
    location = restored(FORMAT_0005, tmp_path)
    before = location.read_bytes()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        with pytest.raises(CommandError, match=r"not migrated.* copy .*its disk is full"):
            await open_database(location).__aenter__()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (location.read_bytes(), copies(tmp_path)) == (before, [])


async def test_the_copy_of_a_file_whose_name_may_hold_a_password_is_not_named(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.chdir(tmp_path)
    caplog.set_level("INFO", "noughts")
    location = restored(FORMAT_0005, tmp_path).rename("host=db password=hunter2")
    async with open_database(location):
        assert ("A copy" in caplog.text, "hunter2" in caplog.text) == (True, False)


@pytest.mark.soak
def test_a_backup_of_a_busy_server_restores_to_a_consistent_moment(serve, tmp_path):
    server = serve("--no-rate-limits")
    match = Match(server.visitor(), server.visitor())
    match.finish()
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(server.run, "backup", tmp_path / "backup.db")
        while not backup.done():
            match.play_again()
            match.finish()
    assert backup.result().returncode == 0
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0
    assert "exists" in one_line(server.run("backup", tmp_path / "backup.db"))
    assert "cannot write" in one_line(server.run("backup", tmp_path / "no" / "folder.db"))

    server.kill()
    for leftover in server.database.parent.glob("noughts.db-*"):
        leftover.unlink()
    shutil.copy(tmp_path / "backup.db", server.database)
    server.start()
    wins = match.host.sit("resume", token=match.token).joined["score"]["X"]
    assert wins >= 1
    assert server.sql("SELECT count(*) FROM rounds") == [(wins,)]


@pytest.mark.soak
def test_copy_db_moves_games_accounts_and_sign_ins(serve, postgres):
    old, url = serve(), postgres.new_database()
    rated = QuickMatch(old.account(), old.account())
    rated.finish()
    match = Match(old.visitor(), old.visitor())
    match.play(0, 4)
    assert "another Noughts server" in one_line(old.run("copy-db", old.database, url))
    old.stop()
    copied = old.run("copy-db", old.database, url)
    assert (copied.returncode, "100%" in copied.stderr) == (0, True)
    assert "already holds data" in one_line(old.run("copy-db", old.database, url))

    new = serve(database=url)
    assert rated.host.via(new).get("/api/me")["account"]
    assert len(new.program().get("/api/leaderboard")["players"]) == 2
    assert match.host.via(new).sit("resume", token=match.token).ask("move", cell=8)["revision"] == 3


async def test_a_copy_that_reads_back_wrong_is_not_kept(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "CHUNK", 2)
    url = postgres.new_database()
    source = Sqlite(restored(FORMATS[0], tmp_path))
    async with aclosing(source), aclosing(await Postgres.open(url)) as target:
        sql(url, "ALTER TABLE uptime ALTER seen_at TYPE real")  # which rounds it
        with pytest.raises(UnusableDatabaseError, match="`uptime` differed"):
            await target.write(lambda into: source.read_now(lambda s: transfer.copy(into, s, int)))
    assert sql(url, "SELECT count(*) FROM games") == [(0,)]


@pytest.mark.soak
def test_a_newer_postgresql_database_is_refused_untouched(nodes):
    (node,) = nodes(1)
    node.stop()
    node.sql("UPDATE noughts_version SET version_num = '9999'")
    before = node.sql("SELECT * FROM uptime")
    assert "newer release" in one_line(node.run("serve", "--host", "127.0.0.1", "--port", "0"))
    assert node.sql("SELECT * FROM uptime") == before


@pytest.mark.parametrize(
    "url",
    [
        "postgres://me:hunter2@127.0.0.1:{port}/games",
        "postgresql://127.0.0.1:{port}/games?password=hunter2",
        "postgresql://me:hunter2/x@127.0.0.1:{port}/games",
    ],
)
def test_a_postgresql_that_cannot_be_reached_gets_one_line_with_no_password(url):
    port = free_port()
    run = run_noughts("--host", "127.0.0.1", "--port", "0", "--database", url.format(port=port))
    assert run.stderr == one_line(run) + "\n"
    assert f"127.0.0.1:{port}/games" in run.stderr
    assert "hunter2" not in run.stderr

"""What a server says as it starts, and the one line with which it refuses to."""

import resource
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import warnings
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from noughts.commands import CommandError
from noughts.commands.database import open_database
from tests.harness.ports import free_port
from tests.harness.server import NOUGHTS, Server, clean_environment, run_noughts


def test_the_server_says_where_it_is_and_where_its_data_lives(serve):
    server = serve()
    assert server.url in server.log
    assert str(server.database) in server.log


def failure(database, port=None):
    """The one line with which a server refuses to start."""
    place = ["--host", "127.0.0.1", "--port", str(port or free_port()), "--database", database]
    run = run_noughts(*place)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is in use" in failure(tmp_path / "noughts.db", port)
    assert not list(tmp_path.iterdir())


@pytest.mark.soak
def test_a_second_server_on_the_same_file_by_another_name(serve, tmp_path):
    first = serve()
    (tmp_path / "alias.db").symlink_to(first.database)
    assert "another Noughts server" in failure(tmp_path / "alias.db")
    first.program().create_game()


@pytest.mark.soak
def test_a_database_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot use the database" in failure(tmp_path / "file" / "noughts.db")
    assert "a folder" in failure(tmp_path)


@pytest.mark.soak
def test_a_home_that_cannot_be_read(postgres):
    """The child takes another user's id if it is root, whom no permission stops."""
    code = (
        "import os, encodings.idna, concurrent.futures.thread, uvloop;"
        "import noughts.cli, noughts.commands.serve, noughts.store.drivers.postgres;"
        "os.geteuid() or os.seteuid(65534); noughts.cli.main()"
    )
    url = f"postgresql://noughts@127.0.0.1:{postgres.port}/postgres"
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0)
        for database, cause in (("", "may not write it"), (url, "set HOME to a folder")):
            env = clean_environment(HOME=home, XDG_DATA_HOME="", DATABASE_URL=database)
            command = [sys.executable, "-c", code, "--host", "127.0.0.1", "--port", "0"]
            run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
            (line,) = run.stderr.splitlines()
            assert (run.returncode, cause in line, home in line) == (1, True, True), line


async def test_a_full_disk(tmp_path, monkeypatch):
    """A limit on the size of files fails SQLite's writes as a full disk does, with no privilege."""
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(CommandError, match="its disk is full"):
            await open_database(tmp_path / "noughts.db").__aenter__()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.soak
def test_a_database_that_opens_and_then_takes_no_write(nodes):
    (node,) = nodes(1)
    node.stop()
    assert "read-only" in failure(f"{node.database}?default_transaction_read_only=on")


def test_a_deprecation_warning_fails_a_test_and_any_server_that_it_starts(tmp_path):
    warn = partial(warnings.warn, "", DeprecationWarning)
    with pytest.raises(DeprecationWarning):
        warn()
    with pytest.raises(AssertionError, match="DeprecationWarning"):
        Server(tmp_path, constants={"noughts.commands.serve.raise_file_limit": warn}).start()
    (tmp_path / "click.py").write_text("import warnings; warnings.warn('', DeprecationWarning)")
    env = clean_environment(PYTHONPATH=str(tmp_path))
    afresh = subprocess.run([*NOUGHTS, "--version"], env=env, capture_output=True, timeout=60)
    assert b"DeprecationWarning" in afresh.stderr


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 200)


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: overwrite(path, 0), "damaged"),
        (lambda path: overwrite(path, 3 * 4096), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: execute(path, "UPDATE noughts_version SET version_num = '9999'"), "newer"),
        (lambda path: execute(path, "DROP TABLE noughts_version"), "other program"),
    ],
    ids=["header", "page", "truncated", "newer", "foreign"],
)
def test_a_database_that_is_not_ours_to_open_is_left_untouched(serve, spoil, cause):
    server = serve()
    server.program().create_game()
    server.stop()
    spoil(server.database)
    before = server.database.read_bytes()
    assert cause in failure(server.database)
    assert server.database.read_bytes() == before

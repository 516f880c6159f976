import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from noughts import cli
from noughts.service.names import fold
from tests.harness.ports import free_port
from tests.harness.server import run_noughts


def parse(arguments, environment, outcome=None):
    """Runs the command line with no server behind it, and returns the server's settings."""
    with (
        patch.object(sys, "argv", ["noughts", *arguments]),
        patch.dict(os.environ, environment, clear=True),
        patch("noughts.commands.logs.configure"),
        patch("noughts.commands.serve.run", side_effect=outcome) as run,
    ):
        cli.main()
    return run.call_args.args[0]


def test_a_bare_command_serves_with_the_documented_defaults():
    settings = parse([], {})
    assert settings == parse(["serve"], {})
    assert (settings.host, settings.port, settings.max_games) == ("", 3000, 100_000)
    assert (settings.grace, settings.invite_ttl, settings.idle_ttl) == (60, 86400, 30 * 86400)
    assert not settings.no_rate_limits


def test_a_flag_beats_our_variable_which_beats_the_platforms():
    platform = {"PORT": "1", "DATABASE_URL": "a.db", "NOUGHTS_GRACE": ""}
    assert (parse([], platform).port, parse([], platform).database) == (1, Path("a.db"))
    assert parse([], platform | {"NOUGHTS_PORT": "2"}).port == 2
    assert parse(["--port", "3"], platform | {"NOUGHTS_PORT": "2"}).port == 3
    assert parse([], {"NOUGHTS_NO_RATE_LIMITS": "True"}).no_rate_limits
    assert parse(["--no-rate-limits"], {"NOUGHTS_NO_RATE_LIMITS": "off"}).no_rate_limits
    assert parse([], platform | {"NOUGHTS_PORT": ""}).port == 1


@pytest.mark.parametrize("name", ["-5", "-= the Max =-", "-- Max --"])
def test_a_name_may_begin_with_a_hyphen(name):
    with (
        patch.object(sys, "argv", ["noughts", "reset-password", name, "--database=my games.db"]),
        patch("noughts.commands.logs.configure"),
        patch("noughts.commands.reset_password.reset_password") as reset,
    ):
        cli.main()
    database, typed = reset.call_args.args
    assert (database, fold(typed)) == (Path("my games.db"), fold(name))


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("0", 0), ("90", 90), ("90s", 90), (" 10 M", 600), ("1.5h", 5400), ("30d", 2_592_000)],
)
def test_durations(typed, seconds):
    assert parse(["--grace", typed], {}).grace == seconds


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["--grace", "soon"], {}, "--grace: expected seconds"),
        (["--invite-ttl", "0"], {}, "--invite-ttl: expected a duration above zero"),
        ([], {"PORT": "70000"}, "PORT: expected a port"),
        ([], {"NOUGHTS_MAX_GAMES": "-1"}, "NOUGHTS_MAX_GAMES: expected a whole number"),
        ([], {"NOUGHTS_NO_RATE_LIMITS": "maybe"}, "RATE_LIMITS: expected true or false"),
        (["--public-url", "example.org"], {}, "--public-url: expected a URL"),
        (["--trusted-proxies", "nginx"], {}, "--trusted-proxies: expected addresses"),
        (["--database", "mysql://db"], {}, "--database: expected"),
        (["--colour"], {}, "--colour"),
        (["--max", "5"], {}, "--max"),
        (["--port"], {}, "--port"),
        (["--database", "--no-rate-limits"], {}, "--database: expected a value"),
        ([], {"NOUGHTS_PORT": "x", "PORT": "1"}, "noughts: NOUGHTS_PORT: expected a port"),
        ([], {"NOUGHTS_PORT": "", "PORT": "x"}, "noughts: PORT: expected a port"),
        ([], {"DATABASE_URL": "mysql://me:secret@db"}, "DATABASE_URL: expected"),
        (["copy-db", "a.db", "mysql://me:secret@db"], {}, "argument TO: expected"),
        (["serve", "postgresql://me:secret@db"], {}, "postgresql://[hidden]"),
        (["postgresql://db?password=secret"], {}, "postgresql://[hidden]"),
        (["backup"], {}, "DESTINATION"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(arguments, environment, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments, environment)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert "secret" not in line


def test_ctrl_c_ends_a_command_quietly(capsys):
    parse([], {}, outcome=KeyboardInterrupt)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [(["-h"], "copy-db"), (["serve", "--help"], "NOUGHTS_PORT"), (["--version"], "noughts 0.")],
)
def test_help_and_version_load_none_of_the_server(arguments, shown):
    command = [sys.executable, "-X", "importtime", "-m", "noughts", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert shown in run.stdout
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"aiohttp", "sqlalchemy"}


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


def test_a_second_server_on_the_same_file_by_another_name(serve, tmp_path):
    first = serve()
    (tmp_path / "alias.db").symlink_to(first.database)
    assert "another Noughts server" in failure(tmp_path / "alias.db")
    first.program().create_game()


def test_a_database_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot use the database" in failure(tmp_path / "file" / "noughts.db")
    assert "a folder" in failure(tmp_path)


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

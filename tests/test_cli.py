import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from noughts import cli
from noughts.commands import CommandError
from noughts.commands.backup import backup
from noughts.commands.database import open_database
from noughts.service.names import fold
from tests.harness.ports import free_port
from tests.harness.server import run_noughts

RELEASED = Path(__file__).parent / "commands/formats/0005.sql"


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


EVERY_VARIABLE = {
    "NOUGHTS_HOST": "127.0.0.1",
    "NOUGHTS_PORT": "8000",
    "NOUGHTS_DATABASE": "/data/my games.db",
    "NOUGHTS_PUBLIC_URL": "https://example.org/games",
    "NOUGHTS_TRUSTED_PROXIES": "10.0.0.0/8, ::1",
    "NOUGHTS_PUSH_ORIGINS": "https://*.push.example,http://127.0.0.1:8001",
    "NOUGHTS_GRACE": "90s",
    "NOUGHTS_INVITE_TTL": "1h",
    "NOUGHTS_IDLE_TTL": "2d",
    "NOUGHTS_MAX_GAMES": "50",
    "NOUGHTS_NO_RATE_LIMITS": "true",
    "NOUGHTS_METRICS": "9300",
    "NOUGHTS_LOG_FORMAT": "json",
}


@pytest.mark.parametrize("form", ['"{}"', "'{}'", "{}\r", '"{}"\r', " {}\n", "\ufeff{}\r\n"])
def test_quotes_and_line_ends_from_an_env_file_are_no_part_of_any_value(form):
    delivered = {name: form.format(value) for name, value in EVERY_VARIABLE.items()}
    assert parse([], delivered) == parse([], EVERY_VARIABLE)
    assert parse(["--port", form.format(8000)], {}).port == 8000
    assert parse([], dict.fromkeys(EVERY_VARIABLE, form.format(""))) == parse([], {})


KUBERNETES = {
    "NOUGHTS_PORT": "tcp://10.96.0.7:80",
    "NOUGHTS_PORT_80_TCP_PORT": "80",
    "NOUGHTS_SERVICE_HOST": "10.96.0.7",
    "NOUGHTS_SERVICE_PORT": "80",
}


def test_what_kubernetes_sets_for_a_service_of_our_name_is_ignored():
    assert parse([], KUBERNETES) == parse([], {})
    assert parse([], {"NOUGHTS_PORT": "tcp://[fd00::7]:80", "PORT": "8000"}).port == 8000


def test_the_images_health_check_reads_the_port_as_the_server_does(server):
    dockerfile = (Path(__file__).parents[1] / "Dockerfile").read_text()
    check = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    assert check[:3] == ["python", "-m", "noughts"]
    assert run_noughts(*check[3:], **KUBERNETES, PORT=f'"{server.port}"\r').returncode == 0
    down = run_noughts(*check[3:], PORT=str(free_port()))
    assert (down.returncode, "no server answers" in down.stderr) == (1, True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"postgres://me@db/games"\r', "postgresql://me@db/games"),
        ("postgresql+asyncpg://me@db/games", "postgresql://me@db/games"),
        ("\"host=db password='a b'\"", "host=db password='a b'"),
        ("sqlite:///games.db", Path("games.db")),
        ("sqlite:///./data/games.db", Path("data/games.db")),
        ("sqlite+aiosqlite:////data/games.db", Path("/data/games.db")),
        *((name, Path(name)) for name in ("me@home.db", "run=1/a.db", "12:30.db", "C:\\a@b\\c.db")),
    ],
)
def test_a_database_is_the_one_meant(typed, meant):
    assert parse([], {"DATABASE_URL": typed}).database == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("me:secret@db/games", "postgresql:// before"),
        ("me@db/games", "postgresql:// before"),
        ("db.example.org:5432/games", "postgresql:// before"),
        ("postgres:/me:secret@db", "a postgresql:// URL"),
        ("jdbc:postgresql://db/games?password=secret", "a postgresql:// URL"),
        ("sqlite:///data/games.db", "path alone"),
        ("file:./games.db", "path alone"),
        ("$(DATABASE_URL)", "not expanded"),
        ("${DATA}/games.db", "not expanded"),
        ("DATABASE_URL=games.db", "variable's name"),
        ('"/data/games.db', "stray quote"),
        ("\u201cgames.db\u201d", "stray quote"),
        ("games.db # the data", "comment"),
        ("~no-such-user/games.db", "home folder"),
    ],
)
def test_a_mistaken_database_is_refused_and_not_made(typed, cause, capsys):
    test_a_bad_setting_gets_one_line_that_names_it([], {"DATABASE_URL": typed}, cause, capsys)


@pytest.mark.parametrize(
    "name", ['"games.db"', '""', "games.db\r", "host=db password=secret", "me:secret@db/games"]
)
async def test_a_file_that_a_release_made_under_an_odd_name_still_opens(
    name, tmp_path, monkeypatch, caplog, capsys
):
    monkeypatch.chdir(tmp_path)
    Path(name).parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(name)) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
    location = parse([], {"NOUGHTS_DATABASE": name}).database
    async with open_database(location) as database:
        assert await database.read(lambda c: c.exec_driver_sql("SELECT * FROM rounds").all())
        with pytest.raises(CommandError, match="another Noughts server") as second:
            await open_database(location).__aenter__()
    backup(location, tmp_path / "backup.db")
    assert "Rename that file" in caplog.text
    assert "secret" not in f"{caplog.text} {second.value} {capsys.readouterr()}"


@pytest.mark.parametrize("name", ["-5", "-= the Max =-", "-- Max --"])
def test_a_name_may_begin_with_a_hyphen(name):
    with (
        patch.object(sys, "argv", ["noughts", "reset-password", name, "--database=my games.db"]),
        patch("noughts.commands.logs.configure"),
        patch("noughts.commands.players.reset_password") as reset,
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
        (["--push-origins", "*"], {}, "--push-origins: expected none, or origins"),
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
        (["serve", "host=db", "password=secret"], {}, "password=[hidden]"),
        (["serve", "me:secret@db/games"], {}, "me:[hidden]@db"),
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


def test_a_user_with_no_home_needs_one_only_for_the_default_database():
    with patch("pwd.getpwuid", side_effect=KeyError):
        assert parse(["--database", "a.db"], {}).database == Path("a.db")
        with pytest.raises(SystemExit, match="no home folder"):
            parse([], {})

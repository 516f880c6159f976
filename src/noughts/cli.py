"""The `noughts` command."""

import argparse
import asyncio
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from platformdirs import user_data_path

from noughts import settings
from noughts.commands import CommandError, logs
from noughts.settings import ServerSettings


class Flag(NamedTuple):
    name: str
    read: Callable[[str], Any]
    default: str | None
    help: str
    also: str | None = None
    """A variable that hosting platforms set, read when ours is absent."""


DEFAULT_DATABASE = str(user_data_path("noughts", appauthor=False) / "noughts.db")
DATABASE = Flag(
    "database",
    settings.database,
    DEFAULT_DATABASE,
    "a SQLite file or a postgresql:// URL",
    "DATABASE_URL",
)

SERVE_FLAGS = (
    Flag("host", str.strip, "", "the address to listen on; every interface unless given"),
    Flag("port", settings.port, "3000", "the port for the page, API and socket", "PORT"),
    DATABASE,
    Flag("public-url", settings.public_url, None, "the base of invite links, with any prefix"),
    Flag("trusted-proxies", settings.networks, "", "peers whose forwarding headers count"),
    Flag("grace", settings.duration, "60s", "how long a dropped player may stay away mid-round"),
    Flag("invite-ttl", settings.lifetime, "24h", "when an invite that nobody accepted expires"),
    Flag("idle-ttl", settings.lifetime, "30d", "when an untouched game is closed"),
    Flag("max-games", settings.count, "100000", "how many games may be waiting or in play"),
    Flag("no-rate-limits", settings.switch, "off", "for benchmarks, or a proxy that limits"),
    Flag("metrics", settings.address, None, "serve Prometheus metrics at this [HOST:]PORT"),
    Flag("log-format", settings.log_format, "text", "text or json"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"noughts: {message}\n")


def parse(arguments: Sequence[str], environment: Mapping[str, str]) -> dict[str, Any]:
    """The command's name under "command", and each of its arguments by name."""
    parser = Parser(prog="noughts", description="Online tic-tac-toe. With no command: serve.")
    parser.add_argument("--version", action="version", version=f"noughts {version('noughts')}")
    commands = parser.add_subparsers(dest="command", metavar="command", required=True)

    def command(name: str, summary: str, flags: Sequence[Flag]) -> argparse.ArgumentParser:
        added = commands.add_parser(
            name,
            help=summary,
            epilog="Each flag is also NOUGHTS_<FLAG> in the environment, like NOUGHTS_DATABASE.",
            allow_abbrev=False,  # or a new flag could break somebody's abbreviation
        )
        added.set_defaults(flags=flags)
        for flag in flags:
            text = flag.help + (f" (default: {flag.default})" if flag.default else "")
            switch: dict[str, Any] = {"action": "store_const", "const": "on"}
            form = switch if flag.read is settings.switch else {}
            added.add_argument(f"--{flag.name}", help=text.replace("%", "%%"), **form)
        return added

    command("serve", "host the game", SERVE_FLAGS)
    reset = command("reset-password", "give an account a new, random password", [DATABASE])
    reset.add_argument("name", help="the account's name")
    backup = command("backup", "copy a SQLite database, even a live one", [DATABASE])
    backup.add_argument("destination", type=Path, help="the file to make")
    copy = command("copy-db", "move everything from SQLite to PostgreSQL", [])
    copy.add_argument("source", metavar="FROM", type=_location, help="a SQLite file")
    copy.add_argument("target", metavar="TO", type=_location, help="an empty database's URL")

    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    values = vars(parser.parse_args(arguments))
    for flag in values.pop("flags"):
        field = flag.name.replace("-", "_")
        source, typed = _choose(flag, values[field], environment)
        try:
            values[field] = None if typed is None else flag.read(typed)
        except ValueError as error:
            parser.error(f"{source}: {error}")
    return values


def _location(text: str) -> settings.Location:
    try:
        return settings.database(text)
    except ValueError as error:
        # For a plain ValueError argparse would repeat the text, with any password in it.
        raise argparse.ArgumentTypeError(str(error)) from None


def _choose(flag: Flag, given: str | None, env: Mapping[str, str]) -> tuple[str, str | None]:
    """Where a flag's value comes from, and its text. An empty variable counts as absent."""
    if given is not None:
        return f"--{flag.name}", given
    for variable in ("NOUGHTS_" + flag.name.upper().replace("-", "_"), flag.also):
        if variable and env.get(variable):
            return variable, env[variable]
    return "default", flag.default


def main() -> None:
    values = parse(sys.argv[1:], os.environ)
    logs.configure(values.get("log_format", "text"))
    try:
        _run(values.pop("command"), values)
    except CommandError as error:
        sys.exit(f"noughts: {error}")
    except KeyboardInterrupt:
        pass


def _run(command: str, values: dict[str, Any]) -> None:
    # Imported late: they are slow to load, and --help has no need of them.
    match command:
        case "serve":
            from noughts.commands import serve

            serve.run(ServerSettings(**values))
        case "reset-password":
            from noughts.commands.reset_password import reset_password

            asyncio.run(reset_password(values["database"], values["name"]))
        case "backup":
            from noughts.commands.backup import backup

            backup(**values)
        case "copy-db":
            from noughts.commands.copy_db import copy_db

            asyncio.run(copy_db(**values))

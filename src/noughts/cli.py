"""The `noughts` command."""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from typing import Any, NamedTuple, NoReturn

from platformdirs import user_data_path

from noughts import settings
from noughts.settings import ServerSettings


class Flag(NamedTuple):
    name: str
    read: Callable[[str], Any]
    default: str | None
    help: str
    also: str | None = None
    """A variable that hosting platforms set, read when ours is absent."""


DEFAULT_DATABASE = str(user_data_path("noughts", appauthor=False) / "noughts.db")

FLAGS = (
    Flag("host", str.strip, "", "the address to listen on; every interface unless given"),
    Flag("port", settings.port, "3000", "the port for the page, API and socket", "PORT"),
    Flag("database", settings.database, DEFAULT_DATABASE, "a SQLite file", "DATABASE_URL"),
    Flag("public-url", settings.public_url, None, "the base of invite links, with any prefix"),
    Flag("trusted-proxies", settings.networks, "", "peers whose forwarding headers count"),
    Flag("grace", settings.duration, "60s", "how long a dropped player may stay away mid-round"),
    Flag("invite-ttl", settings.lifetime, "24h", "when an invite that nobody accepted expires"),
    Flag("idle-ttl", settings.lifetime, "30d", "when an untouched game is closed"),
    Flag("max-games", settings.count, "100000", "how many games may be waiting or in play"),
    Flag("no-rate-limits", settings.switch, "off", "for benchmarks, or a proxy that limits"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"noughts: {message}\n")


def parse(arguments: Sequence[str], environment: Mapping[str, str]) -> ServerSettings:
    parser = Parser(prog="noughts", description="Online tic-tac-toe. With no command: serve.")
    parser.add_argument("--version", action="version", version=f"noughts {version('noughts')}")
    serve = parser.add_subparsers(metavar="command", required=True).add_parser(
        "serve",
        help="host the game",
        epilog="Each flag is also NOUGHTS_<FLAG> in the environment, like NOUGHTS_MAX_GAMES.",
        allow_abbrev=False,  # or a new flag could break somebody's abbreviation
    )
    for flag in FLAGS:
        text = flag.help + (f" (default: {flag.default})" if flag.default else "")
        form: dict[str, Any] = {}
        if flag.read is settings.switch:
            form = {"action": "store_const", "const": "on"}
        serve.add_argument(f"--{flag.name}", help=text.replace("%", "%%"), **form)

    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    given = vars(parser.parse_args(arguments))

    values = {}
    for flag in FLAGS:
        field = flag.name.replace("-", "_")
        source, typed = _choose(flag, given[field], environment)
        try:
            values[field] = None if typed is None else flag.read(typed)
        except ValueError as error:
            parser.error(f"{source}: {error}")
    return ServerSettings(**values)  # type: ignore[arg-type]


def _choose(flag: Flag, given: str | None, env: Mapping[str, str]) -> tuple[str, str | None]:
    """Where a flag's value comes from, and its text. An empty variable counts as absent."""
    if given is not None:
        return f"--{flag.name}", given
    for variable in ("NOUGHTS_" + flag.name.upper().replace("-", "_"), flag.also):
        if variable and env.get(variable):
            return variable, env[variable]
    return "default", flag.default


def main() -> None:
    configuration = parse(sys.argv[1:], os.environ)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("noughts").setLevel(logging.INFO)

    from noughts import app  # Slow to import, and --help has no need of it.

    try:
        app.run(configuration)
    except app.StartupError as error:
        sys.exit(f"noughts: {error}")
    except KeyboardInterrupt:
        pass

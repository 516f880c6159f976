"""The `noughts` command line: its commands, their flags, and how their errors are reported.

To add a command, declare it here and put its work in `noughts.commands`. Import that module inside
the command's function: it is slow to load, and `--help` has no need of it.
"""

import asyncio
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from click.core import ParameterSource
from platformdirs import user_data_path

from noughts import settings
from noughts.commands import CommandError, logs
from noughts.cpu.search import LEVELS
from noughts.rules import Variant
from noughts.service.push.origins import BROWSERS
from noughts.settings import Location, ServerSettings

F = TypeVar("F", bound=Callable[..., Any])


class Parsed(click.ParamType[object]):
    """A Click type that converts text with one of the parsers in `settings`."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        self.name = parse.__name__
        self._parse = parse

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        """Parse the value, or fail with a message that does not quote it."""
        text = str(value)
        # Click reads `--database --no-rate-limits` as a database of that name.
        flags = [name for each in ctx.command.get_params(ctx) for name in each.opts] if ctx else []
        if text.startswith("-") and text.partition("=")[0] in flags:
            self.fail("expected a value before the next flag", param, ctx)
        try:
            return settings.read(text, self._parse)
        except ValueError as error:
            self.fail(str(error), param, ctx)


class Switch(Parsed, click.types.BoolParamType):  # type: ignore[misc]
    """The type of a flag that takes no value. Click knows such a flag by the second base."""


def option(
    name: str,
    parse: Callable[[str], object],
    default: str | Callable[[], str] | None,
    text: str,
    platform_variable: str | None = None,
) -> Callable[[F], F]:
    """Declare `--name`. Without the flag, Click reads NOUGHTS_NAME, then `platform_variable`."""
    variable = "NOUGHTS_" + name.upper().replace("-", "_")
    is_flag = parse is settings.switch
    return click.option(
        f"--{name}",
        type=Switch(parse) if is_flag else Parsed(parse),
        is_flag=is_flag,
        envvar=[variable, platform_variable] if platform_variable else [variable],
        default=default,
        help=text,
        show_default=isinstance(default, str) and bool(default),
        show_envvar=True,
    )


def _default_database() -> str:
    try:
        return str(user_data_path("noughts", appauthor=False) / "noughts.db")
    except RuntimeError:
        raise CommandError("this user has no home folder; set HOME, or give --database") from None


host_option = option(
    "host", settings.host, "", "The address to listen on; every interface unless given."
)
port_option = option(
    "port", settings.port, "3000", "The port for the page, API and socket.", "PORT"
)
database_option = option(
    "database",
    settings.database,
    _default_database,
    "A SQLite file or a postgresql:// URL; noughts.db in your data folder unless given.",
    "DATABASE_URL",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for a program.")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="noughts", message="noughts %(version)s")
def noughts() -> None:
    """Online tic-tac-toe. With no command: serve."""
    logs.configure("text")


@noughts.command()
@host_option
@port_option
@database_option
@option("public-url", settings.public_url, None, "The base of invite links, with any prefix.")
@option("trusted-proxies", settings.networks, "", "Peers whose forwarding headers count.")
@option("push-origins", settings.origins, BROWSERS, "The push services to allow, or none.")
@option("grace", settings.duration, "60s", "How long a dropped player may stay away mid-round.")
@option("invite-ttl", settings.lifetime, "24h", "When an invite that nobody accepted expires.")
@option("idle-ttl", settings.lifetime, "30d", "When an untouched game is closed.")
@option("max-games", settings.count, "100000", "How many games may be waiting or in play.")
@option("no-rate-limits", settings.switch, "off", "For benchmarks, or a proxy that limits.")
@option("metrics", settings.address, None, "Serve Prometheus metrics at this [HOST:]PORT.")
@option("log-format", settings.log_format, "text", "The form of the log: text or json.")
@option("sign-ups", settings.sign_ups, "open", "Whether accounts may be made: open or closed.")
@option("blocked-words", settings.word_file, None, "A file of words that no name may hold.")
@option("passphrase", settings.passphrase, None, "Make the server private, with this passphrase.")
@option("about", settings.text_file, None, "A file with your own text for the About page.")
@option("embed-origins", settings.origins, "none", "The sites that may show the app in a frame.")
def serve(**values: Any) -> None:
    """Host the game."""
    from noughts.commands.serve import run

    logs.configure(values["log_format"])
    run(ServerSettings(**values))


@noughts.command()
@host_option
@port_option
def ready(host: str, port: int) -> None:
    """Fail unless the server here can take players."""
    from noughts.commands.ready import check_ready

    check_ready(host, port)


@noughts.command()
@database_option
@json_option
def status(database: Location, as_json: bool) -> None:
    """Count what the database holds, and list the running nodes."""
    from noughts.commands.status import print_status

    asyncio.run(print_status(database, as_json=as_json))


@noughts.group()
def players() -> None:
    """List, rename, ban and delete accounts, even beside a running server."""


@players.command("list")
@database_option
@json_option
def list_players(database: Location, as_json: bool) -> None:
    """List the accounts, and the names that are banned."""
    from noughts.commands.players import list_players

    asyncio.run(list_players(database, as_json=as_json))


@players.command()
@database_option
@click.argument("name")
@click.argument("new_name")
def rename(database: Location, name: str, new_name: str) -> None:
    """Change the name of the account NAME."""
    from noughts.commands.players import rename

    asyncio.run(rename(database, name, new_name))


@players.command()
@database_option
@click.argument("name")
def ban(database: Location, name: str) -> None:
    """Sign NAME out, hide the name, and let nobody take it."""
    from noughts.commands.players import ban

    asyncio.run(ban(database, name))


@players.command()
@database_option
@click.argument("name")
def unban(database: Location, name: str) -> None:
    """Lift the ban on NAME."""
    from noughts.commands.players import unban

    asyncio.run(unban(database, name))


@players.command()
@database_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.argument("name")
def delete(database: Location, name: str, yes: bool) -> None:
    """Delete the account NAME for good."""
    from noughts.commands.players import delete

    asyncio.run(delete(database, name, lambda question: yes or click.confirm(question)))


@noughts.command()
@database_option
@click.argument("name")
def reset_password(database: Location, name: str) -> None:
    """Give the account NAME a new, random password."""
    from noughts.commands.players import reset_password

    asyncio.run(reset_password(database, name))


@noughts.command()
@database_option
@click.argument("destination", type=Path)
def backup(database: Location, destination: Path) -> None:
    """Copy a SQLite database, even a live one.

    DESTINATION is the file to make.
    """
    from noughts.commands.backup import backup

    backup(database, destination)


@noughts.command()
@click.argument("source", metavar="FROM", type=Parsed(settings.database))
@click.argument("target", metavar="TO", type=Parsed(settings.database))
def copy_db(source: Location, target: Location) -> None:
    """Move everything from SQLite to PostgreSQL.

    FROM is a SQLite file, and TO is the URL of an empty database.
    """
    from noughts.commands.copy_db import copy_db

    asyncio.run(copy_db(source, target))


@noughts.command()
@click.argument("file", type=Path)
@click.argument("link", required=False)
@click.option("--name", help="The bot's name; that of FILE unless given.")
@option("passphrase", settings.passphrase, None, "A private server's passphrase.")
@click.option("--against", type=click.Choice(LEVELS, False), help="Play this CPU level.")
@click.option("--rounds", type=click.IntRange(1, 100_000), default=20, help="With --against.")
@click.option(
    "--variant",
    type=click.Choice([each for each in get_args(Variant) if each != "custom"], False),
    default="classic",
    help="With --against.",
)
def bot(file: Path, link: str | None, **options: Any) -> None:
    """Play with the function choose(state) in FILE.

    LINK is an invite's or a tournament's. With --against instead, no server is needed.
    """
    if (link is None) == (options["against"] is None):
        raise click.UsageError("give either a LINK or --against LEVEL")
    from noughts.commands.bot import run_bot

    run_bot(file, link, **options)


def main() -> None:
    """Run the command in `sys.argv`. Exit with 2 for bad usage, 1 for a failure, and otherwise 0.

    Click's own `main` is not used: it prints several lines for an error, and exits 1 on Ctrl+C.
    """
    _drop_unset_variables()
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    elif first in ("reset-password", "players"):
        # Click takes a name like "-5" or "-= Max =-" for a flag. A space before it is harmless.
        arguments = [re.sub(r"^(?=-[\d.]+$|-(?!-database=).* )", " ", word) for word in arguments]
    try:
        with noughts.make_context("noughts", arguments) as context:
            noughts.invoke(context)
    except click.exceptions.Exit as done:
        sys.exit(done.exit_code)
    except click.UsageError as error:
        click.echo(f"noughts: {_describe(error)}", err=True)
        sys.exit(error.exit_code)
    except (CommandError, OSError) as error:
        sys.exit(" ".join(["noughts:", *str(error).splitlines()]))
    except click.Abort:  # A question was met with Ctrl+C, or with no input at all.
        sys.exit("\nnoughts: nothing was changed")
    except KeyboardInterrupt:
        pass


def _drop_unset_variables() -> None:
    """Remove our variables that hold no value, so that Click goes on to the next source."""
    for name, text in list(os.environ.items()):
        ours = name.startswith("NOUGHTS_") or name in ("PORT", "DATABASE_URL")
        if ours and settings.is_unset(text):
            del os.environ[name]


def _describe(error: click.UsageError) -> str:
    """One line that names the flag, variable or argument at fault, and holds no password."""
    if type(error) is click.BadParameter and error.param and error.ctx:
        return f"{_source(error.param, error.ctx)}: {error.message}"
    # Click quotes an argument that it did not expect, which may be a connection string.
    secret = r"(?i)(?<=://)\S*\w|(?<=password=).*\w|(?<=:)[^/\s]\S*(?=@)"
    return re.sub(secret, "[hidden]", error.format_message())


def _source(param: click.Parameter, context: click.Context) -> str:
    """The name of the flag, variable or argument from which a parameter took its value."""
    if isinstance(param, click.Argument):
        return f"argument {param.human_readable_name}"
    if context.get_parameter_source(param.name) is ParameterSource.ENVIRONMENT:
        return next(variable for variable in param.envvar or () if os.environ.get(variable))
    return param.opts[0]

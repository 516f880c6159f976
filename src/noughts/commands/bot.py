"""`noughts bot`: play a file's `choose(state)` in an invite, in a tournament or against the CPU."""

import asyncio
import io
import sys
from pathlib import Path

from noughts.bot import AuthorError, BotError
from noughts.bot.chooser import Chooser
from noughts.bot.link import Link, read_link
from noughts.bot.output import warn
from noughts.commands import CommandError
from noughts.cpu.search import Level
from noughts.rules import Variant


def run_bot(
    file: Path,
    link: str | None,
    *,
    name: str | None,
    against: Level | None,
    rounds: int,
    variant: Variant,
    passphrase: str | None,
) -> None:
    """Play at `link`, or with none `against` the CPU. Raises `CommandError` if the bot stops."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An opponent's name may hold any character.
    file, name = _find(file), name or file.stem.removesuffix(".py")
    try:
        if against:
            asyncio.run(_play_against_cpu(file, name, against, variant, rounds))
        else:
            asyncio.run(_play_online(file, name, read_link(link or ""), passphrase))
    except BotError as error:
        if error.details:
            warn(error.details)
        can_return = link and isinstance(error, AuthorError)
        advice = " Fix it and run the same command again." if can_return else ""
        raise CommandError(f"{error}{advice}") from None


def _find(file: Path) -> Path:
    """The file's full path. Notepad may have added .txt to the name that it was saved under."""
    for candidate in (file, Path(f"{file}.txt")):
        if candidate.is_file():
            return candidate.resolve()
    raise CommandError(f"There is no file {file.absolute()}.")


async def _play_against_cpu(
    file: Path, name: str, level: Level, variant: Variant, rounds: int
) -> None:
    from noughts.bot.against_cpu import play_against_cpu

    async with Chooser(file) as chooser:
        await play_against_cpu(chooser, name, level, variant, rounds)


async def _play_online(file: Path, name: str, link: Link, passphrase: str | None) -> None:
    # The file is loaded first, so that one with a syntax error takes nobody's seat.
    async with Chooser(file) as chooser:
        from noughts.bot.identity import secret_for
        from noughts.bot.invite import play_invite
        from noughts.bot.server import Server
        from noughts.bot.tournament import enter, play_tournament

        # In an invite the seat follows the file alone, so a refused name can be changed. In a
        # tournament one file may enter under several names, and keeps them if it is run again.
        identity = str(link.server), str(file), link.token or name
        async with Server(link.server, secret_for("guest", identity), passphrase) as server:
            if link.token:
                await play_invite(server, chooser, link.token, link.key, name)
            elif link.code:
                nonce = secret_for("nonce", identity)
                key = link.key or await enter(server, link.code, name, nonce)
                await play_tournament(server, chooser, link.code, key)

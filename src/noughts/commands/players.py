"""`noughts players` and `noughts reset-password`: the operator's commands about accounts.

Each works beside a running server, which finishes the job within a second or two.
"""

import json
import secrets
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row

from noughts.commands import CommandError
from noughts.commands.database import open_database
from noughts.refusals import Refusal, Refused
from noughts.service import names
from noughts.service.accounts import passwords
from noughts.settings import Location
from noughts.store import players
from noughts.store.database import Database
from noughts.store.operator import moderation

_PASSWORD_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without the characters that are mistaken for each other."""


async def list_players(location: Location, *, as_json: bool) -> None:
    """Print every account, and every name that is banned."""
    async with open_database(location, beside_server=True) as database:
        listed = [_summary(row) async for row in _accounts(database)]
    if as_json:
        print(json.dumps(listed, indent=2))
        return
    # The name comes last, since its width on a terminal cannot be known.
    line = "{:<10}  {:>6}  {:<11}  {}"
    print(line.format("Since", "Rounds", "Status", "Name"))
    for each in listed:
        since = datetime.fromtimestamp(each["createdAt"], UTC).date().isoformat()
        status = "banned" if each["banned"] else "bot" if each["bot"] else ""
        status = status if each["account"] else "banned name"
        print(line.format(since, each["rounds"], status, each["name"]))


async def rename(location: Location, name: str, typed: str) -> None:
    """Give an account another name."""
    try:
        new = names.player_name(typed)
    except Refused as refused:
        raise CommandError(f"that cannot be the new name. {refused.message}") from None
    async with open_database(location, beside_server=True) as database:
        account = await _account(database, name)
        with (
            _explaining(Refusal.NAME_TAKEN, f"the name {new.shown!r} is taken"),
            _explaining(Refusal.NO_SUCH_ACCOUNT, f"{account.name!r} has just been deleted"),
        ):
            await database.write(moderation.rename, account, new.shown, new.key, new.spelling)
    print(f"{account.name} is now {new.shown}, and signs in with that name.")


async def ban(location: Location, name: str) -> None:
    """Ban an account, or a name that only guests have."""
    async with open_database(location, beside_server=True) as database:
        if found := await _find(database, name):
            await database.write(moderation.ban_account, found)
            print(f"{found.name} is banned: signed out and hidden. Nobody can take the name.")
        elif await database.read(moderation.has_guest, names.fold(name)):
            taken = names.player_name(name)
            await database.write(moderation.ban_guests_name, *taken, taken.spelling)
            print(f"The name {taken.shown} is banned, and the guests who had it have none.")
        else:
            raise CommandError(
                f"no account or guest is named {name.strip()!r}; "
                "only its organiser can change a tournament's nicknames"
            )


async def unban(location: Location, name: str) -> None:
    """Lift the ban on an account or a name."""
    async with open_database(location, beside_server=True) as database:
        found = await _find(database, name)
        if found is None or not found.banned:
            raise CommandError(f"{name.strip()!r} is not banned")
        await database.write(moderation.unban, found)
    print(f"{found.name} is no longer banned.")


async def delete(location: Location, name: str, confirm: Callable[[str], bool]) -> None:
    """Erase an account, if `confirm` answers the question with a yes."""
    async with open_database(location, beside_server=True) as database:
        account = await _account(database, name)
        if not confirm(f"Delete {account.name}, with their games and ratings, for good?"):
            raise CommandError("nothing was deleted")
        with _explaining(Refusal.NO_SUCH_ACCOUNT, f"{account.name!r} is already deleted"):
            is_banned = await database.write(moderation.delete_account, account)
    fate = "The name stays banned." if is_banned else "Anybody may now take the name."
    print(f"{account.name} is deleted. {fate}")


async def reset_password(location: Location, name: str) -> None:
    """Give an account a random password, sign it out everywhere, and print the password."""
    async with open_database(location, beside_server=True) as database:
        account = await _account(database, name)
        groups = ("".join(secrets.choice(_PASSWORD_ALPHABET) for _ in range(4)) for _ in range(4))
        password = "-".join(groups)
        await database.write(moderation.reset_password, account, passwords.hash_now(password))
    print(f"{account.name} is signed out everywhere. Their new password is:\n{password}")


@contextmanager
def _explaining(refusal: Refusal, line: str) -> Iterator[None]:
    """Turn this refusal into a `CommandError` with this line."""
    try:
        yield
    except Refused as refused:
        if refused.refusal is not refusal:
            raise
        raise CommandError(line) from None


async def _find(database: Database, name: str) -> Row[Any] | None:
    """The account or the reservation that has this name."""
    return await database.read(players.account_named, names.fold(name), names.spelling(name))


async def _account(database: Database, name: str) -> Row[Any]:
    found = await _find(database, name)
    if found is None or found.password_hash is None:
        raise CommandError(f"no account is named {name.strip()!r}")
    return found


async def _accounts(database: Database) -> AsyncIterator[Row[Any]]:
    after = ""
    while rows := await database.read(moderation.accounts_after, after):
        for row in rows:
            yield row
        after = rows[-1].account_key


def _summary(row: Row[Any]) -> dict[str, Any]:
    return {
        "name": row.name,
        "account": row.password_hash is not None,
        "bot": row.bot,
        "banned": row.banned,
        "createdAt": row.created_at,
        "rounds": row.wins + row.draws + row.losses,
    }

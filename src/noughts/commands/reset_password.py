"""`noughts reset-password`. Accounts have no e-mail, so the operator replaces lost passwords."""

import secrets

from noughts.commands import CommandError
from noughts.commands.database import open_database
from noughts.service import names
from noughts.service.accounts import passwords
from noughts.settings import Location
from noughts.store import nodes, players

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without the characters that are mistaken for each other."""


async def reset_password(location: Location, name: str) -> None:
    """Give an account a random password, sign it out everywhere, and print the password."""
    async with open_database(location, beside_server=True) as database:
        account = await database.read(players.account_named, names.fold(name), names.spelling(name))
        if account is None:
            raise CommandError(f"no account is named {name!r}")
        groups = ("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(4))
        password = "-".join(groups)
        password_hash = passwords.hash_now(password)
        now = await database.read(nodes.database_time)
        await database.write(players.set_password, account.id, password_hash, None, now)
    print(f"{account.name} is signed out everywhere. Their new password is:\n{password}")

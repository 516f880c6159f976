"""An account has no e-mail, so a forgotten password is the operator's to replace."""

import secrets
import time

from noughts.commands import CommandError
from noughts.commands.database import open_database
from noughts.service import names
from noughts.service.accounts import passwords
from noughts.settings import Location
from noughts.store import players

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


async def reset_password(location: Location, name: str) -> None:
    async with open_database(location, beside_server=True) as database:
        account = await database.read(players.account_named, names.fold(name))
        if account is None:
            raise CommandError(f"no account is named {name!r}")
        groups = ("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))
        password = "-".join(groups)
        password_hash = passwords.hash_now(password)
        await database.write(players.set_password, account.id, password_hash, None, time.time())
    print(f"{account.name} is signed out everywhere. Their new password is:\n{password}")

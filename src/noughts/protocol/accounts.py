"""The requests and replies of the routes for names and accounts."""

from msgspec import Struct

from noughts.game.state import Person


class Credentials(Struct):
    """An account's name and password."""

    name: str
    password: str


class NewAccount(Credentials):
    """A new account. A `bot`'s is labelled, is on no leaderboard, and is paired only with bots."""

    bot: bool = False


class NameChange(Struct):
    """A new name for a guest or an entrant, of up to 32 characters."""

    name: str


class PasswordChange(Struct):
    """The `current` password, and the new one."""

    current: str
    password: str


class PasswordConfirmation(Struct):
    """An account's password. A guest sends none."""

    password: str = ""


class Identity(Struct, rename="camel", omit_defaults=True):
    """A player as others see them. A guest's `name` is null until they choose one.

    It is null again if an account takes that name, which `GET /api/me` then gives as `takenName`.
    `bot` is there only if it is true.
    """

    name: str | None
    account: bool
    taken_name: str | None = None
    bot: bool = False


def identity_of(person: Person, taken_name: str | None = None) -> Identity:
    """A person without their id, which never leaves the server."""
    return Identity(person.name, person.account, taken_name, person.bot)

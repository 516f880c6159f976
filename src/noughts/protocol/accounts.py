"""The requests and replies of the routes for names and accounts."""

from msgspec import Struct

from noughts.game.state import Person


class Credentials(Struct):
    """An account's name and password."""

    name: str
    password: str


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


class Identity(Struct):
    """A player as others see them. A guest's `name` is null until they choose one."""

    name: str | None
    account: bool


def identity_of(person: Person) -> Identity:
    """A person without their id, which never leaves the server."""
    return Identity(person.name, person.account)

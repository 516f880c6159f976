"""The requests and replies of the routes about the server itself."""

from msgspec import Struct


class ServerInfo(Struct, rename="camel"):
    """How the operator has set this server up.

    A `private` one has a passphrase, and `admitted` says whether you have given it. `about` is the
    operator's own plain text, or null. `inviteTtl` and `idleTtl` are when an invite that nobody
    accepted, and an untouched game, expire.
    """

    private: bool
    admitted: bool
    sign_ups: bool
    about: str | None
    push: bool
    invite_ttl: float
    idle_ttl: float


class LanguageChoice(Struct):
    """A language's tag, such as `pt-BR`."""

    language: str


class PassphraseEntry(Struct):
    """A private server's passphrase, in any letter case."""

    passphrase: str

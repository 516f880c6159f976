"""What the creator of a game chooses, and what the operator of the server does."""

from typing import Literal

from msgspec import Struct


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """Fixed when a game is made. These are the names on the wire and in storage."""

    variant: Literal["classic"] = "classic"


class Policy(Struct, frozen=True):
    """How long the referee waits, in seconds."""

    grace: float
    invite_ttl: float
    idle_ttl: float

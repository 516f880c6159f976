"""What the creator of a game chooses, and what the operator of the server does."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Variant = Literal["classic"]

LONGEST_CLOCK = 7 * 86400
Seconds = Annotated[int, Meta(ge=1, le=LONGEST_CLOCK)]


class Clock(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """So long for each turn; or so long for the round, with a little more for each move made."""

    turn: Seconds | None = None
    total: Seconds | None = None
    increment: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] | None = None

    def __post_init__(self) -> None:
        if (self.turn is None) == (self.total is None) or (self.turn and self.increment):
            raise ValueError("A clock takes either `turn`, or `total` and `increment`")


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """Fixed when a game is made. These are the names on the wire and in storage."""

    variant: Variant = "classic"
    sides: Literal["host", "alternate", "random"] = "host"
    clock: Clock | None = None
    spectators: bool | None = None
    """None in a request means yes, except in a room. A game always has True or False."""


class Policy(Struct, frozen=True):
    """How long the referee waits, in seconds."""

    grace: float
    invite_ttl: float
    idle_ttl: float

"""The events that the referee reports. Each is read with the game that came with it."""

from msgspec import Struct

from noughts.game.state import Game


class _Event(Struct, frozen=True, tag=True):
    """The base of all events. Between nodes the class name is the tag, so it must not change."""


class SeatTaken(_Event, frozen=True):
    """Somebody took the second seat."""


class Started(_Event, frozen=True):
    """The first round began."""


class Moved(_Event, frozen=True):
    """A seat placed a mark."""

    seat: int


class Ended(_Event, frozen=True):
    """The round ended with a result."""


class Voided(_Event, frozen=True):
    """A match's round was cut short, or never begun."""


class Reprieved(_Event, frozen=True):
    """In a match, the mover's clock was extended because it ran out with both players away."""


class MatchChanged(_Event, frozen=True):
    """A match has a verdict, or a time for its next round."""


class Undone(_Event, frozen=True):
    """A turn against the CPU was taken back."""


class Offered(_Event, frozen=True):
    """A seat asked for another round, to which the other must agree."""

    seat: int


class DrawOfferChanged(_Event, frozen=True):
    """A draw was offered, or the offer was declined."""


class RoundBegan(_Event, frozen=True):
    """A round after the first began."""


class PresenceChanged(_Event, frozen=True):
    """A seat went online or offline, came back after leaving, or was given longer to return."""

    seat: int


class WatchersChanged(_Event, frozen=True):
    """The number of spectators changed."""


class HoldersChanged(_Event, frozen=True):
    """A seat's holder has a new name or account."""


class Left(_Event, frozen=True):
    """A seat's holder left, or stayed away too long."""

    seat: int


class Closed(_Event, frozen=True):
    """The game was closed for good."""


Event = (
    SeatTaken
    | Started
    | Moved
    | Ended
    | Voided
    | Reprieved
    | MatchChanged
    | Undone
    | Offered
    | DrawOfferChanged
    | RoundBegan
    | PresenceChanged
    | WatchersChanged
    | HoldersChanged
    | Left
    | Closed
)


class Decision(Struct, frozen=True, gc=False):
    """The referee's answer to a command that it accepts: the next game, and what happened."""

    game: Game
    """The same object that went in, if nothing changed."""
    events: tuple[Event, ...] = ()
    seat: int | None = None
    """Where the asker now sits, in answer to `Sit`."""

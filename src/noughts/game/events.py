"""What the referee says happened. An event is read beside the game that came with it."""

from msgspec import Struct

from noughts.game.state import Game


class Event(Struct, frozen=True):
    pass


class SeatTaken(Event, frozen=True):
    """The second seat found its holder."""


class Started(Event, frozen=True):
    pass


class Moved(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    pass


class Offered(Event, frozen=True):
    seat: int


class RoundBegan(Event, frozen=True):
    pass


class PresenceChanged(Event, frozen=True):
    seat: int


class WatchersChanged(Event, frozen=True):
    pass


class HoldersChanged(Event, frozen=True):
    pass


class Left(Event, frozen=True):
    seat: int


class Closed(Event, frozen=True):
    pass


class Decision(Struct, frozen=True):
    game: Game
    """The very object that went in, if nothing changed."""
    events: tuple[Event, ...] = ()
    seat: int | None = None
    """Where the asker now sits, in answer to `Sit`."""

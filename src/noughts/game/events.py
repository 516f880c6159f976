"""What the referee says happened. An event is read beside the game that came with it."""

from msgspec import Struct

from noughts.game.state import Game


class _Event(Struct, frozen=True, tag=True):
    """Tagged, since events travel between nodes."""


class SeatTaken(_Event, frozen=True):
    """The second seat found its holder."""


class Started(_Event, frozen=True):
    pass


class Moved(_Event, frozen=True):
    seat: int


class Ended(_Event, frozen=True):
    pass


class Voided(_Event, frozen=True):
    """A match's round was cut short, or never begun."""


class Reprieved(_Event, frozen=True):
    pass


class MatchChanged(_Event, frozen=True):
    pass


class Undone(_Event, frozen=True):
    pass


class Offered(_Event, frozen=True):
    seat: int


class RoundBegan(_Event, frozen=True):
    pass


class PresenceChanged(_Event, frozen=True):
    seat: int


class WatchersChanged(_Event, frozen=True):
    pass


class HoldersChanged(_Event, frozen=True):
    pass


class Left(_Event, frozen=True):
    seat: int


class Closed(_Event, frozen=True):
    pass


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
    | RoundBegan
    | PresenceChanged
    | WatchersChanged
    | HoldersChanged
    | Left
    | Closed
)


class Decision(Struct, frozen=True, gc=False):
    game: Game
    """The very object that went in, if nothing changed."""
    events: tuple[Event, ...] = ()
    seat: int | None = None
    """Where the asker now sits, in answer to `Sit`."""

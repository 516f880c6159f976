"""The current time, and the players' clocks."""

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Game


class Moment(Struct, frozen=True):
    """A point in time, as both wall time and play time. Both are in seconds."""

    wall: float
    """Unix time: for dates."""
    play: float
    """A time that stands still while no server can take a move: for clocks and the grace."""
    jump: float = 0.0
    """How far the date has lately leapt ahead, which may yet prove to be a mistake."""

    @property
    def trusted(self) -> float:
        """Unix time without that leap: for expiry, and for deleting what is old."""
        return self.wall - self.jump


def full(settings: Settings) -> tuple[float, float] | None:
    """Both clocks as a round begins, or None if the game has no clock."""
    if settings.clock is None:
        return None
    seconds = settings.clock.turn or settings.clock.total or 0
    return seconds, seconds


def is_running(game: Game) -> bool:
    """Whether the mover's time is running.

    The CPU is not timed: how long it waits for a process is the server's doing.
    """
    return game.status == "playing" and not game.cpu_to_move


def read(game: Game, now: Moment) -> tuple[float, float] | None:
    """The seconds that each seat has left now."""
    if game.clocks is None or not is_running(game):
        return game.clocks
    spent = max(0.0, now.play - game.turn_began)
    return _with(game.clocks, game.mover, max(0.0, game.clocks[game.mover] - spent))


def after_move(game: Game, now: Moment) -> tuple[float, float] | None:
    """The clocks once the mover has moved: refilled for a turn, or with the increment added."""
    clock = game.settings.clock
    if clock is None or (clocks := read(game, now)) is None:
        return None
    return _with(clocks, game.mover, clock.turn or clocks[game.mover] + (clock.increment or 0))


def extended(game: Game, seconds: float) -> tuple[float, float] | None:
    """The clocks with so many seconds added to the mover's."""
    return game.clocks and _with(game.clocks, game.mover, game.clocks[game.mover] + seconds)


def runs_out_at(game: Game) -> float | None:
    """The play time at which the mover's clock reaches zero, if it is running."""
    if game.clocks is None or not is_running(game):
        return None
    return game.turn_began + game.clocks[game.mover]


def _with(clocks: tuple[float, float], seat: int, seconds: float) -> tuple[float, float]:
    return (clocks[0], seconds) if seat else (seconds, clocks[1])

"""The sockets on this node that attend one game."""

from typing import Protocol

from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.protocol.announcements import announce


class Listener(Protocol):
    def send(self, *messages: bytes) -> None:
        """Queue the messages. This never waits and never raises."""


class Audience:
    def __init__(self) -> None:
        self._seats: dict[Listener, int] = {}

    def __bool__(self) -> bool:
        return bool(self._seats)

    def add(self, listener: Listener, seat: int) -> None:
        self._seats[listener] = seat

    def remove(self, listener: Listener) -> None:
        self._seats.pop(listener, None)

    def seat_of(self, listener: Listener) -> int | None:
        return self._seats.get(listener)

    def seats(self, apart_from: Listener | None = None) -> frozenset[int]:
        return frozenset(seat for one, seat in self._seats.items() if one is not apart_from)

    def tell(self, decision: Decision, now: float) -> None:
        """Announce a committed decision. Its messages are encoded once for each point of view."""
        encoded: dict[int, list[bytes]] = {}
        for listener, seat in self._seats.items():
            if seat not in encoded:
                encoded[seat] = [
                    outbound.encode(message)
                    for event in decision.events
                    if (message := announce(event, decision.game, seat, now)) is not None
                ]
            listener.send(*encoded[seat])

    def resync(self, game: Game, now: float) -> None:
        """The game changed and we did not see how, so everybody gets the whole of it."""
        for listener, seat in self._seats.items():
            listener.send(outbound.encode(views.snapshot(outbound.State, game, seat, now)))

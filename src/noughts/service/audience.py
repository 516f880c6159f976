"""The sockets on this node that attend one game."""

from collections.abc import Callable, Iterable
from typing import Protocol

from msgspec import Struct

from noughts.game.clock import Moment
from noughts.game.commands import Attend
from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.protocol.announcements import announce


class Listener(Protocol):
    def send(self, *messages: bytes) -> None:
        """Queue the messages. This never waits and never raises."""


class Audience:
    def __init__(self) -> None:
        self._seated: dict[Listener, int] = {}
        self.watchers: set[Listener] = set()

    def __bool__(self) -> bool:
        return bool(self._seated or self.watchers)

    def add(self, listener: Listener, seat: int | None) -> None:
        self.remove(listener)
        if seat is None:
            self.watchers.add(listener)
        else:
            self._seated[listener] = seat

    def remove(self, listener: Listener) -> None:
        self._seated.pop(listener, None)
        self.watchers.discard(listener)

    def seat_of(self, listener: Listener) -> int | None:
        return self._seated.get(listener)

    def report(
        self, node: str, lost: frozenset[str] = frozenset(), apart_from: Listener | None = None
    ) -> Attend:
        seats = frozenset(seat for one, seat in self._seated.items() if one is not apart_from)
        return Attend(node, seats, len(self.watchers) - (apart_from in self.watchers), lost)

    def tell(self, decision: Decision, now: Moment) -> None:
        """Announce a committed decision."""
        game, events = decision.game, decision.events
        self.broadcast(lambda seat: [announce(event, game, seat, now) for event in events])

    def resync(self, game: Game, now: Moment) -> None:
        """The game changed and we did not see how, so everybody gets the whole of it."""
        self.broadcast(lambda seat: [views.snapshot(outbound.State, game, seat, now)])

    def broadcast(self, messages_for: Callable[[int | None], Iterable[Struct | None]]) -> None:
        """Players first, so that a crowd never delays them. The crowd's copy is encoded once."""
        for listener, seat in self._seated.items():
            listener.send(*_encoded(messages_for(seat)))
        if self.watchers and (frames := _encoded(messages_for(None))):
            for listener in self.watchers:
                listener.send(*frames)


def _encoded(messages: Iterable[Struct | None]) -> list[bytes]:
    return [outbound.encode(message) for message in messages if message is not None]

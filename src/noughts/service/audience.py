"""The sockets on this node that attend one game."""

from collections.abc import Callable, Iterable
from itertools import chain
from operator import countOf
from typing import Protocol

from msgspec import Struct

from noughts.game.clock import Moment
from noughts.game.commands import Attend
from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.protocol.announcements import alike_for_all, announce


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

    def sockets_in(self, seat: int) -> int:
        return countOf(self._seated.values(), seat)

    def report(
        self, node: str, lost: frozenset[str] = frozenset(), apart_from: Listener | None = None
    ) -> Attend:
        seats = frozenset(seat for one, seat in self._seated.items() if one is not apart_from)
        return Attend(node, seats, len(self.watchers) - (apart_from in self.watchers), lost)

    def tell(self, decision: Decision, now: Moment) -> None:
        """Announce a committed decision."""
        game, events = decision.game, decision.events
        if alike_for_all(events):
            self.send_to_all([announce(event, game, None, now) for event in events])
        else:
            self._send_each(lambda seat: [announce(event, game, seat, now) for event in events])

    def resync(self, game: Game, now: Moment) -> None:
        """The game changed and we did not see how, so everybody gets the whole of it."""
        self._send_each(lambda seat: [views.snapshot(outbound.State, game, seat, now)])

    def send_to_all(self, messages: Iterable[Struct | None]) -> None:
        """Players first, here and below, so that a crowd never delays them."""
        frames = _encoded(messages)
        for listener in chain(self._seated, self.watchers):
            listener.send(*frames)

    def _send_each(self, messages_for: Callable[[int | None], Iterable[Struct | None]]) -> None:
        for listener, seat in self._seated.items():
            listener.send(*_encoded(messages_for(seat)))
        if self.watchers and (frames := _encoded(messages_for(None))):
            for listener in self.watchers:
                listener.send(*frames)


def _encoded(messages: Iterable[Struct | None]) -> list[bytes]:
    return [outbound.encode(message) for message in messages if message is not None]

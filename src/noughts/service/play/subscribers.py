"""The sockets on this node that attend one game."""

from collections.abc import Callable
from functools import partial
from operator import countOf
from typing import Protocol

from msgspec import Struct

from noughts.game.clock import Moment
from noughts.game.commands import ReportPresence
from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.protocol.announcements import ALIKE_FOR_ALL, announce


class Subscriber(Protocol):
    def send(self, message: bytes, urgent: bool = True) -> None:
        """Queue a message, in order whether urgent or not. This never waits and never raises."""


class Subscribers:
    __slots__ = ("_seated", "watchers")

    def __init__(self) -> None:
        self._seated: dict[Subscriber, int] = {}
        self.watchers: set[Subscriber] = set()

    def __bool__(self) -> bool:
        return bool(self._seated or self.watchers)

    def add(self, listener: Subscriber, seat: int | None) -> None:
        self.remove(listener)
        if seat is None:
            self.watchers.add(listener)
        else:
            self._seated[listener] = seat

    def remove(self, listener: Subscriber) -> None:
        self._seated.pop(listener, None)
        self.watchers.discard(listener)

    def seat_of(self, listener: Subscriber) -> int | None:
        return self._seated.get(listener)

    def sockets_in(self, seat: int) -> int:
        return countOf(self._seated.values(), seat)

    def report(
        self, node: str, lost: frozenset[str] = frozenset(), apart_from: Subscriber | None = None
    ) -> ReportPresence:
        seats = frozenset(seat for one, seat in self._seated.items() if one is not apart_from)
        return ReportPresence(node, seats, len(self.watchers) - (apart_from in self.watchers), lost)

    def tell(self, decision: Decision, now: Moment) -> None:
        """Announce a committed decision."""
        game = decision.game
        for event in decision.events:
            if type(event) in ALIKE_FOR_ALL:
                self.send_to_all(announce(event, game, None, now))
            else:
                self._send_each(partial(announce, event, game, now=now))

    def resync(self, game: Game, now: Moment) -> None:
        """The game changed and we did not see how, so everybody gets the whole of it."""
        self._send_each(lambda seat: views.snapshot(outbound.State, game, seat, now))

    def send_to_all(self, message: Struct | None) -> None:
        text = outbound.encode(message)
        for listener in self._seated:
            listener.send(text)
        for listener in self.watchers:
            listener.send(text, urgent=False)

    def _send_each(self, message_for: Callable[[int | None], Struct | None]) -> None:
        for listener, seat in self._seated.items():
            if message := message_for(seat):
                listener.send(outbound.encode(message))
        if self.watchers and (message := message_for(None)):
            text = outbound.encode(message)
            for listener in self.watchers:
                listener.send(text, urgent=False)

"""The clients on this node that receive one game's messages."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec import Struct

from noughts.game.clock import Moment
from noughts.game.commands import ReportPresence
from noughts.game.events import Decision
from noughts.game.keys import Grant
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.protocol.announcements import SAME_FOR_ALL, announce
from noughts.refusals import Refusal, Refused


class Subscriber(Protocol):
    """The sending end of a client's connection, whatever its transport."""

    hidden: bool
    """Whether the client has said that its page is hidden."""

    def send(self, message: bytes, urgent: bool = True) -> None:
        """Queue a message, in order whether urgent or not. This never waits and never raises."""


class Subscribers:
    """A game's players and spectators. Messages to spectators are not urgent."""

    __slots__ = ("_seated", "spectators")

    def __init__(self) -> None:
        self._seated: dict[Subscriber, Grant] = {}
        self.spectators: set[Subscriber] = set()

    def __bool__(self) -> bool:
        return bool(self._seated or self.spectators)

    def __contains__(self, subscriber: Subscriber) -> bool:
        return subscriber in self._seated or subscriber in self.spectators

    def add(self, subscriber: Subscriber, grant: Grant | None) -> None:
        """Put a subscriber in the seat that they were granted, or else among the spectators."""
        self.remove(subscriber)
        if grant is None:
            self.spectators.add(subscriber)
        else:
            self._seated[subscriber] = grant

    def remove(self, subscriber: Subscriber) -> None:
        self._seated.pop(subscriber, None)
        self.spectators.discard(subscriber)

    def remove_revoked(self, game: Game, ended_sign_ins: frozenset[str]) -> bool:
        """Remove and tell each player whose key is no longer valid. Says whether there was any."""
        revoked = [s for s, grant in self._seated.items() if grant.is_revoked(game, ended_sign_ins)]
        for subscriber in revoked:
            del self._seated[subscriber]
            subscriber.send(outbound.encode(views.error(outbound.Error, Refused(Refusal.UNSEATED))))
        return bool(revoked)

    def grant_of(self, subscriber: Subscriber) -> Grant | None:
        return self._seated.get(subscriber)

    def seat_of(self, subscriber: Subscriber) -> int | None:
        grant = self._seated.get(subscriber)
        return grant.seat if grant else None

    def count_in(self, seat: int) -> int:
        return sum(grant.seat == seat for grant in self._seated.values())

    def presence(
        self, node: str, dead_nodes: frozenset[str] = frozenset(), without: Subscriber | None = None
    ) -> ReportPresence:
        """The command that tells the referee who is connected to this node."""
        seated = [(grant.seat, one) for one, grant in self._seated.items() if one is not without]
        seats = frozenset(seat for seat, _ in seated)
        hidden = seats - {seat for seat, one in seated if not one.hidden}
        spectators = len(self.spectators) - (without in self.spectators)
        return ReportPresence(node, seats, spectators, dead_nodes, hidden)

    def broadcast(self, decision: Decision, now: Moment) -> None:
        """Send the messages for each event of a decision that has been committed."""
        game = decision.game
        for event in decision.events:
            if type(event) in SAME_FOR_ALL:
                self.send_to_all(announce(event, game, None, now))
            else:
                self._send_by_seat(partial(announce, event, game, now=now))

    def send_state_to_all(self, game: Game, now: Moment) -> None:
        """Send the whole game, for when it has changed and we did not see how."""
        self._send_by_seat(lambda seat: views.snapshot(outbound.State, game, seat, now))

    def send_to_all(self, message: Struct | None) -> None:
        text = outbound.encode(message)
        for subscriber in self._seated:
            subscriber.send(text)
        for subscriber in self.spectators:
            subscriber.send(text, urgent=False)

    def _send_by_seat(self, message_for: Callable[[int | None], Struct | None]) -> None:
        for subscriber, grant in self._seated.items():
            if message := message_for(grant.seat):
                subscriber.send(outbound.encode(message))
        if self.spectators and (message := message_for(None)):
            text = outbound.encode(message)
            for subscriber in self.spectators:
                subscriber.send(text, urgent=False)

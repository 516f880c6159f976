"""Quick match: keeping the database's queue in step with this node's sockets, and pairing it."""

import asyncio
from contextlib import suppress

from sqlalchemy import Connection

from noughts.game import new_game
from noughts.game.clock import Moment
from noughts.game.commands import CallOff
from noughts.game.state import Person, Seat
from noughts.protocol import outbound
from noughts.rating.matchmaking import pair
from noughts.refusals import Refused
from noughts.rules import Board
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.quotas import Quotas
from noughts.service.play.registry import GameRegistry
from noughts.service.play.subscribers import Subscriber
from noughts.store import seekers

SHORT_QUEUE = 20
"""Pairing reads the whole queue. So a seek starts one only if that is short, and otherwise waits
for the one that runs each second."""
PAIRS_A_TRANSACTION = 25
"""Few enough that moves do not wait for it."""


class Matchmaker:
    """This node's seekers. Each has a ticket, which is the id of their row in the queue."""

    def __init__(self, node: Node, registry: GameRegistry, quotas: Quotas) -> None:
        self._node = node
        self._database = node.database
        self._registry = registry
        self._quotas = quotas
        self._tickets: dict[Subscriber, str] = {}
        self._answered = set[str]()
        """Tickets whose seekers know the outcome, and whose rows are yet to be deleted."""
        self._lock = asyncio.Lock()

    async def seek(
        self, subscriber: Subscriber, caller: Caller, person: Person, board: Board
    ) -> None:
        """Join the queue. If that is short, and somebody suits, the pairing is made at once."""
        await self._quotas.check_player(person.id)
        await self._quotas.check_server(caller)
        await self.cancel(subscriber)
        ticket, now = identifiers.new_token(), self._node.now().wall
        maker = self._quotas.maker(caller)
        async with self._lock:
            self._node.require_fresh_heartbeat()
            length = await self._database.write(
                seekers.enter, ticket, self._node.id, person, caller.guest, maker, board, now
            )
            self._tickets[subscriber] = ticket
            subscriber.send(outbound.encode(outbound.Seeking()))
        if length <= SHORT_QUEUE:
            with suppress(Refused):  # They are in the queue, and the next pairing will try again.
                await self.pair_seekers()

    async def cancel(self, subscriber: Subscriber) -> None:
        """Leave the queue. If the database is away, the next pairing sees to it."""
        if ticket := self._tickets.pop(subscriber, None):
            with suppress(Refused):
                async with self._lock:  # so that a crowd who leave take one connection
                    self._node.require_fresh_heartbeat()
                    await self._withdraw([ticket])

    async def pair_seekers(self) -> None:
        """Pair whoever can be paired, and tell this node's seekers the outcome."""
        async with self._lock:
            self._node.require_fresh_heartbeat()
            stored = await self._database.read(seekers.on_node, self._node.id)
            if abandoned := {row.ticket for row in stored} - set(self._tickets.values()):
                await self._withdraw(list(abandoned))
            made = PAIRS_A_TRANSACTION
            while self._tickets and made == PAIRS_A_TRANSACTION:
                made = await self._database.write(_pair_in_transaction, self._node.now())
                await self._answer_seekers()

    async def _answer_seekers(self) -> None:
        rows = {
            row.ticket: row for row in await self._database.read(seekers.on_node, self._node.id)
        }
        for subscriber, ticket in list(self._tickets.items()):
            if (row := rows.get(ticket)) is None:  # Another tab of theirs took its place.
                subscriber.send(outbound.encode(outbound.SeekCancelled()))
            elif row.token:
                subscriber.send(outbound.encode(outbound.Matched(row.token, row.key)))
            else:
                continue
            self._answered.add(self._tickets.pop(subscriber))
        if self._answered:
            await self._withdraw(list(self._answered))

    async def _withdraw(self, tickets: list[str]) -> None:
        for row in await self._database.write(seekers.withdraw, tickets):
            if row.token and row.ticket not in self._answered:
                # Paired at the last moment: call it off, so the other is not left waiting.
                with suppress(Refused):  # It will be called off by its deadline, if not already.
                    await self._registry.play(row.token, CallOff())
        self._answered.difference_update(tickets)


def _pair_in_transaction(connection: Connection, now: Moment) -> int:
    """Make games for the best pairs, and count them. Tickets are locked, so none is used twice."""
    pairs = pair(seekers.lock_waiting(connection), now.wall)[:PAIRS_A_TRANSACTION]
    for two in pairs:
        token, seed = identifiers.new_token(), identifiers.new_token()
        first, second = (Seat(identifiers.new_key(), seeker.person) for seeker in two)
        game = new_game.quick_match(token, seed, two[0].board, first, second, now)
        seekers.assign(connection, two, game)
    return len(pairs)

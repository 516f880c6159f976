"""Keeps this node's games in step with what other nodes do to them."""

import asyncio

from noughts.service import notices
from noughts.service.node import Node
from noughts.service.tables import Tables
from noughts.store import games


class Peers:
    def __init__(self, node: Node, tables: Tables) -> None:
        self._node = node
        self._tables = tables
        self._losses_handled = 0

    def receive(self, message: str) -> None:
        match notices.decode(message):
            case notices.Changed(version, decision):
                if table := self._tables.find(decision.game.token):
                    table.hear(version, decision)
            case notices.Reacted(token, seat, emoji):
                if table := self._tables.find(token):
                    table.show_reaction(seat, emoji)

    async def check(self) -> None:
        """Repair what a lost notice or a dead node has left wrong."""
        if not self._node.has_peers:
            return
        tables, losses = self._tables.attended(), self._node.losses
        if losses == self._losses_handled:
            stored = await self._node.database.read(games.versions, [t.token for t in tables])
            tables = [table for table in tables if stored.get(table.token, 0) > table.version]
        self._losses_handled = losses
        await asyncio.gather(*(self._tables.settle(t.token, reload=True) for t in tables))

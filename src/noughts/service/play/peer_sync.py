"""Keeps this node's games in step with what other nodes do to them."""

from functools import partial

from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry, for_each
from noughts.store import games


class PeerSync:
    def __init__(self, node: Node, tables: GameRegistry) -> None:
        self._node = node
        self._tables = tables

    def receive(self, message: str) -> None:
        match messages.decode(message):
            case messages.Changed(version, decision):
                if table := self._tables.find(decision.game.token):
                    table.hear(version, decision)
            case messages.Reacted(token, seat, emoji):
                if table := self._tables.find(token):
                    table.show_reaction(seat, emoji)

    async def check(self) -> None:
        """Repair what a lost notice or a dead node has left wrong."""
        if not self._node.has_peers:
            return
        tables = self._tables.attended()
        asked_at = {table.token: table.version for table in tables}
        stored = await self._node.database.read(games.versions, list(asked_at))
        # A row can also go backwards, as when PostgreSQL fails over to a standby that lagged.
        out_of_step = [
            table.token
            for table in tables
            if not asked_at[table.token] <= stored.get(table.token, -1) <= table.version
        ]
        await for_each(out_of_step, partial(self._tables.settle, reload=True))
        bereft = [table.token for table in tables if not table.nodes <= self._node.living]
        await for_each(bereft, self._tables.settle)

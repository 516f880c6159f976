"""Keeps this node's games in step with what other nodes do to them."""

from functools import partial

from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.cluster.requests import PeerRequests
from noughts.service.play.registry import GameRegistry, for_each_in_batches
from noughts.store import games


class PeerSync:
    """Applies other nodes' messages, and polls the database for any that were lost."""

    def __init__(self, node: Node, registry: GameRegistry, requests: PeerRequests) -> None:
        self._node = node
        self._registry = registry
        self._requests = requests

    def receive(self, text: str) -> None:
        match messages.decode(text):
            case messages.Changed(version, decision):
                self._registry.apply_remote(version, decision)
            case messages.Reacted(token, seat, emoji):
                self._registry.show_reaction(token, seat, emoji)
            case messages.Request() | messages.Reply() as message:
                self._requests.receive(message)

    async def poll(self) -> None:
        """Repair what a lost message or a dead node has left wrong."""
        if not self._node.may_have_peers:
            return
        caches = {live.token: live.cache for live in self._registry.with_subscribers()}
        before = {token: cache.version for token, cache in caches.items()}
        stored = await self._node.database.read(games.versions, list(caches))
        # A row can also go backwards, as when PostgreSQL fails over to a standby that lagged.
        out_of_step = [
            token
            for token, cache in caches.items()
            if not before[token] <= stored.get(token, -1) <= cache.version
        ]
        await for_each_in_batches(out_of_step, partial(self._registry.reconcile, reload=True))
        alive = self._node.alive
        on_dead_nodes = [token for token, cache in caches.items() if cache.game.nodes - alive]
        await for_each_in_batches(on_dead_nodes, self._registry.reconcile)

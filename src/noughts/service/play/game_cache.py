"""This node's copy of one game's row, and how it is kept in step with the database."""

import asyncio
from contextlib import suppress

from noughts.game.events import Decision
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.play.subscribers import Subscribers
from noughts.store import games

MAX_REMOTE_DECISIONS = 64
REMOTE_WAIT_SECONDS = 0.25
"""How long to wait for another node's decision, once the row shows that there was one."""


class GameCache:
    """A game and its version. The caller holds the game's lock around `save` and `refresh`."""

    def __init__(self, token: str, node: Node, subscribers: Subscribers) -> None:
        self.needs_reload = True
        """The row may differ from our copy: it was never read, or a write may have failed."""
        self.needs_presence_check = False
        """The row may be wrong about who is online."""
        self._token = token
        self._node = node
        self._subscribers = subscribers
        self._stored: games.Stored | None = None
        self._remote: dict[int, Decision] = {}
        """What other writers have committed and we have yet to broadcast, by version."""
        self._remote_arrived: asyncio.Event | None = None

    @property
    def game(self) -> Game:
        """The game as last seen. It must have been loaded, as it has if it has a subscriber."""
        assert self._stored
        return self._stored.game

    @property
    def version(self) -> int:
        return self._stored.version if self._stored else -1

    @property
    def needs_refresh(self) -> bool:
        return self.needs_reload or bool(self._remote)

    async def save(self, decision: Decision) -> bool:
        """Commit a decision about `game`. Returns False if another writer got there first."""
        before = self._stored
        assert before
        self.needs_reload = True  # until we know that the write succeeded
        change = games.Change(before, decision.game)
        if not await self._node.batcher.save(change):
            return False
        if change.notices:
            self._node.has_new_notices = True
        version = before.version + 1
        self._stored, self.needs_reload = games.Stored(decision.game, version), False
        if self._node.may_have_peers:
            self._node.notify(messages.Changed(version, decision), before.game, decision.game)
        return True

    def queue_remote(self, version: int, decision: Decision) -> None:
        """Keep what another node, or a tournament, has committed, for `refresh` to broadcast."""
        if version > self.version and len(self._remote) < MAX_REMOTE_DECISIONS:
            self._remote[version] = decision
            if self._remote_arrived:
                self._remote_arrived.set()

    async def refresh(self) -> None:
        """Take in what other writers have done, and tell the subscribers."""
        self._broadcast_remote()
        if self.needs_reload:
            await self._reload()

    async def _reload(self) -> None:
        version_before = self.version
        stored = await self._node.database.read(games.load, self._token)
        if stored is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        if self._subscribers and self._node.may_have_peers:
            await self._wait_for_remote(stored.version)
        read_is_outdated = version_before <= stored.version < self.version
        if stored != self._stored and not read_is_outdated:
            self._stored = stored
            self._subscribers.send_state_to_all(stored.game, self._node.now())
            self._remote = {v: one for v, one in self._remote.items() if v > stored.version}
            self._broadcast_remote()
        self.needs_reload, self.needs_presence_check = False, True

    async def _wait_for_remote(self, version: int) -> None:
        """Wait briefly for the decisions up to a version: clients prefer `move` to `state`."""
        self._remote_arrived = asyncio.Event()
        with suppress(TimeoutError):
            async with asyncio.timeout(REMOTE_WAIT_SECONDS):
                self._broadcast_remote()
                while self.version < version:
                    await self._remote_arrived.wait()
                    self._remote_arrived.clear()
                    self._broadcast_remote()
        self._remote_arrived = None

    def _broadcast_remote(self) -> None:
        """Apply and broadcast the queued decisions that follow our version with no gap."""
        while self._stored and (decision := self._remote.pop(self.version + 1, None)):
            self._stored = games.Stored(decision.game, self.version + 1)
            self._subscribers.broadcast(decision, self._node.now())

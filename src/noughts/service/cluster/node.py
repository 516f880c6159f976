"""This server process as a node: its heartbeat, its clock, and its peers."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable

from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.refusals import Refusal, Refused
from noughts.service.cluster import messages
from noughts.service.cluster.date_jumps import JUMP_SECONDS, DateJumps
from noughts.store import nodes
from noughts.store.batcher import Batcher
from noughts.store.database import Bus, Database

log = logging.getLogger(__name__)


class Node:
    """This process, with the database and the policy that all of its games share."""

    def __init__(self, database: Database, policy: Policy) -> None:
        self.id = secrets.token_hex(4)
        self.database = database
        self.batcher = Batcher(database)
        self.policy = policy
        self.draining = False
        """Set for a shutdown. Sockets that close from then on are not held against anyone."""
        self._bus: Bus | None = None
        self.may_have_peers = False
        """Whether the database is one that other nodes could share."""
        self.alive = frozenset[str]()
        """The nodes that were alive at the last heartbeat."""
        self.ended_sign_ins = frozenset[str]()
        """The sign-ins that have ended lately, as `SignIns` last found them."""
        self.has_new_notices = False
        """Set after a commit that may have queued a notice, and cleared by the push sender."""
        self._skew = 0.0
        """How far the database's clock is ahead of this machine's."""
        self._downtime = self._beat_at = 0.0
        self._jumps = DateJumps()
        self._beating: asyncio.Task[None] | None = None

    async def start(self, receive: Callable[[str], None]) -> None:
        self._bus = await self.database.open_bus(self.id, receive)
        self.may_have_peers = self._bus is not None
        await self._beat(alone=not self.may_have_peers)

    async def stop(self) -> None:
        if self._bus:
            await self._bus.close()
        await self.database.write(nodes.deregister, self.id)

    def now(self) -> Moment:
        """The time, by the database's clock, so that all nodes agree on it."""
        local = time.time()
        wall, jump = local + self._skew, self._jumps.total
        if abs(local - self._beat_at) > JUMP_SECONDS:  # A jump that no heartbeat has seen yet.
            jump += local - self._beat_at
        play = wall - self._downtime
        # A date that has gone back is not used at all, or what it stamped would expire later on.
        return Moment(wall, play, jump) if jump >= 0 else Moment(wall - jump, play, -jump)

    def heartbeat_is_stale(self) -> bool:
        """Whether there may have been an outage, which `now` allows for only after a beat."""
        return abs(time.time() - self._beat_at) > nodes.OUTAGE_SECONDS

    def require_fresh_heartbeat(self) -> None:
        """Refuse at once in an outage, so that a queue does not fail one time-out at a time."""
        if self.heartbeat_is_stale():
            raise Refused(Refusal.UNAVAILABLE)

    async def beat(self) -> None:
        """Store a heartbeat. Callers share one attempt, so that in an outage they do not queue."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    async def dead_nodes_of(self, game: Game) -> frozenset[str]:
        """The nodes named in a game that no longer run."""
        named = game.nodes
        if named <= self.alive:
            return frozenset()
        # A node that we have not heard of may only just have started.
        return named - await self.database.read(nodes.alive) - {self.id}

    async def is_running(self, peer: str) -> bool:
        """Whether another node with this id runs. One may have started since our last heartbeat."""
        if not self.may_have_peers:
            return False
        return peer in self.alive or peer in await self.database.read(nodes.alive)

    def send(self, peer: str, message: messages.NodeMessage) -> None:
        """Send a message to one other node."""
        assert self._bus
        self._bus.send(peer, messages.encode(message))

    def notify(self, message: messages.NodeMessage, *games: Game) -> None:
        """Send a message to the other nodes that have clients in any of these states of a game."""
        if self._bus and (others := {node for game in games for node in game.nodes} - {self.id}):
            text = messages.encode(message)
            for node in others:
                self._bus.send(node, text)

    async def _beat(self, *, alone: bool = False) -> None:
        began = time.time()
        heartbeat = await self.database.write(nodes.beat, self.id, alone=alone)
        self.database.outages.heartbeat_stored(began)
        # Change the skew only as far as the measurement demands, so that it does not jitter.
        self._skew = min(max(self._skew, heartbeat.clock_offset[0]), heartbeat.clock_offset[1])
        if len(heartbeat.alive) != max(len(self.alive), 1):
            log.info("Nodes on this database: %d", len(heartbeat.alive))
        # Another node may have found the gap first, unless this is our first heartbeat.
        self._jumps.record(heartbeat.downtime - self._downtime if self._beat_at else heartbeat.gap)
        self._downtime, self.alive, self._beat_at = heartbeat.downtime, heartbeat.alive, began

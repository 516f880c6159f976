"""This server process, as its games see it."""

import secrets
import time

from noughts.game.clock import Moment
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.store import seekers, uptime
from noughts.store.batcher import Batcher
from noughts.store.database import Database

LAPSE_SECONDS = 2.5
"""The node beats once a second. A longer silence than this is an outage."""


class Node:
    def __init__(self, database: Database, policy: Policy) -> None:
        self.id = secrets.token_hex(4)
        self.database = database
        self.batcher = Batcher(database)
        self.policy = policy
        self.draining = False
        """Set for a shutdown. Sockets that close from then on are not held against anyone."""
        self._downtime = 0.0
        self._beat_at = 0.0

    async def start(self) -> None:
        await self.database.write(seekers.drop_other_nodes, self.id)
        await self.beat(lapse=0)  # However short the restart was, it is nobody's turn.

    async def beat(self, lapse: float = LAPSE_SECONDS) -> None:
        now = time.time()
        self._downtime = await self.database.write(uptime.beat, now, lapse)
        self._beat_at = now

    def now(self) -> Moment:
        wall = time.time()
        # In an outage play time stops here, until a beat can say how long the outage was.
        return Moment(wall, min(wall, self._beat_at + LAPSE_SECONDS) - self._downtime)

    def lost_nodes(self, game: Game) -> frozenset[str]:
        """The nodes named in a game that no longer run: every one but this."""
        named = frozenset(game.watchers).union(*(seat.nodes for seat in game.seats))
        return named - {self.id}

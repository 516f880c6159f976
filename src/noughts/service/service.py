"""The parts of the service, put together. The web layer holds one of these."""

import asyncio
from contextlib import suppress

from noughts.game.settings import Policy
from noughts.refusals import Refusal, Refused
from noughts.service.lobby import Lobby
from noughts.service.node import Node
from noughts.service.sweeper import sweep_forever
from noughts.service.tables import Tables
from noughts.store import games
from noughts.store.database import Database


class Service:
    def __init__(self, database: Database, policy: Policy, max_games: int) -> None:
        self.node = Node(database, policy)
        self.tables = Tables(self.node)
        self.lobby = Lobby(self.node, max_games)
        self._sweeper = asyncio.create_task(sweep_forever(self.node, self.tables))

    async def check_ready(self) -> None:
        if self.node.draining:
            raise Refused(Refusal.UNAVAILABLE, "The server is shutting down.")
        await self.node.database.write(games.save, [])

    async def drain(self) -> None:
        """Stop acting on the clock and on departures. Call this before closing the sockets."""
        self.node.draining = True
        self._sweeper.cancel()
        with suppress(asyncio.CancelledError):
            await self._sweeper
        await self.tables.close()

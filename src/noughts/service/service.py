"""The parts of the service, put together. The web layer holds one of these."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from noughts.game.settings import Policy
from noughts.refusals import Refusal, Refused
from noughts.service.accounts import Accounts
from noughts.service.history import History
from noughts.service.limits import Limits
from noughts.service.lobby import Lobby
from noughts.service.matchmaker import Matchmaker
from noughts.service.node import Node
from noughts.service.sign_ins import SignIns
from noughts.service.sweeper import sweep
from noughts.service.tables import Tables
from noughts.store.database import Database

log = logging.getLogger(__name__)

CHORE_SECONDS = 1.0


class Service:
    def __init__(self, database: Database, policy: Policy, limits: Limits, max_games: int) -> None:
        self.limits = limits
        self.node = node = Node(database, policy)
        self.tables = Tables(node)
        self.lobby = Lobby(node, limits, max_games)
        self.matchmaker = Matchmaker(node, self.tables)
        self.sign_ins = SignIns(node)
        self.accounts = Accounts(node, self.tables, self.sign_ins, limits)
        self.history = History(database)
        self._chores: list[asyncio.Task[None]] = []
        self._stopping = asyncio.Event()

    async def start(self) -> None:
        await self.node.start()
        chores = (
            self.node.beat,
            partial(sweep, self.node, self.tables),
            self.matchmaker.run,
            self.sign_ins.hang_up_ended,
        )
        self._chores = [asyncio.create_task(self._repeat(chore)) for chore in chores]

    async def check_ready(self) -> None:
        if self.node.draining:
            raise Refused(Refusal.UNAVAILABLE, "The server is shutting down.")
        await self.node.database.write(lambda _: None)

    async def drain(self) -> None:
        """Stop acting on the clock and on departures. Call this before closing the sockets."""
        self.node.draining = True
        self._stopping.set()
        await asyncio.gather(*self._chores)
        await self.tables.close()

    async def _repeat(self, chore: Callable[[], Awaitable[None]]) -> None:
        """A chore is never cancelled, which could part a commit from its announcement."""
        while not self._stopping.is_set():
            try:
                with suppress(Refused):  # The store has logged why, and we shall try again.
                    await chore()
            except Exception:
                log.exception("A chore failed")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), CHORE_SECONDS)

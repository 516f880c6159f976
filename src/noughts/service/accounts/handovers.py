"""Running the steps that move a guest's rounds into an account, or take a player off theirs."""

import asyncio
import time
from contextlib import suppress

from noughts.refusals import Refused
from noughts.service.cluster.node import Node
from noughts.store import handovers

WAIT_SECONDS = 6.0
"""How long a request works on its handover. The page waits 10 s for an answer."""


class Handovers:
    """Takes one step at a time on this node, so that a move never waits for more than one."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._step_lock = asyncio.Lock()

    async def work_on(self, player: str) -> None:
        """Take the player's steps until they are done, or it is time to answer.

        It never raises: the handover is stored, so `resume` will finish it.
        """
        deadline = time.monotonic() + WAIT_SECONDS
        with suppress(Refused):
            while time.monotonic() < deadline and not self._node.draining:
                async with self._step_lock:
                    if not await self._node.database.write(handovers.step, player):
                        return

    async def resume(self) -> None:
        """Go on with whatever was left, by any node. The service calls this periodically."""
        for player in await self._node.database.read(handovers.unfinished):
            await self.work_on(player)

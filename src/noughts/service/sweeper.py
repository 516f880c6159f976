"""Looks after the games that nobody is attending."""

import asyncio
import logging
import time
from contextlib import suppress

from noughts.refusals import Refused
from noughts.service.node import Node
from noughts.service.tables import Tables
from noughts.store import games

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
GAMES_A_SWEEP = 500
REMEMBER_CLOSED = 30 * 86400
"""For this long an old link says that it expired. After that it is unknown."""


async def sweep_forever(node: Node, tables: Tables) -> None:
    while True:
        try:
            with suppress(Refused):  # The store has logged why, and the next sweep tries again.
                await sweep(node, tables, time.time())
        except Exception:
            log.exception("A sweep failed")
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep(node: Node, tables: Tables, now: float) -> None:
    expired = await node.database.read(games.expired, now, node.policy, GAMES_A_SWEEP)
    await asyncio.gather(*(tables.settle(token) for token in expired))
    await node.database.write(games.forget_closed, now - REMEMBER_CLOSED, GAMES_A_SWEEP)

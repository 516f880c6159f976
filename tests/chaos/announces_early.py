"""The real server with one fault put in: it announces a move without waiting for its commit."""

import asyncio

from noughts.cli import main
from noughts.store.batcher import Batcher

save = Batcher.save


async def save_without_waiting(batcher, change):
    answer = save(batcher, change)
    if change.after.revision == change.before.game.revision:
        return await answer
    await asyncio.sleep(0)
    return True


Batcher.save = save_without_waiting
main()

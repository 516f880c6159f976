"""The real server with one fault put in: it announces a move without waiting for its commit."""

import asyncio

from noughts.cli import main
from noughts.store.batcher import Batcher

save = Batcher.save


def save_without_waiting(batcher, change):
    committed = save(batcher, change)
    if change.after.revision == change.before.game.revision:
        return committed
    committed.cancel()  # Only the answer: the change stays in its batch.
    return asyncio.sleep(0, result=True)


Batcher.save = save_without_waiting
main()

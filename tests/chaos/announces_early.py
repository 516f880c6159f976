"""The real server with one fault put in: it announces a move without waiting for its commit."""

import asyncio

from noughts.cli import main
from noughts.store.batcher import Batcher

submit = Batcher.submit


def submit_without_waiting(batcher, change, answer):
    if change.after.revision == change.before.game.revision:
        submit(batcher, change, answer)
    else:
        submit(batcher, change, lambda _: None)
        asyncio.get_running_loop().call_soon(answer, True)


Batcher.submit = submit_without_waiting
main()

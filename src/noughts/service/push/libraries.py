"""Loading pywebpush, py-vapid and cryptography when push is first used.

They take about 13 MiB and a tenth of a second, which a server with no subscriber need not spend.
So this package imports them inside its functions, whose callers first await `load`.
"""

import asyncio
from importlib import import_module


async def load() -> None:
    """Import the libraries on another thread, so that moves go on meanwhile."""
    await asyncio.to_thread(import_module, "pywebpush")  # which imports the other two

"""The manners of a process that thinks."""

import gc
import multiprocessing
import os
import signal
import threading

NICENESS = 5


def settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops us.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    gc.set_threshold(50_000)  # At the default, a third of solving vanishing is the collector.
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    """After a `kill -9` nobody would tell us to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

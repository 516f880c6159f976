"""Start-up settings for a CPU worker process."""

import gc
import multiprocessing
import os
import signal
import threading

NICENESS = 5


def configure_process() -> None:
    """Lower this process's priority, and make it exit when the server does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops us.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    gc.set_threshold(50_000)  # At the default, a third of solving vanishing is the collector.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Exit once the server has gone, since after a `kill -9` it cannot tell us to."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

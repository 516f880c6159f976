"""How many connections this process can hold, each of which costs it a file descriptor."""

import logging
import sys
from contextlib import suppress

log = logging.getLogger(__name__)

MAX_CONNECTIONS = 100_000
MIN_CONNECTIONS = 16
RESERVED_FILES = 80
"""Kept for the database, the CPU's workers and the metrics, which open files as they need them."""
MACOS_FILES = 10_240
"""macOS calls its hard limit infinite, and may refuse a soft one above this."""


class FileLimit:
    """The most connections, and sockets among them, that a limit on open files allows."""

    def __init__(self, files: int) -> None:
        self.connections = min(MAX_CONNECTIONS, max(MIN_CONNECTIONS, files - RESERVED_FILES))
        # The rest is for HTTP, so that a full server can still say that it is full.
        self.sockets = self.connections * 9 // 10
        self._files = files
        self._logged = False

    def warn_full(self) -> None:
        """Log, the first time only, that the server is full and what to do about it."""
        if self._logged:
            return
        self._logged = True
        if self.connections == MAX_CONNECTIONS:
            log.warning("This node holds all the connections that one may. Add another node.")
        else:
            log.warning(
                "Out of file descriptors: a limit of %d leaves room for %d connections, %d of them "
                "sockets. Games in play carry on. To admit more, raise the hard limit on open "
                "files (ulimit -n, LimitNOFILE for systemd, --ulimit nofile for Docker).",
                self._files,
                self.connections,
                self.sockets,
            )


def raise_file_limit() -> int:
    """Take all the descriptors that the system allows, and return how many that is."""
    enough = MAX_CONNECTIONS + RESERVED_FILES
    if sys.platform == "win32":  # It has no such limit, and no `resource` module.
        return enough
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, max(soft, MACOS_FILES)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
            break
    return enough if soft == resource.RLIM_INFINITY else soft

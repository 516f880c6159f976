"""Starting Noughts for a benchmark."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

SERVE = [sys.executable, "-m", "noughts", "serve", "--host", "127.0.0.1", "--no-rate-limits"]


@contextmanager
def serving(database: str) -> Iterator[int]:
    """Yields the port of a server that is ready."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*SERVE, "--port", str(port), "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                sys.exit("the server did not start")
            yield port
        finally:
            server.terminate()
            server.communicate()

"""Free loopback ports for servers that must keep theirs across a restart."""

import itertools
import os
import socket

# Below the range from which the kernel gives ports to clients, so that none takes a server's
# port while it restarts. Each process of a parallel run has a block of its own. Browsers refuse
# port 10080, so the blocks start above it.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_BLOCK = 11_000 + (os.getpid() % 20 if "PYTEST_XDIST_WORKER" not in os.environ else _WORKER) * 1000
_PORTS = itertools.cycle(range(_BLOCK, _BLOCK + 1000))


def free_port():
    for port in itertools.islice(_PORTS, 1000):
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
    raise AssertionError("no port is free")

"""`noughts ready`: a health check that finds the server by the server's own settings."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from noughts.commands import CommandError

TIMEOUT_SECONDS = 4

_LOOPBACK = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
"""Where to find a server that listens on every interface."""


def check_ready(host: str, port: int) -> None:
    """Raise `CommandError` unless `/api/ready` answers 200."""
    host = host.strip("[]")
    try:
        with closing(HTTPConnection(_LOOPBACK.get(host, host), port, TIMEOUT_SECONDS)) as server:
            server.request("GET", "/api/ready")
            status = server.getresponse().status
    except (OSError, HTTPException) as error:
        raise CommandError(f"no server answers on port {port}: {error}") from None
    if status != 200:
        raise CommandError(f"the server on port {port} is not ready: it answered {status}")

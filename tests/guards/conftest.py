from contextlib import ExitStack, closing

import pytest
from argon2 import PasswordHasher

from noughts.web.http.file_limit import raise_file_limit
from tests.harness.raw import RawConnection
from tests.harness.server import UNPACED, Server

CHEAP_HASHES = {
    "noughts.service.accounts.passwords._HASHER": PasswordHasher(
        time_cost=1, memory_cost=8, parallelism=1
    )
}


NO_POLL_WAIT = {"noughts.web.polling.outbox.WAIT_SECONDS": 0.01}


@pytest.fixture(scope="session")
def guarded_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    server = Server(folder, "--trusted-proxies", "127.0.0.1", constants=CHEAP_HASHES | UNPACED)
    yield server.start()
    server.dispose()


@pytest.fixture
def guarded(guarded_server):
    """A shared server with the default limits. Each test must come from addresses of its own."""
    yield guarded_server
    guarded_server.close_clients()


@pytest.fixture
def connect():
    """Opens raw connections, by the thousand if need be."""
    raise_file_limit()
    with ExitStack() as stack:
        yield lambda server, *first: stack.enter_context(
            closing(RawConnection(server.port, *first))
        )

import pytest

from noughts.web.capacity import raise_file_limit
from tests.harness.server import Server


@pytest.fixture(scope="session")
def guarded_server(tmp_path_factory):
    raise_file_limit()  # These tests hold thousands of connections.
    server = Server(tmp_path_factory.mktemp("guarded"), "--trusted-proxies", "127.0.0.1")
    yield server.start()
    server.dispose()


@pytest.fixture
def guarded(guarded_server):
    """A shared server with the default limits. Each test must come from addresses of its own."""
    yield guarded_server
    guarded_server.dismiss_visitors()

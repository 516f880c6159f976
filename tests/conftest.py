import pytest
from hypothesis import settings

from noughts.store.sqlite import Sqlite

pytest.register_assert_rewrite("tests.harness")

from tests.harness.match import Match  # noqa: E402
from tests.harness.server import Server  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("shared"), "--no-rate-limits")
    yield server.start()
    server.dispose()


@pytest.fixture
def server(shared_server):
    """A server that many tests share. To stop one or give it flags, use `serve`."""
    yield shared_server
    shared_server.dismiss_visitors()


@pytest.fixture
def serve(tmp_path_factory):
    """Starts a server of the test's own, with these flags."""
    servers = []

    def start(*flags):
        servers.append(Server(tmp_path_factory.mktemp("server"), *flags))
        return servers[-1].start()

    yield start
    for server in servers:
        server.dispose()


@pytest.fixture
def match(server):
    return Match(server.visitor(), server.visitor())


@pytest.fixture
async def database(tmp_path):
    """An empty database, open in this process."""
    opened = Sqlite(tmp_path / "noughts.db")
    yield opened
    await opened.close()

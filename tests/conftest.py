"""Servers and databases for tests. Some folders, and tests marked `both`, run on each database."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.harness")

from noughts.commands.database import open_database  # noqa: E402
from tests.harness.match import Match  # noqa: E402
from tests.harness.postgres import Postgres  # noqa: E402
from tests.harness.server import UNPACED, Server  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
ON_BOTH_DATABASES = ("store", "service")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    folder = test.path.relative_to(TESTS).parts[0]
    both = folder in ON_BOTH_DATABASES or test.get_closest_marker("both")
    if both and "backend" in metafunc.fixturenames:
        is_long = test.get_closest_marker("postgresql_in_soak")
        second = pytest.param("postgresql", marks=[pytest.mark.soak] if is_long else [])
        metafunc.parametrize("backend", ["sqlite", second])


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    cluster = Postgres()
    yield cluster.start()
    cluster.dispose()


@pytest.fixture
def new_location(backend, request, tmp_path_factory):
    """Makes the location of an empty database."""
    if backend == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: tmp_path_factory.mktemp("data") / "noughts.db"


@pytest.fixture
async def database(new_location):
    """An empty database, open in this process."""
    async with open_database(new_location()) as opened:
        yield opened


@pytest.fixture(scope="session")
def shared_servers():
    servers = {}
    with ExitStack() as stack:
        yield servers
        for server in servers.values():
            stack.callback(server.dispose)


@pytest.fixture
def server(backend, shared_servers, new_location, tmp_path_factory):
    """A server that many tests share. To stop one or give it flags, use `serve`."""
    if backend not in shared_servers:
        folder = tmp_path_factory.mktemp("shared")
        shared_servers[backend] = Server(
            folder, "--no-rate-limits", database=new_location(), constants=UNPACED
        )
        shared_servers[backend].start()
    yield shared_servers[backend]
    shared_servers[backend].close_clients()


@pytest.fixture
def serve(new_location, tmp_path_factory):
    """Starts a server of the test's own. It takes the flags and options of `Server`."""
    with ExitStack() as stack:

        def start(*flags, database=None, **more):
            folder = tmp_path_factory.mktemp("server")
            server = Server(folder, *flags, database=database or new_location(), **more)
            stack.callback(server.dispose)
            return server.start()

        yield start


@pytest.fixture
def nodes(postgres, serve):
    """Starts so many servers, with these flags, on one new PostgreSQL database."""

    def start(count, *flags, **more):
        url = postgres.new_database()
        return [serve(*flags, database=url, **more) for _ in range(count)]

    return start


@pytest.fixture
def match(server):
    return Match(server.visitor(), server.visitor())

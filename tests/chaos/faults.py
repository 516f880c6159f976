"""The two set-ups, and the faults done to them. Each fault ends with all running again."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

from tests.harness.postgres import Postgres
from tests.harness.server import Server

# With this grace nobody can outstay it, so no round is void and every one must be in history.
FLAGS = "--no-rate-limits", "--grace", "1h"


class Deployment:
    """The servers that share one database."""

    def __init__(self, servers):
        self.servers = servers

    @property
    def faults(self):
        """Each takes a random generator, and returns what to count."""
        return [self.kill, self.stop]

    def kill(self, rng):
        server = rng.choice(self.servers)
        server.kill()
        server.start()
        return {"kills": 1}

    def stop(self, rng):
        server = rng.choice(self.servers)
        assert server.stop() == 0, server.log
        server.start()
        return {"polite stops": 1}

    def kill_all(self):
        for server in self.servers:
            if server.process:
                server.kill()

    def start_all(self):
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, self.servers))


class PostgresDeployment(Deployment):
    def __init__(self, servers, postgres):
        super().__init__(servers)
        self._postgres = postgres

    @property
    def faults(self):
        restarts = [partial(self.restart_database, mode) for mode in ("fast", "immediate")]
        return [*super().faults, *restarts, self.crash_everything]

    def restart_database(self, mode, _rng):
        self._postgres.stop(mode)
        self._postgres.start()
        return {"database restarts": 1}

    def crash_everything(self, _rng):
        self._postgres.stop("immediate")
        self.kill_all()
        self._postgres.start()
        self.start_all()
        return {"kills": len(self.servers), "database restarts": 1}


@contextmanager
def set_up(backend, folder):
    with ExitStack() as stack:
        if backend == "sqlite":
            deployment = Deployment([Server(folder, *FLAGS)])
        else:
            postgres = Postgres()
            stack.callback(postgres.dispose)
            url = postgres.start().new_database()
            deployment = PostgresDeployment(
                [Server(folder, *FLAGS, database=url) for _ in range(2)], postgres
            )
        stack.callback(deployment.kill_all)
        deployment.start_all()
        yield deployment

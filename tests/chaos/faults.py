"""The two set-ups, and the faults done to them. Each fault ends with all running again."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

from tests.chaos.evidence import GRACE_SECONDS
from tests.harness.postgres import Postgres
from tests.harness.push_service import shared_push_service
from tests.harness.server import UNPACED, Server

FLAGS = "--no-rate-limits", "--grace", GRACE_SECONDS
CONSTANTS = UNPACED | {
    # A notice whose sender was killed goes out again within seconds.
    "noughts.service.push.sender.LEASE_SECONDS": 6.0,
    "noughts.service.push.sender.IDLE_SECONDS": 2.0,
    "noughts.store.push.queue.RELOAD_SECONDS": 0.3,
}
OUTAGE_SECONDS = GRACE_SECONDS + 1.5
"""Longer than any grace, and than the 2.5 s below which PostgreSQL's nodes notice no outage."""


class Deployment:
    """The servers that share one database."""

    def __init__(self, servers):
        self.servers = servers
        self.outages = []
        self.kills = []
        """For each, a time just before it and a time just after."""

    @property
    def faults(self):
        """Each takes a random generator, and returns what to count."""
        return [self.kill, self.stop, self.stay_down]

    def kill(self, rng):
        server = rng.choice(self.servers)
        self._kill(server)
        server.start()
        return {"kills": 1}

    def stop(self, rng):
        server = rng.choice(self.servers)
        assert server.stop() == 0, server.log
        server.start()
        return {"polite stops": 1}

    def stay_down(self, _rng):
        self.kill_all()
        self._wait_out_an_outage()
        self.start_all()
        return {"kills": len(self.servers), "long outages": 1}

    def kill_all(self):
        for server in self.servers:
            if server.process:
                self._kill(server)

    def start_all(self):
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, self.servers))

    def _kill(self, server):
        began = time.time()
        server.kill()
        self.kills.append((began, time.time()))

    def _wait_out_an_outage(self):
        began = time.time()
        time.sleep(OUTAGE_SECONDS)
        self.outages.append((began, time.time()))


class PostgresDeployment(Deployment):
    def __init__(self, servers, postgres):
        super().__init__(servers)
        self._postgres = postgres

    @property
    def faults(self):
        restarts = [partial(self.restart_database, mode) for mode in ("fast", "immediate")]
        return [*super().faults, *restarts, self.keep_database_down, self.crash_everything]

    def restart_database(self, mode, _rng):
        self._postgres.stop(mode)
        self._postgres.start()
        return {"database restarts": 1}

    def keep_database_down(self, _rng):
        self._postgres.stop("immediate")
        self._wait_out_an_outage()
        self._postgres.start()
        return {"database restarts": 1, "long outages": 1}

    def crash_everything(self, _rng):
        self._postgres.stop("immediate")
        self.kill_all()
        self._postgres.start()
        self.start_all()
        return {"kills": len(self.servers), "database restarts": 1}


@contextmanager
def set_up(backend, folder):
    shared_push_service()  # Or two nodes that start at once might each make one.
    with ExitStack() as stack:
        if backend == "sqlite":
            deployment = Deployment([Server(folder, *FLAGS, constants=CONSTANTS)])
        else:
            postgres = Postgres()
            stack.callback(postgres.dispose)
            url = postgres.start().new_database()
            nodes = [Server(folder, *FLAGS, database=url, constants=CONSTANTS) for _ in range(2)]
            deployment = PostgresDeployment(nodes, postgres)
        stack.callback(deployment.kill_all)
        deployment.start_all()
        yield deployment

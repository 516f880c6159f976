"""A `noughts serve` process under a test's control, and the other `noughts` commands."""

import itertools
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psutil

from noughts.store.schema import metadata
from tests.harness import fork_server, postgres
from tests.harness.clients import Visitor
from tests.harness.fork_server import STRICT_WARNINGS
from tests.harness.ports import free_port
from tests.harness.push_service import shared_push_service
from tests.harness.waiting import PATIENCE, wait_until

NOUGHTS = (sys.executable, "-m", "noughts")
PASSWORD = "three in a row, café"
UNPACED = {"noughts.web.http.pacing.SHARE": 10}
"""Constants for a server that one client will send thousands of reads."""

_ACCOUNTS = itertools.count(1)


def clean_environment(**extra):
    """One with none of the developer's own settings, in which using what is deprecated fails.

    A server that has it can send notices to the stand-in alone, never to a real push service.
    """
    ours = ("NOUGHTS_", "PORT", "DATABASE_URL", "PG")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    fixed = {
        "PYTHONWARNINGS": STRICT_WARNINGS,
        "NOUGHTS_PUSH_ORIGINS": shared_push_service().origin,
    }
    return inherited | fixed | extra


def run_noughts(*arguments, **environment):
    """A command that ends by itself."""
    with tempfile.TemporaryDirectory() as folder:
        out, err, env = Path(folder, "out"), Path(folder, "err"), clean_environment(**environment)
        command = fork_server.start([*map(str, arguments)], Path.cwd(), out, env, {}, err)
        try:
            status = command.wait()
        finally:
            command.kill()
        return subprocess.CompletedProcess(arguments, status, out.read_text(), err.read_text())


class Server:
    """A `noughts serve` process on loopback. It keeps its port and database across restarts.

    `constants` maps dotted names to the values that they have in this server alone, as in
    `{"noughts.game.matches.BREAK_SECONDS": 0.1}`. Name the module that reads the constant.
    With a `command` of its own the server is started afresh, which is slower, and takes none.
    """

    def __init__(self, folder, *flags, database=None, constants=None, command=NOUGHTS):
        self.folder = folder
        self.flags = flags
        self.constants = constants or {}
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or folder / "noughts.db"
        self.process = None
        self.headers = {}
        """What its visitors send with every request."""
        self._log = folder / f"server-{self.port}.log"
        self._visitors = []

    def start(self):
        starts = self.log.count("Noughts is ready")
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--database", self.database]
        arguments = ["serve", *map(str, [*place, *self.flags])]
        if self.command == NOUGHTS:
            self.process = fork_server.start(
                arguments, self.folder, self._log, clean_environment(), self.constants
            )
        else:
            assert not self.constants, "only a forked server can have its constants replaced"
            with self._log.open("a") as log:
                self.process = subprocess.Popen(
                    [*self.command, *arguments],
                    stdout=log,
                    stderr=log,
                    cwd=self.folder,
                    env=clean_environment(),
                )
        wait_until(
            lambda: self.log.count("Noughts is ready") > starts or self.process.poll() is not None,
            patience=60,
        )
        assert self.process.poll() is None, self.log
        return self

    def kill(self):
        """As `kill -9` does, to the server and all of its processes at one moment."""
        if self.process.poll() is None:
            family = []
            with suppress(psutil.NoSuchProcess):
                # Left running, it would start new workers in place of those that are killed.
                server = psutil.Process(self.process.pid)
                server.suspend()
                wait_until(lambda: server.status() in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE))
                # The command may be a wrapper, such as one that runs an image.
                family = server.children(recursive=True)
            for member in [*family, self.process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        self.process.wait(PATIENCE)

    def stop(self):
        """As a service manager does. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def dispose(self):
        if self.process:
            self.kill()
        self.close_clients()
        assert "Traceback" not in self.log, self.log
        assert "DeprecationWarning" not in self.log, self.log

    def close_clients(self):
        while self._visitors:
            self._visitors.pop().close()

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def visitor(self, address=None):
        """Somebody with a browser's cookie jar, who has loaded the page."""
        visitor = self.program(address)
        visitor.cookies = {}
        visitor.request("GET", "/")
        return visitor

    def account(self, name=None, address=None):
        """A visitor who has signed up. With no name given, they get one that is free."""
        visitor = self.visitor(address)
        visitor.name = name or f"Player {next(_ACCOUNTS)}"
        form = {"name": visitor.name, "password": PASSWORD}
        reply = visitor.request("POST", "/api/accounts", form)
        assert reply.status == 201, reply.body
        return visitor

    def program(self, address=None):
        """A client that keeps no cookies."""
        self._visitors.append(Visitor(self.port, address))
        self._visitors[-1].headers = self.headers
        return self._visitors[-1]

    def run(self, *arguments):
        """Another `noughts` command, on this server's database."""
        return run_noughts(*arguments, NOUGHTS_DATABASE=str(self.database))

    def tables(self):
        return [table.name for table in metadata.sorted_tables]

    def sql(self, statement):
        if isinstance(self.database, str):
            return postgres.sql(self.database, statement)
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement).fetchall()

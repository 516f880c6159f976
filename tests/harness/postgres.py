"""A scratch PostgreSQL cluster, and plain SQL against it."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.harness.ports import free_port


def find_postgres():
    """The folder that holds the server's programs, or None. Debian keeps them off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = next(iter(debian), None) or shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    """A scratch cluster on a free loopback port."""

    def __init__(self):
        self.port = free_port()
        self._names = itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="noughts-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=noughts", "-E", "UTF8", "--no-locale", "-N")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c max_connections=200"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "-o", options)
        return self

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def dispose(self):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def new_database(self, encoding="UTF8"):
        name = f"test_{next(self._names)}"
        sql(self._url("postgres"), f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://noughts@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        folder = find_postgres()
        assert folder, "PostgreSQL is not installed; `make test` installs it where it may"
        command = [folder / program, "--pgdata", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd="/", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []

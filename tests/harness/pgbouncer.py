"""A real PgBouncer in front of a scratch cluster. It asks for a password, and offers TLS."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from tests.harness.ports import free_port
from tests.harness.waiting import PATIENCE, wait_until

PASSWORD = "hunter2+/ #'?"

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
pool_mode = {mode}
auth_type = scram-sha-256
auth_file = users.txt
client_tls_sslmode = allow
client_tls_cert_file = server.crt
client_tls_key_file = server.key
"""

SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=pooler "
    "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
)


def find_pgbouncer():
    """Debian keeps it in a folder that only root has on the path."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class PgBouncer:
    """A pooler on loopback. Its `certificate` is self-signed, and names 127.0.0.1 alone."""

    def __init__(self, postgres, mode="session"):
        self.port = free_port()
        self._postgres = postgres
        self._folder = Path(tempfile.mkdtemp(prefix="noughts-pgbouncer-"))
        self.certificate = self._folder / "server.crt"
        text = CONFIGURATION.format(postgres=postgres.port, port=self.port, mode=mode)
        (self._folder / "pgbouncer.ini").write_text(text)
        (self._folder / "users.txt").write_text(f'"noughts" "{PASSWORD}"\n')

    def __enter__(self):
        assert find_pgbouncer(), "PgBouncer is not installed; `make test` installs it where it may"
        user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
        if user:
            shutil.chown(self._folder, user)
        place, log = {"cwd": self._folder, "user": user}, self._folder / "log"
        subprocess.run(SELF_SIGNED.split(), check=True, capture_output=True, **place)
        with log.open("w") as output:
            command = [find_pgbouncer(), "pgbouncer.ini"]
            self._process = subprocess.Popen(command, stderr=output, **place)
        wait_until(lambda: "process up" in log.read_text() or self._process.poll() is not None)
        assert self._process.poll() is None, log.read_text()
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait(PATIENCE)
        shutil.rmtree(self._folder)

    def new_database(self):
        name = self._postgres.new_database().rpartition("/")[2]
        return f"postgresql://noughts:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

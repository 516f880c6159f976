"""Real nginx and Caddy, running the files in deploy/ with only their places changed."""

import shutil
import socket
import ssl
import subprocess
from pathlib import Path

from websockets.sync.client import connect

from tests.harness.clients import Socket, Visitor
from tests.harness.ports import free_port
from tests.harness.server import clean_environment
from tests.harness.waiting import PATIENCE, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"

BEHIND_PROXY = ("--trusted-proxies", "127.0.0.1")

# What a system's own nginx.conf gives a file in conf.d, an access log included.
NGINX_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path temp;
    fastcgi_temp_path temp;
    proxy_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    include noughts.conf;
}
"""

# What the site that the game is added to may well have already.
NGINX_SITE = r"location ~* \.(js|css|svg)$ { expires 30d; }"

# Caddy signs its own certificate, and touches nothing outside its folder and its one port.
CADDY_CONFINEMENT = """
	admin off
	auto_https disable_redirects
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
"""


def find_nginx():
    """Debian keeps it in a folder that only root has on the path."""
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def find_caddy():
    return shutil.which("caddy")


class Proxy:
    """A proxy process on loopback. Its `url` is known before it starts, for `--public-url`."""

    prefix = ""

    def __init__(self, folder, *, scheme="http", host="127.0.0.1"):
        self.folder = folder
        self.scheme, self.host, self.port = scheme, host, free_port()
        self.origin = f"{scheme}://{host}:{self.port}"
        self.url = f"{self.origin}{self.prefix}/"
        self._process = None
        self._visitors = []

    def start(self, *nodes):
        command, environment = self._configure([f"127.0.0.1:{node.port}" for node in nodes])
        with (self.folder / "output.log").open("a") as output:
            self._process = subprocess.Popen(
                command, stdout=output, stderr=output, env=clean_environment(**environment)
            )
        wait_until(lambda: self._process.poll() is not None or self._answers(), patience=60)
        assert self._process.poll() is None, self.log
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        while self._visitors:
            self._visitors.pop().close()
        if self._process:
            self._process.kill()
            self._process.wait(PATIENCE)

    @property
    def log(self):
        """Everything that the proxy has logged, wherever it did."""
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def program(self):
        """A client that keeps no cookies, and speaks plain HTTP."""
        self._visitors.append(ProxiedVisitor(self.port, self.prefix))
        return self._visitors[-1]

    def _configure(self, addresses):
        """Write the configuration, and return the command and the variables that run it."""
        raise NotImplementedError

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
                self._greet(connection)
        except OSError:
            return False
        return True

    def _greet(self, connection):
        """Raise `OSError` if an open port is not yet enough."""


class Nginx(Proxy):
    prefix = "/games/ttt"

    def _configure(self, addresses):
        site = _shipped(
            "nginx.conf",
            {
                "server 127.0.0.1:3000;": " ".join(f"server {node};" for node in addresses),
                "listen 80;": f"listen 127.0.0.1:{self.port}; {NGINX_SITE}",
                "/var/log/nginx/error.log": "error.log",
            },
        )
        (self.folder / "noughts.conf").write_text(site)
        (self.folder / "nginx.conf").write_text(NGINX_MAIN)
        return [find_nginx(), "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"], {}


class Caddy(Proxy):
    def _configure(self, addresses):
        caddyfile = self.folder / "Caddyfile"
        caddyfile.write_text(_shipped("Caddyfile", {"\n{\n": "\n{" + CADDY_CONFINEMENT}))
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        places = {"NOUGHTS_DOMAIN": self.origin, "NOUGHTS_NODES": " ".join(addresses)}
        return [find_caddy(), "run", "--config", caddyfile], folders | places

    def _greet(self, connection):
        if self.scheme == "https":  # The port opens before the certificate is made.
            root = self.folder / "caddy/pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=root)
            trust.wrap_socket(connection, server_hostname=self.host).close()


class ProxiedVisitor(Visitor):
    """Finds the routes under the proxy's path prefix."""

    def __init__(self, port, prefix):
        super().__init__(port)
        self._prefix = prefix

    def request(self, method, path, body=None, headers=None):
        return super().request(method, self._prefix + path, body, headers)

    def socket(self, headers=None, host=None):
        """`host` is what the Host header says. The connection is to loopback all the same."""
        url = f"ws://{host or f'127.0.0.1:{self.port}'}{self._prefix}/ws"
        self._sockets.append(ProxiedSocket(self.port, url, headers))
        return self._sockets[-1]


class ProxiedSocket(Socket):
    def __init__(self, port, url, headers):
        self.connection = connect(
            url,
            sock=socket.create_connection(("127.0.0.1", port)),
            additional_headers=headers,
            ping_interval=None,
            close_timeout=1,
        ).__enter__()


def _shipped(name, changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes.items():
        assert text.count(old) == 1, f"deploy/{name} should hold {old!r} once"
        text = text.replace(old, new)
    return text

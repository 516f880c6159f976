"""A loopback proxy like a school's: it passes no WebSocket, and holds each reply until whole."""

import itertools
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.harness.ports import free_port


class BlockingProxy(ThreadingHTTPServer):
    """`upgrades` is "refused" or "hung". Each request goes to the next node, even a dead one."""

    request_queue_size = 128

    def __init__(self, upgrades, *nodes):
        super().__init__(("127.0.0.1", free_port()), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upgrades = upgrades
        self.ports = itertools.cycle([node.port for node in nodes])
        self.paths = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # The browser has stopped waiting.
            super().handle()

    def _forward(self):
        self.server.paths.append(self.path)
        if "Upgrade" in self.headers:
            if self.server.upgrades == "hung":
                self.rfile.read()
            return self.send_error(403)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            with closing(HTTPConnection("127.0.0.1", next(self.server.ports))) as node:
                node.request(self.command, self.path, body, dict(self.headers))
                response = node.getresponse()
                content = response.read()
        except (OSError, HTTPException):
            return self.send_error(502)
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            self.send_header(name, value)
        self.end_headers()
        return self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_DELETE = _forward  # noqa: N815

    def log_message(self, *_):
        pass

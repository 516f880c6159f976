"""A loopback relay between a browser and the server, standing in for a network that can fail."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, prefix=""):
        """With a `prefix`, it serves the app under that path, as a reverse proxy would."""
        self._port = port
        self._prefix = f" {prefix}/".encode()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._muted = set()
        self._down = False
        self._lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}{prefix}"
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """Open connections stay open and carry nothing, as after a change of network."""
        with self._lock:
            self._muted.update(self._sockets)

    def stall_replies(self):
        """What the browser sends still arrives, but it hears nothing back."""
        with self._lock:
            self._muted.update(self._sockets[1::2])

    def cut(self):
        """Drop every connection, and refuse new ones until `restore`."""
        with self._lock:
            self._down = True
            while self._sockets:
                _hang_up(self._sockets.pop())

    def restore(self):
        self._down = False

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                with self._lock:
                    if self._down:
                        _hang_up(browser)
                        continue
                    server = socket.create_connection(("127.0.0.1", self._port))
                    self._sockets += [browser, server]
                for ends in ((browser, server, True), (server, browser, False)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, from_browser):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if from_browser and data.startswith((b"GET /", b"POST /")):
                    data = data.replace(self._prefix, b" /", 1)
                if source not in self._muted:
                    sink.sendall(data)
            if source not in self._muted:
                sink.shutdown(socket.SHUT_WR)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()

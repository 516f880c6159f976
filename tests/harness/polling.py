"""A client of the long-polling routes, with the interface of the tests' `Socket`."""

import time
from collections import deque
from contextlib import suppress

from tests.harness.clients import Socket, Visitor
from tests.harness.tournament import bearer
from tests.harness.waiting import PATIENCE


class PollingVisitor(Visitor):
    """A visitor whose sockets are all polling connections."""

    @classmethod
    def like(cls, visitor, *others):
        """The same person. Their connections' requests go to each of the `others` in turn too."""
        polling = cls(visitor.port, visitor.address)
        polling.cookies, polling.others = visitor.cookies, others
        return polling

    def socket(self):
        return PollingSocket(self, *(self.via(node) for node in self.others))


class PollingSocket(Socket):
    def __init__(self, *visitors):
        self._visitors = deque(visitors)
        self._unread = deque()
        self._close_code = None
        self.sent = self.received = 0
        opened = visitors[0].request("POST", "/api/connection")
        assert opened.status == 201, opened.body
        self.key = opened.json["key"]

    def request(self, tail, body=None, method="POST"):
        self._visitors.rotate()
        return self._visitors[0].request(method, f"/api/connection{tail}", body, bearer(self.key))

    def send(self, kind, **fields):
        self.sent += 1
        reply = self.request("/send", {"number": self.sent, "message": {"type": kind, **fields}})
        assert reply.status == 200, reply.body

    def receive(self, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not self._unread:
            assert self._close_code is None, f"closed with {self._close_code}"
            assert time.monotonic() < deadline, "no message came"
            self._poll()
        return self._unread.popleft()

    def close_code(self):
        while self._close_code is None:
            self._poll()
        return self._close_code

    def drop(self):
        with suppress(OSError):
            self.request("", method="DELETE")

    def _poll(self):
        reply = self.request("/receive", {"received": self.received})
        assert reply.status == 200, reply.body
        self._unread += reply.json["messages"]
        self.received, self._close_code = reply.json["received"], reply.json["closeCode"]

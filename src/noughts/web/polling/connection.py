"""One polling connection: a session that is driven by HTTP requests in place of a socket."""

import asyncio

from aiohttp import WSCloseCode

from noughts.protocol.polling import Received
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.limits.rates import Bucket
from noughts.service.service import Service
from noughts.service.session import FloodError, Session
from noughts.web.polling.outbox import PollingOutbox
from noughts.web.socket.liveness import Liveness

REQUEST_BURST, REQUESTS_A_SECOND = 600, 100
"""Above what the limit on messages needs, with a request to send each and one for its answer."""


class PollingConnection:
    """Passes each of a client's messages to its session once, and in order."""

    def __init__(self, service: Service, caller: Caller) -> None:
        self._outbox = PollingOutbox()
        self._session = Session(service, self._outbox, caller)
        self._liveness = Liveness()
        self._requests = Bucket(REQUEST_BURST, REQUESTS_A_SECOND)
        self._is_limited = service.limits.enabled
        self._handled = 0
        self._handling = asyncio.Lock()

    async def run(self) -> None:
        """Wait until the connection is closed, and then end its session."""
        await self._outbox.closed.wait()
        async with self._handling:
            await self._session.detach()

    async def send(self, number: int, text: str) -> None:
        """Handle the client's next message. One that was handled before is ignored."""
        self._admit_request()
        async with self._handling:
            if number <= self._handled or self._outbox.closed.is_set():
                return
            if number > self._handled + 1:
                raise Refused(Refusal.MESSAGE_OUT_OF_ORDER)
            self._handled = number
            self._liveness.has_sent_message = self._liveness.is_waiting_for_us = True
            try:
                await self._session.receive(text)
            except FloodError:
                self.close(WSCloseCode.POLICY_VIOLATION)
            self._liveness.is_waiting_for_us = False

    async def receive(self, received: int) -> Received:
        """The messages after the first so many, once there are any or the wait is over."""
        self._admit_request()
        return await self._outbox.read(received)

    def close(self, code: int) -> None:
        """End `run`. The client can still ask for its last messages, and for this code."""
        self._outbox.close(code)

    def tick(self) -> bool:
        """Count a tick of silence, as for a socket. Returns False once the client has gone."""
        verdict = self._liveness.tick()
        if verdict in ("close", "drop"):
            self.close(WSCloseCode.POLICY_VIOLATION)
        return verdict != "drop"

    def _admit_request(self) -> None:
        if self._is_limited and not self._requests.take():
            raise Refused(Refusal.MESSAGE_RATE)
        # Or a closed connection, which no limit counts, could be kept in memory for ever.
        if not self._outbox.closed.is_set():
            self._liveness.frame_arrived()

"""Requests from one node to another, for something that only the other holds in memory."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Callable

from msgspec import Raw

from noughts.refusals import Refusal, Refused
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node

log = logging.getLogger(__name__)

CHECK_SECONDS = 0.5
"""How often a node that waits for a reply checks that both nodes are still running."""


class PeerRequests:
    """Sends requests to other nodes, and answers theirs. Each body is JSON that fits the bus."""

    def __init__(self, node: Node) -> None:
        self.handler: Callable[[Raw], Awaitable[bytes]] | None = None
        """Answers another node's request. It may raise a `Refused` that has no values."""
        self._node = node
        self._ids = itertools.count()
        self._waiting: dict[int, asyncio.Future[messages.Reply]] = {}
        self._answering = set[asyncio.Task[None]]()

    async def ask(self, peer: str, body: bytes, seconds: float) -> Raw | None:
        """A peer's reply, or None if that node is not running. Its refusal is raised here."""
        node, request_id = self._node, next(self._ids)
        if not await node.is_running(peer):
            return None
        pending = self._waiting[request_id] = asyncio.get_running_loop().create_future()
        deadline = time.monotonic() + seconds
        try:
            node.send(peer, messages.Request(request_id, node.id, Raw(body)))
            while not (await asyncio.wait([pending], timeout=CHECK_SECONDS))[0]:
                if node.draining or time.monotonic() > deadline:
                    raise Refused(Refusal.UNAVAILABLE)
                if not await node.is_running(peer) and not pending.done():
                    return None
        finally:
            del self._waiting[request_id]
        reply: messages.Reply = pending.result()
        if reply.refusal:
            raise Refused(Refusal[reply.refusal])
        return reply.body

    def receive(self, message: messages.Request | messages.Reply) -> None:
        """Start to answer a request, or pass a reply to whoever waits for it."""
        if isinstance(message, messages.Request):
            task = asyncio.create_task(self._answer(message))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        elif pending := self._waiting.get(message.id):
            pending.set_result(message)

    async def finish(self) -> None:
        """Wait until every request that has arrived is answered."""
        await asyncio.gather(*self._answering)

    async def _answer(self, request: messages.Request) -> None:
        reply = messages.Reply(request.id, refusal=Refusal.UNAVAILABLE.name)
        try:
            if self.handler:
                reply = messages.Reply(request.id, Raw(await self.handler(request.body)))
        except Refused as refused:
            reply = messages.Reply(request.id, refusal=refused.refusal.name)
        except Exception:
            log.exception("Another node's request could not be handled")
        self._node.send(request.sender, reply)

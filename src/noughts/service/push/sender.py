"""Sending the queued notices. Every node does this, and leases keep them from doing it twice."""

import asyncio
import logging
import math
import time
from collections import Counter, defaultdict
from contextlib import suppress

from cachetools import TTLCache

from noughts import metrics
from noughts.game import notices
from noughts.refusals import Refused
from noughts.service.cluster.node import Node
from noughts.service.lobby.my_games import MyGames
from noughts.service.push import messages
from noughts.service.push.client import Answer, Message, PushClient
from noughts.service.push.origins import Origin, parse_endpoint, service_of
from noughts.service.push.vapid import ServerKey
from noughts.store import games
from noughts.store.push import queue
from noughts.store.push.queue import Ended, Lease

log = logging.getLogger(__name__)

IDLE_SECONDS = 10.0
"""How often an idle node looks for notices that another node has left behind."""
MAX_IN_FLIGHT = 50
"""For each push service, so that one which hangs holds up no other."""
LEASE_SECONDS = 30.0
"""A request starts in the first third of this, and so has ended well before another node tries."""
MAX_TRIES = 30
"""They take about a day."""
FIRST_RETRY_SECONDS = 5.0
"""Each later wait is four times as long."""
MAX_RETRY_SECONDS = 3600.0
MAX_RETRY_AFTER_SECONDS = 86400.0
LOG_AGAIN_SECONDS = 600


class Sender:
    """This node's part in sending. Call `send_due` every second, and `close` at the end."""

    def __init__(
        self, node: Node, my_games: MyGames, origins: tuple[Origin, ...], key: ServerKey
    ) -> None:
        self._node = node
        self._database = node.database
        self._my_games = my_games
        self._origins = origins
        self._key = key
        self._clients = defaultdict[str, PushClient](PushClient)
        self._in_flight: dict[asyncio.Task[None], Lease] = {}
        self._ended: list[Ended] = []
        self._read_queue_at = -math.inf
        self._logged: TTLCache[tuple[str, str], bool] = TTLCache(100, LOG_AGAIN_SECONDS)

    async def send_due(self) -> None:
        """Store how earlier requests ended, and start more. This waits for no push service.

        With nothing queued, it nearly always returns without a query.
        """
        if self._ended or self._node.has_new_notices:
            self._node.has_new_notices, self._read_queue_at = False, -math.inf
        if time.monotonic() < self._read_queue_at:
            return
        await self._release_ended()
        first_due, now = await self._database.read(queue.first_due), self._node.now().wall
        wait = min([IDLE_SECONDS, *(due_at - now for due_at in first_due.values())])
        self._read_queue_at = time.monotonic() + wait

        busy = Counter(lease.row.service for lease in self._in_flight.values())
        due = [service for service, due_at in first_due.items() if due_at <= now]
        if room := {service: free for service in due if (free := MAX_IN_FLIGHT - busy[service])}:
            await self._start_requests(room)

    async def close(self) -> None:
        """Abandon the requests in flight, and hand their notices back for the next node."""
        abandoned = [lease for task, lease in self._in_flight.items() if task.cancel()]
        await asyncio.gather(*self._in_flight, return_exceptions=True)
        self._ended += [Ended(lease, retry_in=0) for lease in abandoned]
        for client in self._clients.values():
            await client.close()
        with suppress(Refused):  # Their leases will run out anyway.
            await self._release_ended()

    async def _start_requests(self, room: dict[str, int]) -> None:
        start_by = time.monotonic() + LEASE_SECONDS / 3
        # One at a time, so that moves get their turn between the reads and the encryptions.
        for lease in await self._database.write(queue.lease, room, LEASE_SECONDS):
            if self._node.draining or time.monotonic() > start_by:
                self._ended.append(Ended(lease, retry_in=0))
            elif message := await self._message_for(lease):
                task = asyncio.create_task(self._send(lease, message))
                self._in_flight[task] = lease
                task.add_done_callback(self._in_flight.pop)
            else:
                self._end("dropped", Ended(lease))

    async def _release_ended(self) -> None:
        if ended := self._ended.copy():
            locked = await self._database.write(queue.release, ended)
            self._ended[: len(ended)] = locked

    async def _message_for(self, lease: Lease) -> Message | None:
        """The request for a notice, or None if it is no longer to be sent."""
        row = lease.row
        endpoint = parse_endpoint(row.endpoint)
        # `--push-origins` may have changed since the browser subscribed.
        if not (endpoint and service_of(endpoint, self._origins)) or row.tries >= MAX_TRIES:
            return None
        notice = notices.Notice(row.seat, row.kind, row.outcome)
        stored = await self._database.read(games.load, row.token)
        if stored is None or not notices.is_still_true(notice, stored.game, row.player):
            return None
        if (ttl := messages.lifetime(notice, stored.game) - int(lease.age)) <= 0:
            return None
        signer = await self._key.signer()
        waiting = await self._my_games.count_waiting(row.player)
        headers = {
            "Authorization": signer.authorization(endpoint, row.contact),
            "Topic": messages.topic(row.token, row.auth),
            "Urgency": messages.urgency(notice, stored.game),
        }
        payload = messages.payload(notice, stored.game, waiting)
        return Message(endpoint, {"p256dh": row.p256dh, "auth": row.auth}, payload, headers, ttl)

    async def _send(self, lease: Lease, message: Message) -> None:
        answer = await self._clients[lease.row.service].send(message)
        status = answer.status
        if status and 200 <= status < 300:
            self._end("sent", Ended(lease))
        elif status in (404, 410):
            self._end("gone", Ended(lease, gone=True))
        elif status is None or status == 429 or status >= 500:
            self._warn(lease, answer)
            asked_to_wait = status == 429 or answer.retry_after > 0
            self._end("failed", Ended(lease, retry_delay(lease.row.tries, answer), asked_to_wait))
        else:
            self._warn(lease, answer)
            self._end("refused", Ended(lease))

    def _end(self, outcome: str, ended: Ended) -> None:
        metrics.PUSHES.labels(outcome).inc()
        self._ended.append(ended)

    def _warn(self, lease: Lease, answer: Answer) -> None:
        """Log a fault, unless the same service has had the same one lately."""
        if (fault := (lease.row.service, answer.summary)) not in self._logged:
            self._logged[fault] = True
            log.warning("The push service %s did not take a notice: %s", *fault)


def retry_delay(earlier_tries: int, answer: Answer) -> float:
    """How long to wait after a failure: longer each time, and as long as the service asks."""
    backoff = min(FIRST_RETRY_SECONDS * 4.0**earlier_tries, MAX_RETRY_SECONDS)
    return max(backoff, min(answer.retry_after, MAX_RETRY_AFTER_SECONDS))

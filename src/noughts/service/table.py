"""A game in memory: its commands run one at a time, and its countdown has an alarm."""

import asyncio
import time
from collections.abc import Callable

from noughts.game.commands import Attend, Claim, Command, Leave, Sit
from noughts.protocol import outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.audience import Audience, Listener
from noughts.service.node import Node
from noughts.service.record import Record

RETRY_SECONDS = 1.0


class Table:
    def __init__(self, token: str, node: Node, wake: Callable[[str], None]) -> None:
        """`wake` is called with the token when the table needs `settle` to run."""
        self.token = token
        self.audience = Audience()
        self.behind = False
        """`settle` failed, and will be tried again."""
        self._node = node
        self._wake = wake
        self._record = Record(token, node, self.audience)
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: float | None = None

    async def sit(self, listener: Listener, claim: Claim) -> None:
        async with self._lock:
            seat = self.audience.seat_of(listener)
            if seat is not None and claim.key is None and claim.wants != "free":
                # A program with no cookie is still who it was a message ago.
                claim = Claim(claim.player, self._record.game.seats[seat].key)
            others = Attend(self._node.id, self.audience.seats(apart_from=listener))
            decision = await self._record.commit(Sit(claim, identifiers.new_key(), others))
            game, seat, now = decision.game, decision.seat, time.time()
            assert seat is not None
            self.audience.add(listener, seat)
            joined = views.snapshot(outbound.Joined, game, seat, now, key=game.seats[seat].key)
            listener.send(outbound.encode(joined))
            self.audience.tell(decision, now)
            self._set_alarm(game.grace_until)

    async def play(self, command: Command) -> None:
        async with self._lock:
            decision = await self._record.commit(command)
            self.audience.tell(decision, time.time())
            self._set_alarm(decision.game.grace_until)

    async def leave(self, listener: Listener, seat: int) -> None:
        async with self._lock:
            decision = await self._record.commit(Leave(seat))
            if decision.game.closed:
                # Whoever cancels an invite needs no error to say that it is gone.
                self.audience.remove(listener)
            self.audience.tell(decision, time.time())

    async def sync(self, listener: Listener) -> None:
        async with self._lock:
            now = await self._record.catch_up()
            game, seat = self._record.game, self.audience.seat_of(listener)
            if game.closed:
                raise Refused(Refusal.EXPIRED)
            listener.send(outbound.encode(views.snapshot(outbound.State, game, seat, now)))

    async def release(self, listener: Listener) -> None:
        """Never raises: if the departure cannot be stored now, it will be later."""
        self.audience.remove(listener)
        await self.settle()

    async def settle(self) -> None:
        """Bring the stored game in line with the sockets and the clock."""
        async with self._lock:
            if self._node.draining:
                return
            self._record.attendance_changed = True
            try:
                await self._record.catch_up()
            except Refused as refused:
                self.behind = refused.code is Refusal.UNAVAILABLE
                self._set_alarm(time.time() + RETRY_SECONDS if self.behind else None)
            else:
                self.behind = False
                self._set_alarm(self._record.game.grace_until)

    def close(self) -> None:
        self._set_alarm(None)

    def _set_alarm(self, at: float | None) -> None:
        if at == self._alarm_at:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, at
        if at is not None:
            self._alarm = asyncio.get_running_loop().call_later(at - time.time(), self._ring)

    def _ring(self) -> None:
        self._alarm = self._alarm_at = None
        self._wake(self.token)

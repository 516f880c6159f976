"""A game in memory: its commands run one at a time, and its next deadline has an alarm."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext

from noughts.game.clock import Moment
from noughts.game.commands import Claim, Command, Leave, Sit
from noughts.game.deadlines import next_deadline
from noughts.game.events import Decision
from noughts.game.seating import find_seat
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service import errands
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.play.game_cache import GameCache
from noughts.service.play.subscribers import Subscriber, Subscribers
from noughts.service.play.timer import Timer
from noughts.service.turns import Turns
from noughts.store.batcher import Fate

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
MAX_WATCHERS = 2000


class LiveGame:
    __slots__ = (
        "_door",
        "_lock",
        "_node",
        "_prompt_cpu",
        "_record",
        "_submitted",
        "_wake",
        "alarm",
        "audience",
        "behind",
        "token",
    )

    def __init__(
        self, token: str, node: Node, wake: Callable[[], None], prompt_cpu: Callable[[Game], None]
    ) -> None:
        """`wake` is called when the table needs `settle` to run."""
        self.token = token
        self.audience = Subscribers()
        self.alarm = Timer(wake)
        self.behind = False
        """The database failed us, and `settle` will be tried until it succeeds."""
        self._node = node
        self._wake = wake
        self._prompt_cpu = prompt_cpu
        self._record = GameCache(token, node, self.audience)
        self._lock = Turns()
        self._submitted: tuple[Command, Decision, errands.Done] | None = None
        """What holds the lock, if no coroutine does."""
        self._door = asyncio.Lock()
        """Whoever comes, goes or looks on takes this first, so a move waits for one at most."""

    async def sit(
        self, listener: Subscriber, claim: Claim, new_key: str, max_sockets: float
    ) -> None:
        async with self._door, self._lock:
            seat = self.audience.seat_of(listener)
            if seat is not None and claim.key is None and claim.wants != "free":
                # A program with no cookie is still who it was a message ago.
                claim = Claim(claim.person, self._record.game.seats[seat].key)
            if self._sockets_beside(listener, claim) >= max_sockets:
                raise Refused(Refusal.SEAT_SOCKET_LIMIT)
            others = self.audience.report(self._node.id, apart_from=listener)
            decision = await self._commit(Sit(claim, new_key, others))
            game, seat, now = decision.game, decision.seat, self._node.now()
            assert seat is not None
            self.audience.add(listener, seat)
            joined = views.snapshot(outbound.Joined, game, seat, now, key=game.seats[seat].key)
            listener.send(outbound.encode(joined))
            self._announce(decision)

    async def watch(self, listener: Subscriber) -> None:
        async with self._door, self._lock:
            if not (await self._open_game()).settings.spectators:
                raise Refused(Refusal.NO_SPECTATORS)
            if len(self.audience.watchers) >= MAX_WATCHERS:
                raise Refused(Refusal.SPECTATOR_LIMIT)
            self.audience.add(listener, None)
            self.send_state(listener)
        # Outside the lock, so that a crowd arriving together is counted in one commit.
        async with self._door:
            await self.settle()

    async def play(self, command: Command) -> None:
        async with self._lock:
            self._announce(await self._commit(command))

    def submit(self, command: Command, done: errands.Done) -> None:
        """As `play`. Nearly every move has only its commit to wait for, and that takes no task."""
        decision = None if self._lock.is_taken else self._record.decide_at_once(command)
        if decision is None:
            errands.run(self.play(command), done)
            return
        self._node.batcher.submit(self._record.change_for(decision), self._land)
        self._lock.take()
        self._submitted = command, decision, done

    def _land(self, fate: Fate) -> None:
        assert self._submitted
        (command, decision, done), self._submitted = self._submitted, None
        if fate is False:
            errands.run(self._play_again(command), done)
            return
        error = None if fate is True else fate
        if error is None:
            try:
                self._record.adopt(decision)
                self._announce(decision)
            except Exception as fault:
                error = fault
        if error is not None:
            self.behind |= self._retry_after(error)
        self._lock.release()
        done(error)

    async def _play_again(self, command: Command) -> None:
        """Another writer got there first. The command still has the lock, and so its place."""
        try:
            self._announce(await self._commit(command))
        finally:
            self._lock.release()

    async def leave(self, listener: Subscriber, seat: int) -> None:
        async with self._lock:
            decision = await self._commit(Leave(seat))
            if decision.game.closed:
                # Whoever cancels an invite needs no error to say that it is gone.
                self.audience.remove(listener)
            self.audience.tell(decision, self._node.now())

    def react(self, seat: int, emoji: str) -> None:
        self.show_reaction(seat, emoji)
        self._node.notify(messages.Reacted(self.token, seat, emoji), self._record.game)

    def show_reaction(self, seat: int, emoji: str) -> None:
        if self.audience:
            self.audience.send_to_all(outbound.Reaction(self._record.game.mark_of(seat), emoji))

    def hear(self, version: int, decision: Decision) -> None:
        self._record.hear(version, decision)
        self._wake()

    @property
    def version(self) -> int:
        return self._record.version

    @property
    def nodes(self) -> frozenset[str]:
        """Only for a table that is attended."""
        return self._record.game.nodes

    async def sync(self, listener: Subscriber) -> None:
        door = self._door if listener in self.audience.watchers else nullcontext()
        async with door, self._lock:
            await self._open_game()
            self.send_state(listener)

    def send_state(self, listener: Subscriber) -> None:
        game, seat, now = self._record.game, self.audience.seat_of(listener), self._node.now()
        listener.send(outbound.encode(views.snapshot(outbound.State, game, seat, now)))

    async def look(self) -> Game:
        async with self._lock:
            return await self._open_game()

    async def release(self, listener: Subscriber) -> None:
        """Never raises: if the departure cannot be stored now, it will be later."""
        self.audience.remove(listener)
        async with self._door:
            await self.settle()

    async def settle(self, *, reload: bool = False) -> None:
        """Bring the stored game, the sockets and the clock into line with each other."""
        async with self._lock:
            if self._node.draining:
                return
            self._record.attendance_changed = True
            self._record.doubted |= reload
            try:
                now = await self._record.catch_up()
            except Exception as error:
                self.behind = self._retry_after(error)
                if not isinstance(error, Refused):
                    log.exception("A game could not be brought up to date")
            else:
                self.behind = False
                self._look_ahead(self._record.game, now)

    def _sockets_beside(self, listener: Subscriber, claim: Claim) -> int:
        """How many others are in the seat that this claim would give."""
        seat = find_seat(self._record.game, claim) if self.audience else None
        if not isinstance(seat, int):
            return 0
        return self.audience.sockets_in(seat) - (self.audience.seat_of(listener) == seat)

    async def _commit(self, command: Command) -> Decision:
        try:
            return await self._record.commit(command)
        except Exception as error:
            self.behind |= self._retry_after(error)
            raise

    def _retry_after(self, error: Exception) -> bool:
        """A write that failed may have landed all the same, and then the row needs seeing to."""
        failed = not isinstance(error, Refused) or error.refusal is Refusal.UNAVAILABLE
        if failed:
            self.alarm.ring_within(RETRY_SECONDS)
        return failed

    async def _open_game(self) -> Game:
        self._record.doubted |= self._node.has_peers
        await self._record.catch_up()
        if self._record.game.closed:
            raise Refused(Refusal.EXPIRED)
        return self._record.game

    def _announce(self, decision: Decision) -> None:
        now = self._node.now()
        self.audience.tell(decision, now)
        self._look_ahead(decision.game, now)

    def _look_ahead(self, game: Game, now: Moment) -> None:
        if game.cpu_to_move and self.audience:
            self._prompt_cpu(game)
            self.alarm.ring_within(RETRY_SECONDS)  # in case its move comes to nothing
        elif (deadline := next_deadline(game)) is not None:
            self.alarm.ring_within(deadline - now.play)

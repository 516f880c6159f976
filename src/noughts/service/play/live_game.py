"""A game in memory, and the one path that every command takes: `LiveGame.execute`."""

import asyncio
import logging
from collections.abc import Callable

from noughts.game import deadlines
from noughts.game.clock import Moment
from noughts.game.commands import Command, Tick
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.seating import why_closed
from noughts.game.state import Game
from noughts.refusals import Code, Refusal, Refused
from noughts.service.cluster.node import Node
from noughts.service.play.game_cache import GameCache
from noughts.service.play.subscribers import Subscriber, Subscribers
from noughts.service.play.timer import Timer

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 16
"""How often to decide again when other writers keep getting there first."""
RETRY_SECONDS = 1.0


class LiveGame:
    """One game's cached row, its subscribers, its lock, and a timer for its next deadline."""

    def __init__(
        self,
        token: str,
        node: Node,
        reconcile_soon: Callable[[], None],
        start_cpu_turn: Callable[[Game], None],
    ) -> None:
        self.token = token
        self.node = node
        self.subscribers = Subscribers()
        self.cache = GameCache(token, node, self.subscribers)
        self.timer = Timer(reconcile_soon)
        self.join_lock = asyncio.Lock()
        """Serialises joins and departures, so that at most one waits ahead of a move."""
        self.needs_retry = False
        """A write failed. The game stays in memory until `reconcile` has succeeded."""
        self._lock = asyncio.Lock()
        self._reconcile_soon = reconcile_soon
        self._start_cpu_turn = start_cpu_turn

    async def execute(
        self,
        command: Command,
        sender: Subscriber | None = None,
        before_broadcast: Callable[[Decision], None] | None = None,
    ) -> None:
        """Have the referee decide a command, commit the decision, and then broadcast it.

        Raises `Refused` if the referee or the database says no, or if the player who sent the
        command has been unseated meanwhile.
        """
        cache, node = self.cache, self.node
        async with self._lock:
            try:
                for _ in range(MAX_ATTEMPTS):
                    will_read_row = cache.needs_reload
                    now = await self._catch_up()
                    if sender and self.subscribers.grant_of(sender) is None:
                        raise Refused(Refusal.UNSEATED)
                    seats = cache.game.seats
                    decision = decide(cache.game, command, now, node.policy)
                    if isinstance(decision, Decision) and decision.game is not cache.game:
                        if await cache.save(decision):
                            break
                        # Another writer got there first, so go round again.
                    elif not will_read_row:
                        # No write will test this answer, so read the row and decide once more.
                        cache.needs_reload = True
                    elif isinstance(decision, Refusal):
                        raise Refused(decision)
                    else:
                        break  # There was nothing to change.
                else:
                    raise Refused(Refusal.UNAVAILABLE)

                if before_broadcast:
                    before_broadcast(decision)
                now = node.now()
                self.subscribers.broadcast(decision, now)
                self._schedule_next(now)
                if decision.game.seats is not seats:
                    self.unseat_revoked()
            except BaseException as error:  # Cancellation too: the write may land without us.
                self._retry_after(error)
                raise

    async def load(self) -> Game:
        """The game as it stands now, for a caller that changes nothing."""
        async with self._lock:
            self.cache.needs_reload |= self.node.may_have_peers
            await self._catch_up()
            if self.cache.game.closed:
                raise Refused(why_closed(self.cache.game))
            return self.cache.game

    async def reconcile(self, *, reload: bool = False) -> None:
        """Catch up with the database, presence and the time. A failure is retried, not raised."""
        async with self._lock:
            if self.node.draining:
                return
            self.cache.needs_presence_check = True
            self.cache.needs_reload |= reload
            self.needs_retry = False
            try:
                self._schedule_next(await self._catch_up())
            except Exception as error:
                self._retry_after(error)
                if not isinstance(error, Refused):
                    log.exception("A game could not be brought up to date")

    def unseat_revoked(self) -> None:
        """Unseat the players whose keys are no longer valid, and soon store that they are gone."""
        if self.subscribers.remove_revoked(self.cache.game, self.node.ended_sign_ins):
            self._reconcile_soon()

    async def _catch_up(self) -> Moment:
        """Refresh the cache, then commit changes of presence and deadlines that have passed.

        Returns the time at which the game was up to date. Usually this needs no I/O.
        """
        cache, node = self.cache, self.node
        for _ in range(MAX_ATTEMPTS):
            if cache.needs_refresh:
                await cache.refresh()
                self.unseat_revoked()
            dead = await node.dead_nodes_of(cache.game) if cache.needs_presence_check else None
            if node.heartbeat_is_stale():
                await node.beat()
                continue  # That beat may itself have been caught in the outage.
            now = node.now()
            # Presence comes first: nobody may forfeit to an opponent who is away too.
            decision = self._decide_presence(dead, now) or self._decide_deadline(now)
            if decision is None:
                return now
            if await cache.save(decision):
                self.subscribers.broadcast(decision, now)
        raise Refused(Refusal.UNAVAILABLE)

    def _decide_presence(self, dead_nodes: frozenset[str] | None, now: Moment) -> Decision | None:
        if dead_nodes is None or self.node.draining:
            return None
        report = self.subscribers.presence(self.node.id, dead_nodes)
        decision = decide(self.cache.game, report, now, self.node.policy)
        if isinstance(decision, Decision) and decision.game is not self.cache.game:
            return decision
        self.cache.needs_presence_check = False
        return None

    def _decide_deadline(self, now: Moment) -> Decision | None:
        if not deadlines.is_overdue(self.cache.game, now, self.node.policy):
            return None
        decision = decide(self.cache.game, Tick(), now, self.node.policy)
        assert isinstance(decision, Decision)
        return decision

    def _schedule_next(self, now: Moment) -> None:
        """Start what happens next with no client's asking: the CPU's turn, or a deadline."""
        game = self.cache.game
        if game.cpu_to_move and self.subscribers:
            self._start_cpu_turn(game)
            self.timer.fire_within(RETRY_SECONDS)  # in case its move is not stored
        elif (deadline := deadlines.next_deadline(game)) is not None:
            self.timer.fire_within(deadline - now.play)

    def _retry_after(self, error: BaseException) -> None:
        """A write that failed may have been stored all the same, so look at the row again soon."""
        if not isinstance(error, Refused) or error.code is Code.UNAVAILABLE:
            self.needs_retry = True
            self.timer.fire_within(RETRY_SECONDS)

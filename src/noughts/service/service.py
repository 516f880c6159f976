"""The service: every part of the running server that is not HTTP, wired together."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from noughts import metrics
from noughts.game.settings import Policy
from noughts.refusals import Refusal, Refused
from noughts.service.accounts.accounts import Accounts
from noughts.service.accounts.handovers import Handovers
from noughts.service.accounts.held_games import HeldGames
from noughts.service.accounts.sign_ins import SignIns
from noughts.service.cleanup import clean_up, enforce_deadlines
from noughts.service.cluster.node import Node
from noughts.service.cluster.requests import PeerRequests
from noughts.service.cpu.opponent import Opponent
from noughts.service.cpu.pool import WorkerPool
from noughts.service.cpu.reviews import Reviews
from noughts.service.history import History
from noughts.service.limits.quotas import Quotas
from noughts.service.limits.rates import Limits
from noughts.service.lobby.challenges import Challenges
from noughts.service.lobby.games import Lobby
from noughts.service.lobby.matchmaker import Matchmaker
from noughts.service.lobby.my_games import MyGames
from noughts.service.lobby.opponents import Opponents
from noughts.service.operator.actions import carry_out_actions
from noughts.service.operator.passphrase import Passphrase
from noughts.service.operator.rules import OperatorRules
from noughts.service.operator.summary import HourlySummary
from noughts.service.play.peer_sync import PeerSync
from noughts.service.play.registry import GameRegistry
from noughts.service.practice.one_device import DeviceRounds
from noughts.service.practice.progress import PlayerProgress
from noughts.service.practice.puzzles import Puzzles
from noughts.service.push.origins import Origin
from noughts.service.push.sender import Sender
from noughts.service.push.subscriptions import Subscriptions
from noughts.service.push.vapid import ServerKey
from noughts.service.tournaments.commands import TournamentCommands
from noughts.service.tournaments.queries import TournamentQueries
from noughts.store import nodes
from noughts.store.database import Database

log = logging.getLogger(__name__)

PERIOD_SECONDS = 1.0
NO_RULES = OperatorRules()


class Service:
    """What the web layer calls. Its life is `start`, `drain`, closing the sockets, and `stop`."""

    def __init__(
        self,
        database: Database,
        policy: Policy,
        limits: Limits,
        max_games: int,
        push_origins: tuple[Origin, ...] = (),
        rules: OperatorRules = NO_RULES,
    ) -> None:
        self.rules = rules
        self.passphrase = (
            Passphrase(rules.passphrase, database, limits) if rules.passphrase else None
        )
        self.limits = limits
        self.node = node = Node(database, policy)
        self._pool = WorkerPool()
        self.cpu = Opponent(self._pool)
        self.registry = GameRegistry(node, self.cpu)
        quotas = Quotas(node, limits, max_games)
        self.lobby = Lobby(node, limits, quotas)
        self.my_games = MyGames(node, self.registry)
        self.opponents = Opponents(database)
        self.challenges = Challenges(node, self.registry, self.lobby)
        self.matchmaker = Matchmaker(node, self.registry, quotas)
        self.tournament_queries = TournamentQueries(node, limits)
        self.tournament_commands = TournamentCommands(
            node,
            self.registry,
            quotas,
            limits,
            rules.blocked_words,
            self.tournament_queries.note_change,
        )
        self.sign_ins = SignIns(node, self.registry)
        self._handovers = Handovers(node)
        self._held_games = HeldGames(database, self.registry)
        self.accounts = Accounts(
            node, self._held_games, self.sign_ins, self._handovers, limits, rules
        )
        self.history = History(database)
        self.device_rounds = DeviceRounds(node, limits)
        self.progress = PlayerProgress(database)
        self.puzzles = Puzzles(node, limits)
        self.reviews = Reviews(self.history, self._pool, limits)
        push_key = ServerKey(database)
        self.push_subscriptions = Subscriptions(node, limits, push_origins, push_key)
        self._push_sender = Sender(node, self.my_games, push_origins, push_key)
        self.peer_requests = PeerRequests(node)
        self._peer_sync = PeerSync(node, self.registry, self.peer_requests)
        self._periodic_tasks: list[asyncio.Task[None]] = []
        self._stopping = asyncio.Event()

    async def start(self) -> None:
        if self.passphrase:
            await self.passphrase.start()
        await self.node.start(self._peer_sync.receive)
        periodic_tasks = (
            self.node.beat,
            self._peer_sync.poll,
            partial(enforce_deadlines, self.node, self.registry),
            partial(clean_up, self.node, self.registry),
            self.matchmaker.pair_seekers,
            self.tournament_commands.advance_due,
            self.sign_ins.notify_ended,
            self._handovers.resume,
            self._push_sender.send_due,
            partial(carry_out_actions, self.node, self._held_games),
            HourlySummary().log_if_due,
        )
        self._periodic_tasks = [
            asyncio.create_task(self._repeat(periodic_task)) for periodic_task in periodic_tasks
        ]

    async def check_ready(self) -> None:
        """Raise `Refused` unless this node can take a move."""
        if self.node.draining:
            raise Refused(Refusal.SHUTTING_DOWN)
        await self.node.database.read(nodes.ping)
        self.node.require_fresh_heartbeat()  # The heartbeat is what shows that writes work too.

    def drain(self) -> None:
        """Stop acting on the clock and on departures."""
        self.node.draining = True
        # The heartbeat stops too, so that a slow shutdown counts as downtime.
        self._stopping.set()
        self.reviews.close()

    async def stop(self) -> None:
        self.drain()
        await asyncio.gather(*self._periodic_tasks)
        await self.peer_requests.finish()
        await self._push_sender.close()
        await self.cpu.close()
        await self._pool.close()
        await self.registry.close()
        with suppress(Refused):  # The other nodes will notice in a few seconds anyway.
            await self.node.stop()

    async def _repeat(self, periodic_task: Callable[[], Awaitable[None]]) -> None:
        """Run a task every second. It is never cancelled, so each commit is also broadcast."""
        while not self._stopping.is_set():
            try:
                with suppress(Refused):  # The store has logged why, and we shall try again.
                    await periodic_task()
            except Exception:
                log.exception("A periodic task failed")
            due = time.monotonic() + PERIOD_SECONDS
            try:
                await asyncio.wait_for(self._stopping.wait(), PERIOD_SECONDS)
            except TimeoutError:
                metrics.LOOP_LAG_SECONDS.observe(max(0.0, time.monotonic() - due))

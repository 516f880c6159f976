"""The coach's reviews. They are asked for by a round's id, which only a finished round has."""

import asyncio

from cachetools import LRUCache

from noughts.cpu import engines
from noughts.cpu.review import Review, estimated, exact
from noughts.protocol.history import Replay
from noughts.refusals import Refusal, Refused
from noughts.rules import replay
from noughts.service.caller import Caller
from noughts.service.cpu.pool import WorkerPool
from noughts.service.history import History
from noughts.service.limits.rates import Limits

CACHE_SIZE = 256
MAX_WAITING = 4
SECONDS_PER_REVIEW = 4.0
SECONDS_PER_POSITION = 0.15


class Reviews:
    """Has the workers review rounds. Estimates take seconds, so they are queued and cached."""

    def __init__(self, history: History, workers: WorkerPool, limits: Limits) -> None:
        self._history = history
        self._workers = workers
        self._limits = limits
        self._reviews = LRUCache[str, Review](CACHE_SIZE)
        self._one_at_a_time = asyncio.Lock()
        self._waiting = 0

    async def review(self, caller: Caller, round_id: str) -> Review:
        """The review of a finished round: exact if its variant is solved, or else estimated."""
        played = await self._history.replay(round_id, None)
        board = played.settings.board
        if engines.ENGINES[board.variant].search is None:
            self._limits.reviews.spend(caller.address)
            return await self._workers.run(exact, board, played.moves, played.winner)
        if played.id in self._reviews:
            return self._reviews[played.id]
        self._limits.reviews.spend(caller.address)
        if self._waiting >= MAX_WAITING:
            raise Refused(Refusal.COACH_BUSY)
        self._waiting += 1
        try:
            # So that however many ask, the other workers are left to the CPU's moves.
            async with self._one_at_a_time:
                review = self._reviews.get(played.id) or await self._estimate(played)
        finally:
            self._waiting -= 1
        self._reviews[played.id] = review
        return review

    async def _estimate(self, played: Replay) -> Review:
        board = played.settings.board
        positions = replay(board.rules, played.moves)
        seconds = min(SECONDS_PER_POSITION, SECONDS_PER_REVIEW / len(positions))
        # One position at a time, so that the CPU's moves in other games get their turn between.
        results = [
            await self._workers.run(engines.estimate, board, position.moves, seconds)
            for position in positions
            if not position.outcome
        ]
        return estimated(positions, results, played.winner)

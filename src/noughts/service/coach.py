"""Reviews of rounds. It starts from a round's id, which only a finished round has."""

from collections import OrderedDict

from noughts.cpu import player, solver
from noughts.cpu.review import Review, estimated, exact
from noughts.protocol.records import Replay
from noughts.rules import replay
from noughts.service.caller import Caller
from noughts.service.history import History
from noughts.service.limits import Limits
from noughts.service.workers import Workers

REMEMBERED = 256
SECONDS_A_REVIEW = 4.0
SECONDS_A_POSITION = 0.15


class Coach:
    def __init__(self, history: History, workers: Workers, limits: Limits) -> None:
        self._history = history
        self._workers = workers
        self._limits = limits
        self._reviews: OrderedDict[str, Review] = OrderedDict()

    async def review(self, caller: Caller, round_id: str) -> Review:
        played = await self._history.replay(round_id, None)
        if played.id not in self._reviews:
            self._limits.reviews.spend(caller.address)
            self._reviews[played.id] = await self._work_out(played)
            if len(self._reviews) > REMEMBERED:
                self._reviews.popitem(last=False)
        return self._reviews[played.id]

    async def _work_out(self, played: Replay) -> Review:
        board = played.settings.board
        if board.variant in solver.SOLVED:
            return await self._workers.run(exact, board, played.moves, played.winner)
        positions = replay(board.rules, played.moves)
        seconds = min(SECONDS_A_POSITION, SECONDS_A_REVIEW / len(positions))
        # One position at a time, so that the CPU's moves in other games get their turn between.
        verdicts = [
            await self._workers.run(player.estimate, board, position.moves, seconds)
            for position in positions
            if not position.outcome
        ]
        return estimated(positions, verdicts, played.winner)

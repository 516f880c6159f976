"""Estimated reviews, for the boards that are too big to solve.

Short searches compare every move with the best from its position. Long ones then check the loser's
worst, until three have stood up. Every search stops at a count of nodes and never at a time, so a
round gets the same review on any machine, however busy.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from noughts.cpu.engines import ENGINES, estimate
from noughts.cpu.review.comparison import LOST, WON, Comparison, alternatives, compare
from noughts.cpu.review.result import (
    ADVANTAGE_TO_X,
    MAX_COSTLIEST,
    Evaluation,
    Review,
    ReviewedMove,
)
from noughts.cpu.search import SearchResult
from noughts.rules import Board, Winner, replay

T = TypeVar("T")
Run = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Has a function called, as by a worker process, and gives its result."""

MISTAKE_THRESHOLD = 0.5
"""The cost, of a range of 2, at which a short search is enough to call a move a mistake."""
MAX_CHECKED = 8
"""The most moves that get long searches."""
MAX_BATCH = 16
"""The most searches in one call of a worker, since even a short one must set up its board."""

# Budgets, counted in long searches.
SURVEY_BUDGET = 8
"""For all of the round's positions together. Their best moves take as much again."""
COSTLIEST_ALTERNATIVES_BUDGET = 2
"""For the alternatives to each of the costliest moves."""
OTHER_ALTERNATIVES_BUDGET = 3
"""For the alternatives to all the other mistakes together."""


async def estimated(board: Board, moves: Sequence[int], winner: Winner, run: Run) -> Review:
    """Review a round by search. All of the searching is passed to `run`, in short calls."""
    analysis = _Analysis(board, moves, winner, run)
    await analysis.survey()
    for _ in range(MAX_CHECKED):
        unchecked = [i for i in analysis.suspects()[:MAX_COSTLIEST] if i not in analysis.checked]
        if not unchecked:
            break
        await analysis.check(unchecked[0])
    return await analysis.review()


class _Analysis:
    """What is known so far about one round. An index is of a move, or the position before it."""

    def __init__(self, board: Board, moves: Sequence[int], winner: Winner, run: Run) -> None:
        self._board, self._moves, self._winner, self._run = board, moves, winner, run
        self._positions = replay(board.rules, moves)
        self._long = ENGINES[board.variant].review_nodes
        self._results: dict[int, SearchResult] = {}
        self._advantages: list[float] = []
        """For the side to move in each position."""
        self._comparisons: dict[int, Comparison] = {}
        self.checked: set[int] = set()
        """The moves that have had long searches."""

    async def survey(self) -> None:
        """Compare every move with the best, by short searches."""
        nodes = min(self._long, SURVEY_BUDGET * self._long // len(self._positions))
        await self._search(range(len(self._positions)), nodes)
        await self._compare(range(len(self._moves)), nodes)

    async def check(self, index: int) -> None:
        """Compare one move with the best, by long searches."""
        await self._search([index, index + 1], self._long)
        await self._compare([index], self._long)
        self.checked.add(index)

    def suspects(self) -> list[int]:
        """The loser's moves that may be mistakes, worst first.

        The worst is the move into the proved loss that ended the round, however bad things were.
        """
        advantages = self._advantages
        by_loser = [
            index
            for index in range(len(self._moves))
            if self._winner not in ("draw", self._positions[index].turn)
        ]
        held = [index for index in by_loser if advantages[index] != LOST]
        fatal = held[-1] if held and advantages[held[-1] + 1] == WON else None

        ranks = {}
        for index in by_loser:
            comparison = self._comparison(index)
            if comparison.is_clear or (index in held and index not in self.checked):
                # Where the short searches saw no cost, a fall in the estimate is the only lead.
                fall = advantages[index] + advantages[index + 1]
                cost = comparison.cost if comparison.is_clear else 0
                ranks[index] = index == fatal, cost, comparison.is_clear, fall
        return sorted(ranks, key=ranks.__getitem__, reverse=True)

    async def review(self) -> Review:
        """The review, with the alternatives to each mistake."""
        costliest = [index for index in self.suspects() if index in self.checked][:MAX_COSTLIEST]
        comparisons = [self._comparison(index) for index in range(len(self._moves))]
        others = [
            index
            for index, comparison in enumerate(comparisons)
            if index not in costliest
            and (comparison.is_decisive or comparison.cost >= MISTAKE_THRESHOLD)
        ]
        start, *values = (
            Evaluation(None, None, round(advantage * ADVANTAGE_TO_X[position.turn], 2))
            for position, advantage in zip(self._positions, self._advantages, strict=True)
        )
        moves = [
            ReviewedMove(cell, position.turn, value)
            for cell, position, value in zip(self._moves, self._positions, values, strict=False)
        ]
        for indexes, nodes in (
            (costliest, COSTLIEST_ALTERNATIVES_BUDGET * self._long),
            (others, OTHER_ALTERNATIVES_BUDGET * self._long // max(len(others), 2)),
        ):
            jobs = {
                i: partial(
                    alternatives, self._board, self._positions[i], moves[i].cell, comparisons[i]
                )
                for i in indexes
            }
            for index, cells in (await self._in_batches(jobs, nodes)).items():
                move, comparison = moves[index], comparisons[index]
                move.better, move.why, move.alternatives = comparison.better, comparison.why, cells
        # A round given up by the side that stood better has no losing move.
        lost = costliest and values[-1].edge * ADVANTAGE_TO_X[self._winner] > 0
        return Review(False, start, moves, costliest[0] if lost else None, costliest)

    def _comparison(self, index: int) -> Comparison:
        """A move's comparison, corrected by whatever has been proved since it was made."""
        comparison = self._comparisons[index]
        if abs(after := self._advantages[index + 1]) == WON:
            comparison = comparison._replace(played_value=-after)
        if self._advantages[index] == LOST or comparison.better == self._moves[index]:
            comparison = comparison._replace(better_value=comparison.played_value)
        return comparison

    async def _search(self, indexes: Iterable[int], nodes: int) -> None:
        """Search those of these positions that are neither over nor proved."""
        jobs = {
            index: partial(estimate, self._board, self._positions[index].moves)
            for index in indexes
            if not self._positions[index].outcome
            and (index not in self._results or abs(self._results[index].advantage) != WON)
        }
        self._results |= await self._in_batches(jobs, nodes)
        self._advantages = self._with_proofs_spread()

    def _with_proofs_spread(self) -> list[float]:
        """The searches' advantages, and what each proved one says of the positions beside it."""
        advantages = [result.advantage for result in self._results.values()]
        last = self._positions[-1]
        if last.outcome:
            advantages.append(ADVANTAGE_TO_X[last.outcome.winner] * ADVANTAGE_TO_X[last.turn])
        for index, cell in enumerate(self._moves):
            best = self._results[index]
            if advantages[index] == LOST:
                advantages[index + 1] = WON
            elif (best.cell, best.advantage) == (cell, WON):
                advantages[index + 1] = LOST
        for index in range(len(self._moves)):
            if advantages[index + 1] == LOST:
                advantages[index] = WON
        return advantages

    async def _compare(self, indexes: Iterable[int], nodes: int) -> None:
        jobs = {
            index: partial(
                compare,
                self._board,
                self._positions[index],
                self._moves[index],
                -self._advantages[index + 1],
                self._results[index],
            )
            for index in indexes
        }
        self._comparisons |= await self._in_batches(jobs, nodes)

    async def _in_batches(self, jobs: Mapping[int, Callable[[int], T]], nodes: int) -> dict[int, T]:
        """Call each job with these nodes, about one long search's worth to a call of a worker."""
        size = min(MAX_BATCH, max(1, self._long // nodes))
        waiting, results = list(jobs.values()), []
        for first in range(0, len(waiting), size):
            results += await self._run(partial(_call_each, waiting[first : first + size], nodes))
        return dict(zip(jobs, results, strict=True))


def _call_each(jobs: list[Callable[[int], T]], nodes: int) -> list[T]:
    return [job(nodes) for job in jobs]

"""Showing puzzles, judging the moves made in them, and recording how each player did."""

import datetime
from collections.abc import Collection, Mapping, Sequence

from noughts import puzzles
from noughts.protocol.one_device import position_view
from noughts.protocol.practice import (
    DailyPuzzle,
    ListedPuzzle,
    PuzzleAttempt,
    PuzzleVerdict,
    PuzzleView,
)
from noughts.puzzles import Puzzle, Step
from noughts.refusals import Refusal, Refused
from noughts.rules import Board, Position, replay
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.store.progress import puzzle_results

DAY = datetime.timedelta(days=1)


class Puzzles:
    """The puzzles' referee. An attempt names all of its moves, so none is kept between requests."""

    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._database = node.database
        self._limits = limits

    async def listed(self, player: str | None) -> list[ListedPuzzle]:
        solved = await self._database.read(puzzle_results.solved, player)
        return [
            ListedPuzzle(each.id, each.variant, each.grade, each.win_in, each.id in solved)
            for each in puzzles.catalogue().values()
        ]

    async def view(self, player: str | None, puzzle: Puzzle) -> PuzzleView:
        solved = await self._database.read(puzzle_results.solved, player)
        rules = Board(puzzle.variant).rules
        return PuzzleView(
            id=puzzle.id,
            variant=puzzle.variant,
            grade=puzzle.grade,
            win_in=puzzle.win_in,
            solved=puzzle.id in solved,
            position=position_view(rules, replay(rules, puzzle.moves)[-1]),
            next=_next_unsolved(puzzle, solved),
        )

    async def daily(self, player: str | None, date: datetime.date | None, link: str) -> DailyPuzzle:
        date = date or self._today()
        puzzle = self._puzzle_of(date)
        days = {row.date: row for row in await self._database.read(puzzle_results.days, player)}
        result = days.get(date.isoformat())
        return DailyPuzzle(
            date=date,
            solved=result.solved if result else False,
            mistakes=result.mistakes if result else 0,
            hints=result.hints if result else 0,
            puzzle=await self.view(player, puzzle),
            streak=_streak({day for day, row in days.items() if row.solved}, date),
            link=link,
        )

    async def judge(
        self, caller: Caller, player: str, puzzle: Puzzle, attempt: PuzzleAttempt
    ) -> PuzzleVerdict:
        """Judge an attempt's last move, and record a solve, or a mistake in a daily puzzle."""
        date = self._admit(caller, puzzle, attempt)
        if not attempt.moves:
            raise Refused(Refusal.NO_PUZZLE_MOVE, "moves")
        *earlier, cell = attempt.moves
        rules = Board(puzzle.variant).rules
        position, winning = _follow(puzzle, earlier)
        if not rules.allows(position, cell):
            raise Refused(Refusal.ILLEGAL_MOVE, "moves", number=len(attempt.moves))

        positions, step = [rules.play(position, cell)], winning.get(cell)
        if step and step.reply is not None:
            positions.append(rules.play(positions[0], step.reply))
        shown = [position_view(rules, each) for each in positions]
        if step is None:
            if date:
                write = self._database.write
                await write(puzzle_results.count, player, date, "mistakes", attempt.moves)
            return PuzzleVerdict("wrong", shown)
        if step.then:
            return PuzzleVerdict("correct", shown)
        await self._database.write(puzzle_results.record_solve, player, puzzle.id, date)
        return PuzzleVerdict("solved", shown)

    async def hint(
        self, caller: Caller, player: str, puzzle: Puzzle, attempt: PuzzleAttempt
    ) -> int:
        """A move that wins in time. In a daily puzzle, the hint is counted."""
        date = self._admit(caller, puzzle, attempt)
        _, winning = _follow(puzzle, attempt.moves)
        if date:
            await self._database.write(puzzle_results.count, player, date, "hints", attempt.moves)
        return min(winning)

    def _admit(self, caller: Caller, puzzle: Puzzle, attempt: PuzzleAttempt) -> str | None:
        """Check an attempt's rate and date. Returns the date as it is stored, if it has one."""
        self._limits.puzzle_moves.spend(caller.address)
        if attempt.date and self._puzzle_of(attempt.date).id != puzzle.id:
            raise Refused(Refusal.NOT_DAILY_PUZZLE, "date")
        return attempt.date.isoformat() if attempt.date else None

    def _puzzle_of(self, date: datetime.date) -> Puzzle:
        """The puzzle of a date. Every time zone's date is within a day of UTC's."""
        if abs(date - self._today()) > DAY:
            raise Refused(Refusal.NOT_TODAY, "date")
        return puzzles.daily(date)

    def _today(self) -> datetime.date:
        return datetime.datetime.fromtimestamp(self._node.now().wall, datetime.UTC).date()


def _follow(puzzle: Puzzle, moves: Sequence[int]) -> tuple[Position, Mapping[int, Step]]:
    """The position after these correct moves and their defences, and the moves that win from it."""
    played, winning = list(puzzle.moves), puzzle.solution
    for number, cell in enumerate(moves, 1):
        step = winning.get(cell)
        if step is None or step.reply is None or not step.then:
            raise Refused(Refusal.PUZZLE_ENDED, "moves", number=number)
        played += cell, step.reply
        winning = step.then
    return replay(Board(puzzle.variant).rules, played)[-1], winning


def _next_unsolved(puzzle: Puzzle, solved: Collection[str]) -> str | None:
    """The first unsolved puzzle of this one's variant that follows it, going round at the end."""
    ids = [each.id for each in puzzles.catalogue().values() if each.variant == puzzle.variant]
    index = ids.index(puzzle.id)
    return next((each for each in ids[index + 1 :] + ids[:index] if each not in solved), None)


def _streak(solved_dates: Collection[str], today: datetime.date) -> int:
    """The days solved in a row. Today's being unsolved does not end it until tomorrow."""
    last = today if today.isoformat() in solved_dates else today - DAY
    length = 0
    while (last - length * DAY).isoformat() in solved_dates:
        length += 1
    return length

"""The requests and replies of the routes for puzzles and progress."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from noughts.cpu.search import Level
from noughts.protocol.one_device import Moves, PositionView
from noughts.puzzles import Grade
from noughts.rules import Variant

Goal = Literal["win", "draw"]


class LevelProgress(Struct):
    """One level of the CPU in one variant. The `goal` is a draw where it cannot be beaten."""

    variant: Variant
    level: Level
    goal: Goal
    reached: bool


class Progress(Struct):
    """Every level of every variant but `custom`. `next` is one to try, or null if none is left."""

    levels: list[LevelProgress]
    next: LevelProgress | None


class ListedPuzzle(Struct, rename="camel"):
    """A puzzle: the side to move wins with `winIn` moves of its own, and no fewer."""

    id: str
    variant: Variant
    grade: Grade
    win_in: int
    solved: bool


class PuzzleList(Struct):
    """Every puzzle, from easy to hard within each variant."""

    puzzles: list[ListedPuzzle]


class PuzzleView(ListedPuzzle):
    """A puzzle with its position. `next` is an unsolved one of its variant, or null."""

    position: PositionView
    next: str | None


class DailyPuzzleQuery(Struct):
    """Which day's puzzle to get."""

    date: Annotated[
        datetime.date | None,
        Meta(description="Your own calendar's date, within a day of UTC's, which is the default."),
    ] = None


class DailyResult(Struct):
    """How you have done at one day's puzzle."""

    date: datetime.date
    solved: bool
    mistakes: int
    hints: int


class DailyPuzzle(DailyResult):
    """A day's puzzle, which is the same for everybody, and the `link` to share.

    `streak` is the days solved in a row up to this one or, while it is unsolved, the one before.
    """

    puzzle: PuzzleView
    streak: int
    link: str


class PuzzleAttempt(Struct, forbid_unknown_fields=True):
    """Your own moves in a puzzle so far. Give `date` to play it as that day's puzzle."""

    moves: Moves
    date: datetime.date | None = None


class PuzzleVerdict(Struct):
    """What your last move came to.

    `positions` has the one after it and then, unless it was wrong or ended the round, the one after
    the best defence.
    """

    verdict: Literal["correct", "solved", "wrong"]
    positions: list[PositionView]


class PuzzleHint(Struct):
    """A move that wins in time."""

    cell: int


class ExportedProgress(Struct):
    """The levels whose goal you have reached, the ids of the puzzles solved, and each day's try."""

    levels: list[LevelProgress]
    puzzles: list[str]
    days: list[DailyResult]

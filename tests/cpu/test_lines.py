"""The CPU for gomoku and custom boards. Budgets count nodes, so no test depends on a clock."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate, count, pairwise, product
from math import inf
from random import Random

import pytest

from noughts.cpu.lines import alpha_beta, choose, search
from noughts.cpu.lines.board import WindowBoard
from noughts.cpu.lines.budget import BudgetTracker
from noughts.cpu.lines.threats import win_by_fours
from noughts.cpu.search import LEVELS, Budget, Level
from noughts.rules import Position
from noughts.rules.in_a_row import DIRECTIONS, InARow

GOMOKU = InARow(15, 15, 5)
NOTHING = Budget(inf, nodes=0)
LITTLE = Budget(inf, nodes=200)
PLENTY = Budget(inf, nodes=5_000)
ENDLESS = Budget(inf)


def after(rules: InARow, moves: Sequence[int]) -> Position:
    return reduce(rules.play, moves, rules.start)


def with_to_move(own: list[int], other: list[int]) -> list[int]:
    """Moves that put these marks on a gomoku board and leave `own` to move.

    Whoever is short of marks gets idle ones, as far from the rest as they can be.
    """
    own, other = own.copy(), other.copy()

    def isolation(cell: int) -> int:
        return min(distance(cell, mark) for mark in own + other)

    while len(other) - len(own) not in (0, 1):
        min(own, other, key=len).append(max(range(0, 225, 7), key=isolation))
    opening = [other.pop()] if len(other) > len(own) else []
    return opening + [cell for pair in zip(own, other, strict=True) for cell in pair]


def distance(a: int, b: int) -> int:
    return max(abs(a // 15 - b // 15), abs(a % 15 - b % 15))


def drawn(picture: str) -> tuple[list[int], set[int]]:
    """The moves and the starred cells of a picture of gomoku's top left corner. X is to move."""
    cells = {
        15 * row + column: sign
        for row, signs in enumerate(picture.strip().splitlines())
        for column, sign in enumerate(signs.split())
    }
    own, other, starred = ([cell for cell in cells if cells[cell] == sign] for sign in "XO*")
    return with_to_move(own, other), set(starred)


def placements(shape: str) -> Iterator[tuple[list[int], set[int]]]:
    """A shape in one line, laid both ways in every direction: at edges, corners and the centre."""
    for (down, across), signs in product(DIRECTIONS, sorted({shape, shape[::-1]})):
        span = len(signs) - 1
        rows = (0, 5, 14 - span * down)
        columns = (span, 9, 14) if across < 0 else (0, 5, 14 - span * across)
        for row, column in product(rows, columns):
            start, step = 15 * row + column, 15 * down + across
            own, other, starred = (
                [start + index * step for index, each in enumerate(signs) if each == sign]
                for sign in "XO*"
            )
            yield with_to_move(own, other), set(starred)


def symmetries(moves: list[int]) -> Iterator[list[int]]:
    for flip_rows, flip_columns, transpose in product((False, True), repeat=3):
        cells = [divmod(cell, 15) for cell in moves]
        cells = [(14 - r if flip_rows else r, 14 - c if flip_columns else c) for r, c in cells]
        yield [15 * c + r if transpose else 15 * r + c for r, c in cells]


def play(rules: InARow, x: Level, o: Level, seed: int, budget: Budget = LITTLE) -> Position:
    rng, position = Random(seed), rules.start
    while not position.outcome:
        cell = choose(rules, position.moves, x if position.turn == "X" else o, rng, budget)
        assert cell in rules.legal(position)
        position = rules.play(position, cell)
    return position


def winning_cells(rules: InARow, position: Position, *, mover: bool) -> list[int]:
    board, mark = position.board, "X" if (position.turn == "X") == mover else "O"
    return [
        cell
        for cell in position.empty_cells()
        if rules.line_through(board[:cell] + mark + board[cell + 1 :], cell)
    ]


def perfect_play(rules: InARow) -> Callable[[Position], int]:
    """Plain minimax over the referee's own rules: 1, 0 or -1 for the side to move."""

    @cache
    def value(board: str, turn: str) -> int:
        best = -1 if "." in board else 0
        for cell in (cell for cell, mark in enumerate(board) if mark == "."):
            marked = board[:cell] + turn + board[cell + 1 :]
            if rules.line_through(marked, cell):
                return 1
            if (best := max(best, -value(marked, "O" if turn == "X" else "X"))) == 1:
                break
        return best

    def of(position: Position) -> int:
        if position.outcome:
            return 0 if position.outcome.winner == "draw" else -1
        return value(position.board, position.turn)

    return of


def endgames(rules: InARow, empty: int, games: int) -> Iterator[Position]:
    """Random games, in which nobody has yet completed a line."""
    rng = Random(0)
    while games:
        cells = rng.sample(range(len(rules.start.board)), len(rules.start.board) - empty)
        positions = list(accumulate(cells, rules.play, initial=rules.start))
        if not any(position.outcome for position in positions):
            games -= 1
            yield positions[-1]


@pytest.mark.parametrize("budget", [NOTHING, LITTLE], ids=["no budget", "a little"])
class TestMasterAlways:
    @pytest.mark.parametrize("shape", ["OXXXX*", "XXX*X", "XX*XX", "*XXXX*", "XXX*XX"])
    def test_takes_a_win_in_one(self, shape: str, budget: Budget):
        for moves, wins in placements(shape):
            cell, advantage, _ = search(GOMOKU, moves, budget, Random(0))
            assert cell in wins
            assert advantage == 1

    @pytest.mark.parametrize("shape", ["XOOOO*", "OOO*O", "OO*OO", "OOO*OO"])
    def test_stops_a_four(self, shape: str, budget: Budget):
        for moves, blocks in placements(shape):
            assert choose(GOMOKU, moves, "master", Random(0), budget) in blocks

    @pytest.mark.parametrize("shape", [".*OOO*.", "X*OOO**", "*OO*O*", "O*O*O*O"])
    def test_answers_an_open_three(self, shape: str, budget: Budget):
        for moves, answers in placements(shape):
            assert choose(GOMOKU, moves, "master", Random(0), budget) in answers

    def test_makes_an_open_four(self, budget: Budget):
        for moves, forks in placements(".*XXX*."):
            assert choose(GOMOKU, moves, "master", Random(0), budget) in forks


def test_a_win_comes_before_a_block():
    moves, wins = drawn("""
        O X X X X *
        X O O O O .
    """)
    assert {choose(GOMOKU, moves, level, Random(0), NOTHING) for level in LEVELS} == wins


def test_its_own_open_three_comes_before_the_opponents():
    moves, forks = drawn("""
        . * X X X * .
        . . . . . . .
        . . O O O . .
    """)
    assert choose(GOMOKU, moves, "master", Random(0), NOTHING) in forks


# Right, down, right and down again: each four makes the next one possible.
CHAIN = """
    O X X X . . . .
    . . . . X . . .
    . . . O X . . .
    . O X X . . . .
    . . . . . X . .
    . . . . . . . .
    . . . . . X . .
"""
# Neither four leads to another, but the two together make an open three along the fifth row.
TWO_RUNS = """
    . . O . . O . .
    . . X . . X . .
    . . X . O X . .
    . . X O O X . .
    . . . X . . . .
"""
# The starred four would make an open three as well, but its answer gives O an open four.
BACKFIRES = """
    . . . . . . .
    . . . . . . .
    O X X X * . .
    . . . . X O .
    . . . . X O .
    . . . . . O .
"""


def finish_by_fours(moves: Sequence[int]) -> int:
    """Has Master attack against forced blocks, and returns how many moves the win took."""
    position = after(GOMOKU, moves)
    while True:
        cell, advantage, _ = search(GOMOKU, position.moves, PLENTY, Random(0))
        assert advantage == 1
        position = GOMOKU.play(position, cell)
        if position.outcome:
            return (len(position.moves) - len(moves) + 1) // 2
        assert not winning_cells(GOMOKU, position, mover=True)
        threats = winning_cells(GOMOKU, position, mover=False)
        assert threats, "every move must make a four"
        position = GOMOKU.play(position, threats[0])


@pytest.mark.parametrize(("picture", "length"), [(CHAIN, 5), (TWO_RUNS, 4)], ids=["chain", "runs"])
class TestContinuousFours:
    def test_master_wins_by_them(self, picture: str, length: int):
        for moves in symmetries(drawn(picture)[0]):
            assert finish_by_fours(moves) == length

    def test_master_stops_them(self, picture: str, length: int):
        moves, _ = drawn(picture.translate(str.maketrans("XO", "OX")))
        cell = choose(GOMOKU, moves, "master", Random(0), PLENTY)
        board = WindowBoard.of(GOMOKU, [*moves, cell])
        assert not board.wins(board.opponent), "a four of its own would only put off the question"
        assert win_by_fours(board, BudgetTracker(ENDLESS), runs=length, longest=2 * length) is None


def test_a_four_whose_answer_wins_is_no_attack():
    moves, trap = drawn(BACKFIRES)
    assert (
        win_by_fours(WindowBoard.of(GOMOKU, moves), BudgetTracker(ENDLESS), runs=9, longest=9)
        is None
    )
    assert choose(GOMOKU, moves, "master", Random(0), PLENTY) not in trap


@pytest.mark.parametrize("size", [(4, 4, 3), (4, 4, 4), (3, 6, 3), (3, 5, 4), (4, 5, 4)], ids=str)
class TestAgainstMinimax:
    def test_endgames_are_played_perfectly(self, size: tuple[int, int, int]):
        rules = InARow(*size)
        value = perfect_play(rules)
        for position in endgames(rules, empty=9, games=20):
            cell, advantage, _ = search(rules, position.moves, ENDLESS, Random(0))
            assert value(position) == -value(rules.play(position, cell))
            # A forced move is not searched to the end, so its advantage may be an estimate.
            assert advantage == value(position) or winning_cells(rules, position, mover=False)

    def test_a_narrow_search_claims_only_what_is_true(
        self, size: tuple[int, int, int], monkeypatch: pytest.MonkeyPatch
    ):
        for name, narrow in {"FEW_CELLS": 0, "ROOT_WIDTH": 1, "WIDTH": 1}.items():
            monkeypatch.setattr(alpha_beta, name, narrow)
        rules = InARow(*size)
        value = perfect_play(rules)
        for position in endgames(rules, empty=9, games=20):
            cell, advantage, _ = search(rules, position.moves, ENDLESS, Random(0))
            if abs(advantage) == 1:
                assert advantage == value(position) == -value(rules.play(position, cell))


@pytest.mark.parametrize("master", ["X", "O"])
def test_master_never_loses_three_by_three(master: str):
    rules, rng = InARow(3, 3, 3), Random(0)
    unplayed = [rules.start]
    while unplayed:
        position = unplayed.pop()
        if position.outcome:
            assert position.outcome.winner in (master, "draw")
        elif position.turn == master:
            cell = choose(rules, position.moves, "master", rng, PLENTY)
            unplayed.append(rules.play(position, cell))
        else:
            unplayed += (rules.play(position, cell) for cell in rules.legal(position))


@pytest.mark.parametrize(
    "size",
    [
        (3, 3, 3),
        (4, 4, 3),
        (6, 7, 4),
        (3, 19, 19),
        (19, 3, 4),
        (19, 19, 3),
        (19, 19, 19),
        (9, 9, 7),
    ],
    ids=str,
)
def test_every_level_plays_legally_to_the_end(size: tuple[int, int, int]):
    rules = InARow(*size)
    play(rules, "easy", "master", seed=0, budget=NOTHING)
    play(rules, "master", "medium", seed=0, budget=Budget(inf, nodes=20))
    play(rules, "hard", "easy", seed=0, budget=Budget(inf, nodes=20))


@pytest.mark.parametrize(("below", "above"), list(pairwise(LEVELS)))
@pytest.mark.soak
def test_each_level_outscores_the_one_below(below: Level, above: Level):
    budget = Budget(inf, nodes=2_000)
    winners = []
    for seed, (x, o) in enumerate([(above, below), (below, above)] * 4):
        outcome = play(GOMOKU, x, o, seed, budget).outcome
        assert outcome
        winners.append({"X": x, "O": o, "draw": None}[outcome.winner])
    assert winners.count(above) > winners.count(below)


def test_easy_stays_near_the_action():
    moves = [0, 16, 1]
    cells = {choose(GOMOKU, moves, "easy", Random(seed)) for seed in range(50)}
    assert all(distance(cell, 16) <= 2 for cell in cells)


def test_easy_sometimes_misses_a_four():
    moves, (block,) = drawn("X O O O O *")
    cells = [choose(GOMOKU, moves, "easy", Random(seed)) for seed in range(50)]
    assert 25 < cells.count(block) < 45


def test_master_varies_its_opening_but_keeps_to_the_middle():
    cells = {choose(GOMOKU, [], "master", Random(seed), LITTLE) for seed in range(20)}
    assert len(cells) >= 5
    assert all(distance(cell, 112) <= 2 for cell in cells)


def test_the_advantage_is_for_the_side_to_move():
    gathered, scattered = [112, 113, 127], [0, 14, 210]
    assert (
        0
        < search(GOMOKU, with_to_move(gathered[:2], scattered[:2]), NOTHING, Random(0)).advantage
        < 1
    )
    assert search(GOMOKU, with_to_move(scattered, gathered), LITTLE, Random(0)).advantage < 0


@pytest.mark.parametrize(
    ("picture", "lost"), [("X O O O O *", False), ("* O O O O *", True)], ids=["forced", "lost"]
)
def test_an_endless_budget_is_not_spent_on_a_settled_move(picture: str, lost: bool):
    moves, blocks = drawn(picture)
    cell, advantage, _ = search(GOMOKU, moves, ENDLESS, Random(0))
    assert cell in blocks
    assert (advantage == -1) == lost


def test_the_clock_stops_a_search(monkeypatch: pytest.MonkeyPatch):
    seconds = count()
    monkeypatch.setattr("noughts.cpu.lines.budget.monotonic", seconds.__next__)
    search(GOMOKU, [112], Budget(seconds=100), Random(0))
    assert next(seconds) == 101


def test_a_search_leaves_nothing_behind():
    moves = [112, 96, 113, 111]
    first = search(GOMOKU, moves, LITTLE, Random(0))
    search(GOMOKU, moves, PLENTY, Random(1))
    assert search(GOMOKU, moves, LITTLE, Random(0)) == first

import random

import pytest

from noughts.rules import Board, Outcome
from noughts.rules.ultimate import CELLS


def after(board, *cells):
    rules, position = board.rules, board.rules.start
    for cell in cells:
        assert cell in rules.legal(position)
        position = rules.play(position, cell)
    return position


def test_in_misere_three_in_a_row_loses():
    assert after(Board("misere"), 0, 3, 1, 4, 2).outcome == Outcome("O", "line", (0, 1, 2))
    assert after(Board("misere"), 0, 1, 2, 4, 3, 5, 7, 6, 8).outcome == Outcome("draw", "full")


def test_in_vanishing_the_fourth_mark_removes_the_oldest_which_fades_first():
    board, rules = Board("vanishing"), Board("vanishing").rules
    assert rules.extras(after(board, 0, 3, 1, 4)).fading == ()
    assert rules.extras(after(board, 0, 3, 1, 4, 8)).fading == (0,)
    position = after(board, 0, 3, 1, 4, 8, 7)
    assert rules.extras(position).fading == (0, 3)
    assert rules.legal(position) == [2, 5, 6]
    position = rules.play(
        position, 2
    )  # The mark that would have made the line is the one that goes.
    assert (position.board, position.outcome) == (".XXOO..OX", None)
    assert rules.extras(after(board, 0, 3, 1, 4, 2)).fading == ()


def test_vanishing_is_drawn_after_a_hundred_moves():
    cycle = [0, 1, 2, 3, 4, 5, 8] * 15
    assert after(Board("vanishing"), *cycle[:99]).outcome is None
    assert after(Board("vanishing"), *cycle[:100]).outcome == Outcome("draw", "limit")


def test_ultimates_move_tree():
    rules = Board("ultimate").rules
    level, counts = [rules.start], []
    for _ in range(4):
        level = [rules.play(position, cell) for position in level for cell in rules.legal(position)]
        counts.append(len(level))
    counts.append(sum(len(rules.legal(position)) for position in level))
    assert counts == [81, 720, 6_336, 55_080, 473_256]


def ultimate(path):
    """Each pair of digits is a small board and a square in it."""
    return after(Board("ultimate"), *(CELLS[int(r)][int(s)] for r, s in path.split()))


def test_in_ultimate_being_sent_to_a_closed_board_frees_the_choice():
    rules = Board("ultimate").rules
    assert rules.legal(ultimate("03")) == CELLS[3]
    position = ultimate("03 30 04 40 05 50")
    assert rules.extras(position).regions == ("X", *[None] * 8)
    assert rules.legal(position) == [c for c in position.empty_cells() if c not in CELLS[0]]


def test_in_ultimate_three_boards_in_a_row_win():
    position = ultimate("03 30 04 40 05 50 16 61 17 71 18 81 23 32 24 42 25")
    assert position.outcome == Outcome("X", "line", (10, 13, 16))
    assert Board("ultimate").rules.legal(position) == []


def test_ultimate_is_drawn_when_every_board_is_closed_with_no_line():
    rules, chance, outcomes = Board("ultimate").rules, random.Random(0), set()
    for _ in range(40):
        position = rules.start
        while legal := rules.legal(position):
            position = rules.play(position, chance.choice(legal))
        outcomes.add((position.outcome.winner, position.outcome.reason))
        assert position.outcome.line or all(rules.extras(position).regions)
    assert outcomes == {("X", "line"), ("O", "line"), ("draw", "full")}


def test_in_gomoku_six_in_a_row_wins_too():
    moves = [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3]
    assert after(Board("gomoku"), *moves).outcome == Outcome("X", "line", (0, 1, 2, 3, 4, 5))
    assert Board("gomoku").rules.extras(after(Board("gomoku"))) is None


def test_a_line_does_not_wrap_round_the_edge():
    assert after(Board("gomoku"), 12, 100, 13, 102, 14, 104, 15, 106, 16).outcome is None


@pytest.mark.parametrize(
    ("size", "moves", "line"),
    [
        ((3, 5, 3), (4, 0, 8, 1, 12), (4, 8, 12)),
        ((5, 3, 5), (0, 1, 3, 2, 6, 4, 9, 5, 12), (0, 3, 6, 9, 12)),
        ((19, 19, 3), (320, 0, 340, 1, 360), (320, 340, 360)),
    ],
)
def test_custom_boards(size, moves, line):
    assert after(Board("custom", *size), *moves).outcome == Outcome("X", "line", line)

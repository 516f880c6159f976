from noughts.cpu.solver import Value, solve
from noughts.rules import CLASSIC

VALUES = solve(CLASSIC)


def test_classic_is_a_draw():
    assert len(VALUES) == 5_478
    assert VALUES["........."] == Value("draw", 9)


def test_only_the_centre_answers_a_corner():
    replies = {cell: "X" + "." * (cell - 1) + "O" + "." * (8 - cell) for cell in range(1, 9)}
    assert [cell for cell, board in replies.items() if VALUES[board].winner == "draw"] == [4]


def test_the_winner_hurries_and_the_loser_delays():
    assert VALUES["XX.OO...."] == Value("X", 1)
    assert VALUES["XO..X...."] == Value("X", 4)  # O blocks the diagonal, and then meets a fork
    assert VALUES["XXXOO...."] == Value("X", 0, (0, 1, 2))

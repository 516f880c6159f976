import random

import pytest

from noughts.cpu.review import exact
from noughts.rules import Board


def mistakes(review):
    return {i: (move.why, move.better) for i, move in enumerate(review.moves) if move.why}


def test_the_move_that_lost_is_the_one_that_allowed_the_fork():
    review = exact(Board(), [0, 4, 8, 2, 6, 3, 7], "X")
    assert (mistakes(review), review.losing_move) == ({3: ("allowed-fork", 1)}, 3)
    assert (review.costliest, review.moves[3].alternatives) == ([3], [1, 3, 5, 7])
    values = [(move.value.winner, move.value.plies) for move in review.moves]
    assert values == [("draw", None)] * 3 + [("X", 3), ("X", 2), ("X", 1), ("X", 0)]


def test_a_missed_block_and_a_missed_win():
    review = exact(Board(), [0, 4, 1, 8, 5, 3, 2], "X")
    assert mistakes(review)[3] == ("missed-block", 2)
    assert mistakes(review)[4] == ("missed-win", 2)
    assert (mistakes(review)[5], review.losing_move) == (("missed-block", 2), 5)
    assert review.costliest == [5, 3]


def test_a_missed_fork_and_a_round_resigned_while_it_could_be_held():
    review = exact(Board(), [0, 1, 2], "X")
    assert [why for why, _ in mistakes(review).values()] == ["allowed-fork", "missed-fork"]
    assert review.losing_move is None


def test_in_misere_the_reasons_are_about_safe_cells():
    assert mistakes(exact(Board("misere"), [0], "O")) == {0: ("no-safe-cell", 4)}


@pytest.mark.parametrize(
    ("variant", "reasons"),
    [
        ("classic", {"missed-block", "allowed-fork", "missed-win", "missed-fork"}),
        ("misere", {"own-line", "no-safe-cell", "missed-forced-win"}),
        ("vanishing", {"missed-block", "allowed-win", "missed-win", "missed-forced-win"}),
    ],
)
def test_every_lost_round_has_a_losing_move_and_the_better_one_would_have_held(variant, reasons):
    board, rng, seen = Board(variant), random.Random(0), set()
    for _ in range(150):
        position = board.rules.start
        while not position.outcome:
            position = board.rules.play(position, rng.choice(board.rules.legal(position)))
        winner = position.outcome.winner
        review = exact(board, position.moves, winner)
        seen |= {why for why, _ in mistakes(review).values()}
        if review.losing_move is None:
            assert winner in ("draw", review.start.winner)
            continue
        blunder = review.moves[review.losing_move]
        instead = exact(board, [*position.moves[: review.losing_move], blunder.better], "draw")
        assert winner not in (blunder.mark, instead.moves[-1].value.winner)
    assert seen == reasons

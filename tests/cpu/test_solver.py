import random

import pytest

from noughts.cpu import solver
from noughts.cpu.solver import Value, preference, replies, solve, value_of
from noughts.rules import CLASSIC, Board, Position, replay

VALUES = solve(CLASSIC)
VANISHING = Board("vanishing").rules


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


def openings(variant):
    rules = Board(variant).rules
    return {cell: value[:2] for cell, value in replies(rules, rules.start).items()}


def test_in_misere_only_the_centre_opening_draws():
    winners = [winner for winner, _ in openings("misere").values()]
    assert winners == ["O"] * 4 + ["draw"] + ["O"] * 4


def test_in_vanishing_x_wins_in_13_from_an_edge_and_other_openings_draw():
    assert value_of(VANISHING, VANISHING.start) == Value("X", 13)
    for cell, (winner, plies) in openings("vanishing").items():
        assert (winner, plies) == ("X", 12) if cell % 2 else winner == "draw"


def test_a_win_that_the_move_limit_would_cut_short_is_a_draw():
    position = replay(VANISHING, [0, 3, 1, 8, 5, 7])[-1]
    value = value_of(VANISHING, position)
    assert value.winner != "draw"
    just_in_time = 2 * ((94 - value.plies) // 2)
    for earlier_moves, winner in ((just_in_time, value.winner), (just_in_time + 2, "draw")):
        late = Position(position.board, (0,) * earlier_moves + position.moves)
        assert value_of(VANISHING, late).winner == winner


@pytest.mark.parametrize("variant", ["classic", "misere", "vanishing"])
def test_each_value_is_that_of_the_best_reply(variant):
    rules, rng = Board(variant).rules, random.Random(0)
    for _ in range(300):
        position = rules.start
        while after := replies(rules, position):
            best = max(after.values(), key=lambda value: preference(value, position.turn))
            value = value_of(rules, position)
            assert value.winner == best.winner
            assert value.winner == "draw" or value.plies == best.plies + 1
            position = rules.play(position, rng.choice(list(after)))


@pytest.mark.soak
def test_sharing_keys_among_vanishings_symmetries_changes_no_value(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(solver, "_SYMMETRIES", [None])
        apart = solve.__wrapped__(VANISHING)
    assert len(apart) == 128_170 > 7 * len(solve(VANISHING))
    for key, value in apart.items():
        moves = tuple(key[1:].encode())
        if len(moves) % 2 != (key[0] == "O"):
            moves = (0, *moves)  # One that has vanished.
        shared = value_of(VANISHING, Position("", moves))
        assert shared.winner == value.winner
        assert shared.winner == "draw" or shared.plies == value.plies

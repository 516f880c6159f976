from itertools import pairwise
from typing import get_args

import pytest

from noughts.cpu.engines import ENGINES, SOLVER, choose, estimate
from noughts.cpu.search import LEVELS
from noughts.cpu.solver import DEPTHS, best_moves
from noughts.rules import Board, Variant, replay

SOLVED = [variant for variant, engine in ENGINES.items() if engine is SOLVER]
SECONDS = 0.001


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", get_args(Variant))
def test_every_variant_has_an_engine_that_plays_legally_at_every_level(variant, level):
    assert variant in ENGINES, f"Add an engine for {variant} to noughts.cpu.engines.ENGINES"
    board = Board(variant, 5, 6, 4) if variant == "custom" else Board(variant)
    position = board.rules.start
    while not position.outcome:
        legal = board.rules.legal(position)
        if ENGINES[variant].search:
            assert estimate(board, position.moves, 10).cell in legal
        cell = choose(board, position.moves, level, bytes(len(position.moves)), SECONDS)
        assert cell in legal
        position = board.rules.play(position, cell)


def winner_of(board, levels, seed):
    position = board.rules.start
    while not position.outcome:
        ply = len(position.moves)
        cell = choose(board, position.moves, levels[ply % 2], f"{seed} {ply}".encode(), 1)
        position = board.rules.play(position, cell)
    return position.outcome.winner


@pytest.mark.parametrize("variant", SOLVED)
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(DEPTHS)))
def test_each_level_outscores_the_one_below(variant, weaker, stronger):
    as_x = [winner_of(Board(variant), (stronger, weaker), seed) for seed in range(60)]
    as_o = [winner_of(Board(variant), (weaker, stronger), seed) for seed in range(60)]
    assert as_x.count("X") + as_o.count("O") > as_x.count("O") + as_o.count("X")


@pytest.mark.parametrize("variant", ["classic", "misere"])
@pytest.mark.parametrize("master", "XO")
def test_master_never_loses_over_every_line_of_play(variant, master):
    rules = Board(variant).rules
    unexplored, winners = {rules.start.board: rules.start}, set()
    while unexplored:
        _, position = unexplored.popitem()
        if position.outcome:
            winners.add(position.outcome.winner)
            continue
        depth = DEPTHS["master" if position.turn == master else "easy"]
        for cell in best_moves(rules, position, depth):
            unexplored[position.board_after(cell)] = rules.play(position, cell)
    assert winners == {master, "draw"}


def test_master_takes_the_fastest_win_and_the_slowest_loss():
    rules = Board().rules
    assert best_moves(rules, replay(rules, [0, 1, 4, 2])[-1], DEPTHS["master"]) == [8]
    assert best_moves(rules, replay(rules, [0, 1, 4])[-1], DEPTHS["master"]) == [8]

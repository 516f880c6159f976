from itertools import pairwise

import pytest

from noughts.cpu.player import SIGHT, best_seen, choose
from noughts.cpu.solver import SOLVED
from noughts.rules import Board, replay


def winner_of(board, levels, seed):
    position = board.rules.start
    while not position.outcome:
        ply = len(position.moves)
        cell = choose(board, position.moves, levels[ply % 2], f"{seed} {ply}".encode(), 1)
        position = board.rules.play(position, cell)
    return position.outcome.winner


@pytest.mark.parametrize("variant", SOLVED)
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(SIGHT)))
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
        sight = SIGHT["master" if position.turn == master else "easy"]
        for cell in best_seen(rules, position, sight):
            unexplored[position.board_after(cell)] = rules.play(position, cell)
    assert winners == {master, "draw"}


def test_master_takes_the_fastest_win_and_the_slowest_loss():
    rules = Board().rules
    assert best_seen(rules, replay(rules, [0, 1, 4, 2])[-1], SIGHT["master"]) == [8]
    assert best_seen(rules, replay(rules, [0, 1, 4])[-1], SIGHT["master"]) == [8]

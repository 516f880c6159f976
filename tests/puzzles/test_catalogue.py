"""The set of puzzles as a whole, and the choice of the daily one."""

import datetime
import re
from collections import Counter
from itertools import groupby, product

import pytest

from noughts.puzzles import DATA_FILE, catalogue, daily
from noughts.rules import Board, replay
from scripts.puzzles.__main__ import SHIPPED_SEED
from scripts.puzzles.selection import find, graded
from scripts.puzzles.variants import RECIPES

VARIANTS = ["classic", "misere", "vanishing", "ultimate", "gomoku"]
GRADES = ["easy", "medium", "hard"]


def test_there_are_enough_puzzles_and_each_variant_runs_from_easy_to_hard():
    puzzles = catalogue().values()
    assert len(puzzles) == len(DATA_FILE.read_bytes().splitlines()) >= 300
    assert all(re.fullmatch("[0-9a-f]{8}", puzzle.id) for puzzle in puzzles)
    sections = [key for key, _ in groupby(puzzles, lambda p: (p.variant, p.grade))]
    assert sections == list(product(VARIANTS, GRADES))
    for variant in VARIANTS:
        lengths = [puzzle.win_in for puzzle in puzzles if puzzle.variant == variant]
        assert lengths == sorted(lengths)


def test_no_puzzle_is_like_another_or_like_a_later_moment_of_another():
    starts = {shape(p.variant, p.moves): p.id for p in catalogue().values()}
    assert len(starts) == len(catalogue())
    for puzzle in catalogue().values():
        for moves in later_moments(puzzle.moves, puzzle.solution):
            assert shape(puzzle.variant, moves) not in starts, puzzle.id


def test_shapes_ignore_symmetry_but_not_age_or_the_board_sent_to():
    assert shape("classic", [0, 1, 4]) == shape("classic", [4, 5, 8])
    assert shape("gomoku", [0, 1, 17]) == shape("gomoku", [112, 127, 143])
    assert shape("vanishing", [0, 1, 4]) != shape("vanishing", [4, 1, 0])
    assert shape("ultimate", [30, 10, 40, 31]) != shape("ultimate", [40, 31, 30, 10])


def test_the_daily_puzzle_takes_the_variants_in_turn_and_uses_each_one_up():
    pools = Counter(p.variant for p in catalogue().values() if p.win_in > 1)
    dates = [datetime.date(2027, 1, 1) + datetime.timedelta(n) for n in range(1000)]
    days = [daily(date) for date in dates]
    assert {puzzle.variant for puzzle in days[:5]} == set(VARIANTS)
    assert min(puzzle.win_in for puzzle in days) > 1
    for offset in range(5):
        (variant,) = {puzzle.variant for puzzle in days[offset::5]}
        assert len({puzzle.id for puzzle in days[offset::5][: pools[variant]]}) == pools[variant]


@pytest.mark.soak
@pytest.mark.parametrize("variant", VARIANTS[:-1])  # Gomoku would take minutes.
def test_the_default_seed_makes_the_shipped_puzzles(variant):
    (recipe,) = (recipe for recipe in RECIPES if recipe.variant == variant)
    shipped = [puzzle for puzzle in catalogue().values() if puzzle.variant == variant]
    assert graded(recipe, list(find(recipe, SHIPPED_SEED))) == shipped


def later_moments(moves, solution):
    for cell, step in solution.items():
        if step.then:
            yield (later := (*moves, cell, step.reply))
            yield from later_moments(later, step.then)


def shape(variant, moves):
    """A value that is equal for two positions exactly when they are alike."""
    rules = Board(variant).rules
    position = replay(rules, moves)[-1]
    if variant == "vanishing":
        groups = [[cell] for cell in moves[-6:]]
    else:
        groups = [[c for c, each in enumerate(position.board) if each == mark] for mark in "XO"]
    if variant == "ultimate":
        groups.append(rules.legal(position))
    points = [(*divmod(c, rules.columns), n) for n, group in enumerate(groups) for c in group]
    images = []
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        image = [
            (down * c, across * r, n) if swap else (down * r, across * c, n) for r, c, n in points
        ]
        if variant == "gomoku":
            top, left = min(r for r, _, _ in image), min(c for _, c, _ in image)
        else:
            top, left = (min(0, sign * (rules.rows - 1)) for sign in (down, across))
        images.append(frozenset((r - top, c - left, n) for r, c, n in image))
    return variant, frozenset(images)

"""The checker proves the shipped puzzles, and refuses wrong ones."""

import random

import pytest
from msgspec.structs import replace

from noughts.puzzles import catalogue
from noughts.rules import Board, replay
from noughts.rules.in_a_row import InARow
from tests.puzzles.checker import FullSearch, WindowSearch, WrongPuzzleError, check

VARIANTS = ["classic", "misere", "vanishing", "ultimate", "gomoku"]
SOAK_PARTS = 6


def first(variant, win_in):
    return next(p for p in catalogue().values() if (p.variant, p.win_in) == (variant, win_in))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_puzzle_of_each_length_is_proved(variant):
    for win_in in {p.win_in for p in catalogue().values() if p.variant == variant}:
        check(first(variant, win_in))


@pytest.mark.soak
@pytest.mark.parametrize("part", range(SOAK_PARTS))
def test_every_puzzle_is_proved(part):
    for puzzle in list(catalogue().values())[part::SOAK_PARTS]:
        check(puzzle)


@pytest.mark.parametrize("variant", VARIANTS)
def test_false_claims_are_refused(variant):
    puzzle = first(variant, 2)
    rules, solution = Board(variant).rules, puzzle.solution
    cell, step = min(solution.items())
    other = min(set(rules.legal(replay(rules, puzzle.moves)[-1])) - set(solution))

    def with_step(**changes):
        return {"solution": solution | {cell: replace(step, **changes)}}

    for changes, reason in [
        ({"moves": (*puzzle.moves, puzzle.moves[-1])}, "illegal"),
        ({"win_in": 1}, "no win that fast"),
        ({"win_in": 3}, "a faster win"),
        ({"solution": {c: s for c, s in solution.items() if c != cell}}, "move is missing"),
        ({"solution": solution | {other: step}}, "does not win in time"),
        (with_step(then={}), "move is missing"),
        (with_step(then=step.then | {cell: step}), "does not win in time"),
        (with_step(then=dict.fromkeys(step.then, step)), "illegal|does not end the round"),
        (with_step(reply=None), "a reply is missing"),
        (with_step(reply=cell), "illegal"),
    ]:
        with pytest.raises(WrongPuzzleError, match=reason):
            check(replace(puzzle, **changes))


@pytest.mark.parametrize("variant", ["classic", "vanishing", "gomoku"])
def test_a_weak_defence_is_refused(variant):
    # The easiest win in three begins with a threat, which has only one answer.
    puzzle, rules = first(variant, 3), Board(variant).rules
    cell, step = min(puzzle.solution.items())
    weak = min(set(rules.legal(replay(rules, (*puzzle.moves, cell))[-1])) - {step.reply})
    with pytest.raises(WrongPuzzleError, match="not the longest"):
        check(replace(puzzle, solution=puzzle.solution | {cell: replace(step, reply=weak)}))


def test_a_defenders_four_makes_a_gomoku_win_longer():
    # X has an open two each way through the centre, and O has a closed three on the top row.
    rules = Board("gomoku").rules
    position = replay(rules, [110, 0, 111, 1, 82, 2, 97, 224])[-1]
    unopposed = replay(rules, [110, 0, 111, 14, 82, 210, 97, 224])[-1]
    search = WindowSearch(rules, "X")
    assert search.wins(unopposed, 3)
    assert not search.wins(position, 3)
    assert search.wins(position, 4)


def test_pruning_changes_no_answer_on_a_board_small_enough_to_search_in_full():
    rules, rng, answers = InARow(4, 5, 4), random.Random(0), set()
    for _ in range(30):
        position = rules.start
        while not position.outcome and len(position.moves) < 11:
            position = rules.play(position, rng.choice(rules.legal(position)))
        for mark, moves in [("X", 1), ("X", 2), ("O", 2), ("O", 3)]:
            answer = FullSearch(rules, mark).wins(position, moves)
            assert WindowSearch(rules, mark).wins(position, moves) == answer
            answers.add((mark, moves, answer))
    assert len(answers) == 8

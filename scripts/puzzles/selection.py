"""Which positions make good puzzles, and their grades."""

import random
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, get_args

from noughts.puzzles import Grade, Puzzle, Step
from noughts.rules import Position
from scripts.puzzles.solutions import children, positions_in, solve, winning_moves
from scripts.puzzles.symmetry import position_id
from scripts.puzzles.variants import Recipe

MIN_ODDS = 2
"""At most half of the first moves that look playable may win. A lone block is no puzzle."""
MAX_POSITIONS = 40
"""The most positions in a solution. More means that almost anything wins after the first move."""
MAX_ROUNDS = 2000
"""The most rounds that are played in search of one puzzle."""


class Difficulty(NamedTuple):
    """A sort key, from easy to hard."""

    win_in: int
    quiet: bool
    """Whether every winning first move leaves the defender a choice of replies that last."""
    odds: Fraction
    """The first moves that do not lose at once, for each one that wins."""


class Candidate(NamedTuple):
    """A puzzle that has no grade yet."""

    difficulty: Difficulty
    position: Position
    solution: dict[int, Step]


def find(recipe: Recipe, seed: int) -> Iterator[Candidate]:
    """A variant's puzzles. Each is from a round of its own, and in no other's solution."""
    rng = random.Random(f"{seed} {recipe.variant}")
    used: set[str] = set()
    # The longest come first, so a later puzzle's solution cannot hold an earlier puzzle.
    for win_in, count in sorted(recipe.counts.items(), reverse=True):
        for _ in range(count):
            if not (found := _find_one(recipe, win_in, used, rng)):
                break
            for position in positions_in(recipe.rules, found.position, found.solution):
                used.add(position_id(recipe.variant, position))
            yield found


def graded(recipe: Recipe, candidates: list[Candidate]) -> list[Puzzle]:
    """A variant's puzzles from easy to hard, with a third of them in each grade."""
    grades: tuple[Grade, ...] = get_args(Grade)
    ranked = sorted(candidates, key=lambda candidate: candidate.difficulty)
    return [
        Puzzle(
            id=position_id(recipe.variant, position),
            variant=recipe.variant,
            grade=grades[rank * len(grades) // len(ranked)],
            moves=position.moves,
            win_in=difficulty.win_in,
            solution=solution,
        )
        for rank, (difficulty, position, solution) in enumerate(ranked)
    ]


def _find_one(recipe: Recipe, win_in: int, used: set[str], rng: random.Random) -> Candidate | None:
    for _ in range(MAX_ROUNDS):
        for position in _play_round(recipe, rng):
            if (
                not recipe.wins_within(position, position.turn, win_in - 1)
                and recipe.wins_within(position, position.turn, win_in)
                and position_id(recipe.variant, position) not in used
                and (candidate := _as_puzzle(recipe, position, win_in))
            ):
                return candidate
    return None


def _play_round(recipe: Recipe, rng: random.Random) -> Iterator[Position]:
    """The positions of a new round that are neither too early nor too crowded."""
    rules = recipe.rules
    position = rules.start
    while not position.outcome and len(position.moves) < recipe.moves_played.stop:
        if len(position.moves) in recipe.moves_played:
            yield position
        position = rules.play(position, recipe.choose(rules, position, rng))


def _as_puzzle(recipe: Recipe, position: Position, win_in: int) -> Candidate | None:
    """The puzzle in a won position, unless it is too easy to stumble on the win."""
    winning = winning_moves(recipe, position, win_in)
    odds = Fraction(len(_safe_moves(recipe, position)), len(winning))
    if len(winning) > recipe.max_first_moves or odds < MIN_ODDS:
        return None
    solution = solve(recipe, position, win_in)
    if len(positions_in(recipe.rules, position, solution)) > MAX_POSITIONS:
        return None
    quiet = all(len(_safe_moves(recipe, recipe.rules.play(position, cell))) > 1 for cell in winning)
    return Candidate(Difficulty(win_in, quiet, odds), position, solution)


def _safe_moves(recipe: Recipe, position: Position) -> list[int]:
    """The moves that neither lose nor let the opponent win with one move."""
    return [
        cell
        for cell, after in children(recipe.rules, position)
        if not recipe.wins_within(after, after.turn, 1)
    ]

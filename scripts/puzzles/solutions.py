"""Every fastest win from a position, against the longest defence."""

from collections.abc import Iterator

from noughts.puzzles import Step
from noughts.rules import Position, Rules
from scripts.puzzles.variants import Recipe


def winning_moves(recipe: Recipe, position: Position, win_in: int) -> list[int]:
    """The moves that win within so many, themselves included."""
    return [
        cell
        for cell, after in children(recipe.rules, position)
        if recipe.wins_within(after, position.turn, win_in - 1)
    ]


def solve(recipe: Recipe, position: Position, win_in: int) -> dict[int, Step]:
    """The solution of a position whose fastest win takes exactly so many moves."""
    return {
        cell: _defend(recipe, recipe.rules.play(position, cell), win_in - 1)
        for cell in winning_moves(recipe, position, win_in)
    }


def children(rules: Rules, position: Position) -> Iterator[tuple[int, Position]]:
    """Each legal move, and the position after it."""
    return ((cell, rules.play(position, cell)) for cell in rules.legal(position))


def positions_in(rules: Rules, position: Position, solution: dict[int, Step]) -> list[Position]:
    """The positions in which the solver is asked for a move, starting with this one."""
    positions = [position]
    for cell, step in solution.items():
        if step.reply is not None and step.then:
            after = rules.play(rules.play(position, cell), step.reply)
            positions += positions_in(rules, after, step.then)
    return positions


def _defend(recipe: Recipe, position: Position, moves_left: int) -> Step:
    """Of the longest defences, the one that leaves the solver the fewest ways to go on."""
    if position.outcome:
        return Step(None, {})
    replies = dict(children(recipe.rules, position))
    if not moves_left:  # Misère, where every reply now makes a line.
        return Step(min(replies), {})
    longest = [
        cell
        for cell, after in replies.items()
        if not after.outcome and not recipe.wins_within(after, after.turn, moves_left - 1)
    ]
    if len(longest) == len(replies):
        # Nothing puts off the loss, but a person would still take a cell that the solver wants.
        threats = {
            cell
            for reply in longest[:2]
            for cell in winning_moves(recipe, replies[reply], moves_left)
        }
        longest = [cell for cell in longest if cell in threats] or longest
    reply = min(longest, key=lambda cell: len(winning_moves(recipe, replies[cell], moves_left)))
    return Step(reply, solve(recipe, replies[reply], moves_left))

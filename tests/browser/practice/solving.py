"""Steps for playing puzzles in a browser. They read the solutions that the page never has."""

import datetime

from playwright.sync_api import expect

from noughts import puzzles
from noughts.rules import Board, replay


def two_days():
    """Today and tomorrow. The server takes both, even if its own midnight passes meanwhile."""
    today = datetime.datetime.now(datetime.UTC).date()
    return today, today + datetime.timedelta(days=1)


def first_puzzle(variant, grade, solved=None):
    unsolved = (puzzle for puzzle in puzzles.catalogue().values() if puzzle is not solved)
    return next(p for p in unsolved if (p.variant, p.grade) == (variant, grade))


def winning_moves(puzzle):
    """The solver's moves, which are the ones that hints point at."""
    moves, options = [], puzzle.solution
    while options:
        moves.append(min(options))
        options = options[moves[-1]].then
    return moves


def wrong_move(puzzle):
    rules = Board(puzzle.variant).rules
    legal = rules.legal(replay(rules, puzzle.moves)[-1])
    return next(cell for cell in legal if cell not in puzzle.solution)


def play(player, cells):
    """Make correct moves until the puzzle is solved."""
    for cell in cells:
        player.tap(cell)
        expect(player.page.locator(".pending")).to_have_count(0)
    player.sees_status("Solved!")


def suggested(player):
    return player.page.get_by_role("button", name="suggested")

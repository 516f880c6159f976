"""The forcing moves, whose consequences can be proved and need no estimate."""

from noughts.cpu.lines.board import Board, Fours
from noughts.cpu.lines.meter import Meter


def forks(fours: Fours) -> list[int]:
    return [cell for cell, wins in fours.items() if len(wins) > 1]


def parries(fours: Fours) -> set[int] | None:
    """The cells that stop every fork among these fours. None if there is no fork to stop."""
    # Taking one of a fork's winning cells is enough only if that leaves it a single one.
    stops = [{cell, *fours[cell]} if len(fours[cell]) == 2 else {cell} for cell in forks(fours)]
    return set.intersection(*stops) if stops else None


def win_by_fours(board: Board, meter: Meter, runs: int, longest: int) -> list[int] | None:
    """The mover's part in a series of fours that ends in a fork. They have no win in one.

    Fours that have nothing to do with each other can be played in any order, and a crowded
    board has too many orders to try. So fours come in *runs*, in which each is made possible by
    the one before, and the caller says how many runs and how many moves it can afford.
    """
    tried: set[tuple[tuple[int, int], int]] = set()

    def attack(board: Board, earlier: Fours | None, runs: int, longest: int) -> list[int] | None:
        fours = board.fours(board.mover)
        if blocks := board.wins(board.waiter):
            # An answer has made a four of its own. The attack goes on only if the block is one.
            fours = {cell: fours[cell] for cell in blocks if cell in fours and len(blocks) == 1}
        if winning := forks(fours):
            return winning[:1]
        if longest <= 1:
            return None
        for cell, (answer,) in fours.items():
            follows_on = earlier is not None and (cell not in earlier or bool(blocks))
            runs_left = runs if follows_on else runs - 1
            if runs_left < 0:
                continue
            meter.count_node()
            answered = board.after(cell).after(answer)
            if (answered.key, runs_left) not in tried:
                tried.add((answered.key, runs_left))
                if rest := attack(answered, fours, runs_left, longest - 1):
                    return [cell, *rest]
        return None

    return attack(board, None, runs, longest)

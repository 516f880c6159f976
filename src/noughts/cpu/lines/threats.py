"""The forcing moves, whose consequences can be proved and need no estimate."""

from noughts.cpu.lines.board import Fours, Key, WindowBoard
from noughts.cpu.lines.budget import BudgetTracker
from noughts.cpu.search import MAX_REMEMBERED


def forks(fours: Fours) -> list[int]:
    """Those of these fours that leave two cells to win on."""
    return [cell for cell, wins in fours.items() if len(wins) > 1]


def fork_defences(fours: Fours) -> set[int] | None:
    """The cells that stop every fork among these fours. None if there is no fork to stop."""
    # Taking one of a fork's winning cells is enough only if that leaves it a single one.
    stops = [{cell, *fours[cell]} if len(fours[cell]) == 2 else {cell} for cell in forks(fours)]
    return set.intersection(*stops) if stops else None


def win_by_fours(
    board: WindowBoard, tracker: BudgetTracker, runs: int, longest: int
) -> list[int] | None:
    """The mover's part in a series of fours that ends in a fork, if they have one.

    The caller has already looked for a win in one.

    Fours that have nothing to do with each other can be played in any order, and a crowded
    board has too many orders to try. So fours come in *runs*, in which each is made possible by
    the one before, and the caller says how many runs and how many moves it can afford.
    """
    return _Attack(tracker).continued(board, None, runs, longest)


class _Attack:
    """One search for a win by continuous fours."""

    def __init__(self, tracker: BudgetTracker) -> None:
        self._tracker = tracker
        self._tried: set[tuple[Key, int]] = set()

    def continued(
        self, board: WindowBoard, earlier: Fours | None, runs: int, longest: int
    ) -> list[int] | None:
        """The rest of a win from here, if any. `earlier` holds the fours of one move ago."""
        fours = board.fours(board.mover)
        if blocks := board.wins(board.opponent):
            # An answer has made a four of its own. The attack goes on only if the block is one.
            fours = {cell: fours[cell] for cell in blocks if cell in fours and len(blocks) == 1}
        if winning := forks(fours):
            return winning[:1]
        if longest <= 1:
            return None
        for cell, (answer,) in fours.items():
            same_run = earlier is not None and (cell not in earlier or cell in blocks)
            runs_left = runs if same_run else runs - 1
            if runs_left < 0:
                continue
            self._tracker.count_node()
            answered = board.after(cell).after(answer)
            if (answered.key, runs_left) in self._tried:
                continue
            if len(self._tried) < MAX_REMEMBERED:
                self._tried.add((answered.key, runs_left))
            if rest := self.continued(answered, fours, runs_left, longest - 1):
                return [cell, *rest]
        return None

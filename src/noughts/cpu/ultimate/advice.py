"""The coach's advice in ultimate, from the small boards and with no search."""

from collections.abc import Sequence

from noughts.cpu.search import Mistake
from noughts.cpu.ultimate.grid import IN_PLAY, Grid
from noughts.cpu.ultimate.small_board import WON
from noughts.rules import Rules


def explain(rules: Rules, moves: Sequence[int], played: int, better: int) -> Mistake | None:
    """What `played` gave away or passed over, and `better` does not, if there is anything."""
    # After a move, `ours` is the opponent's view.
    worse, instead = Grid.after([*moves, played]), Grid.after([*moves, better])
    if worse.winning() and not instead.winning():
        return "gave-game"
    if instead.theirs.count(WON) > worse.theirs.count(WON):
        return "missed-board"
    if _can_win_a_board(worse) and not _can_win_a_board(instead):
        return "gave-board"
    return None


def _can_win_a_board(grid: Grid) -> bool:
    return any(grid.ours[region].winnable for region in IN_PLAY[grid.sent_to])

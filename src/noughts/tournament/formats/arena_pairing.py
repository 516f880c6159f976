"""Who plays whom in an arena, among those who are waiting."""

from heapq import nsmallest
from itertools import product
from typing import NamedTuple

from noughts.tournament.state import Tally

NEAREST = 3
"""An opponent is chosen from so many of the nearest in the standings."""
PATIENCE_SECONDS = 8.0
"""How long somebody may be kept waiting for a better opponent whose pause is about to end."""


class WaitingEntrant(NamedTuple):
    """An entrant who is present and has no match."""

    id: int
    place: int
    """Their position in the standings."""
    ready_at: float
    """When their pause ends, or ended."""
    tally: Tally


Pair = tuple[WaitingEntrant, WaitingEntrant]


def choose_pairs(
    entrants: list[WaitingEntrant], now: float, *, may_repeat: bool
) -> list[tuple[int, int]]:
    """The matches to begin now, each with its X first. Whoever has waited longest chooses first."""
    queue = sorted(entrants, key=lambda entrant: entrant.ready_at)
    pairs: list[Pair] = []
    left_over = []
    while queue and queue[0].ready_at <= now:
        first = queue.pop(0)
        soon = max(now, first.ready_at + PATIENCE_SECONDS)
        free = [w for w in queue if w.ready_at <= soon and (may_repeat or _may_meet(first, w))]
        if not free:
            left_over.append(first)
            continue
        second = _best_opponent(first, free)
        queue.remove(second)
        if second.ready_at <= now:  # If not, the two are kept for each other until then.
            pairs.append((first, second))
    if len(left_over) >= 2:
        pairs = _make_room(pairs, left_over[0], left_over[1])
    return [_with_sides(*pair) for pair in pairs]


def _may_meet(a: WaitingEntrant, b: WaitingEntrant) -> bool:
    """False if either had the other as their last opponent."""
    return a.tally.opponents[-1:] != (b.id,) and b.tally.opponents[-1:] != (a.id,)


def _best_opponent(entrant: WaitingEntrant, free: list[WaitingEntrant]) -> WaitingEntrant:
    """Of the nearest, the one met least; then one who is due the other side; then the nearest."""

    def drawbacks(other: WaitingEntrant) -> tuple[int, bool]:
        due_the_same_side = entrant.tally.side_balance * other.tally.side_balance > 0
        return entrant.tally.opponents.count(other.id), due_the_same_side

    nearest = nsmallest(NEAREST, free, key=lambda other: abs(other.place - entrant.place))
    return min(nearest, key=drawbacks)


def _make_room(pairs: list[Pair], a: WaitingEntrant, b: WaitingEntrant) -> list[Pair]:
    """Split a pair between two who may not meet, so that those need not sit out a whole match."""
    for pair, (one, other) in product(reversed(pairs), [(a, b), (b, a)]):
        if _may_meet(one, pair[0]) and _may_meet(other, pair[1]):
            return [*(kept for kept in pairs if kept != pair), (one, pair[0]), (other, pair[1])]
    return pairs


def _with_sides(a: WaitingEntrant, b: WaitingEntrant) -> tuple[int, int]:
    """The two ids, with X going to whoever has had it less."""
    return (b.id, a.id) if b.tally.side_balance < a.tally.side_balance else (a.id, b.id)

"""Who plays whom in quick match."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from noughts.game.state import Person
from noughts.rules import Board

FIRST_GAP = 100
GAP_PER_SECOND = 50
"""The rating gap that a seeker accepts starts narrow, and widens as they wait."""


class Seeker(NamedTuple):
    """Somebody in the quick-match queue."""

    ticket: str
    person: Person
    board: Board
    rating: float
    since: float


def pair(seekers: Iterable[Seeker], now: float) -> list[tuple[Seeker, Seeker]]:
    """Pair neighbours in rating, the closest first. Nobody appears twice."""
    by_rating = sorted(seekers, key=lambda seeker: (_pool(seeker), seeker.rating, seeker.since))
    candidates = [(a, b) for a, b in pairwise(by_rating) if _can_meet(a, b, now)]
    candidates.sort(key=lambda two: (two[1].rating - two[0].rating, two[0].since))
    pairs, taken = [], set[str]()
    for a, b in candidates:
        if taken.isdisjoint(both := {_identity(a), _identity(b)}):
            pairs.append((a, b))
            taken |= both
    return pairs


def _can_meet(a: Seeker, b: Seeker, now: float) -> bool:
    gap = FIRST_GAP + GAP_PER_SECOND * (now - min(a.since, b.since))
    return _pool(a) == _pool(b) and _identity(a) != _identity(b) and b.rating - a.rating <= gap


def _pool(seeker: Seeker) -> tuple[Board, bool]:
    """What two seekers must share: the board, and being bots or not."""
    return seeker.board, seeker.person.bot


def _identity(seeker: Seeker) -> str:
    return seeker.person.id or seeker.ticket

"""Who plays whom in quick match."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from noughts.game.state import Person
from noughts.rules import Board

FIRST_GAP = 100
GAP_A_SECOND = 50
"""The rating gap that a seeker accepts starts narrow, and widens as they wait."""


class Seeker(NamedTuple):
    ticket: str
    person: Person
    board: Board
    rating: float
    since: float


def pair(seekers: Iterable[Seeker], now: float) -> list[tuple[Seeker, Seeker]]:
    """Pair neighbours in rating, the closest first. Nobody appears twice."""
    ladder = sorted(seekers, key=lambda seeker: (seeker.board, seeker.rating, seeker.since))
    candidates = [(a, b) for a, b in pairwise(ladder) if _suit(a, b, now)]
    candidates.sort(key=lambda two: (two[1].rating - two[0].rating, two[0].since))
    pairs, taken = [], set[str]()
    for a, b in candidates:
        if taken.isdisjoint(both := {_who(a), _who(b)}):
            pairs.append((a, b))
            taken |= both
    return pairs


def _suit(a: Seeker, b: Seeker, now: float) -> bool:
    gap = FIRST_GAP + GAP_A_SECOND * (now - min(a.since, b.since))
    return a.board == b.board and _who(a) != _who(b) and b.rating - a.rating <= gap


def _who(seeker: Seeker) -> str:
    return seeker.person.id or seeker.ticket

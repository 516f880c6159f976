from hypothesis import given
from hypothesis import strategies as st

from noughts.game.state import Person
from noughts.rating.matchmaking import Seeker, pair
from noughts.rules import Board


def queue(*ratings, players=None):
    players = players or [None] * len(ratings)
    return [
        Seeker(f"ticket-{n}", Person(player), Board(), rating, since=0)
        for n, (rating, player) in enumerate(zip(ratings, players, strict=True))
    ]


def ratings_paired(seekers, now):
    return [(a.rating, b.rating) for a, b in pair(seekers, now)]


def test_the_closest_ratings_are_paired():
    assert ratings_paired(queue(1500, 1590, 1600), now=0) == [(1590, 1600)]


def test_the_gap_widens_with_the_wait():
    assert ratings_paired(queue(1300, 1800), now=7) == []
    assert ratings_paired(queue(1300, 1800), now=8) == [(1300, 1800)]


@given(st.lists(st.tuples(st.integers(500, 2500), st.sampled_from([None, *"abcdef"]))))
def test_nobody_is_paired_twice_or_with_themself(entries):
    seekers = queue(*(rating for rating, _ in entries), players=[who for _, who in entries])
    paired = [s.person.id or s.ticket for two in pair(seekers, now=600) for s in two]
    assert len(paired) == len(set(paired))
    assert bool(paired) == (len({s.person.id or s.ticket for s in seekers}) > 1)

from pytest import approx  # noqa: PT013

from noughts.rating.glicko import Rating, after_idling, rate


def test_glickmans_worked_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rate(Rating(1500, 200, 0.06), results)
    # He rounds at each step, which moves the last digit of the rating.
    assert after.value == approx(1464.06, abs=0.01)
    assert after.deviation == approx(151.52, abs=0.01)
    assert after.volatility == approx(0.05999, abs=0.00001)


def test_an_upset_makes_a_rating_more_volatile():
    assert rate(Rating(1200, 50), [(Rating(2200, 50), 1)]).volatility > 0.06


def test_a_rating_settles_with_play_and_unsettles_with_absence():
    rating = Rating()
    assert rate(rating, [(rating, 1)]).provisional
    for _ in range(20):
        rating = rate(rating, [(rating, 0.5)])
    assert (rating.value, rating.provisional) == (1500, False)
    assert not after_idling(rating, 86400).provisional
    assert after_idling(rating, 100 * 365 * 86400).deviation == 350

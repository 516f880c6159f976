"""Mark Glickman's Glicko-2 rating system. The symbols are those of his description of it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

TAU = 0.5
"""How quickly a volatility may change."""
SETTLED_DEVIATION = 110
IDLE_PERIOD_SECONDS = 7 * 86400

_SCALE = 400 / math.log(10)
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    """A player's strength, how unsure that figure is, and how erratic their results are."""

    value: float = 1500.0
    deviation: float = 350.0
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        """Whether the figure is still too unsure to rely on."""
        return self.deviation > SETTLED_DEVIATION


def after_idling(rating: Rating, seconds: float) -> Rating:
    """The rating after time away: less sure, though never less sure than a newcomer's."""
    periods = max(0.0, seconds) / IDLE_PERIOD_SECONDS
    deviation = math.sqrt(rating.deviation**2 + periods * (rating.volatility * _SCALE) ** 2)
    return rating._replace(deviation=min(deviation, Rating().deviation))


def rate(rating: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period. Each result is an opponent and a score: 1, 0.5 or 0."""
    phi = rating.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in results:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (rating.value - opponent.value) / _SCALE))
        information += g**2 * expected * (1 - expected)
        surprise += g * (score - expected)

    sigma = _new_volatility(phi, rating.volatility, 1 / information, surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(rating.value + _SCALE * phi**2 * surprise, _SCALE * phi, sigma)


def _new_volatility(phi: float, sigma: float, v: float, delta: float) -> float:
    """Find the root of `f` by the Illinois method."""
    start = math.log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / TAU**2

    a = start
    if delta**2 > phi**2 + v:
        b = math.log(delta**2 - phi**2 - v)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return math.exp(a / 2)

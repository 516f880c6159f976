"""Who meets whom in a tournament, and when. The entrants come already shuffled."""

from collections.abc import Sequence

from msgspec.structs import replace

from noughts.tournament.state import Pairing


def round_robin(entrants: Sequence[int]) -> tuple[Pairing, ...]:
    """The circle method. Everybody moves first in half of their matches, as near as can be."""
    circle = entrants if len(entrants) % 2 else entrants[:-1]
    size, pairings = len(circle), []
    for turn, odd_one in enumerate(circle):
        stage = turn + 1
        for step in range(1, size // 2 + 1):
            a, b = circle[(turn + step) % size], circle[turn - step]
            pairings.append(Pairing(stage, (a, b) if step % 2 else (b, a)))
        if size == len(entrants):
            pairings.append(Pairing(stage, (odd_one, None), bye=True))
        else:
            last = entrants[-1]
            pairings.append(Pairing(stage, (odd_one, last) if turn % 2 else (last, odd_one)))
    return tuple(pairings)


def knockout(entrants: Sequence[int]) -> tuple[Pairing, ...]:
    """The byes all fall in the first stage, spread evenly down the bracket."""
    stages = (len(entrants) - 1).bit_length()
    places = 2 ** (stages - 1)
    byes, waiting, pairings = 2 * places - len(entrants), iter(entrants), []
    for place in range(places):
        bye = place * byes % places < byes
        pairings.append(Pairing(1, (next(waiting), None if bye else next(waiting)), bye))
    for stage in range(2, stages + 1):
        pairings += [Pairing(stage)] * 2 ** (stages - stage)
    return promote(pairings)


def promote(bracket: Sequence[Pairing]) -> tuple[Pairing, ...]:
    """Write each winner into their next match."""
    filled, first_stage = list(bracket), (len(bracket) + 1) // 2
    for index in range(first_stage, len(filled)):
        feeder = 2 * (index - first_stage)
        winners = filled[feeder].winner, filled[feeder + 1].winner
        filled[index] = replace(filled[index], entrants=winners)
    return tuple(filled)

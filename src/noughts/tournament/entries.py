"""Who is in a tournament."""

from hmac import compare_digest

from msgspec.structs import replace

from noughts.refusals import Refusal, Refused
from noughts.tournament.state import CAPACITY, Entrant, Tournament


def enter(tournament: Tournament, entrant: Entrant) -> Tournament:
    if entrant.nonce and any(one.nonce == entrant.nonce for one in tournament.entrants.values()):
        return tournament
    if tournament.status != "waiting":
        raise Refused(Refusal.ENTRIES_CLOSED)
    if len(tournament.entrants) >= (capacity := CAPACITY[tournament.format]):
        raise Refused(Refusal.TOURNAMENT_FULL, limit=capacity)
    number = tournament.last_id + 1
    return _put(replace(tournament, last_id=number), number, entrant)


def rename(tournament: Tournament, number: int, name: str, name_key: str) -> Tournament:
    return _put(tournament, number, replace(find(tournament, number), name=name, name_key=name_key))


def remove(tournament: Tournament, number: int) -> Tournament:
    """Once the draw is made they stay in it, and forfeit whatever they have yet to play."""
    entrant = find(tournament, number)
    if tournament.status == "ended":
        raise Refused(Refusal.TOURNAMENT_OVER)
    if tournament.status == "playing":
        return _put(tournament, number, replace(entrant, removed=True))
    others = {other: one for other, one in tournament.entrants.items() if other != number}
    return replace(tournament, entrants=others)


def withdraw(tournament: Tournament, number: int) -> Tournament:
    """Somebody with nothing left to play keeps the place that they have earned."""
    to_play = any(number in p.entrants and not p.is_settled for p in tournament.pairings)
    return remove(tournament, number) if to_play or not tournament.pairings else tournament


def find(tournament: Tournament, number: int) -> Entrant:
    if number not in tournament.entrants:
        raise Refused(Refusal.NO_SUCH_ENTRANT)
    return tournament.entrants[number]


def holder_of(tournament: Tournament, key: str) -> int | None:
    """The id of the entrant who has this key, which must be ASCII."""
    return next((n for n, one in tournament.entrants.items() if compare_digest(one.key, key)), None)


def _put(tournament: Tournament, number: int, entrant: Entrant) -> Tournament:
    for other, one in tournament.entrants.items():
        if other != number and one.name_key == entrant.name_key:
            raise Refused(Refusal.NICKNAME_TAKEN, "name")
    return replace(tournament, entrants=tournament.entrants | {number: entrant})

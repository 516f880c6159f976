"""The rule for when a seat's key is valid. Joining and open connections both obey it.

A seat has one key of its own, which lasts until it is replaced. If an account holds the seat, that
key belongs to the sign-in that took the seat, and each other sign-in is given a key derived from
it. Any of them is valid only while its sign-in lasts, so ending one rewrites no game.

All the keys that a seat ever has begin alike. So the seat can be found from any of them, and
whoever brings an old one can be told why it fails.
"""

from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple
from uuid import UUID

from noughts.game.state import Game, Person, Seat
from noughts.refusals import Refusal

STEM_LENGTH = 18
"""How many characters a seat's keys have in common. The other 62 random bits are each key's own."""


class AccountSignIns(NamedTuple):
    """The fingerprints of the sign-ins on which an account's keys depend."""

    live: frozenset[str] = frozenset()
    early: frozenset[str] = frozenset()
    """Those that shared each seat's one key, before a seat recorded who took it."""


class Grant(NamedTuple):
    """A client's right to a seat, and what it depends on."""

    seat: int
    key: str
    """The key that the client is told."""
    seat_key: str
    """The seat's own key at the time."""
    sign_ins: frozenset[str] = frozenset()
    """The sign-ins that `key` belongs to: none, unless an account held the seat."""

    def is_revoked(self, game: Game, ended: frozenset[str]) -> bool:
        """Whether the seat's key has been replaced since, or a sign-in behind it has ended."""
        seat = game.seats[self.seat]
        # A guest's key passes to the sign-in that takes over their seat.
        sign_ins = self.sign_ins or (seat.holder.sign_in,)
        return seat.key != self.seat_key or not ended.isdisjoint(sign_ins)


def key_for(seat: Seat, holder: Person) -> str:
    """The key to give to a seat's holder, who is asking by cookie."""
    if holder.sign_in is None or (holder.inherits_keys and seat.holder.sign_in is None):
        return seat.key
    return _key_of_sign_in(seat, holder.sign_in)


def issue(game: Game, index: int, holder: Person) -> Grant:
    """The grant for a seat's holder, who is asking by cookie."""
    seat, sign_ins = game.seats[index], [holder.sign_in] if holder.sign_in else []
    return Grant(index, key_for(seat, holder), seat.key, frozenset(sign_ins))


def redeem(
    game: Game, index: int, key: str, asker: Person, holders: AccountSignIns
) -> Grant | Refusal:
    """The grant for whoever brings this key to its seat, or why it is not valid."""
    seat = game.seats[index]
    is_seat_key = compare_digest(seat.key, key)
    if not seat.holder.account:
        if is_seat_key:
            return Grant(index, key, seat.key)
        return Refusal.KEY_REPLACED if game.match else Refusal.NO_SUCH_GAME
    if asker.id == seat.holder.id:
        # A device that is still signed in carries on, whichever sign-in its key came from.
        return issue(game, index, asker)
    if is_seat_key and seat.holder.sign_in is None:
        given_to = holders.early
    else:
        given_to = frozenset(
            one for one in holders.live if compare_digest(_key_of_sign_in(seat, one), key)
        )
    if given_to and given_to <= holders.live:
        return Grant(index, key, seat.key, given_to)
    return Refusal.KEY_SIGNED_OUT


def seat_of(game: Game, key: str) -> int | None:
    """The seat that this looks like a key to, valid or not."""
    return next((i for i, seat in enumerate(game.seats) if same_stem(seat.key, key)), None)


def same_stem(key: str, other: str) -> bool:
    """Whether two keys, which must be ASCII, begin as the keys to one seat do."""
    return compare_digest(key[:STEM_LENGTH], other[:STEM_LENGTH])


def with_stem_of(key: str, other: str) -> str:
    """Another key to the same seat as `key`, which ends as `other` does."""
    return key[:STEM_LENGTH] + other[STEM_LENGTH:]


def _key_of_sign_in(seat: Seat, sign_in: str) -> str:
    if sign_in == seat.holder.sign_in:
        return seat.key
    digest = sha256(f"{seat.key} {sign_in}".encode()).digest()
    return with_stem_of(seat.key, str(UUID(bytes=digest[:16], version=4)))

"""A new entrant's nickname: the one that they typed, or one dealt from friendly words."""

import secrets
from functools import cache

from msgspec.structs import replace

from noughts.refusals import Refusal, Refused
from noughts.service import names
from noughts.service.operator.blocked_words import BlockedWords
from noughts.tournament.state import Entrant, Tournament

REROLLS = 3

# No word is about looks, size, colour or wits, and no animal is a common insult.
ADJECTIVES = """
    Bold Brave Breezy Bright Calm Cheery Cosmic Daring Dashing Eager Epic Friendly Gallant Gentle
    Glad Grand Happy Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Polite Snappy
    Speedy Sunny Swift
"""
ANIMALS = """
    Badger Bison Cheetah Dolphin Dragon Eagle Falcon Finch Gazelle Gecko Hawk Hedgehog Heron Jaguar
    Kestrel Koala Leopard Lion Llama Lynx Narwhal Otter Owl Panda Penguin Puffin Raven Robin Sparrow
    Tiger Wolf Zebra
"""


def deal(tournament: Tournament, blocked: BlockedWords) -> names.Name:
    """A random nickname that no entrant has. There are twice as many as there can be entrants."""
    taken = {entrant.name_key for entrant in tournament.entrants.values()}
    free = [name for name in _friendly_names() if name.key not in taken]
    secrets.SystemRandom().shuffle(free)
    if dealt := next(filter(blocked.allow, free), None):
        return dealt
    raise Refused(Refusal.TOURNAMENT_FULL, limit=len(taken))  # The rest hold blocked words.


def name_entrant(
    tournament: Tournament, entrant: Entrant, typed: str, blocked: BlockedWords
) -> Entrant:
    """The entrant with the nickname that this tournament gives them, or a refusal."""
    if tournament.nicknames == "dealt":
        shown, key = deal(tournament, blocked)
        return replace(entrant, name=shown, name_key=key, rerolls=REROLLS)
    wanted = blocked.check(names.player_name(typed))
    if tournament.nicknames == "typed":
        return replace(entrant, name=wanted.shown, name_key=wanted.key)
    others = [one for one in tournament.entrants.values() if not _is_repeat(one, entrant)]
    if any(one.name_key == wanted.key for one in others):
        raise Refused(Refusal.NICKNAME_TAKEN, "name")
    shown, key = deal(tournament, blocked)
    return replace(entrant, name=shown, name_key=key, requested_name=wanted.shown)


def _is_repeat(earlier: Entrant, entrant: Entrant) -> bool:
    return entrant.nonce is not None and earlier.nonce == entrant.nonce


@cache
def _friendly_names() -> list[names.Name]:
    return [names.player_name(f"{a} {b}") for a in ADJECTIVES.split() for b in ANIMALS.split()]

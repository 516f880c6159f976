"""A new entrant's nickname: the one that they typed, or one dealt from friendly words."""

import secrets
from functools import cache
from itertools import product

from msgspec.structs import replace

from noughts import languages
from noughts.refusals import Refusal, Refused
from noughts.service import names
from noughts.service.operator.blocked_words import BlockedWords
from noughts.tournament.state import Entrant, Tournament

REROLLS = 3


def deal(tournament: Tournament, blocked: BlockedWords, language: str) -> names.Name:
    """A random nickname that no entrant has. There are twice as many as there can be entrants."""
    taken = {entrant.name_key for entrant in tournament.entrants.values()}
    free = [name for name in friendly_names(language) if name.key not in taken]
    secrets.SystemRandom().shuffle(free)
    if dealt := next(filter(blocked.allow, free), None):
        return dealt
    raise Refused(Refusal.TOURNAMENT_FULL, limit=len(taken))  # The rest hold blocked words.


def name_entrant(
    tournament: Tournament, entrant: Entrant, typed: str, blocked: BlockedWords, language: str
) -> Entrant:
    """The entrant with the nickname that this tournament gives them, or a refusal."""
    if tournament.nicknames == "dealt":
        shown, key = deal(tournament, blocked, language)
        return replace(entrant, name=shown, name_key=key, rerolls=REROLLS)
    wanted = blocked.check(names.player_name(typed))
    if tournament.nicknames == "typed":
        return replace(entrant, name=wanted.shown, name_key=wanted.key)
    others = [one for one in tournament.entrants.values() if not _is_repeat(one, entrant)]
    if any(one.name_key == wanted.key for one in others):
        raise Refused(Refusal.NICKNAME_TAKEN, "name")
    shown, key = deal(tournament, blocked, language)
    return replace(entrant, name=shown, name_key=key, requested_name=wanted.shown)


def _is_repeat(earlier: Entrant, entrant: Entrant) -> bool:
    return entrant.nonce is not None and earlier.nonce == entrant.nonce


@cache
def friendly_names(language: str) -> list[names.Name]:
    """Every adjective with every animal."""
    adjectives = languages.translate(language, "dealtNicknames.adjectives").split(",")
    animals = languages.translate(language, "dealtNicknames.animals").split(",")
    return [
        names.player_name(
            languages.translate(
                language, "dealtNicknames.pattern", adjective=one.strip(), animal=other.strip()
            )
        )
        for one, other in product(adjectives, animals)
    ]

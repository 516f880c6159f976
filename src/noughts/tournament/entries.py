"""Entering a tournament, changing one's name in it, leaving it, and who may come in."""

from hmac import compare_digest

from msgspec.structs import replace

from noughts.game import keys
from noughts.refusals import Refusal, Refused
from noughts.tournament.formats import FORMATS
from noughts.tournament.state import Block, Departure, Entrant, Tournament

MAX_REMOVED_KEYS = 64
MAX_BLOCKS = 512


def enter(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Add an entrant. An entry that repeats an earlier one's nonce changes nothing."""
    if entrant.nonce and any(one.nonce == entrant.nonce for one in tournament.entrants.values()):
        return tournament
    rules = FORMATS[tournament.format]
    if not rules.accepts_entries(tournament):
        raise _closed(tournament)
    if entrant.browser and any(block.browser == entrant.browser for block in tournament.blocks):
        raise Refused(Refusal.ENTRANT_BLOCKED)
    if tournament.locked:
        raise Refused(Refusal.ENTRIES_LOCKED)
    if len(tournament.entrants) >= rules.capacity:
        raise Refused(Refusal.TOURNAMENT_FULL, limit=rules.capacity)
    entrant_id = tournament.last_id + 1
    entered = _put(replace(tournament, last_id=entrant_id), entrant_id, entrant)
    return rules.admit(entered, entrant_id) if tournament.status == "playing" else entered


def set_locked(tournament: Tournament, *, locked: bool) -> Tournament:
    """Close the entries, or open them again."""
    return replace(tournament, locked=locked)


def rename(tournament: Tournament, entrant_id: int, name: str, name_key: str) -> Tournament:
    """Change an entrant's nickname, at the organiser's word. This answers any request for one."""
    chosen = replace(find(tournament, entrant_id), name=name, name_key=name_key)
    return _put(tournament, entrant_id, replace(chosen, requested_name=None, rerolls=0))


def reroll(tournament: Tournament, entrant_id: int, name: str, name_key: str) -> Tournament:
    """Give an entrant another dealt nickname, if they have a re-roll left."""
    entrant = find(tournament, entrant_id)
    if not entrant.rerolls:
        raise Refused(Refusal.NO_REROLLS)
    dealt = replace(entrant, name=name, name_key=name_key, rerolls=entrant.rerolls - 1)
    return _put(tournament, entrant_id, dealt)


def replace_key(tournament: Tournament, entrant_id: int, fresh: str) -> Tournament:
    """Give an entrant a new key, made from `fresh`. Their nonce goes, since it would fetch it."""
    entrant = find(tournament, entrant_id)
    entrant = replace(entrant, key=keys.with_stem_of(entrant.key, fresh), nonce=None)
    return replace(tournament, entrants=tournament.entrants | {entrant_id: entrant})


def remove(tournament: Tournament, entrant_id: int) -> Tournament:
    """Take an entrant out, at the organiser's word. They lose whatever place they had earned."""
    entrant = find(tournament, entrant_id)
    if tournament.status == "waiting":
        removed = (*tournament.removed_keys, entrant.key)
        tournament = replace(tournament, removed_keys=removed[-MAX_REMOVED_KEYS:])
    # A program that enters several people with one cookie is not shut out for one of them.
    sharing = [e for e in tournament.entrants.values() if e.browser == entrant.browser]
    is_shared = any(other is not entrant and not other.removed for other in sharing)
    block = Block(entrant_id, entrant.name, None if is_shared else entrant.browser)
    blocks = (*_blocks_without(tournament, entrant_id), block)[-MAX_BLOCKS:]
    return _depart(replace(tournament, blocks=blocks), entrant_id, "removed")


def let_back_in(tournament: Tournament, entrant_id: int) -> Tournament:
    """Lift a removed entrant's block. If they are still listed, they also play on."""
    if not FORMATS[tournament.format].accepts_entries(tournament):
        raise _closed(tournament)
    entrant = tournament.entrants.get(entrant_id)
    if entrant and entrant.departure == "removed":
        tournament = _put(tournament, entrant_id, replace(entrant, removed=False, departure=None))
    return replace(tournament, blocks=_blocks_without(tournament, entrant_id))


def withdraw(tournament: Tournament, entrant_id: int) -> Tournament:
    """Leave by choice. It changes nothing for somebody who has no match left to play."""
    to_play = any(entrant_id in p.entrants and not p.is_finished for p in tournament.pairings)
    may_be_paired = FORMATS[tournament.format].accepts_entries(tournament)
    is_done = tournament.pairings and not (to_play or may_be_paired)
    if find(tournament, entrant_id).removed or is_done:
        return tournament
    return _depart(tournament, entrant_id, "withdrew")


def set_break(tournament: Tournament, entrant_id: int, *, on_break: bool) -> Tournament:
    """Have an arena stop pairing an entrant, or start again. A match in play goes on."""
    if tournament.format != "arena":
        raise Refused(Refusal.BREAK_NEEDS_ARENA)
    return _put(tournament, entrant_id, replace(find(tournament, entrant_id), on_break=on_break))


def find(tournament: Tournament, entrant_id: int) -> Entrant:
    """The entrant with this id, or a refusal."""
    if entrant_id not in tournament.entrants:
        raise Refused(Refusal.NO_SUCH_ENTRANT)
    return tournament.entrants[entrant_id]


def holder_of(tournament: Tournament, key: str) -> int | None:
    """The id of the entrant who has this key, which must be ASCII."""
    return next((n for n, one in tournament.entrants.items() if compare_digest(one.key, key)), None)


def why_wrong(tournament: Tournament, key: str) -> Refusal:
    """The refusal for a key that no entrant has."""
    if key in tournament.removed_keys:
        return Refusal.ENTRANT_REMOVED
    if any(keys.same_stem(one.key, key) for one in tournament.entrants.values()):
        return Refusal.ENTRANT_KEY_REPLACED
    return Refusal.WRONG_ENTRANT_KEY


def _closed(tournament: Tournament) -> Refused:
    return Refused(Refusal.ARENA_OVER if tournament.duration else Refusal.ENTRIES_CLOSED)


def _blocks_without(tournament: Tournament, entrant_id: int) -> tuple[Block, ...]:
    return tuple(block for block in tournament.blocks if block.entrant != entrant_id)


def _depart(tournament: Tournament, entrant_id: int, departure: Departure) -> Tournament:
    """After the start an entrant who goes stays listed, and forfeits their later matches."""
    entrant = find(tournament, entrant_id)
    if tournament.status == "ended":
        raise Refused(Refusal.TOURNAMENT_OVER)
    if tournament.status == "playing":
        return _put(tournament, entrant_id, replace(entrant, removed=True, departure=departure))
    others = {other: one for other, one in tournament.entrants.items() if other != entrant_id}
    return replace(tournament, entrants=others)


def _put(tournament: Tournament, entrant_id: int, entrant: Entrant) -> Tournament:
    before = tournament.entrants.get(entrant_id)
    # Only a new nickname is checked: twins, who entered before theirs counted as one, keep them.
    is_new = before is None or before.name != entrant.name
    for other, one in tournament.entrants.items():
        if is_new and other != entrant_id and one.name_key == entrant.name_key:
            raise Refused(Refusal.NICKNAME_TAKEN, "name")
    return replace(tournament, entrants=tournament.entrants | {entrant_id: entrant})

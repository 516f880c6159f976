"""Finding a tournament by its code, and building the views that its entrants poll for."""

import asyncio
import gzip
import time
from collections.abc import AsyncIterator
from functools import cached_property
from hmac import compare_digest
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from noughts.protocol import tournament_views
from noughts.protocol.outbound import encode
from noughts.protocol.tournaments import EntrantOverview, TournamentMatch, TournamentOverview
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import MAX_KEYS, Limits
from noughts.store import entrant_presence, games, tournaments
from noughts.tournament import entries
from noughts.tournament.state import Tournament

Stored = tournaments.Stored

CACHE_SIZE = 128
FRESH_SECONDS = 0.5


class Overview:
    """A tournament's overview and its encodings, each made once for all who ask."""

    def __init__(self, tournament: Tournament, value: TournamentOverview) -> None:
        self._tournament = tournament
        self.value = value

    @cached_property
    def entrant_views(self) -> tournament_views.EntrantViews:
        return tournament_views.EntrantViews(self._tournament, self.value)

    @cached_property
    def json(self) -> bytes:
        return encode(self.value)

    @cached_property
    def gzipped(self) -> bytes:
        """The JSON, compressed. A big draw is over 100 KB, and most of that is field names."""
        return gzip.compress(self.json, compresslevel=4)


class _CachedOverview(NamedTuple):
    """An overview, built or being built, with the version and the time that it is of."""

    version: int
    at: float
    overview: asyncio.Task[Overview]


class TournamentQueries:
    """Everything that reads a tournament. It caches, since a whole room asks every second."""

    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._limits = limits
        self._stored = LRUCache[str, Stored](CACHE_SIZE)
        self._overviews = LRUCache[str, _CachedOverview](CACHE_SIZE)
        self._running_arenas: TTLCache[str | None, Stored] = TTLCache(CACHE_SIZE, FRESH_SECONDS / 2)
        self._known_codes = LRUCache[tuple[str | None, str], bool](MAX_KEYS)
        """Each address and code such that the address is known to have the code."""

    async def find(self, caller: Caller, typed: str, key: str = "") -> Stored:
        """The tournament with the code that was typed.

        An address that has guessed wrong too often is refused any new code, right or wrong. Codes
        that it already knew keep working, so one pupil's guessing cannot lock the class out.
        """
        stored = None
        if code := identifiers.normalise_code(typed):
            stored = await self._node.database.read(tournaments.load, code, self._stored.get(code))
        if stored is None:
            self._limits.code_guesses.spend(caller.address)
            raise Refused(Refusal.NO_SUCH_TOURNAMENT, "code")
        tournament = stored.tournament
        self._stored[tournament.code] = stored
        if tournament.ends_at and tournament.status == "playing":
            self._running_arenas[tournament.code] = stored
        if not self._known_codes.get((caller.address, tournament.code)):
            if not _is_organiser(tournament, key) and entries.holder_of(tournament, key) is None:
                self._limits.code_guesses.spend(caller.address)
                self._limits.code_guesses.refund(caller.address)
            self.remember_code(caller, tournament.code)
        return stored

    async def find_for_organiser(self, caller: Caller, typed: str, key: str) -> Stored:
        """As `find`, but the key must be the organiser's."""
        stored = await self.find(caller, typed, key)
        if not _is_organiser(stored.tournament, key):
            raise Refused(Refusal.WRONG_ORGANISER_KEY)
        return stored

    async def find_for_entrant(self, caller: Caller, typed: str, key: str) -> tuple[Stored, int]:
        """As `find`, but the key must be an entrant's, whose id is returned too."""
        stored = await self.find(caller, typed, key)
        if (entrant := entries.holder_of(stored.tournament, key)) is None:
            raise Refused(entries.why_wrong(stored.tournament, key))
        return stored, entrant

    async def find_for_poll(self, caller: Caller, typed: str, key: str) -> tuple[Stored, int]:
        """As `find_for_entrant`, but an arena in play may be a quarter of a second old.

        Hundreds of its entrants ask every second, and need not each cost a query.
        """
        recent = self._running_arenas.get(identifiers.normalise_code(typed))
        if recent and (entrant := entries.holder_of(recent.tournament, key)) is not None:
            return recent, entrant
        return await self.find_for_entrant(caller, typed, key)

    def note_change(self, code: str) -> None:
        """Have the next poll see a change that this node has just made."""
        self._running_arenas.pop(code, None)

    def remember_code(self, caller: Caller, code: str) -> None:
        """Note that the caller's address has this code, so that using it is never a guess."""
        self._known_codes[caller.address, code] = True

    async def overview(self, stored: Stored) -> Overview:
        """The overview. However many ask, the games in play are read only twice a second."""
        code, now = stored.tournament.code, time.monotonic()
        cached = self._overviews.get(code)
        if cached is None or cached.version != stored.version or now > cached.at + FRESH_SECONDS:
            building = asyncio.create_task(self._build_overview(stored.tournament))
            cached = self._overviews[code] = _CachedOverview(stored.version, now, building)
        return await asyncio.shield(cached.overview)

    async def place(self, stored: Stored, entrant: int) -> EntrantOverview:
        """One entrant's view of the tournament."""
        return (await self.overview(stored)).entrant_views.of(entrant)

    async def all_matches(self, stored: Stored) -> AsyncIterator[list[TournamentMatch]]:
        """A tournament's matches, some at a time: an arena's archived ones, and then the rest."""
        tournament, read = stored.tournament, self._node.database.read
        rest = (await self.overview(stored)).value.matches
        listed, after = {match.id for match in rest}, -1
        while pairings := await read(tournaments.archived_after, tournament.code, after):
            after = pairings[-1].id or 0
            # More may have been made and archived since the tournament was read.
            earlier = [p for p in pairings if (p.id or 0) < tournament.matches_made]
            page = [tournament_views.archived_match(tournament, pairing) for pairing in earlier]
            yield [match for match in page if match.id not in listed]
        yield rest

    async def _build_overview(self, tournament: Tournament) -> Overview:
        tokens = [p.token for p in tournament.pairings if p.token and not p.result]
        found = await self._node.database.read(games.load_many, tokens) if tokens else []
        in_play = (stored.game for stored in found)
        now, policy = self._node.now(), self._node.policy
        present = await self._node.database.read(entrant_presence.present, tournament.code, now)
        value = tournament_views.overview(tournament, in_play, present, now, policy)
        return Overview(tournament, value)


def _is_organiser(tournament: Tournament, key: str) -> bool:
    return compare_digest(tournament.key, key)

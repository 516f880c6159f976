"""Finding a tournament by its code, and showing it to a room full of phones that keep asking."""

import asyncio
import time
from hmac import compare_digest
from typing import NamedTuple

from cachetools import LRUCache

from noughts.protocol import tournament_views
from noughts.protocol.tournaments import Overview, Place
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import MAX_KEYS, Limits
from noughts.store import games, tournaments
from noughts.tournament import entries
from noughts.tournament.state import Tournament

Stored = tournaments.Stored

REMEMBERED = 128
FRESH_SECONDS = 0.5


class _Drawn(NamedTuple):
    version: int
    at: float
    overview: asyncio.Task[Overview]


class TournamentQueries:
    def __init__(self, node: Node, limits: Limits) -> None:
        self._node = node
        self._limits = limits
        self._stored = LRUCache[str, Stored](REMEMBERED)
        self._drawn = LRUCache[str, _Drawn](REMEMBERED)
        self._told = LRUCache[tuple[str | None, str], bool](MAX_KEYS)
        """The addresses that know each code."""

    async def find(self, caller: Caller, typed: str, key: str = "") -> Stored:
        """An address that has guessed too often is told nothing new, whether right or wrong.

        It keeps the codes that it knew, so one pupil's guessing cannot lock the class out.
        """
        stored = None
        if code := identifiers.normalise_code(typed):
            stored = await self._node.database.read(tournaments.load, code, self._stored.get(code))
        if stored is None:
            self._limits.code_guesses.spend(caller.address)
            raise Refused(Refusal.NO_SUCH_TOURNAMENT, "code")
        tournament = stored.tournament
        self._stored[tournament.code] = stored
        if not self._told.get((caller.address, tournament.code)):
            if not _is_organiser(tournament, key) and entries.holder_of(tournament, key) is None:
                self._limits.code_guesses.spend(caller.address)
                self._limits.code_guesses.refund(caller.address)
            self.tell(caller, tournament.code)
        return stored

    async def find_for_organiser(self, caller: Caller, typed: str, key: str) -> Stored:
        stored = await self.find(caller, typed, key)
        if not _is_organiser(stored.tournament, key):
            raise Refused(Refusal.WRONG_ORGANISER_KEY)
        return stored

    async def find_for_entrant(self, caller: Caller, typed: str, key: str) -> tuple[Stored, int]:
        stored = await self.find(caller, typed, key)
        if (entrant := entries.holder_of(stored.tournament, key)) is None:
            raise Refused(Refusal.WRONG_ENTRANT_KEY)
        return stored, entrant

    def tell(self, caller: Caller, code: str) -> None:
        self._told[caller.address, code] = True

    async def overview(self, stored: Stored) -> Overview:
        """However many ask, the games in play are read only twice a second."""
        code, now = stored.tournament.code, time.monotonic()
        drawn = self._drawn.get(code)
        if drawn is None or drawn.version != stored.version or now > drawn.at + FRESH_SECONDS:
            drawing = asyncio.create_task(self._draw(stored.tournament))
            drawn = self._drawn[code] = _Drawn(stored.version, now, drawing)
        return await asyncio.shield(drawn.overview)

    async def place(self, stored: Stored, entrant: int) -> Place:
        return tournament_views.place(stored.tournament, await self.overview(stored), entrant)

    async def _draw(self, tournament: Tournament) -> Overview:
        tokens = [p.token for p in tournament.pairings if p.token and not p.result]
        found = await self._node.database.read(games.load_many, tokens) if tokens else []
        in_play = (stored.game for stored in found)
        return tournament_views.overview(tournament, in_play, self._node.now(), self._node.policy)


def _is_organiser(tournament: Tournament, key: str) -> bool:
    return compare_digest(tournament.key, key)

"""Makes tournaments and changes them. No node owns one: any may move it on."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from noughts.compete import entries, stages
from noughts.compete.tournament import USUAL_BEST_OF, Entrant, Format, Tournament
from noughts.game import opening
from noughts.game.settings import Settings
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names, notices
from noughts.service.caller import Caller
from noughts.service.limits import Limits
from noughts.service.node import Node
from noughts.service.quotas import Quotas
from noughts.service.tables import Tables
from noughts.store import tournaments
from noughts.store.tournaments import Stored

TOURNAMENTS_A_SWEEP = 100


class Director:
    """Its caller has found the tournament, and checked whatever key is needed."""

    def __init__(self, node: Node, tables: Tables, quotas: Quotas, limits: Limits) -> None:
        self._node = node
        self._database = node.database
        self._tables = tables
        self._quotas = quotas
        self._limits = limits

    async def create(
        self, caller: Caller, name: str, kind: Format, best_of: int | None, settings: Settings
    ) -> Tournament:
        tournament = Tournament(
            code="",
            key=identifiers.new_key(),
            seed=identifiers.new_token(),
            name=names.tournament_name(name).shown,
            format=kind,
            best_of=best_of or USUAL_BEST_OF[kind],
            settings=_for_matches(settings),
        )
        self._limits.new_tournaments.spend(caller.address)
        self._node.require_touch()
        maker, now = self._quotas.maker(caller), self._node.now().wall
        while True:
            tournament = replace(tournament, code=identifiers.new_code())
            if await self._database.write(tournaments.create, tournament, maker, now):
                return tournament

    async def enter(self, caller: Caller, code: str, name: str, nonce: str | None) -> Entrant:
        mark = nonce and identifiers.fingerprint(nonce)
        new = Entrant(*names.player_name(name), identifiers.new_key(), mark)
        self._limits.entries.spend(caller.address)
        stored = await self.change(code, partial(entries.enter, entrant=new))
        entered = stored.tournament.entrants.values()
        return next(one for one in entered if one == new or (mark and one.nonce == mark))

    async def rename(self, code: str, entrant: int, typed: str) -> Stored:
        name = names.player_name(typed)
        return await self.change(
            code, lambda tournament: entries.rename(tournament, entrant, *name)
        )

    async def start(self, caller: Caller, code: str) -> Stored:
        """Past this check a tournament plays on, however full the server gets."""
        await self._quotas.check_server(caller)
        return await self.change(code, stages.start)

    async def change(self, code: str, act: Callable[[Tournament], Tournament]) -> Stored:
        self._node.require_touch()
        now, policy = self._node.now(), self._node.policy
        stored, news = await self._database.write(tournaments.change, code, act, now, policy)
        for version, decision in news:
            self._node.notify(notices.Changed(version, decision), decision.game)
            if table := self._tables.find(decision.game.token):
                table.hear(version, decision)
        return stored

    async def run(self) -> None:
        """Move on every tournament that is ready to."""
        for code in await self._database.read(
            tournaments.due, self._node.now(), TOURNAMENTS_A_SWEEP
        ):
            await self.change(code, lambda tournament: tournament)


def _for_matches(settings: Settings) -> Settings:
    faults = {
        "cpu": settings.cpu and "A tournament is played between people.",
        "sides": settings.sides in ("guest", "random") and "In a tournament, sides alternate.",
        "spectators": settings.spectators is False and "A tournament's matches can be watched.",
    }
    for field, fault in faults.items():
        if fault:
            raise Refused(Refusal.BAD_REQUEST, fault, f"settings.{field}")
    clock = settings.clock or opening.usual_clock(settings.board)
    return replace(settings, sides="alternate", spectators=True, clock=clock)

"""Makes tournaments and changes them. No node owns one: any may move it on."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from noughts.game import new_game
from noughts.game.settings import Settings
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names
from noughts.service.caller import Caller
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.limits.quotas import Quotas
from noughts.service.limits.rates import Limits
from noughts.service.play.registry import GameRegistry
from noughts.store import tournaments
from noughts.store.tournaments import Stored
from noughts.tournament import entries, stages
from noughts.tournament.state import USUAL_BEST_OF, Entrant, Format, Tournament

TOURNAMENTS_A_SWEEP = 100


class TournamentCommands:
    """Its caller has found the tournament, and checked whatever key is needed."""

    def __init__(self, node: Node, registry: GameRegistry, quotas: Quotas, limits: Limits) -> None:
        self._node = node
        self._database = node.database
        self._registry = registry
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
        self._node.require_fresh_heartbeat()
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
        self._node.require_fresh_heartbeat()
        now, policy = self._node.now(), self._node.policy
        stored, news = await self._database.write(tournaments.change, code, act, now, policy)
        for version, decision in news:
            self._node.notify(messages.Changed(version, decision), decision.game)
            if table := self._registry.find(decision.game.token):
                table.hear(version, decision)
        return stored

    async def run(self) -> None:
        """Move on every tournament that is ready to."""
        for code in await self._database.read(
            tournaments.due, self._node.now(), TOURNAMENTS_A_SWEEP
        ):
            await self.change(code, lambda tournament: tournament)


def _for_matches(settings: Settings) -> Settings:
    if settings.cpu:
        raise Refused(Refusal.TOURNAMENT_WITH_CPU, "settings.cpu")
    if settings.sides in ("guest", "random"):
        raise Refused(Refusal.TOURNAMENT_WITH_SIDES, "settings.sides")
    if settings.spectators is False:
        raise Refused(Refusal.TOURNAMENT_UNWATCHED, "settings.spectators")
    clock = settings.clock or new_game.usual_clock(settings.board)
    return replace(settings, sides="alternate", spectators=True, clock=clock)

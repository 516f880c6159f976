"""Making games and finding them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from msgspec.structs import replace

from noughts.game import new_game
from noughts.game.settings import Settings
from noughts.game.state import Game, Person, Seat
from noughts.protocol.games import ListedGame, listed_game
from noughts.refusals import Refusal, Refused
from noughts.rules import replay
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.quotas import Quotas
from noughts.service.limits.rates import Limits
from noughts.service.names import Name
from noughts.store import games, rounds

MAX_LISTED = 20


class Lobby:
    """Makes invites and rooms, and looks games up by key or room."""

    def __init__(self, node: Node, limits: Limits, quotas: Quotas) -> None:
        self._node = node
        self._database = node.database
        self._limits = limits
        self._quotas = quotas
        self._admission_lock = asyncio.Lock()

    async def create(
        self, caller: Caller, host: Person, settings: Settings, challenged: Person | None = None
    ) -> Game:
        game = replace(await self._new_game(host, settings), challenged=challenged)
        async with self._admission(caller, game):
            await self._database.write(games.create, game, by=[self._quotas.maker(caller)])
        return game

    async def create_room(
        self, caller: Caller, host: Person, name: Name, settings: Settings
    ) -> None:
        game, maker = await self._new_game(host, settings, name.shown), self._quotas.maker(caller)
        async with self._admission(caller, game):
            await self._database.write(games.create_room, game, name.key, name.spelling, maker)

    async def token_hosted_by(self, key: str) -> str:
        token = await self._database.read(games.token_hosted_by, key)
        if token is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        return token

    async def token_of_room(self, name: Name) -> str | None:
        return await self._database.read(games.token_of_room, name.key, name.spelling)

    async def listed(self) -> list[ListedGame]:
        return list(map(listed_game, await self._database.read(games.listed, MAX_LISTED)))

    @asynccontextmanager
    async def _admission(self, caller: Caller, game: Game) -> AsyncIterator[None]:
        """Check the limits on new games, and hold a lock while the caller stores this one.

        Without the lock, a burst of requests could all pass on one count.
        """
        self._limits.new_games.spend(caller.address)
        async with self._admission_lock:
            self._node.require_fresh_heartbeat()
            host, against_cpu = game.seats[0].holder, game.settings.cpu is not None
            await self._quotas.check_player(host.id, against_cpu=against_cpu)
            await self._quotas.check_server(caller)
            yield

    async def _new_game(self, host: Person, settings: Settings, room: str | None = None) -> Game:
        token, seed = identifiers.new_token(), identifiers.new_token()
        seat, opening = Seat(identifiers.new_key(), host), await self._opening(settings)
        return new_game.new_game(token, seed, settings, seat, self._node.now(), room, opening)

    async def _opening(self, settings: Settings) -> tuple[int, ...]:
        """The moves that `settings.start` names. Only a round that has ended has an id to name."""
        if not (start := settings.start):
            return ()
        row = await self._database.read(rounds.find, start.round)
        if row is None:
            raise Refused(Refusal.NO_SUCH_ROUND, "start.round")
        if msgspec.json.decode(row.settings, type=Settings).board != settings.board:
            raise Refused(Refusal.START_ON_OTHER_BOARD, "start.round")
        moves = msgspec.json.decode(row.moves, type=tuple[int, ...])[: start.moves]
        if len(moves) < start.moves or replay(settings.board.rules, moves)[-1].outcome:
            raise Refused(Refusal.START_AFTER_END, "start.moves")
        return moves

"""Making games and finding them."""

import asyncio

from noughts.game import opening
from noughts.game.settings import Settings
from noughts.game.state import Game, Person, Seat
from noughts.protocol import listings
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.limits import Limits
from noughts.service.names import Name
from noughts.service.node import Node
from noughts.store import games

MAX_LISTED = 20


class Lobby:
    def __init__(self, node: Node, limits: Limits, max_games: int) -> None:
        self._node = node
        self._database = node.database
        self._limits = limits
        self._max_games = max_games
        self._door = asyncio.Lock()
        self._admit_uncounted = 0

    async def create(self, caller: Caller, host: Person, settings: Settings) -> Game:
        self._limits.new_games.spend(caller.address)
        game = self._new_game(host, settings)
        async with self._door:
            await self.check_capacity()
            await self._database.write(games.create, game)
        return game

    async def create_room(
        self, caller: Caller, host: Person, name: Name, settings: Settings
    ) -> None:
        self._limits.new_games.spend(caller.address)
        game = self._new_game(host, settings, name.shown)
        async with self._door:
            await self.check_capacity()
            await self._database.write(games.create_room, game, name.key)

    async def check_capacity(self) -> None:
        """Counting is slow on a full server, so count seldom until the limit is near."""
        self._node.require_touch()
        if self._admit_uncounted:
            self._admit_uncounted -= 1
            return
        room = self._max_games - await self._database.read(games.count_unfinished)
        if room <= 0:
            raise Refused(Refusal.CAPACITY)
        self._admit_uncounted = room // 64

    async def token_hosted_by(self, key: str) -> str:
        token = await self._database.read(games.token_hosted_by, key)
        if token is None:
            raise Refused(Refusal.NOT_FOUND)
        return token

    async def token_of_room(self, name: Name) -> str | None:
        return await self._database.read(games.token_of_room, name.key)

    async def unfinished(self, player: str | None) -> list[listings.HeldSeat]:
        if player is None:
            return []
        held = await self._database.read(games.unfinished_seats, player, MAX_LISTED)
        return [listings.held_seat(game, seat) for game, seat in held if not game.seats[seat].left]

    async def every_seat(self, player: str | None) -> list[listings.HeldSeat]:
        held = await self._database.read(games.held_by, player) if player else []
        return [listings.held_seat(g, seat) for g in held for seat in g.seats_held_by(player)]

    async def live(self) -> list[listings.LiveGame]:
        return list(map(listings.live_game, await self._database.read(games.live, MAX_LISTED)))

    def _new_game(self, host: Person, settings: Settings, room: str | None = None) -> Game:
        token, seed = identifiers.new_token(), identifiers.new_token()
        seat = Seat(identifiers.new_key(), host)
        return opening.new_game(token, seed, settings, seat, self._node.now(), room)

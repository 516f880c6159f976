"""Making games and finding them."""

import asyncio
import time

from noughts.game.settings import Settings
from noughts.game.state import Game, Seat, new_game
from noughts.protocol import views
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.node import Node
from noughts.store import games

MAX_LISTED = 20


class Lobby:
    def __init__(self, node: Node, max_games: int) -> None:
        self._database = node.database
        self._max_games = max_games
        self._door = asyncio.Lock()
        self._admit_uncounted = 0

    async def create(self, settings: Settings, player: str | None) -> Game:
        host = Seat(identifiers.new_key(), player)
        game = new_game(identifiers.new_token(), settings, host, time.time())
        async with self._door:
            await self._check_capacity()
            await self._database.write(games.create, game)
        return game

    async def token_hosted_by(self, key: str) -> str:
        token = await self._database.read(games.token_hosted_by, key)
        if token is None:
            raise Refused(Refusal.NOT_FOUND)
        return token

    async def unfinished(self, player: str) -> list[views.HeldSeat]:
        held = await self._database.read(games.unfinished_seats, player, MAX_LISTED)
        return [views.held_seat(game, seat) for game, seat in held if not game.seats[seat].left]

    async def _check_capacity(self) -> None:
        """Counting is slow on a full server, so count seldom until the limit is near."""
        if self._admit_uncounted:
            self._admit_uncounted -= 1
            return
        room = self._max_games - await self._database.read(games.count_unfinished)
        if room <= 0:
            raise Refused(Refusal.CAPACITY)
        self._admit_uncounted = room // 64

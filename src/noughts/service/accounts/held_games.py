"""Changes to every game that names a player."""

import asyncio
from collections.abc import Awaitable, Callable

from noughts.game.commands import Command, EndChallenge, Erase, Leave, Reassign, Rename
from noughts.game.state import Game, Person
from noughts.refusals import Code, Refused
from noughts.service.play.registry import GAMES_AT_ONCE, GameRegistry
from noughts.store import games, player_games
from noughts.store.database import Database


class HeldGames:
    """Puts a command to the referee in each of a player's games, a few at a time."""

    def __init__(self, database: Database, registry: GameRegistry) -> None:
        self._database = database
        self._registry = registry

    async def reassign(self, guest: str, account: Person) -> None:
        """Give a guest's seats to an account, in closed games too, so that it can erase them."""
        await self._for_each(guest, lambda game: self._play(game, Reassign(guest, account)))

    async def rename(self, player: str, name: str | None) -> None:
        """Show the player under another name, or none. A closed game is shown to nobody."""

        async def rename(game: Game) -> None:
            if not game.closed:
                await self._play(game, Rename(player, name))

        await self._for_each(player, rename)

    async def leave(self, player: str) -> None:
        """Give up the player's rounds in play, cancel their invites, and decline challenges."""

        async def leave(game: Game) -> None:
            if not game.closed and (seats := game.seats_held_by(player)):
                await self._play(game, Leave(seats[0]))
            elif not game.closed:
                await self._play(game, EndChallenge(declined=True))

        await self._for_each(player, leave)

    async def erase(self, player: str) -> None:
        """Give up the player's rounds in play, and close their games without their name."""

        async def leave_and_erase(game: Game) -> None:
            if not game.closed and not game.has_free_seat and game.status != "waiting":
                await self._play(game, Leave(game.seats_held_by(player)[0]))
            await self._play(game, Erase(player))

        await self._for_each(player, leave_and_erase)

    async def _for_each(self, player: str, do: Callable[[Game], Awaitable[None]]) -> None:
        tokens = await self._database.read(player_games.tokens_naming, player)
        for first in range(0, len(tokens), GAMES_AT_ONCE):
            some = await self._database.read(games.load_many, tokens[first : first + GAMES_AT_ONCE])
            await asyncio.gather(*(do(stored.game) for stored in some))

    async def _play(self, game: Game, command: Command) -> None:
        try:
            await self._registry.play(game.token, command)
        except Refused as refused:
            # The game may have expired, or been deleted, since it was listed.
            if refused.code not in (Code.EXPIRED, Code.NOT_FOUND):
                raise

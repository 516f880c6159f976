"""Listing one player's games, and closing their rooms."""

import math

from noughts.game.commands import CloseRoom
from noughts.game.state import Person
from noughts.protocol.games import HeldSeat, held_seat
from noughts.protocol.opponents import challenge
from noughts.protocol.overview import MyGame, Overview, is_opponent_online, my_game
from noughts.service.cluster.node import Node
from noughts.service.play.registry import GameRegistry
from noughts.store import player_games

MAX_UNFINISHED = 20
MAX_FINISHED = 5
DECLINED_SECONDS = 86400
"""How long a declined challenge is listed for its sender."""


class MyGames:
    """The games in which a player has a seat. Somebody with no cookie has none."""

    def __init__(self, node: Node, registry: GameRegistry) -> None:
        self._node = node
        self._database = node.database
        self._registry = registry

    async def overview(self, holder: Person) -> Overview:
        if (player := holder.id) is None:
            return Overview([], [], [], [])
        declined_since = self._node.now().wall - DECLINED_SECONDS
        seats = await self._database.read(player_games.for_overview, player, declined_since)
        challenges = await self._database.read(player_games.challenges_to, player)

        now, games, rooms, finished = self._node.now(), [], [], dict[str, MyGame]()
        for game, seat in seats:
            entry = my_game(game, seat, holder, now, self._node.alive)
            if entry.needs_you or game.status == "playing":
                games.append(entry)
            elif game.room is not None:
                rooms.append(entry)
            elif game.status == "ended" or game.closed:
                finished.setdefault(game.token, entry)  # once, if the player has both seats
            else:
                games.append(entry)
        games.sort(key=_urgency)
        latest = list(finished.values())[:MAX_FINISHED]
        return Overview(games, rooms, latest, list(map(challenge, challenges)))

    async def count_waiting(self, player: str) -> int:
        """How many of the overview's games need the player, plus its challenges."""
        seats = await self._database.read(player_games.for_overview, player, math.inf)
        challenges = await self._database.read(player_games.challenges_to, player)
        return len(challenges) + sum(
            game.needs(seat, opponent_online=is_opponent_online(game, seat, self._node.alive))
            for game, seat in seats
        )

    async def unfinished(self, holder: Person) -> list[HeldSeat]:
        if (player := holder.id) is None:
            return []
        seats = await self._database.read(player_games.unfinished, player, MAX_UNFINISHED)
        return [held_seat(HeldSeat, game, seat, holder) for game, seat in seats]

    async def has_any(self, person: Person) -> bool:
        """Whether the player has a seat in any game, or is challenged to take one."""
        return bool(person.id and await self._database.read(player_games.tokens_naming, person.id))

    async def every_seat(self, holder: Person) -> list[HeldSeat]:
        player = holder.id
        games = await self._database.read(player_games.held, player) if player else []
        return [
            held_seat(HeldSeat, game, seat, holder)
            for game in games
            for seat in game.seats_held_by(player)
        ]

    async def close_room(self, account: Person, token: str) -> None:
        assert account.id
        await self._registry.play(token, CloseRoom(account.id))


def _urgency(game: MyGame) -> tuple[bool, float]:
    """Sorts the games that need the player first, by the time that they have left to move."""
    is_timed = game.needs_you and game.turn == game.you and game.time_left is not None
    return not game.needs_you, game.time_left or 0 if is_timed else math.inf

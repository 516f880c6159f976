"""Challenges: invites whose second seat is reserved for one player."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from noughts.game.commands import EndChallenge
from noughts.game.settings import Settings
from noughts.game.state import Game, Person
from noughts.refusals import Code, Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.lobby.games import Lobby
from noughts.service.play.registry import GameRegistry
from noughts.store import blocks, games, player_games

MAX_SENT, MAX_RECEIVED = 20, 50
"""How many open challenges a player may have."""


class Challenges:
    """Sends and declines challenges. One is accepted or cancelled as any invite is."""

    def __init__(self, node: Node, registry: GameRegistry, lobby: Lobby) -> None:
        self._node = node
        self._database = node.database
        self._registry = registry
        self._lobby = lobby
        self._send_lock = asyncio.Lock()
        """Held from the checks to the write, so that two taps make one challenge."""

    async def send(self, caller: Caller, sender: Person, to: Person, settings: Settings) -> Game:
        """Challenge a player. There is one open challenge from a sender to each, the latest."""
        assert sender.id
        assert to.id
        if settings.cpu:
            raise Refused(Refusal.CHALLENGE_WITH_CPU, "settings.cpu")
        if to.id == sender.id:
            raise Refused(Refusal.CHALLENGE_SELF)
        if await self._database.read(blocks.exists, to.id, sender.id):
            raise Refused(Refusal.CHALLENGE_BLOCKED)
        if settings.spectators is None:
            settings = replace(settings, spectators=True)

        async with self._send_lock:
            sent = await self._database.read(player_games.challenges_from, sender.id)
            earlier = next((game for game in sent if game.is_challenge_to(to.id)), None)
            if earlier is None:
                await self._check_limits(len(sent), to.id)
            elif earlier.settings == settings:
                return earlier
            game = await self._lobby.create(caller, sender, settings, to)
        self._node.has_new_notices = True
        if earlier:
            with suppress(Refused):  # It has been answered meanwhile, or can be cancelled by hand.
                await self._registry.play(earlier.token, EndChallenge(declined=False))
        return game

    async def decline(self, player: str | None, token: str, *, block: bool) -> None:
        """Decline a challenge. Its sender can be blocked even if they have cancelled it."""
        stored = await self._database.read(games.load, token)
        if not (player and stored and stored.game.is_challenge_to(player)):
            raise Refused(Refusal.NO_SUCH_CHALLENGE)
        tokens = {token}
        if block and (sender := stored.game.seats[0].holder.id):
            await self._database.write(blocks.add, player, sender, self._node.now().wall)
            # The sender may have replaced this challenge while the player was deciding.
            sent = await self._database.read(player_games.challenges_from, sender)
            tokens |= {game.token for game in sent if game.is_challenge_to(player)}
        for declined in tokens:
            try:
                await self._registry.play(declined, EndChallenge(declined=True))
            except Refused as refused:
                if refused.code is not Code.EXPIRED:
                    raise

    async def _check_limits(self, sent: int, to: str) -> None:
        if sent >= MAX_SENT:
            raise Refused(Refusal.CHALLENGES_SENT_LIMIT, limit=MAX_SENT)
        if len(await self._database.read(player_games.challenges_to, to)) >= MAX_RECEIVED:
            raise Refused(Refusal.CHALLENGES_RECEIVED_LIMIT)

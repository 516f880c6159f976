"""The people whom a player knows: recent opponents, and those whom they have blocked."""

from collections import Counter, defaultdict
from typing import Any

import msgspec
from sqlalchemy import Row

from noughts.game.settings import Settings
from noughts.game.state import CPU, Person
from noughts.protocol.accounts import Identity
from noughts.protocol.opponents import Block, NewChallenge, RecentOpponent
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names
from noughts.store import blocks, players, rounds
from noughts.store.database import Database

MAX_OPPONENTS = 20
ROUNDS_COUNTED = 1000
"""Scores come from this many of the player's latest rounds, since a history has no bound."""


class Opponents:
    """Finds other players for a player. Their ids never leave the server, so a round names each."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(self, player: str | None) -> list[RecentOpponent]:
        if player is None:
            return []
        left_out = {None, CPU.id, player, *(row.blocked for row in await self._blocks(player))}
        latest_rounds: dict[str, str] = {}
        scores = defaultdict[str, Counter[str]](lambda: Counter(wins=0, draws=0, losses=0))
        for row in await self._database.read(rounds.latest_results, player, ROUNDS_COUNTED):
            if row.opponent not in left_out:
                latest_rounds.setdefault(row.opponent, row.id)
                result = {"draw": "draws", row.mark: "wins"}.get(row.winner, "losses")
                scores[row.opponent][result] += 1

        opponent_in = {id_: one for one, id_ in list(latest_rounds.items())[:MAX_OPPONENTS]}
        return [
            RecentOpponent(
                player=_opponent_of(player, row),
                round=row.id,
                settings=msgspec.json.decode(row.settings, type=Settings),
                played_at=row.ended_at,
                **scores[opponent_in[row.id]],
            )
            for row in await self._database.read(rounds.find_many, list(opponent_in))
        ]

    async def find(self, player: str | None, whom: NewChallenge) -> Person:
        """The account of a name, or the player's opponent in a round. Raises `Refused` if none."""
        if whom.name is not None:
            key, spelling = names.fold(whom.name), names.spelling(whom.name)
            account = await self._database.read(players.account_named, key, spelling)
            if account and not account.banned:
                return Person(account.id, account.name, account=True, bot=account.bot)
            raise Refused(Refusal.NO_SUCH_ACCOUNT, "name")

        round_id = identifiers.normalise_round_id(whom.round or "")
        row = await self._database.read(rounds.find, round_id) if round_id else None
        if player and row and player in (row.x_player, row.o_player):
            opponent = row.o_player if player == row.x_player else row.x_player
            if opponent not in (None, CPU.id):
                return await self._database.read(players.person, opponent)
        raise Refused(Refusal.NO_SUCH_OPPONENT, "round")

    async def blocked(self, player: str | None) -> list[Block]:
        return [
            Block(_id_of(row), Identity(row.name, bool(row.account_key), bot=bool(row.bot)), row.at)
            for row in await self._blocks(player)
        ]

    async def unblock(self, player: str | None, block_id: str) -> None:
        """Lift one of the player's blocks. If it has been lifted already, that is no error."""
        for row in await self._blocks(player):
            if _id_of(row) == block_id:
                await self._database.write(blocks.remove, row.player, row.blocked)

    async def _blocks(self, player: str | None) -> list[Row[Any]]:
        return list(await self._database.read(blocks.made_by, player)) if player else []


def _opponent_of(player: str, round_row: Row[Any]) -> Identity:
    side = "o" if player == round_row.x_player else "x"
    name, account = getattr(round_row, f"{side}_name"), getattr(round_row, f"{side}_account")
    return Identity(name, bool(account), bot=rounds.is_bot(round_row, side))


def _id_of(block: Row[Any]) -> str:
    return identifiers.fingerprint(f"{block.player} {block.blocked}")

"""Reading finished rounds, profiles and the leaderboard."""

from collections.abc import AsyncIterator, Mapping
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Row

from noughts.game.settings import Settings
from noughts.game.state import CPU
from noughts.protocol import history, views
from noughts.refusals import Refusal, Refused
from noughts.rules import Mark, Variant, replay
from noughts.service import identifiers, names
from noughts.store import players, ratings, rounds, tournaments
from noughts.store.database import Database
from noughts.tournament.games import code_in, player_id
from noughts.tournament.state import Tournament

R = TypeVar("R", bound=history.Round)

PAGE_SIZE = 20
CHART_POINTS = 100
LEADERBOARD_SIZE = 50


class History:
    """Answers the history routes from the database. It writes nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, player: str | None, before: str | None) -> history.RoundPage:
        """A player's rounds, newest first, that ended before the round whose id is `before`."""
        if before is not None and not identifiers.ROUND_ID.fullmatch(before):
            raise Refused(Refusal.BAD_ROUND_CURSOR, "before")
        if player is None:
            return history.RoundPage([], None)
        rows = await self._database.read(rounds.page, player, before, PAGE_SIZE + 1)
        nicknames = await self._nicknames_around(player)
        found = [_round(history.Round, row, player, nicknames) for row in rows[:PAGE_SIZE]]
        return history.RoundPage(found, found[-1].id if len(rows) > PAGE_SIZE else None)

    async def replay(self, typed: str, viewer: str | None) -> history.Replay:
        round_id = identifiers.normalise_round_id(typed)
        if round_id and (row := await self._database.read(rounds.find, round_id)):
            return _round(history.Replay, row, viewer, await self._nicknames_around(row.x_player))
        raise Refused(Refusal.NO_SUCH_ROUND)

    async def of_tournament(self, tournament: Tournament) -> AsyncIterator[list[history.Round]]:
        """Every round of a tournament, a page at a time, grouped by who had X."""
        nicknames = _nicknames(tournament)
        for player in nicknames:
            after = ""
            while rows := await self._database.read(rounds.played_as_x, player, after, PAGE_SIZE):
                yield [_round(history.Round, row, None, nicknames) for row in rows]
                after = rows[-1].id

    async def profile(self, name: str) -> history.Profile:
        row = await self._database.read(
            players.account_named, names.fold(name), names.spelling(name)
        )
        if row is None or row.banned:
            raise Refused(Refusal.NO_SUCH_ACCOUNT, "name")
        rated = await self._database.read(ratings.of_player, row.id, CHART_POINTS)
        by_variant = [
            history.VariantRating(
                variant=rating.variant,
                rating=round(rating.rating),
                deviation=round(rating.deviation),
                provisional=not rating.settled,
                rounds=rating.rounds,
                history=[
                    history.RatingPoint(changes[-1].at, round(changes[-1].before)),
                    *(
                        history.RatingPoint(change.at, round(change.after))
                        for change in changes[::-1]
                    ),
                ],
            )
            for rating, changes in rated
        ]
        return history.Profile(
            row.name, row.created_at, row.wins, row.draws, row.losses, by_variant, row.bot
        )

    async def leaderboard(self, variant: Variant) -> history.Leaderboard:
        rows = await self._database.read(ratings.best, variant, LEADERBOARD_SIZE)
        best = [
            history.LeaderboardRow(r.name, round(r.rating), not r.settled, r.rounds) for r in rows
        ]
        return history.Leaderboard(variant, best)

    async def _nicknames_around(self, player: str | None) -> dict[str, str]:
        """The nicknames in a player's tournament, if they are an entrant and it is still kept."""
        code = code_in(player)
        stored = await self._database.read(tournaments.load, code, None) if code else None
        return _nicknames(stored.tournament) if stored else {}


def _nicknames(tournament: Tournament) -> dict[str, str]:
    """Each entrant's nickname, by their player id."""
    return {player_id(tournament, n): entrant.name for n, entrant in tournament.entrants.items()}


def _round(kind: type[R], row: Row[Any], viewer: str | None, nicknames: Mapping[str, str]) -> R:
    settings = msgspec.json.decode(row.settings, type=Settings)
    rules, moves = settings.board.rules, msgspec.json.decode(row.moves, type=list[int])
    positions = replay(rules, moves)
    last = positions[-1]
    steps: dict[str, Any] = {}
    if kind is history.Replay:
        steps = {
            "boards": [position.board for position in positions],
            "extras": [rules.extras(position) for position in positions],
            "legal": [rules.confined_to(position) for position in positions],
        }
    you: Mark | None = None
    if viewer and viewer in (row.x_player, row.o_player):
        you = "X" if viewer == row.x_player else "O"
    return kind(
        id=row.id,
        ended_at=row.ended_at,
        settings=settings,
        device=row.device_key is not None,
        you=you,
        players={
            "X": _round_player(row, "x", settings, nicknames),
            "O": _round_player(row, "o", settings, nicknames),
        },
        winner=row.winner,
        reason=row.reason,
        line=last.outcome.line if last.outcome else None,
        rows=rules.rows,
        columns=rules.columns,
        moves=moves,
        board=views.cells(last.board),
        **steps,
    )


def _round_player(
    row: Row[Any], side: str, settings: Settings, nicknames: Mapping[str, str]
) -> history.RoundPlayer:
    columns = ("player", "name", "account", "before", "after")
    player, name, account, before, after = (getattr(row, f"{side}_{c}") for c in columns)
    if player == CPU.id:
        return history.RoundPlayer(CPU.name, False, settings.cpu, None, None)
    rating, change = (None, None) if after is None else (round(after), round(after) - round(before))
    bot = rounds.is_bot(row, side)
    return history.RoundPlayer(
        nicknames.get(player, name), bool(account), None, rating, change, bot
    )

"""Queries about finished rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    and_,
    bindparam,
    func,
    literal,
    select,
    update,
)

from noughts.game.settings import Settings
from noughts.game.state import CPU, Game
from noughts.rules import Outcome
from noughts.store import bulk, ratings
from noughts.store.database import upsert
from noughts.store.progress import cpu_results
from noughts.store.schema import handovers, players, rating_changes, rounds

SIDES = {"X": rounds.c.x_player, "O": rounds.c.o_player}

_TALLY = (
    update(players)
    .where(players.c.id == bindparam("player"))
    .values(
        wins=players.c.wins + bindparam("won"),
        draws=players.c.draws + bindparam("drawn"),
        losses=players.c.losses + bindparam("lost"),
    )
)


class FinishedRound(NamedTuple):
    """What history keeps of a round."""

    id: str
    settings: Settings
    players: tuple[str | None, str | None]
    """The ids of X and O."""
    moves: tuple[int, ...]
    result: Outcome
    ended_at: float
    bots: str = ""
    """The marks that bots played."""


def _with_both_sides() -> Any:
    query = select(rounds)
    for mark, player in SIDES.items():
        who, change, side = players.alias(), rating_changes.alias(), mark.lower()
        query = (
            query.add_columns(
                who.c.name.label(f"{side}_name"),
                who.c.account_key.label(f"{side}_account"),
                who.c.bot.label(f"{side}_bot"),
                change.c.before.label(f"{side}_before"),
                change.c.after.label(f"{side}_after"),
            )
            .outerjoin(who, and_(who.c.id == player, ~who.c.banned))
            .outerjoin(change, and_(change.c.round == rounds.c.id, change.c.player == player))
        )
    return query


_ROUNDS = _with_both_sides()


def record_finished(connection: Connection, games: Sequence[Game]) -> None:
    """Store the rounds that these games have just finished, with their tallies and ratings."""
    finished = [_finished_round(game) for game in games]
    bulk.insert_all(connection, rounds, [_row(each) for each in finished])
    _record_cpu_results(connection, finished)
    tally(
        connection,
        (
            (seat.holder.id, game.mark_of(index), game.result.winner)
            for game in games
            for index, seat in enumerate(game.seats)
            if game.result and seat.holder.id and seat.holder.account
            if game.seats[1 - index].holder.id not in (seat.holder.id, CPU.id)
        ),
    )
    # The tally has locked both players' rows, so no other node can be rating them.
    for game in games:
        if game.rated and game.both_moved:
            ratings.rate_round(connection, game)


def record_from_device(connection: Connection, finished: FinishedRound, key: str) -> str:
    """Store a round played on one device, unless its key is known. Returns the stored one's id."""
    row = upsert(connection, rounds).values(_row(finished, key)).on_conflict_do_nothing()
    if connection.scalar(row.returning(rounds.c.id)):
        _record_cpu_results(connection, [finished])
    round_id: str = connection.execute(select(rounds.c.id).filter_by(device_key=key)).scalar_one()
    return round_id


def find(connection: Connection, round_id: str) -> Row[Any] | None:
    """A round, with both players' names and rating changes. A banned player has no name."""
    return connection.execute(_ROUNDS.where(rounds.c.id == round_id)).first()


def is_bot(row: Row[Any], side: str) -> bool:
    """Whether a bot played "x" or "o" in a round that `find` gave."""
    return bool(getattr(row, f"{side}_bot")) or side.upper() in (row.bots or "")


def page(connection: Connection, player: str, before: str | None, size: int) -> list[Row[Any]]:
    """A page of the player's rounds, newest first, with ids below `before`.

    Each side is one scan of an index, however long the history.
    """
    query = _ROUNDS.order_by(rounds.c.id.desc()).limit(size)
    if before:
        query = query.where(rounds.c.id < before)
    found = {
        row.id: row
        for mark in SIDES
        for row in connection.execute(query.where(held_as(mark, player)))
    }
    return [found[round_id] for round_id in sorted(found, reverse=True)[:size]]


def played_as_x(connection: Connection, player: str, after: str, size: int) -> Sequence[Row[Any]]:
    """A page of the rounds in which the player had X, oldest first, with ids above `after`."""
    later = _ROUNDS.where(rounds.c.x_player == player, rounds.c.id > after)
    return connection.execute(later.order_by(rounds.c.id).limit(size)).all()


def latest_results(connection: Connection, player: str, limit: int) -> list[Row[Any]]:
    """The player's latest rounds, newest first, each as its id, opponent, winner and their mark."""
    found: list[Row[Any]] = []
    for mark, opponent in (("X", rounds.c.o_player), ("O", rounds.c.x_player)):
        query = select(
            rounds.c.id, opponent.label("opponent"), rounds.c.winner, literal(mark).label("mark")
        )
        newest = query.where(held_as(mark, player)).order_by(rounds.c.id.desc()).limit(limit)
        found += connection.execute(newest)
    return sorted(found, key=lambda row: row.id, reverse=True)[:limit]


def find_many(connection: Connection, ids: Sequence[str]) -> Sequence[Row[Any]]:
    """These rounds as `find` gives them, newest first."""
    query = _ROUNDS.where(rounds.c.id.in_(ids)).order_by(rounds.c.id.desc())
    return connection.execute(query).all()


def held_as(mark: str, player: str) -> ColumnElement[bool]:
    """The condition that a player had this mark in a round, and has not given the round up."""
    given_up = select(func.coalesce(func.max(handovers.c.newest), "")).filter_by(player=player)
    return and_(SIDES[mark] == player, rounds.c.id > given_up.scalar_subquery())


def tally(connection: Connection, results: Iterable[tuple[str, str, str]]) -> None:
    """Add results to the accounts' wins, draws and losses.

    Each result is an account, its mark and the winner. None is against itself or the CPU.
    """
    counts = defaultdict[str, Counter[str]](lambda: Counter(won=0, drawn=0, lost=0))
    for player, mark, winner in results:
        counts[player]["drawn" if winner == "draw" else "won" if winner == mark else "lost"] += 1
    if counts:
        # Rows are locked in one order everywhere, so that two nodes cannot deadlock on them.
        connection.execute(_TALLY, [{"player": p, **counts[p]} for p in sorted(counts)])


def _finished_round(game: Game) -> FinishedRound:
    assert game.round_id
    assert game.result
    x, o = game.seats[game.x_seat].holder, game.seats[1 - game.x_seat].holder
    return FinishedRound(
        id=game.round_id,
        settings=game.settings,
        players=(x.id, o.id),
        moves=game.position.moves,
        result=game.result,
        ended_at=game.touched_at,
        bots="".join(mark for mark, holder in zip(SIDES, (x, o), strict=True) if holder.bot),
    )


def _row(finished: FinishedRound, device_key: str | None = None) -> tuple[object, ...]:
    """A round, in the order of the table's columns."""
    return (
        finished.id,
        msgspec.json.encode(finished.settings).decode(),
        *finished.players,
        msgspec.json.encode(finished.moves).decode(),
        finished.result.winner,
        finished.result.reason,
        finished.ended_at,
        device_key,
        finished.bots or None,
    )


def _record_cpu_results(connection: Connection, finished: Iterable[FinishedRound]) -> None:
    """Store the wins and draws against the CPU that were played from a standard, empty board."""
    results = []
    for each in finished:
        settings, winner = each.settings, each.result.winner
        if settings.cpu and not settings.start and settings.variant != "custom":
            for mark, player in zip(SIDES, each.players, strict=True):
                if player and player != CPU.id and winner in (mark, "draw"):
                    result = "draw" if winner == "draw" else "win"
                    results.append((player, (settings.variant, settings.cpu, result)))
    cpu_results.add(connection, results)

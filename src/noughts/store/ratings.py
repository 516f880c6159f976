"""Queries about ratings."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from noughts.game.state import Game
from noughts.rating import glicko
from noughts.rating.glicko import Rating
from noughts.store.schema import players, rating_changes, ratings


def current(connection: Connection, player: str | None, variant: str, now: float) -> Rating:
    """A player's rating now, allowing for time without play. A newcomer gets the default."""
    row = connection.execute(select(ratings).filter_by(player=player, variant=variant)).first()
    if row is None:
        return Rating()
    rating = Rating(row.rating, row.deviation, row.volatility)
    return glicko.after_idling(rating, now - row.rated_at)


def rate_round(connection: Connection, game: Game) -> None:
    """Rate the round that the game has just finished, as a rating period of its own."""
    assert game.result
    variant, now, winner = game.settings.variant, game.touched_at, game.result.winner
    before = [current(connection, seat.holder.id, variant, now) for seat in game.seats]
    for index, seat in enumerate(game.seats):
        score = 0.5 if winner == "draw" else float(winner == game.mark_of(index))
        after = glicko.rate(before[index], [(before[1 - index], score)])
        whose = {"player": seat.holder.id, "variant": variant}
        values = {
            "rating": after.value,
            "deviation": after.deviation,
            "volatility": after.volatility,
            "settled": not after.provisional,
            "rated_at": now,
        }
        known = update(ratings).filter_by(**whose).values(rounds=ratings.c.rounds + 1, **values)
        if not connection.execute(known).rowcount:
            connection.execute(insert(ratings).values(rounds=1, **whose, **values))
        connection.execute(
            insert(rating_changes).values(
                round=game.round_id, before=before[index].value, after=after.value, at=now, **whose
            )
        )


def of_player(
    connection: Connection, player: str, points: int
) -> list[tuple[Row[Any], Sequence[Row[Any]]]]:
    """The player's rating in each variant, with its latest changes, newest first."""
    changes = select(rating_changes).order_by(rating_changes.c.round.desc()).limit(points)
    return [
        (row, connection.execute(changes.filter_by(player=player, variant=row.variant)).all())
        for row in connection.execute(select(ratings).filter_by(player=player)).all()
    ]


def best(connection: Connection, variant: str, limit: int) -> Sequence[Row[Any]]:
    """The leaderboard. Settled ratings come first, so that one lucky round does not top it."""
    return connection.execute(
        select(players.c.name, ratings)
        .join_from(ratings, players, players.c.id == ratings.c.player)
        .where(ratings.c.variant == variant, ~players.c.banned, ~players.c.bot)
        .order_by(ratings.c.settled.desc(), ratings.c.rating.desc())
        .limit(limit)
    ).all()

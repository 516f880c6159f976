"""A game as one onlooker may see it. A seat's key leaves here only for that seat."""

from typing import TypeVar

from msgspec import Struct

from noughts.game.settings import Settings
from noughts.game.state import Game, Status
from noughts.protocol.outbound import Player, Snapshot
from noughts.rules import EMPTY, Mark, Winner

S = TypeVar("S", bound=Snapshot)


def snapshot(kind: type[S], game: Game, seat: int | None, now: float, **more: str) -> S:
    position, result = game.position, game.result
    return kind(
        token=game.token,
        you=None if seat is None else game.mark_of(seat),
        board=[None if mark == EMPTY else mark for mark in position.board],
        rows=game.rules.rows,
        columns=game.rules.columns,
        turn=position.turn,
        status=game.status,
        round=game.round,
        revision=game.revision,
        last_move=position.moves[-1] if position.moves else None,
        result=result.winner if result else None,
        reason=result.reason if result else None,
        line=result.line if result else None,
        legal=legal(game),
        players={
            "X": _player(game, game.seat_of("X"), now),
            "O": _player(game, game.seat_of("O"), now),
        },
        score=score(game),
        settings=game.settings,
        **more,
    )


def legal(game: Game) -> list[int] | None:
    """The playable cells, or None when every empty one is."""
    return [] if game.status == "ended" else None


def score(game: Game) -> dict[Winner, int]:
    wins = {game.mark_of(index): seat.wins for index, seat in enumerate(game.seats)}
    return {"X": wins.get("X", 0), "O": wins.get("O", 0), "draw": game.draws}


def grace_left(game: Game, seat: int, now: float) -> float | None:
    if game.grace_until is None or game.seats[seat].online:
        return None
    return round(max(0.0, game.grace_until - now), 2)


def _player(game: Game, index: int, now: float) -> Player | None:
    if index >= len(game.seats):
        return None
    seat = game.seats[index]
    return Player(None, seat.online, seat.left, grace_left(game, index, now))


class HeldSeat(Struct, rename="camel"):
    """A line in a player's list of unfinished games."""

    token: str
    key: str
    you: Mark
    status: Status
    turn: Mark
    accepted: bool
    score: dict[Winner, int]
    settings: Settings
    touched_at: float


def held_seat(game: Game, seat: int) -> HeldSeat:
    return HeldSeat(
        token=game.token,
        key=game.seats[seat].key,
        you=game.mark_of(seat),
        status=game.status,
        turn=game.position.turn,
        accepted=len(game.seats) == 2,
        score=score(game),
        settings=game.settings,
        touched_at=game.touched_at,
    )

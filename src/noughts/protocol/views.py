"""Views of a game for one player or spectator. None holds another seat's key."""

from typing import TypeVar

from noughts.game import clock, deadlines, draws
from noughts.game.clock import Moment
from noughts.game.state import Game, Match
from noughts.protocol.accounts import identity_of
from noughts.protocol.outbound import Clocks, ErrorBody, MatchState, Player, Snapshot
from noughts.refusals import Refused
from noughts.rules import Mark, Winner

S = TypeVar("S", bound=Snapshot)
M = TypeVar("M", bound=MatchState)
E = TypeVar("E", bound=ErrorBody)


def snapshot(kind: type[S], game: Game, seat: int | None, now: Moment, **more: str) -> S:
    """A snapshot message of this kind, for the player in `seat`, or with None for a spectator."""
    position, result, rules = game.position, game.result, game.rules
    return kind(
        token=game.token,
        you=mark(game, seat),
        board=cells(position.board),
        rows=rules.rows,
        columns=rules.columns,
        turn=position.turn,
        status=game.status,
        round=game.round,
        revision=game.revision,
        move_count=len(position.moves),
        last_move=position.moves[-1] if position.moves else None,
        result=result.winner if result else None,
        reason=result.reason if result else None,
        line=result.line if result else None,
        legal=[] if game.status == "ended" else rules.confined_to(position),
        extras=rules.extras(position),
        players={
            "X": _player(game, game.seat_of("X"), now),
            "O": _player(game, game.seat_of("O"), now),
        },
        score=score(game),
        settings=game.settings,
        room=game.room,
        quick=game.quick,
        rated=game.rated,
        match=match_state(MatchState, game, game.match, now) if game.match else None,
        clock=clocks(game, now),
        spectators=sum(game.watchers.values()),
        offer=mark(game, game.offer),
        draw_offer=mark(game, game.draw_offer),
        may_offer_draw=seat is not None and draws.why_no_offer(game, seat) is None,
        challenged=identity_of(game.challenged) if game.challenged else None,
        absentee=mark(game, game.absentee),
        round_id=game.round_id,
        **more,
    )


def match_state(kind: type[M], game: Game, match: Match, now: Moment) -> M:
    verdict, due = match.verdict, match.next_round_at
    winner = verdict.winner if verdict else None
    return kind(
        tournament=match.tournament,
        best_of=match.best_of,
        needs_winner=match.needs_winner,
        pace={
            game.mark_of(seat): effort.pace if effort.moves else None
            for seat, effort in enumerate(match.efforts)
        },
        next_round_in=None if due is None else round(max(0.0, due - now.play), 2),
        over=verdict is not None,
        winner=mark(game, winner),
        reason=verdict.reason if verdict else None,
    )


def error(kind: type[E], refused: Refused) -> E:
    return kind(refused.code, refused.message, refused.refusal.cause, refused.values, refused.field)


def cells(board: str) -> list[Mark | None]:
    return ["X" if cell == "X" else "O" if cell == "O" else None for cell in board]


def score(game: Game) -> dict[Winner, int]:
    wins = game.seats[0].wins, 0 if game.has_free_seat else game.seats[1].wins
    return {"X": wins[game.x_seat], "O": wins[1 - game.x_seat], "draw": game.draws}


def clocks(game: Game, now: Moment) -> Clocks | None:
    if game.clocks is None or (seconds := clock.read(game, now)) is None:
        return None
    running = game.position.turn if clock.is_running(game) else None
    return Clocks(round(seconds[game.x_seat], 2), round(seconds[1 - game.x_seat], 2), running)


def grace_left(game: Game, seat: int, now: Moment) -> float | None:
    """The seconds that an absent player has left to return, or None with no countdown."""
    deadline = deadlines.return_deadline(game, seat)
    return None if deadline is None else round(max(0.0, deadline - now.play), 2)


def graces(game: Game, now: Moment) -> dict[Mark, float] | None:
    """`grace_left` by mark, for each player who has a countdown, or None if neither has."""
    if game.both_online:
        return None
    by_mark = {game.mark_of(seat): grace_left(game, seat, now) for seat in range(len(game.seats))}
    return {mark: seconds for mark, seconds in by_mark.items() if seconds is not None} or None


def mark(game: Game, seat: int | None) -> Mark | None:
    """The mark of a seat, or None for no seat."""
    return None if seat is None else game.mark_of(seat)


def _player(game: Game, index: int, now: Moment) -> Player | None:
    if index >= len(game.seats):
        return None
    seat = game.seats[index]
    return Player(
        name=seat.holder.name,
        account=seat.holder.account,
        cpu=game.settings.cpu if seat.is_cpu else None,
        online=seat.online,
        left=seat.left,
        grace=grace_left(game, index, now),
        bot=seat.holder.bot,
    )

"""A round, from its first move to its result and on to the next."""

from msgspec.structs import replace

from noughts.game.commands import Move
from noughts.game.events import Decision, Ended, Moved, RoundBegan
from noughts.game.state import Game
from noughts.refusals import Refusal
from noughts.rules import Outcome


def move(game: Game, command: Move, now: float) -> Decision | Refusal:
    if game.status == "waiting":
        return Refusal.WAITING_FOR_OPPONENT
    if game.status == "ended":
        return Refusal.GAME_OVER
    if command.revision is not None and command.revision != game.revision:
        return Refusal.STALE_REVISION
    if game.mark_of(command.seat) != game.position.turn:
        return Refusal.NOT_YOUR_TURN
    if command.cell not in game.rules.legal(game.position):
        return Refusal.BAD_CELL

    position = game.rules.play(game.position, command.cell)
    game = replace(game, position=position, revision=game.revision + 1, touched_at=now)
    if position.outcome:
        return Decision(end(game, position.outcome, now), (Moved(command.seat), Ended()))
    return Decision(game, (Moved(command.seat),))


def end(game: Game, result: Outcome | None, now: float) -> Game:
    """End the round and score it. With no result it is void, and counts for nobody."""
    winner = result.winner if result else None
    return replace(
        game,
        status="ended",
        result=result,
        seats=tuple(
            replace(seat, wins=seat.wins + 1) if game.mark_of(index) == winner else seat
            for index, seat in enumerate(game.seats)
        ),
        draws=game.draws + (winner == "draw"),
        grace_until=None,
        touched_at=now,
    )


def begin_next(game: Game, now: float) -> Decision | Refusal:
    if game.status == "playing":
        # Both pressed Play Again: the slower one already has what they asked for.
        return Decision(game)
    if not game.both_online:
        return Refusal.WAITING_FOR_OPPONENT
    game = replace(
        game,
        status="playing",
        round=game.round + 1,
        revision=game.revision + 1,
        position=game.rules.start,
        result=None,
        seats=tuple(replace(seat, left=False) for seat in game.seats),
        touched_at=now,
    )
    return Decision(game, (RoundBegan(),))

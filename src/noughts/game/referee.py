"""The one door through which a game changes."""

from typing import assert_never

from noughts.game import deadlines, rounds, seating
from noughts.game.commands import Attend, Command, Leave, Move, NewRound, Sit, Tick
from noughts.game.events import Decision
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.refusals import Refusal


def decide(game: Game, command: Command, now: float, policy: Policy) -> Decision | Refusal:
    """The next game and what happened on the way, or why not.

    Once `deadlines.is_overdue` holds, the caller must submit `Tick` before any player's command.
    """
    if game.closed:
        return Refusal.EXPIRED
    match command:
        case Move():
            return rounds.move(game, command, now)
        case NewRound():
            return rounds.begin_next(game, now)
        case Sit():
            return seating.sit(game, command, now, policy)
        case Attend():
            return seating.attend(game, command, now, policy)
        case Leave():
            return seating.leave(game, command.seat, now)
        case Tick():
            return deadlines.enforce(game, now, policy)
        case _:
            assert_never(command)

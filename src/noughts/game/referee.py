"""The referee: `decide` is the only way in which a game changes."""

from typing import assert_never

from msgspec.structs import replace

from noughts.game import commands, deadlines, draws, matches, presence, rounds, seating
from noughts.game.clock import Moment
from noughts.game.commands import Command
from noughts.game.events import Decision
from noughts.game.settings import Policy
from noughts.game.state import Game
from noughts.refusals import Refusal


def decide(game: Game, command: Command, now: Moment, policy: Policy) -> Decision | Refusal:
    """The next game and what happened on the way, or why not.

    Once `deadlines.is_overdue` holds, the caller must submit `Tick` before any player's command.
    """
    if game.closed and not isinstance(command, commands.Reassign | commands.Erase):
        return seating.why_closed(game)
    if game.match is None:
        return _apply(game, command, now, policy)
    policy = replace(policy, grace=matches.countdown(policy))
    answer = _apply(game, command, now, policy)
    if isinstance(answer, Refusal):
        return answer
    return matches.update_match(game, answer, now, policy)


def _apply(game: Game, command: Command, now: Moment, policy: Policy) -> Decision | Refusal:
    match command:
        case commands.Move():
            return draws.after_move(rounds.move(game, command, now), command.seat)
        case commands.NewRound():
            return rounds.ask_for_next(game, command, now)
        case commands.Undo():
            return rounds.undo(game, command.seat, now)
        case commands.Resign():
            return rounds.resign(game, command.seat, now)
        case commands.OfferDraw():
            return draws.offer(game, command.seat, now)
        case commands.DeclineDraw():
            return draws.decline(game, command.seat)
        case commands.KeepWaiting():
            return presence.keep_waiting(game, command.seat, now)
        case commands.Sit():
            return seating.sit(game, command, now, policy)
        case commands.Leave():
            return seating.leave(game, command.seat, now)
        case commands.CallOff():
            return seating.close(game, now) if game.status == "waiting" else Decision(game)
        case commands.EndChallenge():
            return seating.end_challenge(game, command, now)
        case commands.CloseRoom():
            return seating.close_room(game, command.player, now)
        case commands.Overrule():
            return matches.conclude(game, command.verdict, now)
        case commands.Reassign():
            return seating.reassign(game, command, now)
        case commands.Rename():
            return seating.rename(game, command)
        case commands.ReplaceKey():
            return seating.replace_key(game, command)
        case commands.Erase():
            return seating.erase(game, command, now)
        case commands.ReportPresence():
            return presence.report_presence(game, command, now, policy)
        case commands.Tick():
            return deadlines.enforce(game, now, policy)
        case _:
            assert_never(command)

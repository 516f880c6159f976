"""Who is told what, for each of the referee's events."""

from msgspec import Struct

from noughts.game import events
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.refusals import Refusal, Refused


def announce(event: events.Event, game: Game, viewer: int | None, now: float) -> Struct | None:
    """The message for whoever sits in seat `viewer`, if there is one."""
    match event:
        case events.Moved(seat):
            position = game.position
            return outbound.Move(
                cell=position.moves[-1],
                mark=game.mark_of(seat),
                turn=position.turn,
                revision=game.revision,
                legal=views.legal(game),
            )
        case events.Ended() if result := game.result:
            return outbound.End(result.winner, result.line, result.reason, views.score(game))
        case events.RoundBegan():
            return views.snapshot(outbound.NewRound, game, viewer, now)
        case events.Started():
            return views.snapshot(outbound.Start, game, viewer, now)
        case events.SeatTaken() if viewer == 0:
            return outbound.OpponentJoined(game.mark_of(0))
        case events.PresenceChanged(seat) if viewer != seat:
            grace = views.grace_left(game, seat, now)
            return outbound.Presence(game.mark_of(seat), game.seats[seat].online, grace)
        case events.Left(seat) if viewer == 1 - seat:
            return outbound.OpponentLeft()
        case events.Left():
            # A void round has no `end`, and the leaver's other tabs must still learn of it.
            return views.snapshot(outbound.State, game, viewer, now)
        case events.Closed():
            return error(Refused(Refusal.EXPIRED))
    return None


def error(refused: Refused) -> outbound.Error:
    return outbound.Error(refused.code, refused.message)

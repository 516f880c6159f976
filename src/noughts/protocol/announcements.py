"""The message that each of the referee's events becomes, for each player and for spectators."""

from msgspec import Struct

from noughts.game import events
from noughts.game.clock import Moment
from noughts.game.seating import why_closed
from noughts.game.state import Game
from noughts.protocol import outbound, views
from noughts.refusals import Refused

SAME_FOR_ALL = {events.Moved, events.Ended, events.MatchChanged, events.Offered, events.Closed}
"""Events whose message is the same for every viewer, and so is encoded only once."""


def announce(event: events.Event, game: Game, viewer: int | None, now: Moment) -> Struct | None:
    """The message for whoever sits in seat `viewer`, or for a spectator, if there is one."""
    match event:
        case events.Moved():
            position, rules = game.position, game.rules
            return outbound.Move(
                cell=position.moves[-1],
                mark=game.mark_of(event.seat),
                turn=position.turn,
                revision=game.revision,
                legal=rules.confined_to(position),
                extras=rules.extras(position),
                clock=views.clocks(game, now),
                graces=views.graces(game, now),
            )
        case events.Ended() if result := game.result:
            return outbound.End(
                winner=result.winner,
                line=result.line,
                reason=result.reason,
                score=views.score(game),
                round_id=game.round_id,
                clock=views.clocks(game, now),
                absentee=views.mark(game, game.absentee),
            )
        case events.MatchChanged() if game.match:
            return views.match_state(outbound.Match, game, game.match, now)
        case events.Offered(seat):
            return outbound.Offer(game.mark_of(seat))
        case events.DrawOfferChanged():
            return outbound.DrawOffer(views.mark(game, game.draw_offer))
        case events.RoundBegan():
            return views.snapshot(outbound.NewRound, game, viewer, now)
        case events.Started():
            return views.snapshot(outbound.Start, game, viewer, now)
        case events.SeatTaken() if viewer == 0:
            return outbound.OpponentJoined(game.mark_of(0))
        case events.SeatTaken() if viewer is None:
            return views.snapshot(outbound.State, game, viewer, now)
        case events.WatchersChanged() if viewer is not None:
            # Telling each spectator of every other would cost the square of their number.
            return outbound.Spectators(sum(game.watchers.values()))
        case events.PresenceChanged(seat) if viewer != seat:
            return outbound.Presence(
                mark=game.mark_of(seat),
                online=game.seats[seat].online,
                grace=views.grace_left(game, seat, now),
                graces=views.graces(game, now),
            )
        case events.Left(seat) if viewer == 1 - seat:
            return outbound.OpponentLeft(views.mark(game, game.absentee))
        case (
            events.Left()
            | events.Voided()
            | events.Reprieved()
            | events.HoldersChanged()
            | events.Undone()
        ):
            # A void round has no `end`, and spectators and the leaver's tabs must learn of it.
            return views.snapshot(outbound.State, game, viewer, now)
        case events.Closed():
            return views.error(outbound.Error, Refused(why_closed(game)))
    return None

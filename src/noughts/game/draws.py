"""Draws by agreement: offering one, and accepting or declining it."""

from msgspec.structs import replace

from noughts.game import rounds
from noughts.game.clock import Moment
from noughts.game.events import Decision, DrawOfferChanged, Ended
from noughts.game.state import Game
from noughts.refusals import Refusal
from noughts.rules import Outcome


def why_no_offer(game: Game, seat: int) -> Refusal | None:
    """Why this seat may not offer or accept a draw now, or None if it may."""
    if game.settings.cpu or game.match:
        return Refusal.NO_DRAW_OFFERS
    if game.status != "playing":
        return rounds.NOT_IN_PLAY[game.status]
    if seat in game.draw_declined and game.draw_offer is None:
        return Refusal.DRAW_OFFERED_ALREADY
    return None


def offer(game: Game, seat: int, now: Moment) -> Decision | Refusal:
    """Offer a draw, or end the round as one if the other seat has offered too."""
    if refusal := why_no_offer(game, seat):
        return refusal
    if game.draw_offer is None:
        return Decision(replace(game, draw_offer=seat), (DrawOfferChanged(),))
    if game.draw_offer == seat:
        return Decision(game)
    return Decision(rounds.end(game, Outcome("draw", "agreed"), now), (Ended(),))


def decline(game: Game, seat: int) -> Decision:
    """End the other seat's offer, if there is one."""
    if game.draw_offer != 1 - seat:
        return Decision(game)
    declined = (*game.draw_declined, 1 - seat)
    return Decision(replace(game, draw_offer=None, draw_declined=declined), (DrawOfferChanged(),))


def after_move(move: Decision | Refusal, seat: int) -> Decision | Refusal:
    """A move's effect on offers: it declines the opponent's, and allows the mover a new one."""
    if isinstance(move, Refusal) or (move.game.draw_offer is None and not move.game.draw_declined):
        return move
    others = tuple(declined for declined in move.game.draw_declined if declined != seat)
    answer = decline(replace(move.game, draw_declined=others), seat)
    return Decision(answer.game, move.events + answer.events)

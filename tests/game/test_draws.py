"""Draws by agreement."""

import pytest

from noughts.game.commands import DeclineDraw, Move, NewRound, OfferDraw, Resign
from noughts.game.events import DrawOfferChanged, Ended
from noughts.refusals import Refusal
from noughts.rules import Outcome
from tests.game.samples import (
    BOTH_MOVED,
    FRIEND,
    HOST,
    X_WON,
    ask,
    invite,
    playing,
    then,
    tournament_match,
)


def test_a_second_offer_agrees_and_counts_in_the_score():
    offered = ask(playing(BOTH_MOVED), OfferDraw(HOST))
    assert (offered.game.draw_offer, offered.events) == (HOST, (DrawOfferChanged(),))
    agreed = ask(offered.game, OfferDraw(FRIEND))
    assert agreed.events == (Ended(),)
    assert (agreed.game.result, agreed.game.draws) == (Outcome("draw", "agreed"), 1)
    assert agreed.game.draw_offer is None


def test_nobody_can_answer_their_own_offer():
    offered = then(playing(), OfferDraw(HOST))
    for command in OfferDraw(HOST), DeclineDraw(HOST):
        decision = ask(offered, command)
        assert (decision.game, decision.events) == (offered, ())


def test_an_offer_outlasts_its_makers_move_and_the_opponents_move_declines_it():
    offered = then(playing(), OfferDraw(HOST), Move(HOST, 0))
    assert offered.draw_offer == HOST
    assert ask(offered, Move(FRIEND, 0)) is Refusal.BAD_CELL
    declined = ask(offered, Move(FRIEND, 4))
    assert (declined.game.draw_offer, declined.events[-1]) == (None, DrawOfferChanged())


def test_whoever_is_declined_must_move_before_offering_again_but_may_accept():
    declined = then(playing(), OfferDraw(HOST), DeclineDraw(FRIEND))
    assert ask(declined, OfferDraw(HOST)) is Refusal.DRAW_OFFERED_ALREADY
    assert then(declined, Move(HOST, 0), OfferDraw(HOST)).draw_offer == HOST
    assert then(declined, OfferDraw(FRIEND), OfferDraw(HOST)).result.reason == "agreed"


def test_nothing_carries_over_to_the_next_round():
    game = then(playing(), OfferDraw(HOST), DeclineDraw(FRIEND), OfferDraw(FRIEND))
    game = then(game, Resign(HOST), NewRound(HOST), OfferDraw(HOST))
    assert (game.status, game.draw_offer) == ("playing", HOST)


@pytest.mark.parametrize(
    ("game", "refusal"),
    [
        (invite(), Refusal.WAITING_FOR_OPPONENT),
        (playing(X_WON), Refusal.GAME_OVER),
        (invite(cpu="easy"), Refusal.NO_DRAW_OFFERS),
        (tournament_match(), Refusal.NO_DRAW_OFFERS),
    ],
)
def test_where_no_draw_can_be_offered(game, refusal):
    assert ask(game, OfferDraw(HOST)) is refusal

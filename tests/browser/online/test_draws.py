"""Offering a draw, and answering an offer."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program
from tests.harness.match import Match


def offer_draw(player):
    player.press("Offer a draw")
    player.answer("Offer a draw?", "Offer Draw")


def test_a_declined_offer_can_be_made_again_only_after_a_move(player, server):
    opponent = face_program(player, server)
    offer_draw(player)
    opponent.until("draw-offer", mark="X")
    expect(player.note).to_have_text("You offered a draw")
    expect(player.control("Offer a draw")).to_be_disabled()
    expect(player.control("Accept Draw")).to_have_count(0)

    opponent.send("decline-draw")
    expect(player.toast).to_have_text("Draw declined")
    player.press("Offer a draw")
    expect(player.toast).to_have_text("Make a move before you offer another draw.")

    player.tap(4)
    player.sees_status("Opponent's turn")
    offer_draw(player)
    opponent.until("draw-offer", mark="X")
    opponent.send("move", cell=0)
    expect(player.toast).to_have_text("Draw declined")

    exchange(player, 8, opponent, 2)
    offer_draw(player)
    opponent.until("draw-offer", mark="X")
    opponent.send("offer-draw")
    player.sees_status("Draw agreed")
    player.sees_score({"You (X)": 0, "Draws": 1, "Opponent (O)": 0})


@pytest.mark.soak
def test_an_offer_is_announced_moves_nothing_and_can_be_declined_or_accepted(player, server):
    opponent = face_program(player, server)
    board = player.page.get_by_role("grid").bounding_box()

    opponent.send("offer-draw")
    expect(player.announcements).to_contain_text("Your opponent offers a draw")
    assert player.page.get_by_role("grid").bounding_box() == board
    player.inspect()
    player.press("Decline")
    opponent.until("draw-offer", mark=None)
    expect(player.control("Accept Draw")).to_have_count(0)

    exchange(player, 4, opponent, 0)
    opponent.send("offer-draw")
    opponent.until("draw-offer", mark="O")
    player.page.reload()
    player.control("Accept Draw").dblclick()  # The second lands on the result's buttons.

    opponent.until("end", winner="draw", reason="agreed")
    expect(player.announcements).to_contain_text("Draw agreed")
    player.sees_status("Draw agreed")
    assert player.page.get_by_role("grid").bounding_box() == board


def test_an_offer_never_takes_the_place_of_a_move_being_aimed(players, server):
    match = Match(server.visitor(), server.visitor(), variant="gomoku")
    player = borrow_cookies(players.new(has_touch=True), match.host, server)
    player.open(f"{server.url}/?token={match.token}").cells.nth(112).tap()
    place = player.control("Place").bounding_box()

    match.o.send("offer-draw")
    expect(player.note).to_have_text("Your opponent offers a draw")
    assert player.control("Place").bounding_box() == place
    for _ in range(2):
        player.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + 20)

    match.o.until("draw-offer", mark=None)
    assert match.o.state()["status"] == "playing"


def test_a_spectator_sees_the_offer_and_the_agreement(player, match, server):
    player.open(f"{server.url}/?token={match.token}").sees_heading("Watching")

    match.o.send("offer-draw")
    expect(player.note).to_have_text("Player O offers a draw")
    expect(player.control("Accept Draw").or_(player.control("Offer a draw"))).to_have_count(0)
    match.x.send("offer-draw")

    player.sees_status("Draw agreed")

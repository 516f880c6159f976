"""The offers of notifications and of a name come one at a time, and never move the board."""

from playwright.sync_api import expect

from tests.browser.player import face_program


def test_a_guest_is_offered_a_name_after_a_round(player, server):
    opponent = face_program(player, server)
    board = player.page.get_by_role("grid").bounding_box()
    expect(player.control("Add Name")).to_have_count(0)
    opponent.send("resign")

    player.press("Add Name")
    player.page.keyboard.type("Nadia\n")

    expect(player.dialog).to_have_count(0)
    expect(player.page.locator(".tally bdi")).to_have_text("Nadia")
    expect(player.control("Add Name")).to_have_count(0)
    assert player.page.get_by_role("grid").bounding_box() == board

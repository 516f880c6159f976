"""Each introduction is found from the menu, and what its steps say is what the board does."""

import pytest
from playwright.sync_api import expect

from tests.browser.practice.solving import suggested, two_days


def tap_and_move_on(player, cell, outcomes, next_title):
    """Make a step's move. Until the clock runs, the board shows what it did to some cells."""
    cell.tap()
    for other, content in outcomes.items():
        player.sees_cell(other, content)
    player.page.clock.run_for(1300)
    player.sees_status(next_title)


@pytest.mark.soak
def test_both_introductions_are_played_to_the_end(players, server):
    player = players.new(has_touch=True, timezone_id="UTC").stop_time()
    player.page.clock.set_system_time(f"{two_days()[0]}T12:00Z")
    player.open(server.url)
    target = suggested(player)
    expect(player.radio("Classic")).to_be_checked()
    expect(player.page.get_by_role("link", name="Learn")).to_have_count(0)
    player.choose_variant("Ultimate")
    player.press("Learn Ultimate")

    player.cells.nth(0).tap()
    expect(player.toast).to_have_text("Not there. Try the highlighted square.")
    player.sees_cell(0, "empty.*")
    tap_and_move_on(player, target, {6: "empty, top right board in play"}, "They pick yours")
    player.sees_cell(40, "empty, middle centre board in play")
    tap_and_move_on(player, target, {0: "empty, top left board in play"}, "Win a small board")
    tap_and_move_on(player, target, {40: ".* board won by X"}, "Sent to a closed board")
    player.cells.nth(40).tap(force=True)
    expect(player.toast).to_contain_text("in a lit board")
    tap_and_move_on(player, player.cells.nth(80), {80: "X.*"}, "Three boards in a row")
    target.tap()
    player.sees_status("You win!")
    expect(player.control("Play vs CPU")).to_have_attribute(
        "href", f"{server.url}/cpu?variant=ultimate&level=easy&side=X"
    )

    player.press("Back to Practice")
    player.page.get_by_role("link", name="Vanishing Three in a row").click()
    tap_and_move_on(player, target, {0: "X, fading"}, "The faded one goes next")
    tap_and_move_on(player, target, {0: "empty", 7: "X, fading"}, "A line that can't be made")
    tap_and_move_on(player, target, {6: "X", 7: "empty", 8: "X, fading"}, "Win with solid marks")
    target.tap()
    player.sees_status("You win!")
    player.press("Play vs CPU")
    player.sees_status("Your turn")
    expect(player.page.locator("hgroup")).to_contain_text("Vanishing")
    expect(player.page.get_by_label("CPU level")).to_have_value("easy")

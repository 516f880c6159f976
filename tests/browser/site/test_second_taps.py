"""The second half of a double tap presses nothing that the first half has put under the finger.

The page's clock is stopped, so two taps are one gesture however long the test takes over them.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.online.test_variants import exchange_by_thumb, face_program_at
from tests.browser.tournaments.test_tournaments import organise
from tests.harness.tournament import Tournament

DOUBLE_TAP_MS = 500

IS_AT = "(control, [x, y]) => control.contains(document.elementFromPoint(x, y))"


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(first, second):
    """The middle of what two boxes share, or None if a finger would not fit there."""
    point = []
    for start, size in (("x", "width"), ("y", "height")):
        low = max(first[start], second[start])
        high = min(first[start] + first[size], second[start] + second[size])
        if high - low < 10:
            return None
        point.append((low + high) / 2)
    return point


def test_a_finger_is_ignored_only_on_what_is_new_and_only_for_a_moment(players, server):
    player = players.new(has_touch=True).stop_time().open(f"{server.url}/two-players")
    finger = player.page.touchscreen
    player.sees_status("Player X's turn")
    cells = [cell.bounding_box() for cell in player.cells.all()]

    # Quick play on either side of a grid line, and a key straight after an ignored tap.
    y = middle_of(player.cells.nth(3))[1]
    finger.tap(cells[3]["x"] + cells[3]["width"] - 6, y)
    finger.tap(cells[4]["x"] + 6, y)
    player.sees_board("... XO. ...")
    new_game = middle_of(player.control("New Game"))
    finger.tap(*new_game)
    expect(player.dialog).to_be_visible()
    finger.tap(*new_game)
    player.dialog.get_by_role("button", name="New Round").press("Enter")
    player.sees_board("... ... ...")

    player.press("Back to Menu")
    expect(player.page.get_by_text("Unfinished games")).to_be_visible()
    player.control("Play vs CPU").evaluate("link => link.scrollIntoView({ block: 'center' })")
    play = player.control("Play vs CPU").bounding_box()
    x, y = next(filter(None, (overlap(play, cell) for cell in cells)))
    finger.tap(x, y)
    player.sees_status("Your turn")
    finger.tap(x + 3, y - 3)
    player.sees_board("... ... ...")

    player.page.clock.run_for(DOUBLE_TAP_MS)
    finger.tap(x, y)
    expect(player.page.locator(".cell[data-mark=X]")).to_have_count(1)


@pytest.mark.soak
def test_a_double_tap_on_the_winning_place_stays_at_the_result(players, server):
    player = players.new(has_touch=True).stop_time()
    opponent = face_program_at("Gomoku", player, server)
    for step in range(4):
        exchange_by_thumb(player, 110 + step, opponent, step)
    player.cells.nth(114).tap()
    place = player.control("Place").bounding_box()

    player.control("Place").tap()
    player.sees_status("You win!")
    player.page.touchscreen.tap(*overlap(place, player.control("Review").bounding_box()))

    player.press("Play Again")
    player.sees_cell(114, "empty")


def test_a_double_click_on_start_does_not_pause(player, server):
    tournament = Tournament(server.program(), "Ada", "Bo", "Cy", "Di")
    organise(player.stop_time(), tournament)
    commands = []
    player.page.on("request", lambda sent: sent.method == "POST" and commands.append(sent.url))
    start = middle_of(player.control("Start Tournament"))
    mouse = player.page.mouse

    mouse.click(*start)
    pause = player.control("Pause After This Stage")
    expect(pause).to_be_enabled()
    assert pause.evaluate(IS_AT, start)
    mouse.down(click_count=2)
    mouse.up(click_count=2)

    # A click that the system does not count as double is meant, however soon it comes.
    pause.click()
    expect(player.control("Resume")).to_be_visible()
    assert [url.rsplit("/", 1)[1] for url in commands if "links" not in url] == ["start", "pause"]

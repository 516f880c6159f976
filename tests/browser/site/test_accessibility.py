"""The game works by thumb, by keyboard and by ear, and loads quickly."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, exchange, face_program, take_turns, token_of
from tests.harness.match import X_WINS


@pytest.mark.parametrize("scheme", ["dark", "light"])
@pytest.mark.soak
def test_every_screen_fits_a_small_phone_and_passes_axe(players, server, scheme):
    player = players.new(color_scheme=scheme, has_touch=True)
    link = player.open(server.url).invite()
    player.inspect()
    opponent = server.program().sit("join", token=token_of(link))
    exchange(player, 0, opponent, 3)
    player.inspect()
    for name in ("Back to Menu", "Resign", "More"):
        player.press(name)
        expect(player.dialog).to_be_visible()
        player.inspect()
        player.page.keyboard.press("Escape")
    player.press("More")
    player.press("Continue on another device")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    player.inspect()
    player.open(server.url)
    expect(player.page.get_by_role("link", name="Your turn")).to_be_visible()
    player.inspect()
    player.choose(pace="3 days a move", sides="Random sides")
    player.inspect()
    player.press("Play vs CPU")
    player.sees_status("Your turn")
    player.inspect()
    take_turns(player.open(f"{server.url}/two-players"), player, X_WINS)
    player.inspect()
    player.open(f"{server.url}/nowhere").sees_heading("Page not found")
    player.inspect()


@pytest.mark.parametrize(
    "viewport",
    [PHONE, {"width": 640, "height": 360}, {"width": 1366, "height": 768}],
    ids=["phone", "landscape", "desktop"],
)
def test_the_board_never_shifts_and_the_result_never_covers_it(players, server, viewport):
    player = players.new(viewport=viewport)
    opponent = face_program(player, server)
    grid = player.page.get_by_role("grid")
    board = grid.bounding_box()

    exchange(player, 0, opponent, 3)
    exchange(player, 1, opponent, 4)
    opponent.drop()
    expect(player.note).to_contain_text("to return")
    assert grid.bounding_box() == board
    player.tap(2)
    player.sees_status("You win!")

    assert grid.bounding_box() == board
    result = player.page.locator(".result").bounding_box()
    assert result["y"] > board["y"] + board["height"] or result["x"] > board["x"] + board["width"]
    assert player.page.evaluate("document.documentElement.scrollHeight") == viewport["height"]


def test_a_whole_round_by_keyboard(player, server):
    def type_keys(keys):
        for key in keys.split():
            player.page.keyboard.press(key)

    player.open(server.url).sees_heading("Noughts")
    expect(player.control("Sign in")).to_be_visible()
    type_keys("Tab " * 10 + "Enter")
    player.sees_heading("Two players")

    type_keys("Tab Enter ArrowUp ArrowUp Space Home Enter ArrowDown Enter End ArrowDown Enter")
    player.sees_board("XO. OX. ..X")
    type_keys("Tab")
    expect(player.control("Play Again")).to_be_focused()
    type_keys("Enter")

    player.sees_board("... ... ...")
    expect(player.cells.nth(8)).to_be_focused()


def test_moves_and_results_are_announced(player, server):
    opponent = face_program(player, server)
    exchange(player, 0, opponent, 3)
    exchange(player, 1, opponent, 4)
    exchange(player, 8, opponent, 5)

    heard = player.announcements.locator("p").all_text_contents()
    assert heard[-4] == "You played row 3, column 3."
    assert heard[-2:] == ["Opponent played row 2, column 3.", "Opponent wins"]
    expect(player.page).to_have_title("Opponent wins · Noughts")


def test_nothing_moves_for_a_player_who_asks_for_reduced_motion(players, server):
    player = players.new(reduced_motion="reduce").open(f"{server.url}/two-players")
    take_turns(player, player, X_WINS)

    player.sees_status("Player X wins")
    assert player.page.evaluate("document.getAnimations().length") == 0
    assert player.confetti.count() == 0


def test_the_menu_is_light_and_loads_no_other_screen(player, server):
    player.open(server.url)
    expect(player.page.get_by_text("Unfinished games")).to_be_visible()

    sizes = player.page.evaluate("""Object.fromEntries(performance.getEntries()
        .filter((entry) => entry.encodedBodySize)
        .map((entry) => [entry.name, entry.encodedBodySize]))""")
    print(f"The menu's first load is {sum(sizes.values()):,} bytes, in {len(sizes)} files")
    assert 10_000 < sum(sizes.values()) < 60_000
    assert not [name for name in sizes if name.endswith(("screens.js", "screens.css"))]
    script = next(name for name in sizes if name.endswith("menu.js"))
    assert 'define("screens/game/' not in player.context.request.get(script).text()

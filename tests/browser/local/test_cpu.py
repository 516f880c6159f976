"""Sides, hints and undo against the CPU, on the device and on the server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.local.test_one_device import THINKING_MS
from tests.browser.player import borrow_cookies

# Every move that Master might make, in every position, against the table's verdict on it.
BLUNDERS = """async (variant) => {
  const { candidates } = await appModule("play/cpu.js");
  const { after, outcomeOf } = await appModule("play/solved-positions.js");
  const table = await (await fetch(`static/tables/${variant}.json`)).json();
  const open = Object.keys(table.positions).filter((position) => !outcomeOf(table, position));
  const verdict = (position) => table.positions[position][0];
  const spoils = (position) =>
    candidates(table, position, "master").some(
      (cell) => verdict(after(position, cell)) !== verdict(position),
    );
  return { studied: open.length, spoiled: open.filter(spoils) };
}"""


def marks(player, mark):
    return player.page.get_by_role("button", name=re.compile(f": {mark}"))


def suggestion(player):
    return player.page.get_by_role("button", name="suggested")


@pytest.mark.parametrize("variant", ["classic", "misere"])
def test_master_never_gives_up_a_win_or_a_draw_on_either_side(player, server, variant):
    study = player.open(server.url).page.evaluate(BLUNDERS, variant)

    assert study == {"studied": 4520, "spoiled": []}


def test_playing_o_with_a_hint_and_an_undo_needs_no_api(players, server):
    player = players.new().stop_time().open(server.url)
    player.choose_variant("Misère")
    players.expect_network_failures()
    player.page.route("**/api/**", lambda route: route.abort())
    player.press("Play vs CPU")
    player.page.get_by_label("CPU level").select_option("Master")

    player.press("Play as O")
    player.sees_status("CPU is thinking…")
    player.page.clock.run_for(THINKING_MS)
    player.sees_board("... .X. ...")
    expect(player.control("Undo")).to_be_disabled()

    player.press("Hint")
    suggestion(player).click()
    player.page.clock.run_for(THINKING_MS)
    expect(marks(player, "X")).to_have_count(2)
    expect(suggestion(player)).to_have_count(0)
    player.press("Undo")

    player.sees_board("... .X. ...")
    player.page.reload()
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 0})
    assert player.sockets == []


def test_wins_stay_with_the_player_who_changes_sides(player, server):
    player.page.add_init_script("""localStorage.setItem("noughts:score:cpu", '{"X": 3}')""")

    player.open(f"{server.url}/cpu").press("Play as O")

    player.sees_score({"You (O)": 3, "Draws": 0, "CPU (X)": 0})


@pytest.mark.soak
def test_a_round_keeps_its_level_side_and_variant_whatever_another_tab_chooses(players, server):
    player = players.new().stop_time().open(f"{server.url}/cpu")
    level = player.page.get_by_label("CPU level")
    level.select_option("Easy")
    player.tap(4)

    other = players.new_tab(player).open(f"{server.url}/cpu")
    other.page.get_by_label("CPU level").select_option("Master")
    other.press("Play as O")
    other.press("Back to Menu")
    other.choose_variant("Misère")
    player.page.reload()

    player.sees_board("... .X. ...")
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 0})
    expect(level).to_have_value("easy")


def test_whatever_would_drop_a_round_on_the_device_asks_first(player, server):
    player.stop_time().open(server.url).press("Play vs CPU")
    level = player.page.get_by_label("CPU level")
    player.tap(4)

    for name in ("Play as O", "New Game"):
        player.press(name)
        player.answer("Start a new round?", "Keep Playing")
    level.press("ArrowDown")
    player.answer("Start a new round?", "Keep Playing")
    expect(level).to_be_focused()
    expect(level).to_have_value("medium")
    player.page.go_back()
    player.answer("Leave this round?", "Keep Playing")
    # The game screen has no link today, so this stands for any that it may get.
    player.page.evaluate("""document.querySelector(".note").innerHTML = '<a href="live">Go</a>'""")
    player.press("Go")
    player.answer("Leave this round?", "Keep Playing")
    player.sees_board("... .X. ...")

    level.press("ArrowDown")
    player.answer("Start a new round?", "New Round")
    player.sees_board("... ... ...")
    expect(level).to_have_value("hard")
    player.page.go_back()
    player.sees_heading("Noughts")


@pytest.mark.soak
def test_the_servers_cpu_gives_hints_takes_moves_back_and_waits(player, server):
    player.open(server.url).choose_variant("Vanishing")
    player.press("Play vs CPU")
    player.sees_status("Your turn")
    player.press("Play as O")
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 0})
    player.sees_status("Your turn")
    expect(player.control("React")).to_have_count(0)

    player.press("Hint")
    expect(suggestion(player)).to_be_visible()
    player.inspect()
    suggestion(player).click()
    expect(marks(player, "X")).to_have_count(2)
    player.press("Undo")
    expect(marks(player, "O")).to_have_count(0)
    expect(marks(player, "X")).to_have_count(1)

    marks(player, "empty").first.click()
    expect(marks(player, "X")).to_have_count(2)
    player.press("Back to Menu")
    games = player.page.get_by_role("link", name="CPU (Medium) Your turn · Vanishing")
    expect(games).to_have_count(1)
    games.click()
    player.press("Resign")
    player.press("Resign")
    player.sees_status("CPU wins")
    player.press("Play Again")
    expect(marks(player, "O")).to_have_count(0)
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 1})


def test_back_from_an_untouched_game_on_the_server_leaves_nothing_for_the_menu(player, server):
    me = server.visitor()
    borrow_cookies(player, me, server).open(server.url)
    player.choose_variant("Custom", rows=3, columns=3, line=3)
    for leave in (player.page.go_back, lambda: player.press("Back to Menu")):
        player.press("Play vs CPU")
        player.sees_status("Your turn")
        assert len(me.get("/api/me/overview")["games"]) == 1
        leave()
        player.sees_heading("Noughts")
        assert me.get("/api/me/overview")["games"] == []


def test_the_servers_master_beats_careless_play(player, server):
    player.open(server.url).choose_variant("Custom", rows=3, columns=3, line=3)
    player.press("Play vs CPU")
    player.sees_status("Your turn")
    with player.page.expect_websocket():
        player.page.get_by_label("CPU level").select_option("Master")

    for cell in (0, 1, 3):
        player.tap(cell)

    player.sees_status("CPU wins")
    player.sees_board("XXO XO. O..")


@pytest.mark.soak
def test_the_score_and_the_focus_carry_on_from_one_game_on_the_server_to_the_next(players, server):
    player = players.new()
    player.open(server.url).choose_variant("Custom", rows=3, columns=3, line=3)
    player.press("Play vs CPU")
    player.tap(4)
    expect(marks(player, "O")).to_have_count(1)
    player.control("Resign").press("Enter")
    player.dialog.get_by_role("button", name="Resign").press("Enter")
    player.sees_status("CPU wins")
    expect(player.cells.nth(4)).to_be_focused()
    # The same round, seen again, counts once.
    players.new_tab(player).open(player.page.url).sees_score(
        {"You (X)": 0, "Draws": 0, "CPU (O)": 1}
    )

    level = player.page.get_by_label("CPU level")
    level.press("ArrowDown")
    player.sees_status("Your turn")
    expect(level).to_be_focused()
    expect(level).to_have_value("hard")
    player.press("Play as O")
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 1})
    player.press("Back to Menu")
    player.press("Play vs CPU")
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 1})

    player.press("Reset Scores")
    player.answer("Reset the scores?", "Reset")
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 0})


def test_without_the_server_the_cpu_offers_what_needs_none(players, server):
    player = players.new().open(server.url)
    player.choose_variant("Gomoku")
    players.expect_network_failures()
    player.page.route("**/api/**", lambda route: route.abort())

    player.press("Play vs CPU")
    player.sees_heading("Gomoku needs the server")
    player.press("Play Classic")

    player.sees_status("Your turn")


@pytest.mark.soak
def test_people_get_no_help_against_each_other(pair, server):
    online, shared = pair
    shared.open(f"{server.url}/two-players").sees_status("Player X's turn")

    for player in (online, shared):
        expect(player.control("Hint").or_(player.control("Undo"))).to_have_count(0)

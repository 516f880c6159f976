"""Two people play online, each in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import exchange, face_program, start_game, take_turns
from tests.harness.match import DRAW, X_WINS


def test_a_win_then_play_again_then_a_draw(players, server):
    x, o = (players.new(reduced_motion="no-preference") for _ in range(2))
    start_game(x, o, server.url)
    take_turns(x, o, X_WINS)

    expect(x.confetti).to_be_attached()
    x.sees_status("You win!")
    o.sees_status("Opponent wins")
    assert o.confetti.count() == 0
    x.sees_score({"You (X)": 1, "Draws": 0, "Opponent (O)": 0})
    o.sees_score({"You (O)": 0, "Draws": 0, "Opponent (X)": 1})
    o.sees_board("XXX OO. ...")
    expect(o.page.get_by_role("button", name="winning line")).to_have_count(3)
    expect(o.page.locator(".strike path")).to_have_attribute("d", re.compile(r" 0\.5L.* 0\.5$"))

    o.press("Play Again")
    x.sees_board("... ... ...")
    expect(x.toast).to_have_text("New round")
    expect(o.page.locator(".strike path")).to_have_count(0)
    expect(x.confetti).to_have_count(0)
    take_turns(x, o, DRAW)

    for player in (x, o):
        player.sees_status("It's a draw")
        assert player.confetti.count() == 0
    x.sees_score({"You (X)": 1, "Draws": 1, "Opponent (O)": 0})
    x.audit()


def test_a_reload_keeps_the_seat_the_board_and_the_result(pair):
    x, o = pair
    take_turns(x, o, (0, 3, 1))
    o.sees_status("Your turn")

    o.page.reload()
    o.sees_board("XX. O.. ...")
    take_turns(o, x, (4, 2))
    x.sees_status("You win!")

    x.page.reload()
    x.sees_status("You win!")
    x.sees_score({"You (X)": 1, "Draws": 0, "Opponent (O)": 0})


@pytest.mark.soak
def test_a_closed_tab_is_counted_down_and_resumed_from_the_menu(players, pair, server):
    x, o = pair
    take_turns(x, o, (4, 0, 8))
    o.sees_status("Your turn")
    x.page.clock.set_system_time(0)  # A countdown must not trust the device's clock.

    o.page.close()
    expect(x.note).to_have_text(re.compile(r"away: 5\d\ssec to return"))
    x.audit()

    o = players.new_tab(o).open(server.url)
    o.page.get_by_role("link", name="Your turn").click()
    expect(x.toast).to_have_text("Your opponent is back")
    o.tap(2)
    x.sees_board("O.O .X. ..X")


def test_when_the_grace_runs_out_the_one_who_stayed_wins(player, serve):
    server = serve("--grace", "0")
    opponent = face_program(player, server)
    exchange(player, 4, opponent, 0)

    opponent.drop()
    player.sees_status("You win!")
    expect(player.note).to_have_text("Opponent was away too long")
    expect(player.control("Challenge")).to_be_visible()
    expect(player.control("Play Again")).to_have_count(0)

    server.program().sit("join", token=opponent.joined["token"], key=opponent.joined["key"])
    player.press("Play Again")
    player.sees_board("... ... ...")


@pytest.mark.soak
def test_leaving_mid_round_asks_first_and_gives_the_round_away(pair):
    x, o = pair
    take_turns(x, o, (4, 0))
    x.sees_status("Your turn")

    o.press("Back to Menu")
    o.press("Keep Playing")
    expect(o.dialog).to_have_count(0)
    x.sees_status("Your turn")

    o.press("Back to Menu")
    o.press("Leave")
    o.sees_heading("Noughts")
    x.sees_status("You win!")
    expect(x.toast).to_have_text("Opponent left")

    o.page.go_back()
    o.sees_status("Opponent wins")
    expect(o.note).to_have_text("You left this round")
    x.press("Play Again")
    o.sees_board("... ... ...")


def test_a_round_left_before_both_have_moved_has_no_result(player, server):
    opponent = face_program(player, server)

    opponent.send("leave")

    player.sees_status("No result")
    expect(player.note).to_have_text("Opponent left")
    player.sees_score({"You (X)": 0, "Draws": 0, "Opponent (O)": 0})
    player.press("Back to Menu")
    player.sees_heading("Noughts")


@pytest.mark.soak
def test_the_browsers_back_asks_what_menu_asks_even_after_coming_by_a_link(pair, server):
    x, o = pair
    take_turns(x, o, (4, 0))
    link = o.page.url

    o.page.go_back()
    o.answer("Leave this round?", "Keep Playing")
    expect(o.page).to_have_url(link)
    assert len(o.sockets) == 1

    o.page.reload()
    o.sees_board("O.. .X. ...")
    o.page.go_back()
    o.answer("Leave this round?", "Leave")
    o.sees_heading("Noughts")
    expect(o.page).to_have_url(f"{server.url}/")
    x.sees_status("You win!")

    o.page.go_forward()
    o.sees_status("Opponent wins")
    o.page.go_back()
    o.sees_heading("Noughts")


def test_storage_that_throws_costs_nothing(player, server):
    player.page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
        }""")
    opponent = face_program(player, server)
    exchange(player, 4, opponent, 0)
    player.page.reload()
    player.sees_board("O.. .X. ...")

    player.open(f"{server.url}/two-players")
    take_turns(player, player, X_WINS)
    player.sees_score({"Player X": 1, "Draws": 0, "Player O": 0})

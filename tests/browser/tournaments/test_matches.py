"""An entrant's ways into and out of a match: the call, a forfeit and a change of device."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program
from tests.browser.tournaments.test_tournaments import UNHURRIED, sees_outlook, take_place
from tests.harness.tournament import Tournament


def watches_without_a_seat(player, match):
    """The match's link in the list gives no seat, and nor does its ordinary link."""
    player.page.locator(f"a[href*='{match['token']}']").first.click()
    expect(player.cells).to_have_count(9)
    expect(player.control("Resign")).to_have_count(0)
    player.open(player.page.url.split("/t/")[0] + f"/?token={match['token']}")
    expect(player.cells).to_have_count(9)
    expect(player.control("Resign")).to_have_count(0)


def test_a_forfeit_that_never_arrived_leads_back_to_the_match(player, server, relay):
    tournament = Tournament(server.program(), "Ada", "Bo", settings=UNHURRIED)
    (match,) = tournament.do("start")["matches"]
    opponent = tournament.sit(match, "Bo")
    player.open(f"{relay.url}/t/{tournament.code}#key={tournament.keys['Ada']}")
    opponent.until("start")
    player.sees_heading("Round 1 of 3")

    relay.cut()
    expect(player.note).to_contain_text("Connection lost")
    player.press("Leave")
    player.answer("Forfeit this match?", "Forfeit")
    expect(player.cells).to_have_count(0)
    relay.restore()
    player.sees_heading("Round 1 of 3")

    player.press("Leave")
    player.answer("Forfeit this match?", "Forfeit")
    sees_outlook(player, "You finished 2nd")


@pytest.mark.soak
def test_after_a_switch_or_a_sign_out_watching_gives_no_seat(players, player, server):
    names = {"Ada", "Bo", "Cy"}
    tournament = Tournament(server.program(), *sorted(names), settings=UNHURRIED)
    (match,) = [match for match in tournament.do("start")["matches"] if match["token"]]
    first, second = match["players"]
    (resting,) = names - {first, second}
    tournament.sit(match, second)
    borrow_cookies(player, server.account(), server)

    take_place(player, tournament, first).sees_heading("Round 1 of 3")
    take_place(player, tournament, resting).press(f"Switch to {resting}")
    watches_without_a_seat(player, match)

    take_place(player, tournament, first).press(f"Switch to {first}")
    player.sees_heading("Round 1 of 3")
    other_tab = players.new_tab(player).open(f"{server.url}/account")
    other_tab.press("Sign Out")
    other_tab.press("Sign Out")
    sees_outlook(player, "Entries have closed")
    watches_without_a_seat(player, match)


@pytest.mark.soak
def test_the_call_leaves_a_game_playable_and_can_be_dismissed(player, server):
    tournament = Tournament(server.program(), "Ada", "Bo", settings=UNHURRIED)
    sees_outlook(take_place(player, tournament, "Ada"), "You're in")
    opponent = face_program(player, server)
    exchange(player, 4, opponent, 0)
    board = player.cells.first.bounding_box()

    tournament.do("start")
    expect(player.control("Go to Match")).to_be_visible()
    assert player.cells.first.bounding_box() == board
    for control in ("Back to Menu", "Resign"):
        player.control(control).click(trial=True)  # Fails if the control stays covered.
    player.press("Go to Match")
    player.answer("Leave this round?", "Keep Playing")

    player.press("Dismiss")
    for _ in range(2):  # The second poll begins after the first has been handled.
        player.page.wait_for_event("request", lambda sent: tournament.path in sent.url)
    expect(player.control("Go to Match")).to_have_count(0)

    player.page.reload()
    player.sees_board("O.. .X. ...")
    player.press("Go to Match")
    player.answer("Leave this round?", "Leave")
    player.sees_heading("Round 1 of 3")
    opponent.until("opponent-left")
    player.page.go_back()
    player.answer("Forfeit this match?", "Keep Playing")

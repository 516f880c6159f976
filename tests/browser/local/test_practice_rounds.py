"""Reviewing rounds played on one device, their rules from the server, and playing on from one."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.local.test_cpu import marks
from tests.browser.player import borrow_cookies, take_turns, typeset
from tests.harness.match import Match
from tests.harness.waiting import wait_until

REPLAY = re.compile(r"/replay/[0-9a-f]{24}")
WAITING = "noughts:waiting-rounds"
VANISHING_WIN = (8, 3, 0, 4, 1, 7, 2)


def controls(player):
    """What follows the board: the choices after a round, and then the tools."""
    return player.page.locator(".status .row, .tools").locator(".button:visible")


def waiting_rounds(player):
    return json.loads(player.page.evaluate("name => localStorage.getItem(name)", WAITING)) or []


def lose_to_master(player):
    for cell in (0, 1, 3):
        player.tap(cell)
    player.sees_status("CPU wins")


@pytest.mark.soak
def test_a_round_lost_with_no_server_is_stored_once_and_then_reviewed(players, player, server):
    players.expect_network_failures()
    me = server.visitor()
    me.request("PATCH", "/api/me", {"name": "Offline Olive"})
    borrow_cookies(player, me, server)
    player.context.route("**/api/me/rounds", lambda route: route.abort())
    player.open(f"{server.url}/cpu?variant=classic&level=master&side=X").sees_status("Your turn")
    board = player.page.get_by_role("grid").bounding_box()

    lose_to_master(player)
    expect(controls(player)).to_have_text(["Play Again", "Review", "Play as O", "Reset Scores"])
    assert player.page.get_by_role("grid").bounding_box() == board
    player.press("Review")
    expect(player.toast).to_contain_text("Review needs the server")
    (lost,) = waiting_rounds(player)

    # The next page sends it, past one that the server refuses. So does Review, after a reload.
    rounds = json.dumps([lost | {"nonce": "0" * 32, "moves": [4, 4]}, None, lost])
    player.page.evaluate("entry => localStorage.setItem(...entry)", [WAITING, rounds])
    player.context.unroute("**/api/me/rounds")
    player.page.reload()
    wait_until(lambda: not waiting_rounds(player))
    player.press("Review")
    player.page.wait_for_url(REPLAY)
    (stored,) = me.get("/api/me/rounds")["rounds"]
    assert stored["id"] in player.page.url
    assert (stored["you"], stored["winner"], stored["settings"]["cpu"]) == ("X", "O", "master")

    player.page.go_back()
    player.sees_board("XXO XO. O..")
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 1})
    player.press("Back to Menu")
    player.press("Play vs CPU")
    player.sees_board("... ... ...")

    player.context.route("**/api/me/rounds", lambda route: route.abort())
    lose_to_master(player)
    assert len(waiting_rounds(player)) == 1
    player.open(f"{server.url}/account").press("Delete My Data")
    player.dialog.locator(".danger").click()
    player.sees_heading("Noughts")
    assert waiting_rounds(player) == []


@pytest.mark.soak
def test_two_players_keep_their_move_while_the_server_is_away(players, server):
    players.expect_network_failures()
    player = players.new().stop_time().open(f"{server.url}/two-players?variant=vanishing")
    *first, last = VANISHING_WIN
    take_turns(player, player, first[:-1])
    player.sees_status("Player O's turn")

    def cut():
        player.page.route("**/api/position*", lambda route: route.abort())

    cut()
    player.tap(first[-1])
    expect(player.note).to_contain_text(typeset("Your move waits until it's back."))
    player.sees_cell(first[-1], "O, sending")
    player.page.unroute_all()
    player.page.clock.run_for(2000)
    player.sees_status("Player X's turn")

    cut()
    player.tap(last)
    expect(player.note).to_contain_text(typeset("The server isn't answering."))
    player.page.reload()
    player.sees_heading("Vanishing needs the server")
    player.page.unroute_all()
    player.press("Try Again")
    player.sees_board("XXX OO. .O.")
    expect(controls(player)).to_have_text(["Play Again", "Review", "Reset Scores"])
    player.press("Review")
    player.page.wait_for_url(REPLAY)
    player.page.go_back()
    player.sees_status("Player X wins")
    player.sees_score({"Player X": 1, "Draws": 0, "Player O": 0})

    # A size that the server would refuse is corrected, and the board has a score of its own.
    player.open(f"{server.url}/two-players?variant=custom&rows=3&columns=4&line=9")
    player.sees_score({"Player X": 0, "Draws": 0, "Player O": 0})
    take_turns(player, player, (0, 4, 1, 5, 2, 6, 3))
    player.sees_board("XXXX OOO. ....")
    player.sees_score({"Player X": 1, "Draws": 0, "Player O": 0})


@pytest.mark.soak
def test_a_game_from_an_earlier_round_keeps_its_start_and_is_not_scored(player, server):
    me = server.visitor()
    played = Match(server.visitor(), server.visitor()).finish((0, 4, 1, 8, 2))["roundId"]
    game = me.create_game(cpu="master", start={"round": played, "moves": 2})
    borrow_cookies(player, me, server).open(f"{server.url}/?token={game['token']}#key={game['id']}")

    expect(player.note).to_have_text("From move 3 of an earlier round")
    expect(player.control("Undo")).to_be_disabled()
    player.tap(1)
    player.sees_board("XXO .O. ...")
    player.press("Undo")
    player.sees_board("X.. .O. ...")
    expect(player.control("Undo")).to_be_disabled()

    for cell in (1, 3):
        player.tap(cell)
    player.sees_status("CPU wins")
    expect(controls(player)).to_have_text(["Play Again", "Review", "Play as O"])
    assert player.page.evaluate("localStorage.getItem('noughts:score:cpu')") is None
    player.press("Review")
    player.page.wait_for_url(REPLAY)
    player.page.go_back()
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 1})
    player.press("Play Again")
    player.sees_board("X.. .O. ...")

    # Neither the game that this replaces nor the new one has a move of the player's to keep.
    player.press("Play as O")
    expect(marks(player, "X")).to_have_count(2)
    player.sees_cell(4, "O")
    expect(player.control("Undo")).to_be_disabled()
    player.press("Back to Menu")
    player.sees_heading("Noughts")
    assert me.get("/api/me/overview")["games"] == []
    assert len(me.get("/api/me/rounds")["rounds"]) == 1

    player.open(f"{server.url}/cpu?variant=ultimate&level=easy&side=O")
    expect(player.cells).to_have_count(81)
    expect(player.page.get_by_label("CPU level")).to_have_value("easy")
    player.sees_score({"You (O)": 0, "Draws": 0, "CPU (X)": 0})

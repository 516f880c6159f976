"""The coach in a replay, its exercises, and playing on from a position."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, typeset
from tests.harness.match import Match

# O answers a corner with an edge, and X goes on to fork from the centre.
LOST_TO_A_FORK = (0, 1, 4, 8, 6, 3, 2)
# O keeps to the top edge while X makes five across the middle.
IGNORED_THREATS = (110, 0, 111, 2, 112, 4, 113, 6, 114)


def replay_of(server, cells, **settings):
    match = Match(server.visitor(), server.visitor(), **settings)
    return f"{server.url}/replay/{match.finish(cells)['roundId']}"


def coach_of(player):
    return player.page.get_by_role("region", name="Coach")


def hears(player, comment):
    """The coach says this, on the screen and to a screen reader."""
    expect(coach_of(player)).to_contain_text(typeset(comment))
    expect(player.announcements).to_contain_text(typeset(comment))


def suggested(player):
    return player.page.get_by_role("button", name=re.compile("suggested"))


def test_a_loss_to_the_cpu_is_reviewed_and_retried_from_the_mistake(players, server):
    players.expect_network_failures()
    player = players.new(viewport={"width": 320, "height": 568}).open(f"{server.url}/cpu")
    player.page.get_by_role("combobox").select_option("master")
    for cell in (0, 1, 3):  # Each of Master's replies is the only best one.
        player.tap(cell)
    player.press("Review")
    hears(player, "The CPU won. Your costliest move was move 5.")
    where = player.page.get_by_role("grid").bounding_box()

    player.press("Move 5 lost the round")
    hears(player, "You had a better move. The one played missed a block, so O could win at once.")
    expect(suggested(player)).to_have_count(0)
    expect(player.control("Find the Better Move")).to_be_in_viewport(ratio=1)
    player.inspect()

    player.press("Find the Better Move")
    player.sees_board("XXO .O. ...")
    player.tap(8)
    hears(player, "That isn't the best move here.")
    player.tap(3)
    hears(player, "That is the move that was played.")
    player.tap(6)
    hears(player, "Well done! Row 3, column 1 is better.")
    assert player.page.get_by_role("grid").bounding_box() == where

    player.press("Move 5")
    busy = {"status": 503, "json": {"code": "unavailable", "cause": "unavailable", "values": {}}}
    player.page.route("**/api/games", lambda route: route.fulfill(**busy), times=1)
    player.press("Try Again from Here")
    expect(player.toast).to_contain_text("The server is busy.")
    created = []
    player.page.on("request", lambda r: r.url.endswith("/api/games") and created.append(r))
    player.control("Try Again from Here").evaluate("button => { button.click(); button.click() }")
    player.sees_status("Your turn")
    player.sees_board("XXO .O. ...")
    assert [request.post_data_json["cpu"] for request in created] == ["master"]
    for cell in (6, 5):
        player.tap(cell)
    player.page.locator(".cell[aria-disabled=false]").click()
    player.sees_status("It's a draw")

    player.page.go_back()
    expect(player.page.locator(".caption")).to_have_text("Move 5 of 6")
    expect(player.page.get_by_text(typeset("on the player's own device"))).to_be_visible()
    player.press("Back to Menu")
    player.press("History")
    rounds = player.page.locator(".rounds li")
    expect(rounds).to_contain_text(["Retried from move 5", "Lostvs CPU Master"])
    rounds.first.get_by_role("link").click()
    expect(player.page.get_by_text("The first 4 moves come from an earlier round.")).to_be_visible()
    player.page.keyboard.press("Home")
    player.press("Next move")
    hears(player, "X held the draw.")


def test_a_stranger_is_told_each_move_by_its_mark_and_can_be_shown_the_answer(player, server):
    coach = coach_of(player.open(replay_of(server, LOST_TO_A_FORK)))
    hears(player, "X won. O's costliest move was move 2.")

    player.press("Move 2 lost the round")
    expect(player.page.locator(".caption")).to_have_text("Move 2 of 7")
    hears(player, "O had a better move.")
    hears(player, "The one played allowed a fork: X could force two threats at once.")
    hears(player, "With best play, X wins on move 7.")
    player.press("Find the Better Move")
    expect(player.cells.nth(4)).to_be_focused()
    player.press("Show the Answer")
    hears(player, "Better was row 2, column 2.")
    player.sees_cell(1, "empty")
    player.sees_cell(4, "empty, suggested")
    expect(coach).not_to_contain_text(re.compile("estimate", re.IGNORECASE))

    coach.locator(".tide > *").nth(3).click()
    hears(player, "No move could have saved O.")
    expect(suggested(player)).to_have_count(0)
    player.page.keyboard.press("ArrowLeft")
    player.page.wait_for_url("**?move=3")
    player.press("Try Again from Here")
    player.sees_status("Your turn")
    player.tap(8)
    player.sees_cell(8, "O")


@pytest.mark.soak
def test_a_better_move_is_shown_by_the_rules_and_opens_the_game_that_follows(player, server):
    sent = {"variant": "vanishing", "moves": (0, 6, 7, 1, 8, 5, 2, 0, 6, 7, 4), "nonce": "v" * 16}
    visitor = server.visitor()
    round_id = visitor.request("POST", "/api/me/rounds", sent).json["id"]
    player.open(f"{server.url}/replay/{round_id}?move=10")
    player.control("Find the Better Move").click(timeout=60_000)  # A worker solves vanishing first.
    better = visitor.get(f"/api/rounds/{round_id}/review")["moves"][9]["better"]
    player.tap(better)
    hears(player, "Well done!")
    player.sees_cell(1, "empty")  # O's oldest mark has gone.
    player.press("Try Again from Here")
    player.sees_heading("vs CPU")
    player.sees_cell(better, "O")


def test_the_coach_says_whose_the_mistakes_were(player, server):
    # Two players share a device. O allows a fork, X lets it go, and the rest is drawn.
    drawn = {"variant": "classic", "moves": (0, 1, 2, 4, 7, 3, 5, 8, 6), "nonce": "n" * 16}
    round_id = server.visitor().request("POST", "/api/me/rounds", drawn).json["id"]
    player.open(f"{server.url}/replay/{round_id}")
    hears(player, "X made 1 mistake. O made 1 mistake.")
    expect(player.page.locator(".sides .player-name")).to_have_text(["Player X", "Player O"])
    player.press("Move 3")
    hears(player, "X had a better move. The one played missed a fork")


@pytest.mark.soak
def test_a_big_board_gets_an_estimate_that_is_labelled_as_one(players, server):
    match = Match(server.visitor(), server.visitor(), variant="gomoku")
    path = f"/replay/{match.finish(IGNORED_THREATS)['roundId']}"
    player = borrow_cookies(players.new(has_touch=True), match.friend, server)
    player.open(server.url + path).sees_heading("Gomoku Replay")
    expect(player.page.locator(".tide")).to_be_visible(timeout=60_000)  # The search is long.
    hears(player, "Your costliest move")
    hears(player, "That is the coach's estimate.")

    player.press("Move 6")
    hears(player, "The coach thinks you had a better move.")
    hears(player, "The one played left an open three unanswered, so X could force a win.")
    hears(player, "Estimate: X is winning.")
    player.press("Find the Better Move")
    player.cells.nth(224).tap()
    player.inspect()
    player.control("Place").tap()
    hears(player, "That may be good, but the coach prefers another.")
    player.press("Show the Answer")
    hears(player, "By its estimate, the coach prefers row 8")


def test_a_replay_of_ultimate_lights_the_boards_in_play(player, server):
    match = Match(server.visitor(), server.visitor(), variant="ultimate")
    match.play(30, 10)
    match.x.send("resign")
    player.page.route("**/review", lambda route: None)  # Spares the server a long search.
    player.open(f"{server.url}/replay/{match.x.until('end')['roundId']}?move=0")
    expect(player.page.locator(".in-play")).to_have_count(9)
    player.press("Next move")
    expect(player.page.locator(".in-play")).to_have_count(1)
    player.sees_cell(0, "empty, top left board in play")


@pytest.mark.soak
def test_the_page_waits_for_a_busy_coach_and_works_without_one(players, player, server):
    players.expect_network_failures()
    busy = {"code": "unavailable", "cause": "coach-busy", "values": {}}

    def refuse(body, times=None):
        player.page.unroute("**/review")
        player.page.route("**/review", lambda r: r.fulfill(status=503, json=body), times=times)

    player.stop_time().page.route("**/review", lambda route: None)  # Never answered.
    coach = coach_of(player.open(replay_of(server, (0, 4, 1, 8, 2), variant="misere")))
    expect(coach).to_contain_text("Going over the moves")
    player.press("First position")
    player.press("Next move")
    player.sees_board("X.. ... ...")
    player.page.clock.run_for(10_000)
    hears(player, "Still thinking.")
    refuse({"code": "unavailable", "cause": "unavailable", "values": {}}, times=1)
    player.page.clock.run_for(2000)
    hears(player, "The server is busy. Try again")

    refuse(busy, times=1)
    player.press("Ask Again")
    expect(coach).to_contain_text("Still thinking.")
    player.page.clock.run_for(2000)
    hears(player, "After the one played, O could leave X with no safe square.")

    refuse(busy)
    player.page.reload()
    expect(coach).to_contain_text("Still thinking.")
    player.press("Back to Menu")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.clock.run_for(2000)
    player.press("History")
    player.sees_heading("History")
    assert not [url for url in asked if url.endswith("/review")]

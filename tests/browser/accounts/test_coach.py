"""The coach in a replay. Plain sockets play the rounds."""

import re

from playwright.sync_api import expect

from tests.harness.match import Match

# O answers a corner with an edge, and X goes on to fork from the centre.
LOST_TO_A_FORK = (0, 1, 4, 8, 6, 3, 2)


def replay_of(server, cells, **settings):
    match = Match(server.visitor(), server.visitor(), **settings)
    return f"{server.url}/replay/{match.finish(cells)['roundId']}"


def coach_of(player):
    return player.page.get_by_role("region", name="Coach")


def test_the_coach_names_the_losing_move_shows_a_better_one_and_says_why(player, server):
    coach = coach_of(player.open(replay_of(server, LOST_TO_A_FORK)))
    better = player.page.get_by_role("button", name=re.compile("suggested"))
    expect(coach).to_contain_text("X has won.")
    expect(better).to_have_count(0)

    player.press("Move 2 lost the game")
    expect(player.page.locator(".caption")).to_have_text("Move 2 of 7")
    why = "O allowed a fork: X can force two threats at once. Better was row 2, column 2."
    expect(coach).to_contain_text("With best play, X wins on move 7.")
    expect(coach).to_contain_text(why)
    expect(player.announcements).to_contain_text(why)
    expect(better).to_have_accessible_name(re.compile("row 2, column 2", re.IGNORECASE))
    expect(coach).not_to_contain_text(re.compile("estimate", re.IGNORECASE))
    player.inspect()

    player.page.keyboard.press("ArrowLeft")
    expect(coach).to_contain_text("a draw.X held the draw.")
    expect(better).to_have_count(0)
    coach.locator(".tide > *").nth(3).click()
    expect(player.page.locator(".caption")).to_have_text("Move 4 of 7")
    expect(coach).to_contain_text("No move could have saved O.")


def test_the_coach_says_whose_the_mistakes_were(player, server):
    # O allows a fork, X lets it go, and the rest is drawn.
    coach = coach_of(player.open(replay_of(server, (0, 1, 2, 4, 7, 3, 5, 8, 6))))
    expect(coach).to_contain_text("X made 1 mistake, O made 1")


def test_a_big_board_gets_an_estimate_that_is_labelled_as_one(player, server):
    # O keeps to the top edge while X makes five across the middle.
    cells = (110, 0, 111, 2, 112, 4, 113, 6, 114)
    coach = coach_of(player.open(replay_of(server, cells, variant="gomoku")))
    player.sees_heading("Gomoku Replay")
    expect(coach).to_contain_text("the values are the CPU\N{RIGHT SINGLE QUOTATION MARK}s estimate")

    player.press("Previous move")
    expect(coach).to_contain_text("Estimate: X is winning.")
    expect(coach).not_to_contain_text("best play")
    player.audit()


def test_a_replay_works_without_the_coach_who_can_be_asked_again(players, player, server):
    players.expect_network_failures()
    busy = {"status": 503, "json": {"code": "unavailable"}}
    player.page.route("**/review", lambda route: route.fulfill(**busy), times=1)
    coach = coach_of(player.open(replay_of(server, (0, 4, 1, 8, 2), variant="misere")))
    expect(coach).to_contain_text("The server is busy.")
    expect(player.page.locator(".caption")).to_have_text("O wins")
    player.press("First position")
    player.press("Next move")
    player.sees_board("X.. ... ...")

    player.press("Try Again")
    expect(coach).to_contain_text("O can now leave X with no safe square.")

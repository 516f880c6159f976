"""The layout walk's steps for the practice page, puzzles and the introductions."""

import datetime

from playwright.sync_api import expect

from noughts import puzzles
from tests.browser.practice.solving import (
    first_puzzle,
    play,
    suggested,
    winning_moves,
    wrong_move,
)


def practice_screens(player, server):
    player.open(server.url).choose_variant("Ultimate")
    yield "menu with an introduction"
    player.press("Learn Ultimate")
    expect(suggested(player)).to_be_visible()
    yield "learn ultimate"
    player.page.evaluate("localStorage.clear()")
    player.open(f"{server.url}/learn/vanishing")
    for step in range(1, 5):
        expect(player.page.locator("hgroup")).to_contain_text(f"Step {step}")
        if step == 4:
            yield "learn vanishing"
        suggested(player).click()
    player.sees_status("You win!")
    yield "introduction finished"
    yield from _puzzles(player, server)
    yield from _daily(player, server)


def _puzzles(player, server):
    misere = first_puzzle("misere", "hard")
    player.open(f"{server.url}/puzzles/{misere.id}").tap(wrong_move(misere))
    player.sees_status("Not that one")
    yield "wrong move"
    play(player, winning_moves(misere))
    yield "puzzle solved"
    for variant in ("ultimate", "gomoku"):
        puzzle = first_puzzle(variant, "hard")
        player.open(f"{server.url}/puzzles/{puzzle.id}").press("Hint")
        suggested(player).tap()
        expect(player.control("Place")).to_be_visible()
        yield f"aiming in a puzzle of {variant}"
        player.press("Place")
        player.sees_status("Correct!")


def _daily(player, server):
    with player.page.expect_response("**/api/daily-puzzle?*") as reply:
        player.open(f"{server.url}/puzzles/daily")
    puzzle = puzzles.daily(datetime.date.fromisoformat(reply.value.json()["date"]))
    player.sees_status("Find the best move")
    yield "daily puzzle"
    play(player, winning_moves(puzzle))
    player.press("Share")
    expect(player.toast).to_have_text("Result copied")
    yield "daily puzzle solved"
    player.press("Back to Practice")
    player.sees_heading("Practice")
    yield "practice"

"""The layout walk's steps for the practice page, puzzles and the introductions."""

import datetime

from playwright.sync_api import expect

from noughts import puzzles
from tests.browser.practice.solving import first_puzzle, winning_moves, wrong_move
from tests.browser.site.steps import offered, press, says, shown, visit, words

SUGGESTED = ".cell.suggested"


def practice_screens(player, server):
    visit(player, server.url, ".variant-picker")
    player.radio(words(player, "variants.ultimate.name")).check()
    yield "menu with an introduction"
    player.page.locator("a[href$='learn/ultimate']").click()
    shown(player, SUGGESTED)
    yield "learn ultimate"
    player.page.evaluate("localStorage.clear()")
    player.open(f"{server.url}/learn/vanishing")
    for step in range(1, 5):
        shown(player, f".pips .current:nth-child({step})")
        if step == 4:
            yield "learn vanishing"
        player.page.locator(SUGGESTED).click()
    shown(player, ".result")
    yield "introduction finished"
    yield from _puzzles(player, server)
    yield from _daily(player, server)


def _solve(player, puzzle):
    for cell in winning_moves(puzzle):
        player.tap(cell)
        expect(player.page.locator(".pending")).to_have_count(0)
    says(player, ".headline", "puzzle.headlines.solved")


def _puzzles(player, server):
    misere = first_puzzle("misere", "hard")
    player.open(f"{server.url}/puzzles/{misere.id}").tap(wrong_move(misere))
    says(player, ".headline", "puzzle.headlines.wrong")
    yield "wrong move"
    _solve(player, misere)
    yield "puzzle solved"
    for variant in ("ultimate", "gomoku"):
        puzzle = first_puzzle(variant, "hard")
        press(player.open(f"{server.url}/puzzles/{puzzle.id}"), "puzzle.hintButton")
        player.page.locator(SUGGESTED).tap()
        offered(player, "cell.aimPad.placeMarkButton")
        yield f"aiming in a puzzle of {variant}"
        press(player, "cell.aimPad.placeMarkButton")
        says(player, ".headline", "puzzle.headlines.correct")


def _daily(player, server):
    with player.page.expect_response("**/api/daily-puzzle?*") as reply:
        player.open(f"{server.url}/puzzles/daily")
    puzzle = puzzles.daily(datetime.date.fromisoformat(reply.value.json()["date"]))
    says(player, ".headline", "puzzle.headlines.start")
    yield "daily puzzle"
    _solve(player, puzzle)
    press(player, "daily.shareButton")
    says(player, ".toast", "daily.copied")
    yield "daily puzzle solved"
    press(player, "practice.back")
    says(player, "h1", "practice.title")
    yield "practice"

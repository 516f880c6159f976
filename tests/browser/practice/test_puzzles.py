"""Puzzles can be failed, solved and shared, and progress follows a player to another device."""

import re

from playwright.sync_api import expect

from noughts import puzzles
from tests.browser.accounts.test_accounts import sign_in, sign_up
from tests.browser.player import typeset
from tests.browser.practice.solving import (
    first_puzzle,
    play,
    suggested,
    two_days,
    winning_moves,
    wrong_move,
)
from tests.harness.match import X_WINS

SHARE_SHEET = "() => { navigator.share = async (data) => { window.shared = data; }; }"
NAMES = {"misere": "Misère"}


def set_time(player, day, time):
    """Stop the device's date at a time in UTC. Its timers run on."""
    player.page.clock.set_fixed_time(f"{day}T{time}Z")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_the_daily_puzzle_is_failed_solved_shared_and_followed_by_the_next_days(players, server):
    players.expect_network_failures()
    today, tomorrow = two_days()
    puzzle = puzzles.daily(today)
    wrong, (first, *rest) = wrong_move(puzzle), winning_moves(puzzle)
    # Midnight there is at 10:00 in UTC, so only the device's own date can bring tomorrow's puzzle.
    player = players.new(
        timezone_id="Pacific/Kiritimati", permissions=["clipboard-read", "clipboard-write"]
    )
    page = player.page
    set_time(player, today, "09:59")
    player.open(f"{server.url}/puzzles/daily")
    expect(page.locator(".task")).to_contain_text(re.compile(f"to play.* in {puzzle.win_in}"))

    player.tap(wrong)
    expect(player.note).to_have_text(typeset("That move doesn't win in time. Try another."))
    player.press("Hint")
    player.sees_cell(first, "empty, suggested.*")
    player.sees_cell(wrong, "empty.*")
    player.inspect()

    page.route("**/moves", lambda route: route.abort(), times=1)
    player.tap(first)
    expect(player.announcements).to_contain_text("reach the server. Trying again")
    player.sees_status("Correct!")
    expect(suggested(player)).to_have_count(0)
    play(player, rest)
    result = "Mistakes: 1 · Hints: 1"
    expect(player.note).to_have_text(result)

    player.press("Share")
    expect(player.toast).to_have_text("Result copied")
    variant = NAMES.get(puzzle.variant, puzzle.variant.title())
    text = page.evaluate("navigator.clipboard.readText()")
    heading = f"I solved the Noughts puzzle of {today:%b} {today.day}, {today.year} · {variant}"
    assert text == f"{heading} · {result} · 🔥 1-day streak · {server.url}/puzzles/daily"
    player.inspect()

    player.press("Back to Practice")
    player.press("Solved: See Result")
    expect(player.note).to_have_text(result)
    page.evaluate(SHARE_SHEET)
    player.press("Share")
    assert page.evaluate("shared") == {"text": text}

    set_time(player, today, "10:01")
    player.press(typeset("Today's Puzzle"))
    player.sees_status("Find the best move")
    # The request of a page that has been left open for days.
    stale = {"moves": [], "date": "2001-01-01"}
    page.route("**/hint", lambda route: route.continue_(post_data=stale), times=1)
    with page.expect_response("**/api/daily-puzzle?*"):
        player.press("Hint")
    expect(player.toast).to_have_text(typeset("That day's puzzle has closed."))
    play(player, winning_moves(puzzles.daily(tomorrow)))
    expect(player.note).to_have_text("Mistakes: 0 · Hints: 0")
    expect(page.locator(".streak")).to_contain_text("2-day streak")

    # A device whose date is wrong gets the server's.
    set_time(player, "2001-01-01", "12:00")
    player.press("Back to Practice")
    expect(player.control("Solved: See Result")).to_be_visible()


def test_the_streak_and_the_grids_follow_a_guest_into_an_account_and_to_another_device(
    players, server
):
    today, _ = two_days()
    phone, laptop = players.new(timezone_id="UTC"), players.new(timezone_id="UTC")
    for device in (phone, laptop):
        set_time(device, today, "12:00")
    phone.open(server.url)
    daily = puzzles.daily(today)
    for path, body in {
        f"puzzles/{daily.id}/moves": {"moves": winning_moves(daily), "date": f"{today}"},
        "me/rounds": {"moves": X_WINS, "nonce": "n" * 16, "cpu": "easy", "you": "X"},
    }.items():
        assert phone.context.request.post(f"{server.url}/api/{path}", data=body).ok

    misere = first_puzzle("misere", "easy", solved=daily)
    mover, loser = ("OX", "XO")[len(misere.moves) % 2 == 0]
    phone.page.get_by_role("link", name="Practice").click()
    phone.page.get_by_role("link", name=re.compile(r"Misère, Easy: \d+ of")).click()
    expect(phone.page.locator(".task")).to_contain_text(
        f"{mover} to play, {loser} loses in {misere.win_in}"
    )
    play(phone, winning_moves(misere))
    expect(phone.page.get_by_role("button", name=f"{loser}, in the losing line")).to_have_count(3)
    phone.press("Next Puzzle")
    phone.sees_status("Find the best move")
    assert not phone.page.url.endswith(misere.id)
    phone.press("Back to Practice")

    def sees_progress(device):
        solved = 1 + ((daily.variant, daily.grade) == ("misere", "easy"))
        expect(device.page.locator(".streak")).to_have_text("1-day streak")
        expect(device.page.get_by_role("link", name=f"Misère, Easy: {solved} of")).to_be_visible()
        expect(device.page.get_by_role("link", name=": beaten")).to_have_accessible_name(
            "Classic, Easy: beaten"
        )
        expect(device.control("Classic, Master: no draw yet")).to_be_visible()

    offer = "Sign in to keep your progress across devices"
    sees_progress(phone)
    phone.inspect()
    phone.press(offer)
    sign_up(phone, "Puzzler")
    sees_progress(phone)
    expect(phone.control(offer)).to_have_count(0)

    laptop.open(f"{server.url}/practice")
    expect(laptop.page.locator(".streak")).to_have_text("Start a streak")
    laptop.press(offer)
    sign_in(laptop, "Puzzler")
    sees_progress(laptop)
    laptop.press("Next to beat: Misère, Easy")
    expect(laptop.page.locator("hgroup")).to_contain_text("Misère")
    expect(laptop.page.get_by_label("CPU level")).to_have_value("easy")

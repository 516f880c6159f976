"""Nicknames, locked entries, blocks, replays and another run, as their people see them."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournaments.test_tournaments import (
    UNHURRIED,
    join,
    organise,
    sees_alert,
    sees_outlook,
    take_place,
)
from tests.harness.tournament import Tournament


@pytest.mark.soak
def test_the_organiser_locks_approves_removes_and_lets_back_in(players, player, server):
    cup = Tournament(server.program(), nicknames="approved")
    organiser = organise(players.new(), cup)
    organiser.press("Lock Entries")
    expect(organiser.control("Unlock Entries")).to_be_visible()
    sees_outlook(player.open(cup.link), "Entries are locked")
    organiser.press("Unlock Entries")

    join(player, "Ada")
    expect(player.page.get_by_text("until the organiser approves")).to_be_visible()
    expect(player.page.locator(".chip")).not_to_have_text("Ada")
    expect(organiser.control("Approve")).to_be_visible()
    organiser.inspect()
    organiser.press("Approve")
    expect(player.page.locator(".chip")).to_have_text("Ada")

    cup.order("DELETE", "/entrants/1")
    players.expect_network_failures()
    player.press("Back to the Tournament")
    join(player, "Ada")
    sees_alert(player, "Ask them to let you back in")
    organiser.press("Let Back In")
    expect(organiser.control("Let Back In")).to_have_count(0)
    player.press("Join")
    sees_outlook(player, "You're in")


def test_a_dealt_nickname_needs_no_typing_and_can_be_rerolled(player, server):
    cup = Tournament(server.program(), nicknames="dealt")
    player.open(cup.link).press("Join")
    for left in (3, 2, 1):
        player.press(f"Another Nickname ({left} left)")
    expect(player.page.get_by_text("Another Nickname")).to_be_hidden()
    expect(player.page.locator(".chip")).to_have_text(cup.overview()["standings"][0]["name"])


@pytest.mark.soak
def test_results_lead_to_replays_and_another_run_takes_the_room_along(players, player, server):
    cup = Tournament(server.program(), "Ada", "Bo", bestOf=1, settings=UNHURRIED)
    (match,) = cup.do("start")["matches"]
    cup.finish(match)
    winner, loser = match["players"]
    cup.until(lambda seen: seen["status"] == "ended")
    sees_outlook(take_place(player, cup, loser), "You finished 2nd")
    screen = players.new_tab(player).open(f"{cup.link}/screen")
    expect(screen.page.get_by_role("list", name="Podium")).to_be_visible()

    organiser = organise(players.new(), cup)
    organiser.page.locator(".fold summary").first.click()
    organiser.press("Replays")
    organiser.press(f"Beat {loser}")
    organiser.sees_heading("Replay")
    expect(organiser.page.locator("main bdi")).to_have_text([winner, loser])

    organiser.page.go_back()
    organiser.press("Run It Again")
    sees_outlook(player, "You're in")
    expect(screen.page.get_by_role("listitem")).to_have_text(["Ada", "Bo"])
    organiser.press("Start Tournament")
    player.sees_heading("One round")

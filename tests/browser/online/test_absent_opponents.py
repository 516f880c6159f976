"""What a player can do when a live game's opponent is not there: wait longer, or challenge them."""

import re

from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program, token_of
from tests.harness.match import Match


def test_keep_waiting_gives_five_minutes_and_is_offered_again_later(player, server):
    opponent = face_program(player.stop_time(), server)
    exchange(player, 4, opponent, 0)
    board = player.page.get_by_role("grid").bounding_box()

    opponent.drop()
    expect(player.control("Keep Waiting")).to_be_visible()
    assert player.page.get_by_role("grid").bounding_box() == board
    player.press("Keep Waiting")

    expect(player.note).to_have_text("Your opponent is away: 5 min to return.")
    expect(player.announcements).to_contain_text("5 min to return")
    expect(player.control("Keep Waiting")).to_have_count(0)
    player.page.clock.fast_forward("01:01")
    expect(player.control("Keep Waiting")).to_be_visible()


def test_keep_waiting_is_not_offered_when_their_clock_runs_out_first(player, server):
    match = Match(server.visitor(), server.visitor(), clock={"turn": 30})
    borrow_cookies(player, match.host, server).open(f"{server.url}/?token={match.token}")
    player.sees_status("Your turn")
    match.o.drop()
    expect(player.control("Keep Waiting")).to_be_visible()

    player.tap(4)

    expect(player.note).to_have_text(re.compile(r"away: (30|[12]\d)\ssec to return"))
    expect(player.control("Keep Waiting")).to_have_count(0)


def test_a_finished_series_leads_to_a_challenge_which_can_be_declined(player, server):
    match = Match(server.visitor(), server.account())
    match.finish()
    match.x.drop()
    match.o.drop()

    borrow_cookies(player, match.host, server).open(f"{server.url}/?token={match.token}")
    expect(player.note).to_have_text("Your opponent is away.")
    player.press("Challenge")
    player.press("Send Challenge")

    player.sees_heading("Challenge sent")
    expect(player.page.locator(".receiver")).to_have_text(match.friend.name)
    expect(player.page.locator(".share")).to_have_count(0)
    player.inspect()
    decline = f"/api/challenges/{token_of(player.page.url)}/decline"
    assert match.friend.request("POST", decline, {"block": False}).status < 300
    player.sees_heading("Challenge declined")


def test_a_challenge_can_be_cancelled_from_any_tab_and_its_receiver_is_told(players, server):
    sender, receiver = server.visitor(), server.account()
    sent = sender.request("POST", "/api/challenges", {"name": receiver.name, "settings": {}}).json
    tab = borrow_cookies(players.new(), sender, server).open(sent["link"])

    tab.press("Cancel challenge")

    expect(tab.toast).to_have_text("Challenge cancelled")
    late = borrow_cookies(players.new(), receiver, server).open(sent["link"])
    expect(late.page.locator(".lead")).to_contain_text("was cancelled")

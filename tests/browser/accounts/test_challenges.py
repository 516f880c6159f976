"""Recent opponents, challenges and blocks. Plain clients are whoever is not being looked at."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, token_of
from tests.harness.match import DRAW, O_WINS, Match
from tests.harness.waiting import wait_until

DAY = 86400
SLOW = {"correspondence": True, "clock": {"turn": DAY}}


@pytest.fixture
def me(player, server):
    """The guest who is at the browser."""
    visitor = server.visitor()
    borrow_cookies(player, visitor, server)
    return visitor


def named_guest(server, name):
    guest = server.visitor()
    assert guest.request("PATCH", "/api/me", {"name": name}).status == 200
    return guest


def challenge(sender, **settings):
    """The sender challenges their latest opponent."""
    latest = sender.get("/api/me/opponents")["opponents"][0]["round"]
    return sender.request("POST", "/api/challenges", {"round": latest, "settings": settings})


def received_by(visitor):
    return visitor.get("/api/me/overview")["challenges"]


def cancel(sender, sent, receiver):
    sender.sit("host", gameId=sent["id"]).send("leave")
    wait_until(lambda: received_by(receiver) == [])


def rows(player, section):
    return player.page.get_by_role("region", name=section).get_by_role("listitem")


def has_challenged(player, receiver, **settings):
    """The player is shown the receiver's only challenge, which has these settings."""
    expect(player.page).to_have_url(re.compile(r"\?token="))
    [sent] = received_by(receiver)
    assert sent["token"] == token_of(player.page.url)
    assert sent["settings"] | settings == sent["settings"]


def test_history_lists_opponents_with_the_score_and_challenges_them_to_any_game(player, server, me):
    Match(me, server.visitor(), variant="misere").finish()
    Match(me, server.visitor(), **SLOW).finish(DRAW)
    account, friend = server.account(), named_guest(server, "<b>Bo</b>")
    Match(me, account, clock={"turn": 600}).finish(O_WINS)
    series = Match(me, friend)
    series.finish()
    for _ in range(2):
        series.play_again()
        series.finish(DRAW)
    opponents = rows(player, "Recent opponents")

    player.open(f"{server.url}/history")
    expect(opponents).to_have_count(3)
    player.press("Show All 4")
    expect(opponents.locator(".about")).to_have_text(
        [
            re.compile("^<b>Bo</b> guestYou lead 1.0 · 2.draws$"),
            re.compile(f"^{account.name}You trail 0.1$"),
            re.compile("^AnonymousLevel at 0.0 · 1.draw$"),
            re.compile("^AnonymousYou trail 0.1$"),
        ]
    )
    expect(opponents).to_contain_text(
        ["Classic · Live", "Live, 10 min a move", "Classic · 1 day a move", "Misère · Live"]
    )
    player.inspect()

    player.page.get_by_role("button", name="Choose another game or pace: Classic · Live ·").click()
    expect(player.dialog).to_contain_text("To <b>Bo</b> guest")
    expect(player.radio("3 days a move")).to_be_checked()
    player.inspect()
    player.choose_variant("Gomoku")
    player.choose(pace="1 day a move")
    player.press("Send Challenge")
    has_challenged(player, friend, variant="gomoku", **SLOW)
    expect(player.dialog).to_have_count(0)
    assert player.page.evaluate("localStorage['noughts:variant']") is None


def test_one_tap_repeats_the_last_game_or_says_why_it_cannot(players, player, server, me):
    players.expect_network_failures()
    friend = server.visitor()
    Match(me, friend, variant="misere", **SLOW).finish()
    token = challenge(me).json["token"]
    friend.request("POST", f"/api/challenges/{token}/decline", {"block": True})
    blocked = challenge(me).json["message"]
    problem = rows(player, "Recent opponents").get_by_role("alert")

    send = player.open(f"{server.url}/history").control("Challenge")
    expect(send).to_have_accessible_description(re.compile("^Anonymous Misère · 1.day a move · "))
    send.click()
    expect(problem).to_have_text(blocked)
    player.page.get_by_role("button", name="another game or pace: Misère · 1 day a move").click()
    player.press("Send Challenge")
    expect(player.dialog.get_by_role("alert").last).to_have_text(blocked)
    player.answer("Send a challenge", "Cancel")

    [block] = friend.get("/api/me/blocks")["blocks"]
    friend.request("DELETE", f"/api/me/blocks/{block['id']}")
    held = []
    player.page.route("**/api/challenges", lambda route: held.append(route))
    send.dblclick()
    expect(send).to_be_disabled()
    [request] = held
    request.abort()
    expect(problem).to_contain_text("reach the server")
    player.page.unroute("**/api/challenges")
    send.click()
    has_challenged(player, friend, variant="misere", **SLOW)

    player.page.go_back()
    player.sees_heading("History")
    assert friend.request("DELETE", "/api/me", {}).status < 300
    send.click()
    expect(problem).to_have_text("This player can no longer be challenged.")


def test_a_profile_offers_a_challenge_unless_it_is_ones_own(player, server):
    me, stranger = server.account(), server.account()
    borrow_cookies(player, me, server).open(f"{server.url}/profile?name={me.name.upper()}")
    player.sees_heading("Profile")
    expect(player.control("Challenge")).to_have_count(0)

    player.open(f"{server.url}/profile?name={stranger.name}").press("Challenge")
    player.press("Send Challenge")
    has_challenged(player, stranger, correspondence=True)


@pytest.mark.soak
def test_challenges_on_the_menu_are_replaced_declined_and_accepted(players, player, server, me):
    players.expect_network_failures()
    friend = named_guest(server, "Bo")
    Match(me, friend).finish()
    received = rows(player, "Challenges for you")
    expect(rows(player.open(server.url), "Recent opponents")).to_contain_text(["You lead 1"])

    challenge(friend)
    expect(received.locator(".person")).to_have_text("From Bo guest")
    expect(player.announcements).to_contain_text("You have a new challenge.")
    waiting = friend.sit("host", gameId=challenge(friend, sides="random").json["id"])
    expect(received).to_contain_text(["This challenge was cancelled", "Random sides"])
    expect(received.get_by_role("link")).to_have_count(1)

    player.page.route("**/decline", lambda route: route.abort(), times=1)
    player.press("Decline")
    expect(received.last.get_by_role("alert")).to_contain_text("reach the server")
    player.press("Decline")
    expect(player.toast).to_have_text("Challenge declined")
    waiting.until("error", cause="challenge-declined")
    expect(player.page.get_by_text("Challenges for you")).to_be_hidden()

    challenge(friend, variant="misere", sides="guest", **SLOW)
    expect(received).to_contain_text("Misère · 1 day a move · You play X")
    player.inspect()
    player.press("Accept")
    player.sees_status("Your turn")
    assert received_by(me) == []


def test_declining_a_challenge_that_was_accepted_elsewhere_says_so(players, player, server, me):
    players.expect_network_failures()
    friend = server.visitor()
    Match(me, friend).finish()
    token = challenge(friend).json["token"]
    decline = player.stop_time().open(server.url).control("Decline")
    expect(decline).to_be_visible()

    me.sit("join", token=token)
    decline.click()
    expect(rows(player, "Challenges for you")).to_contain_text("or answered elsewhere")


@pytest.mark.soak
def test_a_sender_who_cancels_is_still_blocked_and_can_be_unblocked(player, server, me):
    pest = server.account()
    Match(me, pest).finish()
    sent = challenge(pest).json

    player.open(server.url).press("Block")
    expect(player.control("Cancel")).to_be_focused()
    player.press("Cancel")
    expect(player.control("Block")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.inspect()

    cancel(pest, sent, me)
    challenge(pest, variant="gomoku")
    expect(rows(player, "Challenges for you")).to_contain_text(["Block this player?", "Gomoku"])
    player.press("Block Player")
    expect(player.toast).to_contain_text("Blocked.")
    expect(player.control("Accept")).to_have_count(0)
    expect(player.page.get_by_text("Recent opponents")).to_be_hidden()
    assert challenge(pest).json["cause"] == "challenge-blocked"

    player.open(f"{server.url}/account")
    expect(rows(player, "Blocked players")).to_contain_text([pest.name])
    player.inspect()
    player.press("Unblock")
    expect(player.page.get_by_text("Blocked players")).to_be_hidden()
    assert challenge(pest).status == 201

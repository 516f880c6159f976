"""The layout walk's steps for recent opponents, challenges and blocks."""

from playwright.sync_api import expect

from tests.browser.site.steps import SLOW, offered, press, says, words
from tests.harness.match import DRAW, Match

CUSTOM = {"variant": "custom", "rows": 15, "columns": 15, "line": 10}


def opponent_screens(player, server, me, rival):
    """The player is signed in as `me`. Nobody is left blocked."""
    Match(me, server.visitor(), clock={"total": 60, "increment": 2}).finish(DRAW)
    match = Match(me, rival, **CUSTOM, **SLOW)
    match.play(0, 1)
    match.o.send("resign")
    round_id = match.o.until("end")["roundId"]

    player.open(f"{server.url}/history")
    offered(player, "opponents.challengeButton")
    yield "opponents"
    player.page.locator(".opponents li .quiet").first.click()
    offered(player, "challenges.sendButton")
    yield "challenge dialog"

    body = {"round": round_id, "settings": CUSTOM | SLOW}
    sent = rival.request("POST", "/api/challenges", body)
    assert sent.status == 201, sent.body
    player.open(server.url)
    offered(player, "challenges.acceptButton")
    yield "challenge received"
    press(player, "challenges.blockButton")
    yield "block question"
    press(player, "challenges.confirmBlockButton")
    says(player, ".toast", "challenges.blockedToast")

    player.open(f"{server.url}/account")
    offered(player, "account.blocks.unblockButton")
    yield "blocked players"
    press(player, "account.blocks.unblockButton")
    expect(player.control(words(player, "account.blocks.unblockButton"))).to_have_count(0)

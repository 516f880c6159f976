"""The layout walk's steps for recent opponents, challenges and blocks."""

from playwright.sync_api import expect

from tests.harness.match import DRAW, Match

SLOW = {"correspondence": True, "clock": {"turn": 3 * 86400}}
CUSTOM = {"variant": "custom", "rows": 15, "columns": 15, "line": 10}


def opponent_screens(player, server, me, rival):
    """The player is signed in as `me`. Nobody is left blocked."""
    Match(me, server.visitor(), clock={"total": 60, "increment": 2}).finish(DRAW)
    match = Match(me, rival, **CUSTOM, **SLOW)
    match.play(0, 1)
    match.o.send("resign")
    round_id = match.o.until("end")["roundId"]

    player.open(f"{server.url}/history")
    expect(player.control("Challenge")).to_be_visible()
    yield "opponents"
    player.page.get_by_role("button", name="Choose another game").first.click()
    expect(player.control("Send Challenge")).to_be_visible()
    yield "challenge dialog"

    body = {"round": round_id, "settings": CUSTOM | SLOW}
    sent = rival.request("POST", "/api/challenges", body)
    assert sent.status == 201, sent.body
    player.open(server.url)
    expect(player.control("Accept")).to_be_visible()
    yield "challenge received"
    player.press("Block")
    yield "block question"
    player.press("Block Player")
    expect(player.toast).to_contain_text("Blocked")

    player.open(f"{server.url}/account")
    expect(player.control("Unblock")).to_be_visible()
    yield "blocked players"
    player.press("Unblock")
    expect(player.control("Unblock")).to_have_count(0)

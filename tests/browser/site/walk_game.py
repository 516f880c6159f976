"""The layout walk's steps for draws, absent opponents, slow games, challenges and the coach."""

from playwright.sync_api import expect

from tests.harness.match import Match

SLOW = {"correspondence": True, "clock": {"turn": 3 * 86400}}
WORDIEST = {"variant": "custom", "rows": 5, "columns": 5, "line": 4, "sides": "alternate"}


def game_screens(player, server, me, rival):
    yield from _live(player, server, me, rival)
    yield from _slow(player, server, me, rival)
    yield from _coach(player, server, me, rival)


def _open(player, server, token, key, selector):
    player.open(f"{server.url}/?token={token}#key={key}")
    expect(player.page.locator(selector)).to_be_visible()


def _dialog(player, name, *presses):
    for control in presses:
        player.press(control)
    expect(player.dialog).to_have_count(1)
    yield name
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)


def _live(player, server, me, rival):
    match = Match(me, rival, **WORDIEST)
    _open(player, server, match.token, match.id, ".terms-line")
    yield "terms"
    yield from _dialog(player, "offer a draw", "Offer a draw")
    match.o.send("offer-draw")
    expect(player.control("Accept Draw")).to_be_visible()
    match.o.drop()
    expect(player.note).to_contain_text("away")
    yield "draw offered"
    player.press("Decline")
    expect(player.control("Keep Waiting")).to_be_visible()
    yield "keep waiting"
    match.x.send("resign")
    expect(player.control("Challenge")).to_be_visible()
    yield "opponent gone"


def _slow(player, server, me, rival):
    invite = me.create_game(**SLOW, **WORDIEST)
    _open(player, server, invite["token"], invite["id"], ".qr svg")
    yield "slow invite"

    match = Match(me, rival, **SLOW, sides="guest")
    _open(player, server, match.token, match.id, ".push-offer")
    yield "slow game, out of turn"

    match = Match(me, rival, **SLOW)
    match.play(4)
    _open(player, server, match.token, match.id, ".cell.last")
    yield "slow move saved"
    yield from _dialog(player, "slow more", "More")
    yield from _dialog(player, "leave for good", "More", "Leave this game")
    match.o.send("resign")
    played = match.o.until("end")["roundId"]
    player.press("Play Again")
    expect(player.control("Offered")).to_be_visible()
    yield "slow rematch offered"

    sent = me.request("POST", "/api/challenges", {"round": played, "settings": SLOW}).json
    _open(player, server, sent["token"], sent["id"], ".receiver")
    yield "challenge sent"
    rival.request("POST", f"/api/challenges/{sent['token']}/decline", {"block": False})
    player.sees_heading("Challenge declined")
    yield "challenge declined"


def _coach(player, server, me, rival):
    # O keeps to the top edge while X makes five across the middle.
    match = Match(rival, me, variant="gomoku")
    played = match.finish((110, 0, 111, 2, 112, 4, 113, 6, 114))["roundId"]
    player.open(f"{server.url}/replay/{played}")
    expect(player.page.locator(".tide")).to_be_visible(timeout=60_000)  # The search is long.
    yield "costliest moves"
    player.press("Move 6")
    player.press("Find the Better Move")
    player.cells.last.tap()
    expect(player.control("Place")).to_be_visible()
    yield "find the better move"
    player.press("Show the Answer")
    yield "better move shown"

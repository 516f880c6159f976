"""The layout walk's steps for draws, absent opponents, slow games, challenges and the coach."""

from playwright.sync_api import expect

from tests.browser.site.steps import SLOW, dialog, offered, press, says, shown, visit
from tests.harness.match import Match

WORDIEST = {"variant": "custom", "rows": 5, "columns": 5, "line": 4, "sides": "alternate"}


def game_screens(player, server, me, rival):
    yield from _live(player, server, me, rival)
    yield from _slow(player, server, me, rival)
    yield from _coach(player, server, me, rival)


def _open(player, server, token, key, selector):
    visit(player, f"{server.url}/?token={token}#key={key}", selector)


def _live(player, server, me, rival):
    match = Match(me, rival, **WORDIEST)
    _open(player, server, match.token, match.id, ".terms-line")
    yield "terms"
    yield from dialog(player, "offer a draw", "online.buttons.drawLabel")
    match.o.send("offer-draw")
    offered(player, "online.buttons.acceptDraw")
    match.o.drop()
    shown(player, ".note.warning")
    yield "draw offered"
    press(player, "online.buttons.declineDraw")
    offered(player, "online.buttons.keepWaiting")
    yield "keep waiting"
    match.x.send("resign")
    offered(player, "online.buttons.challenge")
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
    yield from dialog(player, "slow more", "online.buttons.more")
    yield from dialog(player, "leave for good", "online.buttons.more", "online.moreChoices.leave")
    match.o.send("resign")
    played = match.o.until("end")["roundId"]
    press(player, "game.buttons.playAgain")
    offered(player, "game.buttons.rematchOffered")
    yield "slow rematch offered"

    sent = me.request("POST", "/api/challenges", {"round": played, "settings": SLOW}).json
    _open(player, server, sent["token"], sent["id"], ".receiver")
    yield "challenge sent"
    rival.request("POST", f"/api/challenges/{sent['token']}/decline", {"block": False})
    says(player, "h1", "online.challengeDeclined.title")
    yield "challenge declined"


def _coach(player, server, me, rival):
    # O keeps to the top edge while X makes five across the middle.
    match = Match(rival, me, variant="gomoku")
    played = match.finish((110, 0, 111, 2, 112, 4, 113, 6, 114))["roundId"]
    player.open(f"{server.url}/replay/{played}")
    expect(player.page.locator(".tide")).to_be_visible(timeout=60_000)  # The search is long.
    yield "costliest moves"
    press(player, "coach.keyMoveLabel", number=6)
    press(player, "coach.buttons.findBetter")
    player.cells.last.tap()
    offered(player, "cell.aimPad.placeMarkButton")
    yield "find the better move"
    press(player, "coach.buttons.showAnswer")
    yield "better move shown"

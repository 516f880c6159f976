"""The part of the walk that has bots in it, and the part on a private server."""

from playwright.sync_api import expect

from tests.harness.match import X_WINS, play
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament

UNHURRIED = {"clock": {"turn": 600}}


def _visit(player, url, selector):
    expect(player.open(url).page.locator(selector).first).to_be_visible()


def bot_screens(player, server, names):
    """Each screen is yielded once it shows a bot's tag."""
    names = [f"Bot{name[3:]}" for name in names]
    player.context.clear_cookies()
    player.page.evaluate("localStorage.clear()")
    bot = server.visitor()
    account = {"name": names[0], "password": PASSWORD, "bot": True}
    assert bot.request("POST", "/api/accounts", account).status == 201
    _visit(player, f"{server.url}/profile?name={names[0]}", ".profile-name .bot")
    yield "a bot's profile"

    guest = server.visitor()
    assert guest.request("PATCH", "/api/me", {"name": names[1]}).status == 200
    created = guest.create_game(**UNHURRIED)
    x = guest.sit("host", gameId=created["id"], bot=True)
    _visit(player, created["link"], ".scoreboard .bot")
    yield "against a bot"
    x.until("start")
    x.send("move", cell=4)
    player.tap(0)
    x.until("move", cell=0)
    x.send("resign")
    player.press("Review")
    expect(player.page.locator(".sides .bot")).to_be_visible()
    yield "a bot's replay"
    _visit(player, f"{server.url}/history", ".rounds .bot")
    yield "history with a bot"
    _visit(player, server.url, ".game-lists .bot")
    yield "menu with a bot"

    for kind, table in (("knockout", ".bracket"), ("round-robin", "table")):
        cup = Tournament(server.program(), format=kind, bestOf=1, settings=UNHURRIED)
        cup.keys = {name: cup.enter(name, bot=True).json["key"] for name in names[:2]}
        if kind == "knockout":
            _visit(player, f"{cup.link}/screen", ".arrivals .bot")
            yield "bots arriving"
            _visit(player, f"{cup.link}/organise#key={cup.key}", ".rows .bot")
            yield "organising bots"
        x, o = cup.begin(cup.do("start")["matches"][0])
        _visit(player, f"{cup.link}/screen", f"{table} .bot")
        expect(player.page.locator(".live-board .bot")).to_have_count(2)
        yield f"bots in a {kind}"
        play(x, o, X_WINS)
    expect(player.page.locator(".podium .bot")).to_have_count(2)
    yield "bots on the projector's podium"
    _visit(player, f"{cup.link}#key={cup.keys[names[0]]}", ".chip .bot")
    player.page.locator(".fold summary").first.click()
    expect(player.page.locator("table .bot")).to_have_count(2)
    yield "bots' results"


def private_screens(player, server, name):
    """The server is started again, with a passphrase and no sign-ups."""
    host = server.visitor()
    assert host.request("PATCH", "/api/me", {"name": name}).status == 200
    _visit(player, host.create_game(correspondence=True)["link"], ".board")
    player.open("about:blank")
    server.stop()
    server.flags = (*server.flags, "--passphrase", "blue otter", "--sign-ups", "closed")
    server.start()
    _visit(player, server.url, ".passphrase .game-lists")
    yield "passphrase"
    player.press("My Data")
    player.sees_heading("Your data")
    yield "data without the passphrase"
    player.open(f"{server.url}/sign-in").page.get_by_label("Passphrase").fill("blue otter")
    player.press("Continue")
    expect(player.page.locator(".closed")).to_be_visible()
    yield "sign-ups closed"

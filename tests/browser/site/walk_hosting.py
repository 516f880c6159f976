"""The part of the walk that has bots in it, and the part on a private server."""

from playwright.sync_api import expect

from tests.browser.site.steps import UNHURRIED, press, says, shown, visit
from tests.harness.match import X_WINS, play
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament


def bot_names(names):
    return [f"Bot{name[3:]}" for name in names]


def bot_screens(player, server, names):
    """Each screen is yielded once it shows a bot's tag."""
    names = bot_names(names)
    player.context.clear_cookies()
    player.page.evaluate("localStorage.clear()")
    bot = server.visitor()
    account = {"name": names[0], "password": PASSWORD, "bot": True}
    assert bot.request("POST", "/api/accounts", account).status == 201
    visit(player, f"{server.url}/profile?name={names[0]}", ".profile-name .bot")
    yield "a bot's profile"

    guest = server.visitor()
    assert guest.request("PATCH", "/api/me", {"name": names[1]}).status == 200
    created = guest.create_game(**UNHURRIED)
    x = guest.sit("host", gameId=created["id"], bot=True)
    visit(player, created["link"], ".scoreboard .bot")
    yield "against a bot"
    x.until("start")
    x.send("move", cell=4)
    player.tap(0)
    x.until("move", cell=0)
    x.send("resign")
    press(player, "game.buttons.review")
    shown(player, ".sides .bot")
    yield "a bot's replay"
    visit(player, f"{server.url}/history", ".rounds .bot")
    yield "history with a bot"
    visit(player, server.url, ".game-lists .bot")
    yield "menu with a bot"

    for kind, table in (("knockout", ".bracket"), ("round-robin", "table")):
        cup = Tournament(server.program(), format=kind, bestOf=1, settings=UNHURRIED)
        cup.keys = {name: cup.enter(name, bot=True).json["key"] for name in names[:2]}
        if kind == "knockout":
            visit(player, f"{cup.link}/screen", ".arrivals .bot")
            yield "bots arriving"
            visit(player, f"{cup.link}/organise#key={cup.key}", ".rows .bot")
            yield "organising bots"
        x, o = cup.begin(cup.do("start")["matches"][0])
        visit(player, f"{cup.link}/screen", f"{table} .bot")
        expect(player.page.locator(".live-board .bot")).to_have_count(2)
        yield f"bots in a {kind}"
        play(x, o, X_WINS)
    expect(player.page.locator(".podium .bot")).to_have_count(2)
    yield "bots on the projector's podium"
    visit(player, f"{cup.link}#key={cup.keys[names[0]]}", ".chip .bot")
    player.page.locator(".fold summary").first.click()
    expect(player.page.locator("table .bot")).to_have_count(2)
    yield "bots' results"


def private_screens(player, server, name):
    """The server is started again, with a passphrase and no sign-ups."""
    host = server.visitor()
    assert host.request("PATCH", "/api/me", {"name": name}).status == 200
    visit(player, host.create_game(correspondence=True)["link"], ".board")
    player.open("about:blank")
    server.stop()
    server.flags = (*server.flags, "--passphrase", "blue otter", "--sign-ups", "closed")
    server.start()
    visit(player, server.url, ".passphrase .game-lists")
    yield "passphrase"
    press(player, "passphrase.myDataLink")
    says(player, "h1", "account.dataWithoutPassphrase.title")
    yield "data without the passphrase"
    player.open(f"{server.url}/sign-in").page.locator(".passphrase input").fill("blue otter")
    player.page.locator(".passphrase [type=submit]").click()
    shown(player, ".closed")
    yield "sign-ups closed"

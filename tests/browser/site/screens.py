"""A walk through every screen. It checks nothing: it yields each screen's name once it is showing.

It runs in any language. Everybody has the longest name that is allowed, and plain sockets play the
other people.
"""

from tests.browser.player import borrow_cookies
from tests.browser.site.steps import UNHURRIED, choose, dialog, press, shown, visit, words
from tests.browser.site.walk_alerts import alert_screens
from tests.browser.site.walk_arena import arena_screens
from tests.browser.site.walk_game import game_screens
from tests.browser.site.walk_hosting import bot_names, bot_screens, private_screens
from tests.browser.site.walk_menu import menu_screens
from tests.browser.site.walk_opponents import opponent_screens
from tests.browser.site.walk_practice import practice_screens
from tests.harness.match import X_WINS, Match, QuickMatch, play
from tests.harness.tournament import Tournament

SURNAME = "Featherstonehaugh"
"""Part of every name that a person chose, and of nothing else."""

NAMES = [f"{first} {SURNAME}" for first in ("Christopher Jo", "Wilhelmina Mae", "Maximilian Lee")]
ENTRANTS = [*NAMES, f"Anastasia Rose {SURNAME}", f"Bo {SURNAME}"]
TITLE = f"The {SURNAME} Memorial Cup for Years Seven and Eight"[:64]
CHOSEN_NAMES = [TITLE, *ENTRANTS, *bot_names(NAMES), "Friday cup"]

# Each board's settings, its first moves, and whether a finger only aims on it.
BOARDS = {
    "classic": (UNHURRIED, (0, 3, 1, 4), False),
    "vanishing": ({"variant": "vanishing"}, (0, 1, 2, 4, 3, 5), False),
    "ultimate": ({"variant": "ultimate"}, (40, 30), True),
    "gomoku": ({"variant": "gomoku"}, (112, 113, 97, 127), True),
    "custom": ({"variant": "custom", "rows": 5, "columns": 5, "line": 4}, (12, 6), True),
}


def every_screen(player, server):
    """The player needs a touch screen, and the server must be a new one."""
    me, rival = server.account(NAMES[0]), server.visitor()
    assert rival.request("PATCH", "/api/me", {"name": NAMES[1]}).status < 300
    yield from _as_a_guest(player, server)
    yield from practice_screens(player, server)
    borrow_cookies(player, me, server)
    yield from _boards(player, server, me, rival)
    yield from _ways_to_play(player, server)
    yield from _records(player, server, me)
    yield from opponent_screens(player, server, me, rival)
    yield from game_screens(player, server, me, rival)
    yield from _tournaments(player, server)
    yield from arena_screens(player, server, TITLE, ENTRANTS)
    yield from bot_screens(player, server, NAMES)
    yield from private_screens(player, server, NAMES[1])


def _as_a_guest(player, server):
    visit(player, server.url, ".no-games")
    yield "menu"
    choose(player, "pace-kinds", 1)
    choose(player, "pace-clocks", -1)
    player.page.locator(".options summary").click()
    player.page.locator("select[name=sides]").select_option("alternate")
    yield "options"
    choose(player, "pace-kinds", 2)
    player.radio(words(player, "variants.custom.name")).check()
    yield "variants"
    visit(player, f"{server.url}/two-players", ".board")
    yield "two players on a custom board"
    player.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    visit(player, f"{server.url}/sign-in", "form")
    player.page.locator("form [type=submit]").click()
    yield "sign in"
    visit(player, f"{server.url}/account", "form")
    yield "guest"
    visit(player, f"{server.url}/leaderboard", ".card")
    yield "empty leaderboard"
    visit(player, f"{server.url}/nowhere", ".card")
    yield "notice"
    visit(player, f"{server.url}/about", "dl")
    yield "about"
    visit(player, f"{server.url}/cpu", ".board")
    yield "cpu"
    visit(player, f"{server.url}/two-players", ".board")
    for cell in X_WINS:
        player.tap(cell)
    yield "two players"


def _boards(player, server, me, rival):
    for name, (settings, moves, aims) in BOARDS.items():
        match = Match(me, rival, **settings)
        match.play(*moves)
        visit(player, f"{server.url}/?token={match.token}#key={match.id}", ".cell.last")
        if aims:
            player.page.locator(".cell[aria-disabled=false]").first.tap()
            shown(player, ".aim-pad")
        yield name
        if name == "classic":
            yield from dialog(player, "resign", "game.buttons.resign")
            yield from dialog(player, "more", "online.buttons.more")
            yield from dialog(
                player, "another device", "online.buttons.more", "online.otherDevice.title"
            )
            press(player, "game.buttons.react")
            yield "reactions"
            player.page.keyboard.press("Escape")
            player.tap(2)
        else:
            match.o.send("resign")
        shown(player, ".result")
        yield f"{name} ended"


def _ways_to_play(player, server):
    press(player.open(server.url), "common.newOnlineGame")
    shown(player, ".qr svg")
    yield "invite"
    visit(player, f"{server.url}/room", "form")
    yield "room form"
    visit(player, f"{server.url}/room?name={TITLE}", ".qr svg")
    yield "room"
    visit(player, f"{server.url}/quick", ".seeking")
    yield "quick match"
    yield from menu_screens(player, server)
    yield from alert_screens(player, server)


def _records(player, server, me):
    other = server.account(NAMES[2])
    match = QuickMatch(me, other)
    round_id = match.finish((0, 1, 4, 8, 6, 3, 2))["roundId"]
    visit(player, f"{server.url}/?token={match.token}", ".rated")
    yield "rated result"
    strangers = QuickMatch(other, server.account(ENTRANTS[3]))
    strangers.play(4)
    visit(player, f"{server.url}/live", ".live li")
    yield "live games"
    visit(player, f"{server.url}/?token={strangers.token}", ".board")
    yield "watching"
    strangers.o.send("resign")
    shown(player, ".status.result")
    yield "watched result"
    visit(player, f"{server.url}/history", ".rounds")
    yield "history"
    visit(player, f"{server.url}/replay/{round_id}", ".tide")
    player.page.locator(".coach .primary:visible").click()
    yield "replay"
    visit(player, f"{server.url}/profile?name={me.name}", ".chart")
    yield "profile"
    visit(player, f"{server.url}/leaderboard", "table")
    yield "leaderboard"
    visit(player, f"{server.url}/account", ".whoami")
    yield "account"
    yield from dialog(player, "password", "account.changePasswordButton")
    yield from dialog(player, "deletion", "account.deleteButton")


def _tournaments(player, server):
    visit(player, f"{server.url}/tournament", "form")
    yield "new tournament"
    cup = Tournament(server.program(), *ENTRANTS, name=TITLE, bestOf=1, settings=UNHURRIED)
    visit(player, cup.link, "form")
    yield "nickname"
    visit(player, f"{cup.link}/screen", ".arrivals li")
    yield "projector before"
    visit(player, f"{cup.link}/organise#key={cup.key}", ".rows li")
    yield "organiser before"
    player.page.locator(".rows button", has_text=ENTRANTS[0]).click()
    yield from dialog(player, "manage entrant")
    first = cup.do("start")["matches"][0]
    shown(player, ".awardable")
    player.page.locator(".fold summary").first.click()
    shown(player, ".bracket")
    yield "organiser"
    yield from dialog(player, "award", "organiser.matches.awardButton")

    x, o = cup.begin(first)
    play(x, o, (0, 4))
    visit(player, f"{cup.link}/screen", ".live-board")
    yield "projector"
    resting = next(name for name in ENTRANTS if name not in first["players"])
    visit(player, f"{cup.link}#key={cup.keys[resting]}", ".entrant-status")
    player.page.locator(".fold summary").last.click()
    yield "entrant"
    visit(player, f"{server.url}/t", ".my-games")
    yield "code form"

    player.page.evaluate("localStorage.clear()")
    league = Tournament(
        server.program(), *NAMES, name=TITLE, format="round-robin", settings=UNHURRIED
    )
    match = league.do("start")["matches"][0]
    x, o = league.begin(match)
    play(x, o, X_WINS[:4])
    visit(player, f"{league.link}#key={league.keys[match['players'][0]]}", ".cell.last")
    yield "match"
    player.tap(X_WINS[4])
    shown(player, ".result")
    yield "match ended"
    for stage in (2, 3):
        seen = league.until(lambda seen, stage=stage: seen["stage"] == stage)
        match = next(match for match in seen["matches"] if match["stage"] == stage)
        league.do(f"matches/{match['id']}/award", {"winner": match["entrants"][0]})
    visit(player, league.link, ".podium")
    player.page.locator(".fold summary").first.click()
    shown(player, "table")
    yield "results"
    visit(player, f"{league.link}/screen", ".podium")
    yield "projector after"

"""The layout walk's steps for an arena."""

from playwright.sync_api import expect

from tests.browser.site.steps import language_of, offered, press, says, shown, visit
from tests.harness.match import play
from tests.harness.tournament import Tournament
from tests.web.api.test_arenas import PLAN, next_match


def arena_screens(player, server, title, names):
    player.page.evaluate("localStorage.clear()")
    arena = Tournament(server.program(), *names, name=title, **PLAN | {"pause": 600})
    arena.do("start")
    match = next_match(arena, *names[:2])
    x, o = arena.begin(match)
    play(x, o, (0, 4))

    visit(player, f"{arena.link}/screen", ".live-board")
    yield "arena projector"
    visit(player, f"{arena.link}/organise#key={arena.key}", ".awardable")
    yield "arena organiser"
    visit(player, f"{arena.link}#key={arena.keys[match['players'][0]]}", ".cell.last")
    yield "arena match"
    o.send("resign")
    says(player, ".entrant-status *", "entrant.waiting.forOpponent")
    yield "arena entrant"
    press(player, "entrant.break.takeButton")
    offered(player, "entrant.break.endButton")
    yield "arena break"
    player.page.locator(".fold summary").first.click()
    shown(player, "table")
    press(player, "tournament.replays.openButton")
    expect(player.dialog.get_by_role("link")).to_be_visible()
    yield "replays"

    arena = _with_dealt_nicknames(player, server, names[:3], name=title, nicknames="approved")
    arena.order("DELETE", "/entrants/3")
    visit(player, f"{arena.link}/organise#key={arena.key}", ".moderated")
    yield "approvals"
    arena = _with_dealt_nicknames(player, server, names[:1], name=title, nicknames="dealt")
    visit(player, f"{arena.link}#key={arena.keys[names[0]]}", ".entrant-status")
    yield "dealt nickname"


def _with_dealt_nicknames(player, server, names, **plan):
    """An arena whose entrants are dealt nicknames in the player's language."""
    arena = Tournament(server.program(), **PLAN, **plan)
    arena.visitor.headers = {"Accept-Language": language_of(player)}
    arena.keys = {name: arena.enter(name).json["key"] for name in names}
    return arena

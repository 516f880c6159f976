"""The layout walk's steps for an arena."""

from playwright.sync_api import expect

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

    def visit(tail, selector):
        player.open(arena.link + tail)
        expect(player.page.locator(selector).first).to_be_visible()

    visit("/screen", ".live-board")
    yield "arena projector"
    visit(f"/organise#key={arena.key}", ".awardable")
    yield "arena organiser"
    visit(f"#key={arena.keys[match['players'][0]]}", ".cell.last")
    yield "arena match"
    o.send("resign")
    expect(player.page.get_by_text("Finding your next opponent")).to_be_visible()
    yield "arena entrant"
    player.press("Take a Break")
    expect(player.control("End Break")).to_be_visible()
    yield "arena break"
    player.page.locator(".fold summary").first.click()
    expect(player.page.locator("table")).to_be_visible()
    player.press("Replays")
    expect(player.dialog.get_by_role("link")).to_be_visible()
    yield "replays"

    arena = Tournament(server.program(), *names[:3], name=title, nicknames="approved", **PLAN)
    arena.order("DELETE", "/entrants/3")
    visit(f"/organise#key={arena.key}", ".moderated")
    yield "approvals"
    arena = Tournament(server.program(), names[0], name=title, nicknames="dealt", **PLAN)
    visit(f"#key={arena.keys[names[0]]}", ".entrant-status")
    yield "dealt nickname"

"""An arena, from the form to the podium."""

from playwright.sync_api import expect

from tests.browser.tournaments.test_tournaments import PROJECTOR, SPILLS, join, sees_outlook
from tests.harness.tournament import Tournament
from tests.web.api.test_arenas import PLAN, next_match

HIDE_AND_LIST_REQUESTS = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  const realFetch = fetch;
  window.requested = [];
  window.fetch = (url, options) => (requested.push(`${url}`), realFetch(url, options));
}"""


def test_the_form_makes_an_arena_of_the_chosen_length(player, server):
    player.open(f"{server.url}/tournament").page.get_by_label("Name", exact=True).fill("Period 3")
    length = player.page.get_by_label("Length")
    player.page.get_by_role("radio", name="Knockout").check()
    expect(length).to_be_hidden()
    player.page.get_by_role("radio", name="Arena").check()
    length.select_option("900")
    formats = player.page.get_by_role("radiogroup", name="Format").locator("label")
    expect(formats).to_contain_text(["About 15 min", "About 18 min", "About 33 min"])
    player.page.get_by_label("People").select_option("64")
    expect(formats).to_contain_text(["About 15 min", "About 22 min", "Too many people"])
    player.press("Make Tournament")
    expect(player.page.get_by_text("Arena · 15 min · Vanishing · One round")).to_be_visible()
    expect(player.page.get_by_text("Latecomers can join unless")).to_be_visible()


def test_a_latecomer_plays_takes_a_break_and_plays_again(players, player, server):
    arena = Tournament(server.program(), "Bo", "Absent", **PLAN)
    arena.do("start")
    screen = players.new(viewport=PROJECTOR).open(f"{arena.link}/screen")
    expect(screen.page.get_by_role("timer")).to_contain_text("min left")
    expect(screen.page.locator(".code-sign")).to_have_text(arena.code)

    join(player.open(arena.link), "Ada")
    sees_outlook(player, "You're in")
    match = next_match(arena, "Bo")
    bo = arena.sit(match, "Bo")
    bo.until("start")
    expect(screen.page.locator(".live-board")).to_have_count(1)
    assert screen.page.evaluate(SPILLS) == []
    player.press("Take a Break")
    expect(player.toast).to_have_text("Your break begins after this match.")
    player.inspect()
    bo.send("resign")
    sees_outlook(player, "You're on a break")
    assert arena.place("Bo")["state"] == "between"

    player.press("End Break")
    arena.sit(next_match(arena, "Bo", after=match["id"]), "Bo").until("start")
    expect(player.cells).to_have_count(9)
    screen.open(f"{arena.link}/organise#key={arena.key}")
    expect(screen.page.get_by_text("Here now: 2 of 3")).to_be_visible()
    expect(screen.control("Absent away")).to_be_visible()
    screen.press("End Early")
    screen.press("End Tournament")
    expect(player.page.get_by_role("list", name="Podium").locator("bdi")).to_have_text(
        ["Ada", "Bo"]
    )


def test_a_match_that_ends_on_a_hidden_page_does_not_make_its_entrant_present(player, server):
    arena = Tournament(server.program(), "Ada", "Bo", **PLAN)
    arena.do("start")
    player.open(f"{arena.link}#key={arena.keys['Ada']}")
    bo = arena.sit(next_match(arena, "Bo"), "Bo")
    bo.until("start")
    expect(player.cells).to_have_count(9)
    player.page.evaluate(HIDE_AND_LIST_REQUESTS)
    bo.send("resign")
    expect(player.cells).to_have_count(0)
    assert not [url for url in player.page.evaluate("requested") if url.endswith("/me")]

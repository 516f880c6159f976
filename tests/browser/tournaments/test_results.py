"""What a tournament's screens say of walkovers, awards and ties, and how they call an entrant."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import typeset
from tests.browser.tournaments.test_tournaments import (
    PROJECTOR,
    SPILLS,
    UNHURRIED,
    organise,
    sees_alert,
    sees_outlook,
    take_place,
)
from tests.harness.tournament import Tournament

CUT_SHORT = """[...document.querySelectorAll(".nickname")]
  .filter((name) => name.scrollWidth > name.clientWidth)
  .map((name) => name.textContent)"""


def award_stage(tournament, side=0):
    overview = tournament.overview()
    for match in overview["matches"]:
        if match["stage"] == overview["stage"] and match["status"] != "ended":
            tournament.do(f"matches/{match['id']}/award", {"winner": match["entrants"][side]})


def remove(tournament, name):
    assert tournament.order("DELETE", f"/entrants/{tournament.id_of(name)}").status == 200


@pytest.mark.soak
def test_an_entrant_is_called_from_the_menu_and_told_of_walkovers_and_removals(players, server):
    players.expect_network_failures()
    tournament = Tournament(server.program(), "Ada", "Bo", "Cy", "Di", "Rude", settings=UNHURRIED)
    phone = take_place(players.new(), tournament, "Rude")
    sees_outlook(phone, "You're in")
    remove(tournament, "Rude")
    phone.sees_heading("The organiser removed you")
    phone.press("Back to the Tournament")
    sees_outlook(phone, "Pick a nickname")

    phone.page.goto("about:blank")
    sees_outlook(take_place(phone, tournament, "Ada"), "You're in")
    phone.press("Back to Menu")
    phone.sees_heading("Noughts")
    phone.page.wait_for_event("request", lambda sent: tournament.path in sent.url).response()
    semi_finals = tournament.do("start")["matches"]
    phone.sees_heading("Round 1 of 3")
    phone.open(f"{server.url}/two-players")
    expect(phone.control("Go to Match")).to_be_visible()
    phone.inspect()
    phone.press("Go to Match")
    phone.sees_heading("Round 1 of 3")

    tournament.do("pause")
    ours, theirs = sorted(semi_finals, key=lambda match: "Ada" not in match["players"])
    tournament.do(f"matches/{ours['id']}/award", {"winner": tournament.id_of("Ada")})
    award_stage(tournament)
    remove(tournament, theirs["players"][0])
    phone.page.reload()
    expect(phone.page.locator(".up-next")).to_contain_text("Your next match is a walkover")
    phone.page.get_by_text("Bracket").click()
    expect(phone.page.get_by_role("list", name="Final", exact=True)).to_contain_text(
        f"{theirs['players'][0]}left"
    )
    expect(phone.page.get_by_role("list", name="Semi-finals")).to_contain_text("Adaawarded")
    phone.inspect()

    phone.open(f"{tournament.link}?token={theirs['token']}")
    phone.sees_status(f"“\u2068{theirs['players'][0]}\u2069” wins the match")


@pytest.mark.soak
def test_the_organiser_corrects_an_earlier_stage_after_an_outage(players, serve):
    players.expect_network_failures()
    server = serve(constants={"noughts.tournament.state.BREAK_SECONDS": 0})
    league = Tournament(server.program(), "Ada", "Bo", "Cy", "Di", format="round-robin")
    first = league.do("start")["matches"][0]
    award_stage(league)
    organiser = organise(players.new(locale="sv-SE"), league)
    expect(organiser.page.get_by_text("Stage 2 of 3")).to_be_visible()

    organiser.context.set_offline(True)
    organiser.press("Pause After This Stage")
    sees_alert(organiser, typeset("Can't reach the server"))
    organiser.context.set_offline(False)
    sees_alert(organiser, "The connection is back")

    award_stage(league)
    remove(league, first["players"][0])
    expect(organiser.page.get_by_text("Stage 3 of 3")).to_be_visible()
    expect(organiser.page.get_by_text("The connection is back")).to_have_count(0)
    organiser.press("Earlier stage")
    organiser.press("Earlier stage")
    row = organiser.page.locator(".awardable").filter(has_text=first["players"][0])
    expect(organiser.control(f"{first['players'][0]} removed")).to_be_visible()
    organiser.inspect()
    row.get_by_role("button", name="Award").click()
    expect(organiser.dialog.get_by_role("button")).to_have_text([first["players"][1], "Cancel"])
    organiser.dialog.get_by_role("button", name=first["players"][1]).click()
    expect(row.locator("[data-outcome=won]")).to_contain_text(first["players"][1])

    with organiser.page.expect_download() as download:
        organiser.press("Standings CSV")
    assert download.value.path().read_text("utf-8-sig").startswith("Rank;Name;Points;")


@pytest.mark.parametrize("kind", ["knockout", "round-robin"])
def test_the_projector_shows_long_names_whole_and_says_what_broke_a_tie(players, server, kind):
    surnames = "Anderson", "Andrews", "Alexander Montgomery", "Alexander Montgolfie"
    names = [f"Christopher {surname}" for surname in surnames]
    names += [f"Christopher Wolstenholme {number}" for number in range(10)]
    tournament = Tournament(server.program(), *names, format=kind, settings=UNHURRIED)
    screen = players.new(viewport=PROJECTOR).open(f"{tournament.link}/screen")

    def fits():
        return screen.page.evaluate(CUT_SHORT) == screen.page.evaluate(SPILLS) == []

    expect(screen.page.get_by_role("listitem")).to_have_text(names)
    assert fits()
    first, second = [match for match in tournament.do("start")["matches"] if match["token"]][:2]
    expect(screen.page.locator(".live-board").first).to_be_visible()
    assert fits()

    tournament.do(f"matches/{first['id']}/award", {"winner": first["entrants"][0]})
    tournament.do(f"matches/{second['id']}/award", {"winner": second["entrants"][0]})
    reason = "awarded" if kind == "knockout" else re.compile("Tie-breaks: aRounds won less lost")
    expect(screen.page.locator(".panel.glass")).to_contain_text(reason)
    assert fits()

"""A tournament from the form to the podium, and what goes wrong in a room full of phones."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.player import take_turns, typeset
from tests.harness.match import DRAW, X_WINS
from tests.harness.tournament import Tournament

PROJECTOR = {"width": 1280, "height": 720}
UNHURRIED = {"clock": {"turn": 600}}

SPILLS = """[...document.querySelectorAll(".projector, .panel, .exhibit, .invitation")]
  .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
  .map((box) => box.className)"""
NORMALISED = """async (typed) =>
  typed.map((await appModule("net/tournaments.js")).normaliseCode)"""


def join(player, name):
    player.page.get_by_label("Nickname").fill(name)
    player.press("Join")


def sees_outlook(player, text):
    expect(player.page.get_by_role("heading", name=typeset(text), exact=True)).to_be_visible()


def sees_alert(player, text):
    expect(player.page.get_by_role("alert").filter(has_text=text)).to_be_visible()


def take_place(player, tournament, name):
    return player.open(f"{tournament.link}#key={tournament.keys[name]}")


def organise(player, tournament):
    return player.open(f"{tournament.link}/organise#key={tournament.key}")


@pytest.mark.soak
def test_an_organiser_a_projector_and_three_phones_reach_the_podium(players, server):
    organiser = players.new().open(server.url)
    organiser.press("Tournament")
    organiser.press("Make a Tournament")
    organiser.page.get_by_label("Name", exact=True).fill("Friday Cup")
    organiser.page.get_by_role("radio", name="Knockout").check()
    organiser.page.get_by_label("A match").select_option(label="One round")
    organiser.page.get_by_label("Clock").select_option(label="1 min, +2 a move")
    organiser.inspect()
    organiser.press("Make Tournament")
    screen = players.new(viewport=PROJECTOR)
    screen.open(organiser.control("Open Projector").get_attribute("href"))
    code = screen.page.locator(".invitation .code-sign").text_content()
    address = screen.page.locator(".site").text_content()

    phones = {name: players.new().open(f"http://{address}") for name in ("Ada", "Bo", "Zoë")}
    typed = ["٣٤٧ ٩ac", "۳۴۷-۹AC", "३४७९ac", "３４７　９ａＣ"]  # noqa: RUF001
    assert phones["Ada"].page.evaluate(NORMALISED, typed) == ["3479AC"] * len(typed)
    for name, phone in phones.items():
        phone.page.get_by_label("Code").fill(f"{code[:3]}-{code[3:]} ".lower())
        phone.press("Continue")
        join(phone, name)
        sees_outlook(phone, "You're in")
    expect(phones["Ada"].page.get_by_text("lower average time for a move")).to_be_visible()
    expect(screen.page.get_by_role("listitem")).to_have_text(list(phones))
    screen.audit()

    organiser.press("Start Tournament")
    expect(screen.page.locator(".live-board")).to_have_count(1)
    (semi_final,) = server.program().get(f"/api/tournaments/{code}")["matches"]
    first, second = semi_final["players"]
    (rested,) = phones.keys() - {first, second}
    sees_outlook(phones[rested], "You have a bye")
    phones[rested].page.get_by_role("link", name=f"{first} vs {second}").click()
    phones[rested].sees_status(f"“\u2068{first}\u2069” to move")
    take_turns(phones[first], phones[second], X_WINS[:-1])
    organiser.inspect()
    phones[first].tap(X_WINS[-1])
    expect(phones[first].announcements).to_contain_text("You win the match!")
    # Somebody who opens a finished match stays at it, until their own calls them away.
    phones[rested].open(f"{server.url}/?token={semi_final['token']}")
    sees_outlook(phones[second], "You're out")

    expect(screen.page.get_by_role("status").filter(has_text=re.compile("^Final$"))).to_be_visible()
    champion, runner_up = server.program().get(f"/api/tournaments/{code}")["matches"][1]["players"]
    phones[champion].sees_status("Your turn")
    phones[runner_up].sees_status("Opponent's turn")
    take_turns(phones[champion], phones[runner_up], X_WINS)

    steps = screen.page.get_by_role("list", name="Podium").get_by_role("listitem")
    expect(steps).to_have_text([f"1st{champion}", f"2nd{runner_up}", f"3rd{second}"])
    screen.audit()
    with organiser.page.expect_download() as download:
        organiser.press("Standings CSV")
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row[1] for row in rows] == [champion, runner_up, second]
    sees_outlook(phones[champion], "You won the tournament!")
    sees_outlook(phones[runner_up], "You finished 2nd")

    organiser.press("Award")
    organiser.dialog.get_by_role("button", name=runner_up).click()
    expect(steps.first).to_have_text(f"1st{runner_up}")


@pytest.mark.soak
def test_whatever_stops_an_entry_or_a_start_is_explained(players, server):
    players.expect_network_failures()
    tournament = Tournament(server.program(), "Ada")
    organiser = organise(players.new(), tournament)
    organiser.press("Start Tournament")
    sees_alert(organiser, "at least two entrants")

    late = players.new(color_scheme="light").open(f"{server.url}/t")
    late.page.get_by_label("Code").fill("222 222")
    late.press("Continue")
    sees_alert(late, "No tournament has that code")
    late.inspect()
    join(late.open(tournament.link), "ADA")
    sees_alert(late, "already has that nickname")
    late.inspect()

    tournament.enter("Bo")

    def start_first(route):
        tournament.do("start")
        route.continue_()

    late.page.route("**/entrants", start_first)
    join(late, "Cy")
    sees_outlook(late, "Entries have closed")
    (match,) = tournament.overview()["matches"]
    late.open(f"{server.url}/?token={match['token']}").sees_status("Waiting for the players…")
    late.open(f"{tournament.link}/organise#key=0123").sees_heading("This page is the organiser's")


@pytest.mark.soak
def test_a_place_outlives_a_lost_answer_a_reload_and_a_lost_phone(players, server):
    players.expect_network_failures()
    tournament = Tournament(server.program())
    # Plain HTTP, as on a school's network, where a page has fewer of the browser's features.
    phone = players.new().open(f"http://{PLAIN_HTTP_HOST}:{server.port}/t/{tournament.code}")

    def lose_the_answer(route):
        assert tournament.enter(**route.request.post_data_json).status == 201
        route.abort()

    phone.page.route("**/entrants", lose_the_answer, times=1)
    join(phone, "Ada")
    sees_alert(phone, re.compile(typeset("Can't reach the server|The connection is back")))
    phone.press("Join")
    sees_outlook(phone, "You're in")
    phone.page.reload()
    phone.press("Back to Menu")
    phone.page.get_by_role("link", name="Friday cup").click()
    sees_outlook(phone, "You're in")

    organiser = organise(players.new(), tournament)
    organiser.press("Ada")
    organiser.page.get_by_label("Nickname").fill("Ada L")
    tournament.enter("Bo")
    expect(organiser.page.get_by_text("2 entrants")).to_be_visible()
    expect(organiser.page.get_by_label("Nickname")).to_be_focused()
    organiser.press("Rename")
    organiser.press("Ada L")
    organiser.press("Give Seat Back")
    expect(organiser.page.get_by_role("img", name="QR code")).to_be_visible()
    new_phone = players.new().open(organiser.page.get_by_label("Private link").input_value())
    expect(new_phone.page.get_by_text("Ada L")).to_be_visible()
    assert (new_phone.page.url, organiser.page.url) == (
        tournament.link,
        f"{tournament.link}/organise",
    )
    phone.sees_heading("Your seat has moved")

    new_phone.open(f"{tournament.link}#key=0123")
    expect(new_phone.page).to_have_url(tournament.link)
    new_phone.press("Withdraw")
    new_phone.dialog.get_by_role("button", name="Withdraw").click()
    sees_outlook(new_phone, "Pick a nickname")


@pytest.mark.soak
def test_a_match_counts_down_to_a_no_show_and_tells_of_its_decider(player, server):
    tournament = Tournament(server.program(), "Ada", "Bo", bestOf=2, settings=UNHURRIED)
    (match,) = tournament.do("start")["matches"]
    take_place(player, tournament, match["players"][0]).sees_heading("Round 1 of 2")
    expect(player.note).to_have_text(re.compile(r"opponent has \d+\ssec to come, or forfeits"))
    expect(player.note).not_to_have_text(player.note.text_content())

    opponent = tournament.sit(match, match["players"][1])
    for ply, cell in enumerate(DRAW):
        if ply % 2:
            opponent.send("move", cell=cell)
        else:
            player.tap(cell)
        opponent.until("move", cell=cell)
    expect(player.note).to_have_text(re.compile(r"Next round in \d.*quicker.*You [\d.]+", re.S))
    expect(player.control("Play Again")).to_have_count(0)
    opponent.send("new-round")
    player.page.reload()
    player.sees_heading("Round 2 of 2")
    player.inspect()

    player.page.go_back()
    player.answer("Forfeit this match?", "Keep Playing")
    player.press("Leave")
    player.press("Forfeit")
    sees_outlook(player, "You finished 2nd")


@pytest.mark.soak
def test_the_organiser_pauses_awards_removes_and_ends(players, server):
    names = ("Ada", "Bo", "Cy", "Di")
    tournament = Tournament(server.program(), *names, format="round-robin", settings=UNHURRIED)
    tournament.do("start")
    organiser, phone = organise(players.new(), tournament), players.new()
    take_place(phone, tournament, "Ada").sees_heading("One round")

    organiser.press("Pause After This Stage")
    row = organiser.page.get_by_role("listitem").filter(has_text="Ada")
    row.get_by_role("button", name="Award").click()
    organiser.dialog.get_by_role("button", name="Ada").click()
    expect(phone.announcements).to_contain_text("You win the match!The organiser awarded it.")
    phone.page.reload()
    expect(phone.page.locator(".pulse")).to_have_text("Paused by the organiser")
    (next_up,) = tournament.place("Ada")["next"]["opponents"]
    expect(phone.page.locator(".up-next")).to_have_text(f"Your next opponent{next_up}")
    phone.page.get_by_text("Table").click()
    expect(phone.page.get_by_role("row", name="1 Ada you 1 0 0 2")).to_be_visible()
    phone.inspect()

    organiser.press("Ada")
    organiser.press("Remove")
    organiser.press("Remove")
    sees_outlook(phone, "The organiser removed you")
    organiser.press("End Early")
    organiser.press("End Tournament")
    expect(phone.page.get_by_text("Ended early")).to_be_visible()


@pytest.mark.soak
def test_the_projector_fits_a_crowd_and_shows_its_names_as_typed(players, server):
    odd = ["<img src=x onerror=alert(1)>", "W" * 32, "محمد عبد الرحمن", "🦊 Fox"]
    names = odd + [f"Player {number}" for number in range(36)]
    screen = players.new(viewport=PROJECTOR)
    for kind, pages, left_off in [("round-robin", 3, 1), ("knockout", 4, 0)]:
        tournament = Tournament(server.program(), *names, format=kind, name="<b>Cup</b>")
        screen.open(f"{tournament.link}/screen").sees_heading("<b>Cup</b>")
        expect(screen.page.get_by_role("listitem")).to_have_text(names)
        assert screen.page.evaluate(SPILLS) == []

        matches = tournament.do("start")["matches"]
        folio = screen.page.locator(".panel.glass .more")
        expect(folio).to_have_text(f"1 / {pages}")
        assert screen.page.evaluate(SPILLS) == []
        screen.page.keyboard.press("ArrowLeft")
        expect(folio).to_have_text(f"{pages} / {pages}")

        for match in matches[:9]:
            if match["stage"] == 1:
                tournament.do(f"matches/{match['id']}/award", {"winner": match["entrants"][0]})
        tournament.do("end")
        podium = screen.page.get_by_role("list", name="Podium")
        expect(podium.locator("bdi")).to_have_count(8)
        expect(podium.get_by_text("and 1 more")).to_have_count(left_off)
        assert screen.page.evaluate(SPILLS) == []

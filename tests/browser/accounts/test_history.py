"""History, replays, profiles and the leaderboard. Plain sockets play the rounds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HTTP_HOST
from tests.browser.player import borrow_cookies
from tests.harness.match import DRAW, O_WINS, Match, QuickMatch


@pytest.fixture
def replay(server):
    """The path of a round that X won along the top row."""
    host = server.visitor()
    Match(host, server.visitor()).finish()
    return f"/replay/{host.get('/api/me/rounds')['rounds'][0]['id']}"


def rated_round(server, *names):
    """The winner and the loser of two new accounts' first quick match."""
    match = QuickMatch(*map(server.account, names or (None, None)))
    match.finish()
    return match.host, match.friend


def sees_position(player, picture, caption):
    player.sees_board(picture)
    expect(player.page.locator(".caption")).to_have_text(caption)


@pytest.mark.soak
def test_history_is_paged_newest_first_and_back_returns_to_the_page(player, server):
    me, friend = server.visitor(), server.visitor()
    friend.request("PATCH", "/api/me", {"name": "<b>Bo</b>"})
    match = Match(me, friend)
    match.finish(O_WINS)
    for _ in range(19):
        match.play_again()
        match.finish(DRAW)
    match.play_again()
    match.finish()
    rounds = player.page.locator(".rounds li")

    borrow_cookies(player, me, server).open(server.url).press("History")
    expect(rounds.locator("strong")).to_have_text(["Won", *["Draw"] * 19])
    expect(rounds.first).to_contain_text("vs <b>Bo</b> guest")
    assert rounds.first.locator("[data-mark=X] .lined").get_attribute("d").count("M") == 3
    player.audit()

    player.press("Older")
    expect(rounds.locator("strong")).to_have_text(["Lost"])
    expect(player.control("Older")).to_have_count(0)
    rounds.get_by_role("link").click()
    sees_position(player, "XX. OOO ..X", "O wins")
    player.page.go_back()
    expect(rounds.locator("strong")).to_have_text(["Lost"])
    player.press("Newest")
    expect(rounds).to_have_count(20)


def test_history_begins_with_a_round_against_the_cpu_that_could_not_be_sent(
    players, player, server
):
    players.expect_network_failures()
    player.page.route("**/api/me/rounds", lambda route: route.abort())
    player.open(f"{server.url}/cpu").page.get_by_role("combobox").select_option("master")
    with player.page.expect_event("requestfailed"):
        for cell in (0, 1, 3):
            player.tap(cell)
    player.page.unroute("**/api/me/rounds")

    player.open(f"{server.url}/history")
    expect(player.page.locator(".rounds li")).to_contain_text("Lostvs CPU Master")


def test_a_round_says_how_it_ended_and_what_it_did_to_the_rating(player, server):
    match = QuickMatch(server.account(), server.account())
    match.play(4, 0)
    match.x.send("resign")
    match.x.until("end")

    borrow_cookies(player, match.host, server).open(f"{server.url}/history")
    entry = player.page.locator(".rounds li")
    expect(entry).to_contain_text(f"Lost by resignationvs {match.friend.name}")
    expect(entry.locator(".change")).to_have_text("\u2066\N{MINUS SIGN}162\u2069")

    entry.get_by_role("link").click()
    sees_position(player, "O.. .X. ...", "O wins by resignation")
    player.audit()
    player.page.get_by_role("link", name=f"{match.friend.name} 1662 \u2066+162\u2069").click()
    player.sees_heading("Profile")


def test_a_replay_steps_by_button_and_by_key(player, server, replay):
    player.open(server.url + replay)
    sees_position(player, "XXX OO. ...", "X wins")
    expect(player.control("Next move")).to_be_disabled()
    where = player.page.get_by_role("grid").bounding_box()

    player.press("Previous move")
    sees_position(player, "XX. OO. ...", "Move 4 of 5")
    player.press("First position")
    sees_position(player, "... ... ...", "Empty board")
    player.press("Next move")
    sees_position(player, "X.. ... ...", "Move 1 of 5")
    expect(player.announcements).to_contain_text("X played row 1, column 1.")
    assert player.page.get_by_role("grid").bounding_box() == where

    player.page.mouse.click(where["x"] + 20, where["y"] + 20)
    for key, picture, caption in [
        ("ArrowRight", "X.. O.. ...", "Move 2 of 5"),
        ("End", "XXX OO. ...", "X wins"),
        ("ArrowRight", "XXX OO. ...", "X wins"),
        ("ArrowLeft", "XX. OO. ...", "Move 4 of 5"),
        ("Home", "... ... ...", "Empty board"),
    ]:
        player.page.keyboard.press(key)
        sees_position(player, picture, caption)
    player.press("Last position")
    expect(player.cells.first).to_have_accessible_name(re.compile("in the winning line"))


def test_a_replays_link_opens_in_another_browser(players, server, replay):
    sharer = players.new(permissions=["clipboard-read", "clipboard-write"])
    sharer.open(server.url + replay).press("Copy Link")
    expect(sharer.toast).to_have_text("Link copied")
    link = sharer.page.evaluate("navigator.clipboard.readText()")
    assert link == server.url + replay

    sees_position(players.new().open(f"{link})."), "XXX OO. ...", "X wins")


@pytest.mark.soak
def test_a_replays_link_and_a_leaderboards_quick_match_lead_where_they_should(player, serve):
    server = serve("--public-url", "http://play.example")
    round_id = Match(server.visitor(), server.visitor()).finish()["roundId"]
    link = player.open(f"{server.url}/replay/{round_id}").page.get_by_label("Link to this replay")
    expect(link).to_have_value(f"http://play.example/replay/{round_id}")

    rival = server.visitor().socket()
    rival.seek(variant="gomoku")
    player.open(f"{server.url}/leaderboard?variant=gomoku").press("Quick Match")
    rival.until("matched")


def test_an_unchanged_rating_is_no_gain(player, server):
    player.open(server.url)
    words = "appModule('wording/formats.js').then((f) => [-1, 0, 1].map(f.formatChange))"
    changes = ["\N{MINUS SIGN}1", "±0", "+1"]
    assert player.page.evaluate(words) == [f"\u2066{change}\u2069" for change in changes]


def test_with_no_clipboard_a_replays_link_is_shown_selected(player, server, replay):
    link = f"http://{PLAIN_HTTP_HOST}:{server.port}{replay}"
    player.open(link).page.evaluate("document.execCommand = () => false")
    player.press("Copy Link")
    expect(player.toast).to_contain_text("Link selected")
    assert player.page.evaluate("getSelection().toString()") == link


def test_a_profile_has_results_a_provisional_rating_and_its_chart(player, server):
    winner, _ = rated_round(server)
    Match(winner, server.visitor()).finish(DRAW)

    player.open(f"{server.url}/profile?name={winner.name.upper()}")
    expect(player.page.get_by_role("heading", name=winner.name, exact=True)).to_be_visible()
    player.sees_score({"Wins": 1, "Draws": 1, "Losses": 0})
    expect(player.page.locator(".rating")).to_have_text("1662?")
    chart = player.page.get_by_role("img", name="1 rated round: from 1500 to 1662")
    line = chart.locator("polyline").get_attribute("points")
    (x1, y1), (x2, y2) = (map(float, point.split(",")) for point in line.split())
    assert x2 > x1
    assert y2 < y1
    player.audit()


@pytest.mark.soak
def test_the_leaderboard_ranks_settled_ratings_first(player, serve):
    server = serve("--no-rate-limits")
    player.open(server.url).press("Leaderboard")
    expect(player.page.get_by_text("Nobody is rated yet")).to_be_visible()
    player.audit()

    regular, rival = server.account("Regular"), server.account("Rival")
    for _ in range(15):
        QuickMatch(regular, rival).finish(DRAW)
    lucky, unlucky = rated_round(server, "<i>a&b=?#</i>", "שרה 🦊")

    borrow_cookies(player, lucky, server).page.reload()
    rows = player.page.locator("tbody").get_by_role("row")
    expect(rows.locator("td:last-child")).to_have_text(["1500", "1500", "1662?", "1338?"])
    expect(rows.nth(2).get_by_role("rowheader")).to_have_text(f"{lucky.name} you")
    expect(rows.get_by_role("img", name="provisional")).to_have_count(2)
    expect(player.page.get_by_text("is provisional")).to_be_visible()
    player.audit()

    player.press(unlucky.name)
    expect(player.page.get_by_role("heading", name=unlucky.name)).to_be_visible()
    player.sees_score({"Wins": 0, "Draws": 0, "Losses": 1})


@pytest.mark.soak
def test_each_variant_has_its_own_rating_and_standings(player, serve):
    server = serve()
    match = QuickMatch(server.account(), server.account(), variant="misere")
    match.finish()  # X makes the line, and so loses.

    borrow_cookies(player, match.host, server).open(f"{server.url}/history")
    expect(player.page.locator(".rounds li")).to_contain_text(re.compile("^Lost.*Misère · "))
    player.open(f"{server.url}/leaderboard")
    expect(player.page.get_by_text("Nobody is rated yet")).to_be_visible()
    player.page.get_by_label("Game").select_option("Misère")
    standings = [match.friend.name, f"{match.host.name} you"]
    expect(player.page.get_by_role("rowheader")).to_have_text(standings)
    player.inspect()

    player.press(match.friend.name)
    expect(player.page.get_by_role("heading", name="Misère rating")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("rowheader")).to_have_text(standings)


@pytest.mark.soak
def test_pages_with_nothing_to_show_say_why(players, player, server):
    players.expect_network_failures()
    for path, text in [
        (f"profile?name={server.account().name}", "No rating yet"),
        ("profile", "Player not found"),
        ("replay/0123", "Round not found"),
        ("history?before=nonsense", "Page not found"),
        ("history", "No rounds yet"),
    ]:
        player.open(f"{server.url}/{path}")
        expect(player.page.get_by_role("heading", name=text)).to_be_visible()
    player.audit()


def test_a_page_that_fails_to_load_can_be_tried_again(players, player, server):
    players.expect_network_failures()
    player.page.route("**/api/me/rounds", lambda route: route.abort(), times=1)
    player.open(f"{server.url}/history").sees_heading("Couldn't load this page")
    player.press("Try Again")
    player.sees_heading("History")


def test_an_agreed_draw_and_a_slow_pace_are_worded_in_history_and_the_replay(player, server):
    slow = {"correspondence": True, "clock": {"turn": 3 * 86400}}
    match = Match(server.visitor(), server.visitor(), **slow)
    match.play(4, 1)
    match.o.send("offer-draw")
    match.x.until("draw-offer")
    match.x.send("offer-draw")
    match.x.until("end")

    borrow_cookies(player, match.host, server).open(f"{server.url}/history")
    entry = player.page.locator(".rounds").get_by_role("link")
    expect(entry).to_contain_text("Draw by agreementvs AnonymousClassic · 3 days a move · ")

    entry.click()
    sees_position(player, ".O. .X. ...", "Draw by agreement")
    expect(player.page.get_by_text("Pace: 3 days a move")).to_be_visible()
    comment = player.page.locator(".comment")
    expect(comment).to_contain_text(
        "The players agreed to a draw here. With best play, you win on move 7."
    )
    player.press("Previous move")
    expect(comment).to_have_text(re.compile("^With best play"))

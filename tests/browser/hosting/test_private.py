"""A private server: the passphrase is asked once, and a link or a code needs none."""

import pytest
from playwright.sync_api import expect

from tests.browser.local.test_offline import visit
from tests.browser.player import take_turns, typeset
from tests.harness.match import X_WINS
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

PASSPHRASE = "blue otter"
CARD = "This server is private"


@pytest.fixture
def server(serve):
    server = serve("--passphrase", PASSPHRASE)
    server.headers["Noughts-Passphrase"] = PASSPHRASE
    return server


def give(player, passphrase):
    player.page.get_by_label("Passphrase", exact=True).fill(passphrase)
    player.press("Continue")


def change_passphrase(server, passphrase):
    server.kill()
    server.flags = ("--passphrase", passphrase)
    server.start()


def test_the_passphrase_is_asked_once_and_again_when_it_changes(players, player, server):
    players.expect_network_failures()
    other_tab = players.new_tab(player).open(f"{server.url}/tournament")
    other_tab.sees_heading(CARD)
    player.open(f"{server.url}/two-players?variant=misere").sees_heading(CARD)
    player.inspect()
    field = player.page.get_by_label("Passphrase", exact=True)
    give(player, "red otter")
    expect(player.page.locator(".error:visible")).to_contain_text(
        typeset("That isn't the passphrase.")
    )
    expect(field).to_have_value("red otter")

    give(player, " Blue  Otter")
    player.sees_heading("Two players")
    assert player.page.url.endswith("variant=misere")
    other_tab.sees_heading("New tournament")
    other_tab.page.close()

    player.press("Back to Menu")
    player.sees_heading("Noughts")
    change_passphrase(server, "green heron")
    player.press("Quick Match")
    player.sees_heading(CARD)
    give(player, "green heron")
    player.sees_heading("Quick match")

    # A screen that needs no passphrase stays, under a dialog.
    player.open(f"{server.url}/?token=nothing").sees_heading("Game not found")
    player.context.clear_cookies()
    player.press("New Online Game")
    expect(player.dialog).to_have_accessible_name(CARD)
    give(player, "green heron")
    expect(player.dialog).to_have_count(0)
    assert player.invite()

    player.context.clear_cookies()
    player.open(server.url).sees_heading(CARD)
    guesser = server.program()
    guesser.headers = {}
    for _ in range(100):
        guesser.request("POST", "/api/passphrase", {"passphrase": "grey seal"})

    def is_throttled():
        give(player, "grey seal")
        return "Too many wrong passphrases" in player.page.locator(".error:visible").inner_text()

    wait_until(is_throttled)
    expect(field).to_have_value("grey seal")


@pytest.mark.soak
def test_a_link_or_a_code_admits_its_guest_from_start_to_finish(player, server):
    host = server.account()
    created = host.create_game(correspondence=True)
    x = host.sit("host", gameId=created["id"])
    player.open(created["link"]).sees_status("Opponent's turn")
    player.press("More")
    expect(player.dialog).not_to_contain_text("Sign in")
    player.page.keyboard.press("Escape")
    player.press("Back to Menu")
    player.sees_heading(CARD)
    player.page.get_by_role("link", name=host.name).click()
    for cell, reply in zip(X_WINS[:4:2], X_WINS[1::2], strict=True):
        x.send("move", cell=cell)
        player.tap(reply)
        x.until("move", cell=reply)
    x.send("move", cell=X_WINS[4])
    player.press("Add Name")
    player.dialog.get_by_role("textbox").fill("Ada")
    player.press("Save")
    expect(player.toast).to_have_text("Name saved")
    player.press("Review")
    expect(player.page.locator(".tide")).to_be_visible()
    player.page.keyboard.press("Home")
    expect(player.page.get_by_text("Try Again from Here")).to_be_hidden()
    expect(player.page.locator(".sides a")).to_have_count(0)

    cup = Tournament(server.program(), "Bo", bestOf=1)
    player.press("Back to Menu")
    player.press("Tournament Code")
    player.page.get_by_label("Code").fill(cup.code)
    expect(player.page.get_by_text("Make a Tournament")).to_be_hidden()
    player.press("Continue")
    player.page.get_by_label("Nickname").fill("Ada")
    player.press("Join")
    expect(player.page.locator(".entrant-status")).to_be_visible()
    bo = cup.sit(cup.do("start")["matches"][0], "Bo")
    bo.until("start")
    bo.send("resign")
    expect(player.page.locator(".podium")).to_contain_text("Ada")

    player.press("Back to Menu")
    player.press("My Data")
    with player.page.expect_download() as download:
        player.press("Export My Data")
    assert "Ada" in download.value.path().read_text()
    player.press("Delete My Data")
    player.answer("Delete your data?", "Delete for Good")
    player.sees_heading(CARD)


@pytest.mark.soak
def test_a_page_that_was_cached_before_the_passphrase_plays_offline(players, server):
    players.expect_network_failures()
    player = players.new(service_workers="allow")
    visit(player, server.url)
    give(player, PASSPHRASE)
    player.sees_heading("Noughts")
    server.kill()

    player.open(server.url).press("Two Players")
    take_turns(player, player, X_WINS)
    player.sees_status("Player X wins")

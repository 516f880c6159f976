"""What the page shows of a host's choices: About, sign-ups, blocked words, bans and bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import typeset
from tests.browser.site.screens import NAMES
from tests.browser.site.walk_hosting import bot_screens
from tests.harness.server import PASSWORD
from tests.harness.tournament import Tournament

HOST_TEXT = "Ask <b>Ms Okafor</b>\n\nRoom 12"


def is_refused(player, label, text, submit, sentence):
    field = player.page.get_by_label(label, exact=True)
    field.fill(text)
    player.press(submit)
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_value(text)
    expect(player.page.locator(".field .error:visible")).to_contain_text(typeset(sentence))


@pytest.mark.soak
def test_about_and_each_refusal_follow_the_hosts_flags(players, player, serve, tmp_path):
    players.expect_network_failures()
    about, words = tmp_path / "about.txt", tmp_path / "words.txt"
    about.write_text(HOST_TEXT)
    words.write_text("turnip\n")
    server = serve("--about", about, "--blocked-words", words, "--invite-ttl", "90m")

    player.open(server.url).press("About")
    expect(player.page.locator("dl")).to_contain_text("closes after 90 minutes if nobody")
    expect(player.page.locator("dl")).to_contain_text("after 30 days untouched")
    assert player.page.locator(".host-text").inner_text() == HOST_TEXT
    player.inspect()

    player.press("Go to My Data")
    is_refused(player, "Display name", "Mr Turnip", "Save Name", "doesn't allow that name")
    player.open(Tournament(server.program()).link)
    is_refused(player, "Nickname", "Turnip", "Join", "doesn't allow that name")
    player.open(f"{server.url}/tournament")
    is_refused(player, "Name", "Turnip cup", "Make Tournament", "doesn't allow that name")
    player.open(f"{server.url}/sign-in").press(typeset("I'm new"))
    expect(player.control("What this server stores")).to_be_visible()
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    is_refused(player, "Name", "Turnip", "Create Account", "doesn't allow that name")
    player.sign_up(server, "Ada").open(f"{server.url}/room")
    is_refused(player, "Room name", "Turnip", "Enter Room", "doesn't allow that room name")

    assert server.run("players", "ban", "Ada").returncode == 0
    server.kill()
    server.flags = ("--sign-ups", "closed")
    server.start()
    player.open(f"{server.url}/sign-in")
    expect(player.page.get_by_text("has closed sign-ups")).to_be_visible()
    expect(player.page.get_by_text(typeset("I'm new"))).to_have_count(0)
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    is_refused(player, "Name", "Ada", "Sign In", "has banned this account")


@pytest.mark.soak
def test_a_bots_tag_is_whole_beside_the_longest_name(players, serve):
    player = players.new(viewport={"width": 320, "height": 568})
    server = serve("--no-rate-limits")
    player.open(f"{server.url}/about")
    for screen in bot_screens(player, server, NAMES):
        tag = player.page.locator(".bot:visible").first
        tag.scroll_into_view_if_needed()
        expect(tag, screen).to_be_in_viewport(ratio=0.99)
        assert "bot" in tag.aria_snapshot(), screen

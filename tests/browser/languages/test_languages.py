"""Each browser is spoken to in its own language, or in the one chosen on the menu."""

from playwright.sync_api import expect

from tests.browser.player import take_turns
from tests.browser.wording import wording
from tests.harness.match import X_WINS
from tests.harness.server import PASSWORD

ARABIC_NAME, LATIN_NAME = "ليلى", "Ken (7)"

CATALOGUES_FETCHED = """performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/(?<=locales.).*/) ?? [])"""


def guest(players, server, locale, name):
    player = players.new(locale=locale).open(server.url)
    assert player.context.request.patch(f"{server.url}/api/me", data={"name": name}).ok
    return player


def sees(player, selector, language, key):
    expect(player.page.locator(selector)).to_have_text(wording(language, key))


def sees_menu_in(player, language):
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    expect(player.control(wording(language, "common.newOnlineGame"))).to_be_visible()
    expect(picker(player)).to_have_value(language)


def picker(player):
    return player.page.locator("label.language-picker select")


def is_left_of(first, second):
    return first.bounding_box()["x"] < second.bounding_box()["x"]


def test_an_arabic_browser_plays_a_japanese_one(players, server):
    host = guest(players, server, "ar", ARABIC_NAME)
    friend = guest(players, server, "ja", LATIN_NAME)
    host.press(wording("ar", "common.newOnlineGame"))
    expect(host.page.get_by_role("img", name=wording("ar", "invite.share.qrLabel"))).to_be_visible()
    friend.open(host.page.get_by_label(wording("ar", "invite.linkLabel")).input_value())

    sees(host, ".headline", "ar", "game.turn.you")
    sees(friend, ".headline", "ja", "game.turn.opponent")
    take_turns(host, friend, X_WINS)
    sees(host, ".headline", "ar", "game.wins.you")
    sees(friend, ".headline", "ja", "game.wins.opponent")

    for player, language, direction, order in (
        (host, "ar", "rtl", [ARABIC_NAME, LATIN_NAME]),
        (friend, "ja", "ltr", [LATIN_NAME, ARABIC_NAME]),
    ):
        page, cells = player.page, player.cells
        expect(page.locator("html")).to_have_attribute("dir", direction)
        names = page.locator(".scoreboard bdi")
        expect(names).to_have_text(order)
        assert is_left_of(*names.all()) == (direction == "ltr")
        corner = wording(language, "cell.label", row=1, column=1)
        expect(cells.first).to_have_accessible_name(corner)
        assert is_left_of(cells.first, cells.nth(1))
        assert cells.first.bounding_box()["y"] < cells.nth(3).bounding_box()["y"]
        assert page.evaluate(CATALOGUES_FETCHED) == [f"{language}.js"]

    players.expect_network_failures()
    friend.open(f"{server.url}/sign-in")
    friend.page.locator("input[name=name]").fill("Nobody at all")
    friend.page.locator("input[name=password]").fill(PASSWORD)
    friend.page.keyboard.press("Enter")
    sees(friend, ".error:visible", "ja", "refusals.wrong-password")


def test_the_nearest_language_is_used_until_another_is_chosen(players, server):
    player = players.new(locale="pt-BR").open(server.url)
    sees_menu_in(player, "pt")

    picker(player).select_option("de")
    sees_menu_in(player, "de")
    tab = players.new_tab(player).open(server.url)
    sees_menu_in(tab, "de")
    assert tab.page.evaluate(CATALOGUES_FETCHED) == ["de.js"]

    players.expect_network_failures()
    tab.context.set_offline(True)
    picker(tab).select_option("ja")
    sees(tab, ".toast", "de", "common.unreachable")
    sees_menu_in(tab, "de")


def test_a_choice_made_just_before_leaving_the_menu_shows_on_return(players, server):
    player = players.new().stop_time().open(server.url)
    picker(player).select_option("de")
    player.press("Two Players")
    player.tap(4)
    with player.page.expect_response("**/api/language"):
        player.page.clock.run_for(1000)
    player.tap(0)
    player.sees_board("O.. .X. ...")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")

    player.press("Back to Menu")
    player.dialog.get_by_role("button", name="Leave").click()
    sees_menu_in(player, "de")


def test_numbers_follow_a_region_that_is_named_by_digits(players, server):
    half = "appModule('wording/formats.js').then((formats) => formats.formatNumber(0.5))"
    assert players.new(locale="es-419").open(server.url).page.evaluate(half) == "0.5"

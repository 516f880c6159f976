"""The steps that the walk is made of. They name a control by its key in the catalogue."""

from playwright.sync_api import expect

from tests.browser.wording import wording

SLOW = {"correspondence": True, "clock": {"turn": 3 * 86400}}
UNHURRIED = {"clock": {"turn": 600}}


def language_of(player):
    return player.page.evaluate("document.documentElement.lang")


def words(player, key, **values):
    """A pattern for a message, in the language of the player's page."""
    return wording(language_of(player), key, **values)


def press(player, key, **values):
    player.press(words(player, key, **values))


def shown(player, selector):
    expect(player.page.locator(selector).first).to_be_visible()


def offered(player, key):
    expect(player.control(words(player, key))).to_be_visible()


def says(player, selector, key, **values):
    """Waits for an element whose whole text is this message."""
    found = player.page.locator(selector).filter(has_text=words(player, key, **values))
    expect(found.first).to_be_visible()


def visit(player, url, selector):
    shown(player.open(url), selector)


def choose(player, group, index):
    """Checks a radio button of the menu, by its group's class and its place among those shown."""
    player.page.locator(f".{group}:visible input").nth(index).check()


def dialog(player, name, *keys):
    """Presses these controls, yields the dialog that they open, and closes it."""
    for key in keys:
        press(player, key)
    expect(player.dialog).to_have_count(1)
    yield name
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)

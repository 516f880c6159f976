"""The walk's steps for the menu of a player who has games and a room."""

from playwright.sync_api import expect


def menu_screens(player, server):
    player.open(server.url)
    expect(player.page.locator(".game-lists")).to_be_visible()
    for fold in player.page.locator(".game-lists details:visible").all():
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
    yield "menu with games"
    player.press("Close room")
    expect(player.dialog).to_have_count(1)
    yield "close room"
    player.page.keyboard.press("Escape")

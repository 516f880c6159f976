"""The walk's steps for the menu of a player who has games and a room."""

from tests.browser.site.steps import dialog, shown


def menu_screens(player, server):
    player.open(server.url)
    shown(player, ".game-lists")
    for fold in player.page.locator(".game-lists details:visible").all():
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
    yield "menu with games"
    yield from dialog(player, "close room", "myGames.closeRoomButton")

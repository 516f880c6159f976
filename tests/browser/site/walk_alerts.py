"""The walk's steps for the alert settings. The offer of notifications is on the invite."""

from playwright.sync_api import expect

from tests.browser.site.steps import press


def alert_screens(player, server):
    player.open(server.url).page.locator(".alerts-button").click()
    expect(player.dialog.get_by_role("switch")).to_have_count(2)
    yield "alerts"
    press(player, "common.close")

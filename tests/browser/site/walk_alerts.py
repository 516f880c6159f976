"""The walk's steps for the alert settings. The offer of notifications is on the invite."""

from playwright.sync_api import expect


def alert_screens(player, server):
    player.open(server.url).press("Alerts")
    expect(player.dialog.get_by_role("switch")).to_have_count(2)
    yield "alerts"
    player.press("Close")

"""Those who come too late for a seat watch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import exchange, face_program
from tests.harness.match import Match, QuickMatch


@pytest.mark.soak
def test_a_third_visitor_watches_and_the_players_see_how_many_do(players, player, server):
    opponent = face_program(player, server)
    exchange(player, 0, opponent, 3)
    player.press("More")
    player.press("Invite spectators")
    link = player.page.get_by_label("Link to watch").input_value()
    player.press("Close")

    spectator = players.new(reduced_motion="no-preference").open(link)
    spectator.sees_heading("Watching")
    spectator.sees_board("X.. O.. ...")
    spectator.sees_status("Player X's turn")
    expect(spectator.cells.nth(8)).to_be_disabled()
    expect(player.page.locator(".spectators > span")).to_have_text(["1", "1 watching"])

    exchange(player, 1, opponent, 4)
    player.tap(2)
    spectator.sees_status("Player X wins")
    spectator.sees_score({"Player X": 1, "Draws": 0, "Player O": 0})
    expect(spectator.control("Play Again")).to_have_count(0)
    expect(spectator.control("Review")).to_be_visible()
    assert spectator.confetti.count() == 0
    player.press("Play Again")
    spectator.sees_board("... ... ...")

    opponent.drop()
    expect(spectator.note).to_have_text(re.compile(r"Player O is away: \d+\ssec to return"))
    spectator.press("Back to Menu")
    expect(player.page.locator(".spectators")).to_be_hidden()


def test_a_spectator_is_told_the_players_names_unless_they_are_the_same(player, server):
    def watch(*names):
        guests = [server.visitor() for _ in names]
        for guest, name in zip(guests, names, strict=True):
            assert guest.request("PATCH", "/api/me", {"name": name}).status < 300
        match = Match(*guests)
        player.open(f"{server.url}/?token={match.token}")
        return match

    match = watch("Nobody", "<b>You")
    player.sees_status("“\u2068Nobody\u2069” to move")
    match.o.send("resign")
    player.sees_status("“\u2068Nobody\u2069” wins")
    expect(player.note).to_have_text("“\u2068<b>You\u2069” resigned")

    watch("Twin", "Twin")
    player.sees_status("Player X's turn")


def test_watching_mends_itself_after_a_drop(player, match, relay):
    player.open(f"{relay.url}/?token={match.token}").sees_heading("Watching")
    match.x.until("spectators", count=1)
    player.inspect()

    relay.cut()
    match.x.send("move", cell=4)
    match.x.until("move")
    relay.restore()

    player.sees_board("... .X. ...")


@pytest.mark.soak
def test_the_live_page_follows_quick_matches_and_opens_them(player, serve):
    server = serve()
    player.open(server.url).press("Watch Live")
    expect(player.page.get_by_text("Nobody is playing right now")).to_be_visible()
    player.inspect()

    match = QuickMatch(server.account("Ada"), server.account("Bo"))
    match.play(4, 0)

    game = player.page.get_by_role("link", name=f"{match.host.name} {match.friend.name} Rated")
    expect(game.locator(".miniature")).to_be_visible()
    expect(game).to_contain_text("Classic")
    player.inspect()
    game.click()
    player.sees_heading("Watching")
    player.sees_board("O.. .X. ...")
    expect(player.page.get_by_role("timer")).to_have_count(2)

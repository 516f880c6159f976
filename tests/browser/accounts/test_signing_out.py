"""What a page can still do, and what it says, once its sign-in or its key has ended."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, face_program, typeset
from tests.browser.tournaments.test_tournaments import UNHURRIED, organise, sees_outlook, take_place
from tests.harness.tournament import Tournament
from tests.web.access.test_keys import NEW_PASSWORD, change_password, sign_in, sign_out


@pytest.mark.soak
def test_back_leads_to_the_seat_only_by_signing_in_again(player, server):
    owner = server.account()
    opponent = face_program(borrow_cookies(player, owner, server), server)
    game = player.page.url
    player.open(server.url).sees_heading("Noughts")
    opponent.until("presence", online=False)
    change_password(sign_in(server.visitor(), owner.name))

    player.page.go_back()

    player.sees_heading("This seat needs a sign-in")
    player.inspect()
    opponent.expect_silence()
    player.press("Sign In")
    player.page.get_by_label("Name").fill(owner.name)
    player.page.get_by_label("Password", exact=True).fill(NEW_PASSWORD)
    player.press("Sign In")
    player.sees_status("Your turn")
    assert player.page.url == game


def test_a_search_stops_with_its_sign_in_even_if_that_ended_in_an_outage(player, server, relay):
    for outage in (False, True):
        owner = server.account()
        borrow_cookies(player, owner, server).open(f"{relay.url}/quick")
        expect(player.page.get_by_text("Looking for an opponent")).to_be_visible()
        if outage:
            relay.cut()
        sign_out(owner)
        relay.restore()
        player.sees_heading("You've been signed out")
    player.press("Search as a Guest")
    expect(player.page.get_by_text("Looking for an opponent")).to_be_visible()


@pytest.mark.soak
def test_the_account_page_says_why_it_cannot_export(players, player, serve):
    players.expect_network_failures()
    server = serve()
    owner = server.account()
    borrow_cookies(player, owner, server).open(f"{server.url}/account").sees_heading("Your account")
    assert [owner.request("GET", "/api/me/export").status for _ in range(6)] == [200] * 5 + [429]
    player.press("Export My Data")
    expect(player.toast).to_contain_text("Too many exports")

    assert player.context.request.delete(f"{server.url}/api/session").ok
    player.press("Export My Data")
    expect(player.toast).to_contain_text(typeset("You've been signed out"))

    player.return_from_cache()
    player.sees_heading("Playing as a guest")


@pytest.mark.soak
def test_tournament_keys_leave_a_shared_device_with_their_player(players, player, server):
    tournament, owner = Tournament(server.program(), "Ada"), server.account()
    other_tab = players.new_tab(borrow_cookies(player, owner, server))

    organise(other_tab, tournament).sees_heading("Friday cup")
    player.open(f"{server.url}/account").press("Sign Out")
    expect(player.dialog).to_contain_text("forget the tournaments")
    player.press("Sign Out")
    other_tab.sees_heading("This page is the organiser's")

    sees_outlook(take_place(other_tab, tournament, "Ada"), "You're in")
    player.open(f"{server.url}/account").press("Delete My Data")
    expect(player.dialog).to_contain_text("forget the tournaments")
    player.press("Delete for Good")
    sees_outlook(other_tab, "Pick a nickname")


def test_a_phone_keeps_its_place_until_it_chooses_another_or_the_organiser_moves_it(
    players, player, server
):
    players.expect_network_failures()
    tournament, owner = (
        Tournament(server.program(), "Ada", "Bo", settings=UNHURRIED),
        server.account(),
    )
    borrow_cookies(player, owner, server)
    sees_outlook(take_place(player, tournament, "Ada"), "You're in")
    for choice, name in (("Stay as Ada", "Ada"), ("Switch to Bo", "Bo")):
        take_place(player, tournament, "Bo").sees_heading("This link is another entrant's")
        player.press(choice)
        sees_outlook(player, "You're in")
        assert tournament.keys[name] in player.page.evaluate("JSON.stringify(localStorage)")

    (match,) = tournament.do("start")["matches"]
    opponent = tournament.sit(match, "Ada")
    opponent.until("start")
    player.sees_heading("Round 1 of 3")
    change_password(sign_in(server.visitor(), owner.name))
    for online in (False, True):
        opponent.until("presence", online=online)

    tournament.do(f"entrants/{tournament.id_of('Bo')}/key")
    player.sees_heading("Your seat has moved")
    player.press("Go to the Tournament")
    sees_outlook(player, "Entries have closed")

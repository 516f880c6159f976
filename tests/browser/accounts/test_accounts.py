"""Names, accounts and a player's own data, through the forms."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies, exchange, face_program, typeset
from tests.harness.match import Match
from tests.harness.server import PASSWORD

NEW_PASSWORD = "a fork wins the game"


def field(player, label):
    return player.page.get_by_label(label, exact=True)


def submit(player, button, values):
    for label, value in values.items():
        field(player, label).fill(value)
    player.press(button)


def sign_in(player, name, password=PASSWORD):
    submit(player, "Sign In", {"Name": name, "Password": password})


def sign_up(player, name, password=PASSWORD):
    player.press(typeset("I'm new"))
    submit(player, "Create Account", {"Name": name, "Password": password})


def sees_problem(player, label, text):
    expect(field(player, label)).to_have_accessible_description(re.compile(text))
    expect(field(player, label)).to_be_focused()
    expect(player.page.locator("[aria-invalid]")).to_have_count(1)


def navigation(player):
    return player.page.get_by_role("navigation").get_by_role("link")


def stored_keys(player):
    return player.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_sign_up_out_and_in_again(player, server):
    player.open(server.url).press("Sign in")
    player.sees_heading("Sign in")
    player.audit()
    sign_up(player, "Ada")
    expect(navigation(player)).to_have_text(["Ada"])
    player.invite()
    key = player.page.evaluate("fetch('api/me/games').then((r) => r.json())")["games"][0]["key"]
    assert key in stored_keys(player)

    player.open(server.url).press("Ada")
    player.sees_heading("Your account")
    player.audit()
    player.press("Sign Out")
    player.press("Sign in")
    assert key not in stored_keys(player)

    field(player, "Name").fill("ADA")
    field(player, "Password").fill(PASSWORD)
    player.page.keyboard.press("Enter")
    expect(navigation(player).first).to_have_text("Ada")


@pytest.mark.soak
def test_bad_input_is_named_at_its_field_and_the_form_keeps_its_values(players, player, server):
    players.expect_network_failures()
    taken = server.account().name
    player.open(f"{server.url}/sign-in")

    for name, password, label, problem in [
        ("", PASSWORD, "Name", "Enter your name"),
        (taken.upper(), PASSWORD, "Name", "name is taken"),
        ("n" * 33, PASSWORD, "Name", "at most 32"),
        ("Careful", "", "Password", "Enter your password"),
        ("Careful", "short", "Password", "at least 8"),
        ("Careful", "password", "Password", "too easy"),
        ("Careful", "ab" * 200, "Password", "at most 256"),
        ("Careful", "ab" * 40_000, "Password", "too long"),
    ]:
        sign_up(player, name, password)
        sees_problem(player, label, problem)
        expect(field(player, "Name")).to_have_value(name)
        expect(field(player, "Password")).to_have_value(password)

    player.press("I have an account")
    sign_in(player, taken, "not the password")
    sees_problem(player, "Password", "do not match")
    player.press("Show")
    expect(field(player, "Password")).to_have_attribute("type", "text")
    player.audit()


def test_a_form_that_cannot_reach_the_server_says_so_and_can_be_sent_again(players, player, server):
    players.expect_network_failures()
    name = server.account().name
    player.open(f"{server.url}/sign-in").page.route("**/api/session", lambda r: r.abort(), times=1)

    sign_in(player, name)
    expect(player.page.get_by_role("alert").last).to_contain_text("reach the server")
    player.press("Sign In")
    expect(navigation(player).first).to_have_text(name)


@pytest.mark.soak
def test_signing_in_leads_on_only_to_pages_of_the_app(player, server):
    name = server.account().name
    for asked, reached in [
        ("history", "/history"),
        ("//elsewhere.invalid/history", "/"),
        ("javascript:void(0)", "/"),
        ("http://[", "/"),
    ]:
        sign_in(player.open(f"{server.url}/sign-in?next={asked}"), name)
        expect(player.page).to_have_url(server.url + reached)


def test_a_guest_picks_a_name_but_cannot_pass_for_an_account(players, player, server):
    players.expect_network_failures()
    taken = server.account().name
    player.open(f"{server.url}/sign-in").press("Pick a Guest Name")

    submit(player, "Save Name", {"Display name": taken})
    sees_problem(player, "Display name", "name is taken")
    player.audit()
    submit(player, "Save Name", {"Display name": "W" * 32})

    expect(navigation(player).first).to_have_text(f"{'W' * 32} guest")
    expect(navigation(player).first.get_by_text("guest")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_guest_whose_name_was_taken_is_told_and_signs_up_over_a_bad_link(players, player, server):
    players.expect_network_failures()
    guest = server.visitor()
    guest.request("PATCH", "/api/me", {"name": "O'Shea"})
    server.account(typeset("O'Shea"))
    borrow_cookies(player, guest, server).open(server.url)
    expect(player.page.get_by_role("navigation")).to_contain_text("An account has taken your name")
    player.press("Rename")
    submit(player, "Save Name", {"Display name": "Shea"})
    player.press("Shea guest")
    player.press("Sign In or Create an Account")
    player.press(typeset("I'm new"))
    expect(field(player, "Name")).to_have_value("Shea")

    # The cookie arrives but the body does not, so the server cannot know that anything was lost.
    player.page.route("**/api/accounts", lambda route: route.fetch() and route.abort(), times=1)
    submit(player, "Create Account", {"Password": PASSWORD})
    expect(player.page.get_by_role("alert").last).to_contain_text("reach the server")
    player.press("Create Account")
    expect(navigation(player).first).to_have_text("Shea")


def test_the_menus_links_stay_put_when_the_name_arrives(player, server):
    held = []
    player.page.route("**/api/me", lambda route: held.append(route))
    with player.page.expect_request("**/api/me"):
        player.open(server.url)
    expect(player.page.get_by_text("Unfinished games")).to_be_visible()
    controls = [player.control(name) for name in ("Alerts", "New Online Game", "History")]
    before = [control.bounding_box() for control in controls]

    held.pop().continue_()
    expect(navigation(player)).to_have_text(["Sign in"])
    assert [control.bounding_box() for control in controls] == before


@pytest.mark.soak
def test_a_guests_history_follows_them_into_their_account(players, player, server):
    opponent = face_program(player, server)
    exchange(player, 0, opponent, 3)
    exchange(player, 1, opponent, 4)
    player.tap(2)
    player.sees_status("You win!")

    sign_up(player.open(f"{server.url}/sign-in"), "Once a guest")
    player.sees_heading("Noughts")

    elsewhere = players.new().open(f"{server.url}/sign-in?next=history")
    sign_in(elsewhere, "Once a guest")
    expect(elsewhere.page.locator(".rounds li")).to_contain_text(["Won"])


@pytest.mark.soak
def test_changing_the_password_needs_the_current_one(players, player, server):
    players.expect_network_failures()
    owner = server.account()
    borrow_cookies(player, owner, server).open(f"{server.url}/account").press("Change Password")

    submit(player, "Save Password", {"Current password": "a guess", "New password": NEW_PASSWORD})
    sees_problem(player, "Current password", "not your current password")
    submit(player, "Save Password", {"Current password": PASSWORD, "New password": "short"})
    sees_problem(player, "New password", "at least 8")
    player.audit()
    submit(player, "Save Password", {"New password": NEW_PASSWORD})
    expect(player.toast).to_have_text("Password changed")
    expect(player.dialog).to_be_hidden()

    sign_in(player.open(f"{server.url}/sign-in"), owner.name, NEW_PASSWORD)
    expect(player.toast).to_have_text("Signed in")


def test_the_export_is_a_download_that_leaves_the_page_alone(player, server):
    owner = server.account()
    Match(owner, server.visitor()).finish()
    borrow_cookies(player, owner, server).open(f"{server.url}/account")

    with player.page.expect_download() as download:
        player.press("Export My Data")

    assert download.value.suggested_filename == "noughts.json"
    exported = json.loads(download.value.path().read_bytes())
    assert (exported["name"], len(exported["rounds"])) == (owner.name, 1)
    player.sees_heading("Your account")


def test_deleting_an_account_needs_its_password(players, player, server):
    players.expect_network_failures()
    owner = server.account()
    borrow_cookies(player, owner, server).open(f"{server.url}/account").press("Delete My Data")

    submit(player, "Delete for Good", {"Password": "a guess"})
    sees_problem(player, "Password", "not your current password")
    player.audit()
    submit(player, "Delete for Good", {"Password": PASSWORD})

    expect(navigation(player).first).to_have_text("Sign in")
    player.open(f"{server.url}/profile?name={owner.name}").sees_heading("Player not found")


def test_a_guest_confirms_before_their_data_is_deleted(player, server):
    guest = server.visitor()
    Match(guest, server.visitor()).finish()
    borrow_cookies(player, guest, server).open(f"{server.url}/account").press("Delete My Data")
    expect(player.control("Keep It")).to_be_focused()
    player.press("Keep It")
    assert len(guest.get("/api/me/rounds")["rounds"]) == 1

    player.press("Delete My Data")
    player.press("Delete for Good")
    player.press("History")
    expect(player.page.get_by_text("No rounds yet")).to_be_visible()


@pytest.mark.parametrize("name", ["🦊 Fox 👩‍🚀", "مريم 7", "<img src=x onerror=alert(1)>", "=1+1"])
def test_an_unusual_name_is_shown_as_typed(player, server, name):
    sign_up(player.open(f"{server.url}/sign-in?next=account"), name)
    expect(player.page.locator(".whoami bdi")).to_have_text(name)
    player.press("My Profile")
    expect(player.page.get_by_role("heading", level=2).first).to_have_text(name)


def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(players, player, server):
    players.expect_network_failures()
    player.open(f"{server.url}/account")
    unshown = "be shown"

    for code, reason in [(0, unshown), (0xD800, "broken character"), (0x202E, unshown)]:
        # Built in the page, since a lone surrogate would not survive the trip there.
        type_it = "(input, code) => { input.value = `a${String.fromCharCode(code)}b`; }"
        field(player, "Display name").evaluate(type_it, code)
        player.press("Save Name")
        sees_problem(player, "Display name", reason)

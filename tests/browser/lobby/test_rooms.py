"""Two accounts meet by a name that they have agreed on."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import take_turns
from tests.harness.match import X_WINS
from tests.harness.server import PASSWORD


def enter(player, name):
    player.page.get_by_label("Room name").fill(name)
    player.press("Enter Room")


@pytest.mark.soak
def test_two_accounts_finish_a_game_in_a_room_while_a_third_is_refused(players, server):
    x, o, third = (players.new().sign_up(server, name) for name in ("Rosa", "Omar", "Tess"))
    x.open(server.url).press("Named Room")
    enter(x, "Friday & Co")
    x.sees_heading("Friday & Co")
    x.inspect()
    enter(o.open(f"{server.url}/room"), " friday  & CO")
    take_turns(x, o, X_WINS[:2])

    enter(third.open(f"{server.url}/room"), "FRIDAY & co")
    name = third.page.get_by_label("Room name")
    expect(name).to_have_accessible_description(
        "That room is full. Try another room name. "
        "The first to enter makes the room, with their options."
    )
    expect(name).to_have_value("FRIDAY & co")
    expect(name).to_be_focused()
    expect(third.cells).to_have_count(0)
    third.inspect()

    o.page.reload()
    o.sees_heading("Friday & Co")
    x.open(server.url).page.get_by_role("link", name="Friday & Co Omar").click()
    take_turns(x, o, X_WINS[2:])
    x.sees_status("You win!")
    o.sees_score({"Omar (O)": 0, "Draws": 0, "Rosa (X)": 1})


def test_a_room_that_plays_another_variant_says_so(player, server):
    server.account().sit("join", room="Nine boards", settings={"variant": "ultimate"})
    player.sign_up(server, "Fiver").open(f"{server.url}/room").choose_variant("Gomoku")
    enter(player, "Nine boards")

    expect(player.toast).to_have_text(
        "This room was made for another variant: Ultimate. Your choice: Gomoku."
    )
    expect(player.note).to_have_text(
        "Win three boards in a row. Your square picks their next board."
    )


@pytest.mark.soak
def test_a_guest_is_sent_to_sign_in_and_comes_back_to_the_room(player, server):
    account = server.account()
    enter(player.open(f"{server.url}/room"), "Café #1?")
    player.sees_heading("Sign in to enter this room")
    player.inspect()

    player.press("Sign In")
    player.page.get_by_label("Name").fill(account.name)
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    player.press("Sign In")

    player.sees_heading("Café #1?")


def test_a_bad_room_name_is_refused_at_its_field_and_kept(player, server):
    player.sign_up(server, "Baddie").open(f"{server.url}/room")
    problems = {
        " ": "Type a room name.",
        "x" * 65: "The room name may have at most 64 characters.",
        "x" * 4090: "The room name is too long.",
    }
    for typed, problem in problems.items():
        enter(player, typed)
        expect(player.page.get_by_role("alert").filter(has_text=problem)).to_be_visible()
        expect(player.page.get_by_label("Room name")).to_have_value(typed)


def test_a_room_takes_its_makers_options_and_is_resumed_after_a_drop(player, server, relay):
    player.sign_up(server, "Maker").open(f"{relay.url}/room")
    player.choose(spectators="Open to watch")
    enter(player, "Open house")
    player.sees_heading("Open house")
    friend = server.account().sit("join", room="open house")
    assert friend.joined["settings"]["spectators"] is True
    player.sees_status("Your turn")

    relay.cut()
    friend.until("presence", online=False)
    relay.restore()

    player.tap(4)
    friend.until("move", cell=4)

"""Between the moves: resigning, reacting, and who the players are."""

import json
from typing import get_args

import pytest
from playwright.sync_api import expect

from noughts.protocol.inbound import Emoji
from tests.browser.player import exchange, face_program, take_turns, token_of
from tests.harness.server import PASSWORD


def react(player, name):
    player.press("React")
    player.press(name)


def bubble(player, mark):
    return player.page.locator(f".tally[data-mark={mark}] .bubble")


@pytest.mark.soak
def test_resigning_asks_first_and_gives_the_round_away(pair):
    x, o = pair
    take_turns(x, o, (4, 0))
    x.press("Resign")
    x.press("Keep Playing")
    expect(x.dialog).to_have_count(0)
    x.sees_status("Your turn")

    x.press("Resign")
    x.dialog.get_by_role("button", name="Resign").click()

    expect(x.note).to_have_text("You resigned")
    expect(x.dialog).to_have_count(0)
    o.sees_status("You win!")
    expect(o.note).to_have_text("Opponent resigned")
    expect(o.control("Review")).to_be_visible()
    x.press("Play Again")
    expect(o.control("Resign")).to_be_enabled()


@pytest.mark.soak
def test_reactions_reach_the_opponent_unless_they_have_muted_them(pair):
    x, o = pair
    react(x, "Well played")
    expect(bubble(o, "X")).to_have_text("👏")
    expect(o.announcements).to_contain_text("Opponent: 👏")

    o.press("React")
    o.inspect()
    o.page.get_by_role("switch", name="Mute reactions").click()
    o.page.reload()
    o.sees_status("Opponent's turn")
    react(x, "Thinking")
    x.tap(4)

    o.sees_board("... .X. ...")
    assert "🤔" not in o.announcements.text_content()
    assert bubble(o, "X").count() == 0
    o.press("React")
    expect(o.page.get_by_role("switch", name="Mute reactions")).to_be_checked()


def test_every_reaction_is_known_to_the_server(player, server):
    opponent = face_program(player, server)

    player.page.locator(".tray button:not([role])").evaluate_all(
        "(buttons) => buttons.forEach((button) => button.click())"
    )

    assert [opponent.until("reaction")["emoji"] for _ in get_args(Emoji)] == list(get_args(Emoji))


def test_too_many_reactions_are_refused_and_disturb_nothing(player, serve):
    opponent = face_program(player.stop_time(), serve())
    sent = []
    player.sockets[0].on("framesent", lambda text: sent.append(json.loads(text)["type"]))

    player.page.locator(".tray button").first.evaluate(
        "(button) => { for (let i = 0; i < 8; i++) button.click(); }"
    )
    expect(player.toast).to_contain_text("Too many reactions")
    player.page.clock.run_for(2000)

    exchange(player, 4, opponent, 0)
    assert sent == ["react"] * 8 + ["move"]


@pytest.mark.soak
def test_a_guest_signs_up_mid_round_and_keeps_the_seat(player, serve):
    server = serve("--grace", "0")  # An instant offline would lose the round.
    opponent = face_program(player, server)
    exchange(player, 0, opponent, 3)

    player.press("More")
    player.press("Sign in")
    player.press("I\N{RIGHT SINGLE QUOTATION MARK}m new")
    player.page.get_by_label("Name").fill("Nadia")
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    with player.sockets[0].expect_event("close"):
        player.press("Create Account")

    player.sees_score({"Nadia (X)": 0, "Draws": 0, "Opponent (O)": 0})
    exchange(player, 1, opponent, 4)
    player.tap(2)
    player.sees_status("You win!")
    [played] = player.context.request.get(f"{server.url}/api/me/rounds").json()["rounds"]
    assert played["players"]["X"]["name"] == "Nadia"

    link = player.page.url
    assert player.context.request.delete(f"{server.url}/api/session").ok
    player.sees_heading("Noughts")
    expect(player.toast).to_contain_text("signed out")
    player.open(link).sees_heading("Watching")


ODD_NAMES = ["<img src=x onerror=alert(7)>", "ضيف على الطاولة 7", "👩‍👩‍👧 =7+7", "WM" * 16]


def test_odd_names_are_shown_as_typed_and_move_nothing(player, server):
    guest = server.visitor()
    guest.sit("join", token=token_of(player.open(server.url).invite()))
    player.sees_status("Your turn")
    board = player.page.get_by_role("grid").bounding_box()
    tally = player.page.locator(".tally[data-mark=O]")
    room = tally.bounding_box()

    for name in ODD_NAMES:
        assert guest.request("PATCH", "/api/me", {"name": name}).status == 200
        expect(tally.locator("bdi")).to_have_text(name)
        tag = tally.get_by_text("guest", exact=True).bounding_box()
        assert room["x"] < tag["x"] < tag["x"] + tag["width"] < room["x"] + room["width"]
        assert player.page.get_by_role("grid").bounding_box() == board

    expect(player.page.locator("img")).to_have_count(0)
    player.inspect()

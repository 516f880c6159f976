"""Choosing a variant, and playing each to its end."""

import pytest
from playwright.sync_api import expect

from noughts.rules.ultimate import CELLS
from tests.browser.player import exchange, face_program, take_turns, token_of

# Each move is a small board and a square of it. X takes the top three boards.
ULTIMATE_MOVES = "03 30 04 40 05 51 13 31 14 41 15 52 23 32 24 42 25"
ULTIMATE_WIN = [CELLS[int(region)][int(square)] for region, square in ULTIMATE_MOVES.split()]


@pytest.fixture
def thumb(players):
    return players.new(has_touch=True)


def face_program_at(variant, player, server):
    player.open(server.url).choose_variant(variant)
    return face_program(player, server)


def exchange_by_thumb(player, cell, opponent, reply):
    player.place(cell)
    opponent.until("move", cell=cell)
    opponent.send("move", cell=reply)
    player.sees_cell(reply, "O.*")


@pytest.mark.soak
def test_a_friend_who_opens_a_misere_link_is_told_the_rule(players, server):
    host, friend = players.new().open(server.url), players.new()
    host.choose_variant("Misère")
    friend.open(host.invite())
    expect(friend.page.locator(".title-bar")).to_contain_text("Misère")
    expect(friend.note).to_have_text("Three in a row loses.")

    take_turns(host, friend, (0, 3, 1, 4, 2))

    friend.sees_status("You win!")
    expect(host.note).to_have_text("You made three in a row")
    host.sees_cell(0, "X, in the losing line")


@pytest.mark.soak
def test_a_vanishing_mark_fades_and_then_goes(player, server):
    opponent = face_program_at("Vanishing", player, server)
    expect(player.note).to_have_text("Three in a row wins. Your fourth mark removes your oldest.")
    for cell, reply in ((0, 1), (2, 3), (4, 8)):
        exchange(player, cell, opponent, reply)
    player.sees_cell(0, "X, fading")
    expect(player.cells.nth(0)).to_be_disabled()

    player.tap(6)

    player.sees_status("You win!")
    player.sees_board(".OX OX. X.O")
    expect(player.announcements).to_contain_text("The mark at row 1, column 1 vanished.")


@pytest.mark.soak
def test_ultimate_by_thumb_shows_the_boards_in_play_and_those_won(thumb, server):
    opponent = face_program_at("Ultimate", thumb, server)
    expect(thumb.page.locator(".in-play")).to_have_count(9)

    for cell, reply in zip(ULTIMATE_WIN[:-1:2], ULTIMATE_WIN[1::2], strict=True):
        exchange_by_thumb(thumb, cell, opponent, reply)
    expect(thumb.page.locator(".in-play")).to_have_count(1)
    thumb.sees_cell(0, "empty, top left board won by X")
    thumb.sees_cell(8, "empty, top right board in play")
    expect(thumb.announcements).to_contain_text("Next move: the top right board.")
    thumb.inspect()
    thumb.place(ULTIMATE_WIN[-1])

    thumb.sees_status("You win!")
    expect(thumb.page.locator(".regions .mark")).to_have_count(5)


@pytest.mark.soak
def test_in_gomoku_a_tap_only_aims_and_the_board_never_shifts(thumb, server):
    opponent = face_program_at("Gomoku", thumb, server)
    grid = thumb.page.get_by_role("grid")
    board = grid.bounding_box()
    for step in range(4):
        exchange_by_thumb(thumb, 110 + step, opponent, step)

    thumb.cells.nth(98).tap()
    thumb.cells.nth(98).tap()
    thumb.control("Down").tap()
    expect(thumb.control("Place")).to_be_disabled()
    thumb.control("Right").tap()
    expect(thumb.announcements).to_contain_text("Selected row 8, column 10.")
    expect(thumb.cells.nth(3)).to_have_attribute("aria-current", "true")
    assert grid.bounding_box() == board
    thumb.control("Place").tap()

    thumb.sees_status("You win!")
    thumb.sees_cell(114, "X, in the winning line")
    thumb.sees_cell(98, "empty")
    expect(thumb.control("Place")).to_be_hidden()
    assert grid.bounding_box() == board


@pytest.mark.soak
def test_a_tall_custom_board_fits_the_screen_and_is_played_by_keyboard(thumb, server):
    thumb.open(server.url).choose_variant("Custom", rows=19, columns=4, line=3)
    thumb.inspect()
    opponent = face_program(thumb, server)
    expect(thumb.note).to_have_text("3 or more in a row wins.")
    assert thumb.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    thumb.page.keyboard.press("Tab")
    for cell, reply in ((38, 0), (42, 1)):
        thumb.page.keyboard.press("Enter")
        opponent.until("move", cell=cell)
        opponent.send("move", cell=reply)
        thumb.sees_cell(reply, "O")
        thumb.page.keyboard.press("ArrowDown")
    thumb.page.keyboard.press("Enter")

    thumb.sees_status("You win!")
    thumb.sees_cell(46, "X, in the winning line")


def test_a_line_that_does_not_fit_cannot_be_chosen_or_recalled(player, server):
    player.open(server.url).choose_variant("Custom", rows=9, columns=4, line=9)
    line = player.page.get_by_label("In a row", exact=True)

    player.page.get_by_label("Rows").select_option("6")

    expect(line).to_have_value("6")
    expect(line.get_by_role("option", name="7", exact=True)).to_be_disabled()

    damaged = '{"variant": "custom", "rows": 20, "columns": "x", "line": 19}'
    player.page.evaluate("text => localStorage.setItem('noughts:variant', text)", damaged)
    player.page.reload()
    for length in ("Rows", "Columns", "In a row"):
        expect(player.page.get_by_label(length, exact=True)).to_have_value("5")
    settings = server.program().sit("join", token=token_of(player.invite())).joined["settings"]
    assert [settings[name] for name in ("rows", "columns", "line")] == [5, 5, 5]


def test_a_quick_match_is_in_the_chosen_variant_and_the_lists_name_it(players, serve):
    server = serve()
    pair = [players.new().open(server.url) for _ in range(2)]
    for player in pair:
        player.choose_variant("Ultimate")
        player.press("Quick Match")

    for player in pair:
        expect(player.cells).to_have_count(81)
    for path in ("", "/live"):
        pair[0].open(server.url + path)
        expect(pair[0].page.locator("a[href*=token]", has_text="Ultimate")).to_be_visible()


def test_two_players_with_no_server_are_offered_what_needs_none(players, player, server):
    players.expect_network_failures()
    player.open(server.url).choose_variant("Gomoku")
    player.page.route("**/api/**", lambda route: route.abort())
    player.press("Two Players")
    player.sees_heading("Gomoku needs the server")

    player.press("Play Misère")
    take_turns(player, player, (0, 3, 1, 4, 2))

    player.sees_score({"Player X": 0, "Draws": 0, "Player O": 1})
    player.open(f"{server.url}/two-players?variant=classic")
    player.sees_score({"Player X": 0, "Draws": 0, "Player O": 0})

import random
from urllib.parse import quote

import pytest

from tests.harness.match import Match, QuickMatch

BOARDS = [
    {"variant": "misere"},
    {"variant": "vanishing"},
    {"variant": "ultimate"},
    {"variant": "gomoku"},
    {"variant": "custom", "rows": 4, "columns": 7, "line": 3},
]


def play_at_random(match):
    """As a program that knows no rules would. Returns the `end`, and the board that it kept."""
    chance, latest, board = random.Random(0), match.start, list(match.start["board"])
    while latest["legal"] != []:
        empty = [cell for cell, mark in enumerate(board) if mark is None]
        mover = match.x if latest["turn"] == "X" else match.o
        mover.send("move", cell=chance.choice(latest["legal"] or empty))
        match.o.expect("move")
        latest = match.x.expect("move")
        board[latest["cell"]] = latest["mark"]
        if (vanished := latest.get("extras", {}).get("vanished")) is not None:
            board[vanished] = None
    return match.x.expect("end"), board


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board["variant"])
@pytest.mark.both
def test_each_variant_is_matched_played_rated_and_replayed(server, board):
    match = QuickMatch(server.account(), server.account(), **board)
    assert match.start["settings"] | board == match.start["settings"]
    end, cells = play_at_random(match)
    assert server.program().socket().ask("watch", token=match.token)["board"] == cells

    replay = match.host.get(f"/api/rounds/{end['roundId']}")
    assert (replay["board"], replay["line"]) == (cells, end["line"])
    assert len(replay["extras"]) == len(replay["boards"]) == len(replay["moves"]) + 1
    ranked = match.host.get(f"/api/leaderboard?variant={board['variant']}")["players"]
    assert {player["name"] for player in ranked} >= {match.host.name, match.friend.name}
    # Other tests share this server, but these two have played nothing else.
    rated = match.host.get(f"/api/profile?name={quote(match.host.name)}")["ratings"]
    assert [rating["variant"] for rating in rated] == [board["variant"]]


def test_in_ultimate_only_the_board_in_play_is_legal(server):
    match = Match(server.visitor(), server.visitor(), variant="ultimate")
    match.x.send("move", cell=40)
    match.o.expect("move", legal=[30, 31, 32, 39, 41, 48, 49, 50])
    assert match.o.refusal("move", cell=0) == "bad-cell"


@pytest.mark.both
def test_seekers_of_different_boards_are_not_paired(server):
    sockets = [server.program().socket() for _ in range(3)]
    sizes = [{"variant": "custom", "rows": 5, "columns": 5, "line": line} for line in (3, 4)]
    for socket, board in zip(sockets, [{}, *sizes], strict=True):
        assert socket.ask("seek", **board)["type"] == "seeking"
    for socket in sockets[::-1]:
        assert socket.ask("cancel-seek")["type"] == "seek-cancelled"


@pytest.mark.parametrize(
    ("size", "field"),
    [((2, 5, 3), "rows"), ((5, 20, 3), "columns"), ((5, 5, 6), "line"), ((5, 5, None), "line")],
)
def test_a_bad_custom_board_is_refused_by_field(server, size, field):
    settings = {"variant": "custom", **dict(zip(("rows", "columns", "line"), size, strict=True))}
    assert server.program().request("POST", "/api/games", settings).json["field"] == field
    assert server.program().socket().ask("seek", **settings)["field"] == field

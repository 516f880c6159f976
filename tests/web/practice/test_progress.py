import datetime
from functools import cache

import pytest

from noughts import puzzles
from noughts.cpu import solver
from noughts.cpu.search import LEVELS
from noughts.rules import Board
from noughts.service.practice import levels
from tests.harness.match import O_WINS
from tests.harness.server import PASSWORD
from tests.web.practice.scenes import attempt, reached, send_round, winning_line, wrong_move

DRAW_WITH_MASTER = (4, 0, 8, 2, 1, 7, 6, 3, 5)


@pytest.mark.parametrize("variant", ["classic", "misere"])
def test_a_draw_is_the_goal_exactly_where_no_line_of_play_wins(variant):
    rules = Board(variant).rules

    def can_lose(level, cpu):
        positions = {rules.start.board: rules.start}

        @cache
        def from_here(board):
            position = positions[board]
            if position.outcome:
                return position.outcome.winner not in (cpu, "draw")
            depth = solver.DEPTHS[level] if position.turn == cpu else 0
            after = [rules.play(position, c) for c in solver.best_moves(rules, position, depth)]
            positions.update({each.board: each for each in after})
            return any(from_here(each.board) for each in after)

        return from_here(rules.start.board)

    for level in LEVELS:
        is_unbeatable = (variant, level) in levels.UNBEATABLE
        assert can_lose(level, "O") != is_unbeatable  # The grid's links give the player X.
        assert not (is_unbeatable and can_lose(level, "X"))


def test_what_to_try_next_climbs_and_puts_off_the_levels_that_were_skipped():
    def next_after(*results):
        chosen = levels.progress(results).next
        return chosen and (chosen.variant, chosen.level)

    assert next_after() == next_after(("classic", "easy", "draw")) == ("classic", "easy")
    hard = [(variant, "hard", "win") for variant in levels.VARIANTS]
    assert next_after(*hard[:1]) == ("misere", "easy")
    assert next_after(*hard) == ("classic", "master")
    everything = [(each.variant, each.level, each.goal) for each in levels.progress([]).levels]
    assert (next_after(*everything[1:]), next_after(*everything)) == (("classic", "easy"), None)


def test_a_result_against_the_servers_cpu_counts(server):
    visitor = server.visitor()
    seat = visitor.sit("host", gameId=visitor.create_game(cpu="master")["id"])
    rules = Board().rules
    position = rules.start
    while not position.outcome:
        if position.turn == "X":
            seat.send("move", cell=solver.best_moves(rules, position, 9)[0])
        position = rules.play(position, seat.until("move", patience=60)["cell"])
    seat.expect("end", winner="draw")
    assert reached(visitor) == [("classic", "master")]


@pytest.mark.both
def test_progress_follows_a_guest_into_an_account_and_is_exported_and_deleted(serve):
    server = serve()
    account, guest = server.account(), server.visitor()
    date = datetime.date.fromisoformat(guest.get("/api/daily-puzzle")["date"])
    puzzle = puzzles.daily(date)
    for visitor in (account, guest):
        send_round(visitor, O_WINS, cpu="easy", you="O")
        attempt(visitor, puzzle, [wrong_move(visitor, puzzle)], date)
    send_round(guest, DRAW_WITH_MASTER, cpu="master", you="X")
    send_round(guest, O_WINS, cpu="easy", you="O", variant="misere")  # O makes the line, and loses.
    attempt(guest, puzzle, winning_line(puzzle), date)

    guest.request("POST", "/api/session", {"name": account.name, "password": PASSWORD})
    assert reached(account) == [("classic", "easy"), ("classic", "master")]
    assert account.get(f"/api/daily-puzzle?date={date}")["streak"] == 1
    exported = account.get("/api/me/export")["progress"]
    assert [each["goal"] for each in exported["levels"]] == ["win", "draw"]
    assert exported["puzzles"] == [puzzle.id]
    assert exported["days"] == [{"date": str(date), "solved": True, "mistakes": 2, "hints": 0}]

    assert account.request("DELETE", "/api/me", {"password": PASSWORD}).status == 200
    for table in ("cpu_results", "solved_puzzles", "daily_results"):
        assert server.sql(f"SELECT * FROM {table}") == []

import datetime

import pytest

from noughts import puzzles
from tests.web.practice.scenes import attempt, fault, winning_line, wrong_move

DAY = datetime.timedelta(days=1)


def daily(visitor, date=""):
    return visitor.get(f"/api/daily-puzzle{date and f'?date={date}'}")


def today(server):
    return datetime.date.fromisoformat(daily(server.program())["date"])


@pytest.mark.parametrize("variant", ["classic", "misere", "vanishing", "ultimate", "gomoku"])
def test_every_fastest_win_solves_a_puzzle_and_ends_its_round(server, variant):
    several = [p for p in puzzles.catalogue().values() if p.variant == variant and p.win_in > 1]
    puzzle = next(p for p in several if winning_line(p, min) != winning_line(p, max))
    for choose in (min, max):
        visitor, line = server.visitor(), winning_line(puzzle, choose)
        shown = visitor.get(f"/api/puzzles/{puzzle.id}")
        assert (shown["solved"], shown["winIn"]) == (False, len(line))
        replies = [attempt(visitor, puzzle, line[: n + 1]).json for n in range(len(line))]
        assert [r["verdict"] for r in replies] == ["correct"] * (len(line) - 1) + ["solved"]
        assert replies[-1]["positions"][-1]["result"] == shown["position"]["turn"]
        listed = visitor.get("/api/puzzles")["puzzles"]
        assert [each["id"] for each in listed if each["solved"]] == [puzzle.id]


def test_next_passes_over_what_is_solved(server):
    visitor, (first, second, third, *_) = server.visitor(), puzzles.catalogue().values()
    attempt(visitor, second, winning_line(second))
    assert visitor.get(f"/api/puzzles/{first.id}")["next"] == third.id


@pytest.mark.both
def test_the_daily_puzzle_counts_mistakes_and_hints_once_each_until_it_is_solved(server):
    visitor, date = server.visitor(), today(server)
    puzzle = puzzles.daily(date)
    wrong = wrong_move(visitor, puzzle)
    assert [attempt(visitor, puzzle, [wrong], date).json["verdict"] for _ in "12"] == ["wrong"] * 2
    for _ in range(2):
        assert attempt(visitor, puzzle, [], date, "hint").json["cell"] in puzzle.solution
    tried = daily(visitor, date)
    assert (tried["puzzle"]["id"], tried["link"]) == (puzzle.id, f"{server.url}/puzzles/daily")
    assert (tried["solved"], tried["mistakes"], tried["hints"], tried["streak"]) == (False, 1, 1, 0)

    attempt(visitor, puzzle, winning_line(puzzle), date)
    attempt(visitor, puzzle, [wrong], date)
    solved = daily(visitor, date)
    assert (solved["solved"], solved["mistakes"], solved["streak"]) == (True, 1, 1)


def test_a_streak_lasts_through_today_and_ends_at_a_day_that_was_missed(serve):
    server = serve()
    visitor, date = server.visitor(), today(server)
    tomorrow = puzzles.daily(date + DAY)
    attempt(visitor, tomorrow, [], date + DAY, "hint")
    for days_ago, solved in ((1, True), (2, True), (3, False), (4, True)):
        server.sql(
            f"INSERT INTO daily_results SELECT player, '{date - days_ago * DAY}', {solved},"
            " 0, 0, '' FROM daily_results LIMIT 1"
        )
    assert (daily(visitor, date)["streak"], daily(visitor, date + DAY)["streak"]) == (2, 0)
    attempt(visitor, puzzles.daily(date), winning_line(puzzles.daily(date)), date)
    assert (daily(visitor, date)["streak"], daily(visitor, date + DAY)["streak"]) == (3, 3)


def test_what_is_not_an_attempt_at_todays_puzzle_is_refused(server):
    visitor, date = server.visitor(), today(server)
    puzzle, old = puzzles.daily(date), puzzles.daily(date - 2 * DAY)
    line = winning_line(puzzle)
    for reply, cause in (
        (attempt(visitor, old, winning_line(old), date - 2 * DAY), "not-today"),
        (attempt(visitor, old, winning_line(old), date), "not-daily-puzzle"),
        (attempt(visitor, puzzle, [], date), "no-puzzle-move"),
        (attempt(visitor, puzzle, [puzzle.moves[-1]], date), "illegal-move"),
        (attempt(visitor, puzzle, [wrong_move(visitor, puzzle), *line], date), "puzzle-ended"),
        (attempt(visitor, puzzle, line, date, "hint"), "puzzle-ended"),
    ):
        assert fault(reply) == (400, cause)
    assert fault(visitor.request("GET", "/api/puzzles/none")) == (404, "no-such-puzzle")
    assert visitor.get("/api/me/export")["progress"] == {"levels": [], "puzzles": [], "days": []}

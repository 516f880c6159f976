"""Reviews of the big boards. The reasons that they give are checked with the rules alone."""

import asyncio
import random
from itertools import count

import pytest

from bench.coach import judge, random_loss
from noughts.cpu.engines import ENGINES
from noughts.cpu.review import estimated
from noughts.rules import Board, replay

GOMOKU, ULTIMATE = Board("gomoku"), Board("ultimate")
ALONG_THE_EDGE = (110, 0, 111, 2, 112, 4, 113, 6, 114)
"""O keeps to the top edge while X makes five across the middle."""


async def at_once(work):
    return work()


def review_of(board, moves, winner):
    return asyncio.run(estimated(board, moves, winner, at_once))


@pytest.fixture
def short_searches(monkeypatch):
    for variant in ("ultimate", "gomoku", "custom"):
        monkeypatch.setitem(ENGINES, variant, ENGINES[variant]._replace(review_nodes=400))


def random_round(board, seed):
    position, rng = board.rules.start, random.Random(seed)
    while not position.outcome:
        position = board.rules.play(position, rng.choice(board.rules.legal(position)))
    return position


def children(rules, position):
    return (rules.play(position, cell) for cell in rules.legal(position))


def can_win_at_once(rules, position):
    return any(won_by(position.turn, child) for child in children(rules, position))


def won_by(mark, position):
    return bool(position.outcome) and position.outcome.winner == mark


def boards_won(rules, position, mark):
    return rules.extras(position).regions.count(mark)


def can_win_a_board(rules, position):
    before = boards_won(rules, position, position.turn)
    return any(boards_won(rules, c, position.turn) > before for c in children(rules, position))


def can_make_an_open_four(rules, position):
    pattern = f".{position.turn * 4}."
    return any(
        pattern in child.board[track.start : track.stop : track.step]
        for child in children(rules, position)
        for track in rules.tracks
        if child.moves[-1] in track
    )


def forces_a_win(rules, position, mark):
    """By trying everything, so only for a position with few moves left."""
    known = {}

    def wins(position):
        if position.outcome:
            return position.outcome.winner == mark
        key = position.board, tuple(rules.legal(position))
        if key not in known:
            after = sorted(children(rules, position), key=lambda child: not child.outcome)
            known[key] = (any if position.turn == mark else all)(map(wins, after))
        return known[key]

    return wins(position)


def is_near_the_end(rules, position):
    """Whether at most ten cells can still be played."""
    extras, cells = rules.extras(position), position.empty_cells()
    if extras:
        cells = [cell for cell in cells if not extras.regions[cell // 27 * 3 + cell % 9 // 3]]
    return len(cells) <= 10


def check_reasons(board, moves, review):
    """Check each suggestion against the rules, and return the reasons that could be checked."""
    rules, checked = board.rules, set()
    for before, move in zip(replay(rules, moves), review.moves, strict=False):
        if move.better is None:
            assert (move.why, move.alternatives) == (None, [])
            continue
        assert move.better in move.alternatives
        assert set(move.alternatives) <= set(rules.legal(before)) - {move.cell}
        played, better = rules.play(before, move.cell), rules.play(before, move.better)
        mover, opponent = before.turn, played.turn
        match move.why:
            case "missed-win":
                assert won_by(mover, better)
                assert not won_by(mover, played)
            case "missed-block" | "gave-game":
                assert can_win_at_once(rules, played)
                for cell in move.alternatives:
                    assert not can_win_at_once(rules, rules.play(before, cell))
            case "open-three":
                assert can_make_an_open_four(rules, played)
                assert not can_make_an_open_four(rules, better)
            case "gave-board":
                assert can_win_a_board(rules, played)
                assert not can_win_a_board(rules, better)
            case "missed-board":
                had = boards_won(rules, before, mover)
                assert boards_won(rules, better, mover) > boards_won(rules, played, mover) == had
            case "allowed-win" | "missed-forced-win" if is_near_the_end(rules, played):
                assert forces_a_win(rules, played, opponent)
                assert move.why == "allowed-win" or forces_a_win(rules, better, mover)
            case _:
                continue
        checked.add(move.why)
    return checked


@pytest.mark.parametrize(
    "seed", [n if n in (1, 6) else pytest.param(n, marks=pytest.mark.soak) for n in range(20)]
)
@pytest.mark.parametrize("board", [ULTIMATE, GOMOKU], ids=lambda board: board.variant)
def test_a_loss_by_random_play_has_a_losing_move_and_at_least_two_better_ones(board, seed):
    end = random_loss(board, seed)
    review = review_of(board, end.moves, end.outcome.winner)
    assert 2 <= len(set(review.costliest)) == len(review.costliest) <= 3
    assert review.losing_move == review.costliest[0]
    for index in review.costliest:
        assert review.moves[index].mark != end.outcome.winner
        assert review.moves[index].better is not None
    check_reasons(board, end.moves, review)


@pytest.mark.usefixtures("short_searches")
@pytest.mark.parametrize(
    ("board", "seeds", "reasons"),
    [
        (ULTIMATE, [13, 21], "missed-win gave-game gave-board missed-board allowed-win"),
        (GOMOKU, [0, 1], "missed-win missed-block open-three"),
        (Board("custom", 3, 4, 3), [2, 4], "missed-win missed-block missed-forced-win"),
        (Board("custom", 3, 3, 3), range(6), "allowed-win"),
    ],
)
def test_every_reason_is_true_by_the_rules(board, seeds, reasons):
    checked = set()
    for seed in seeds:
        end = random_round(board, seed)
        review = review_of(board, end.moves, end.outcome.winner)
        checked |= check_reasons(board, end.moves, review)
        assert not (review.costliest and end.outcome.winner == "draw")
    assert checked >= set(reasons.split())


@pytest.mark.usefixtures("short_searches")
def test_the_winners_blunder_is_marked_and_the_loser_is_blamed_for_the_last():
    # O ignores an open three, X lets it be, and O ignores it again.
    review = review_of(GOMOKU, (110, 0, 111, 2, 112, 4, 224, 6, 113, 8, 114), "X")
    assert [review.moves[index].why for index in (5, 7)] == ["open-three"] * 2
    assert review.moves[6].better in (109, 113)
    assert (review.losing_move, review.costliest[:2]) == (7, [7, 5])
    assert [move.value.edge == 1 for move in review.moves[5:]] == [True, False] + [True] * 4
    # Nothing stops an open four, so nothing is better than the last move.
    assert review.moves[9].better is None


@pytest.mark.usefixtures("short_searches")
def test_a_resigned_round_is_reviewed_as_far_as_it_went():
    behind = review_of(GOMOKU, ALONG_THE_EDGE[:5], "X")
    assert (sorted(behind.costliest), behind.losing_move) == ([1, 3], behind.costliest[0])
    assert review_of(GOMOKU, ALONG_THE_EDGE[:6], "O").losing_move is None
    for board in GOMOKU, ULTIMATE:
        unplayed = review_of(board, (), "X")
        assert (unplayed.moves, unplayed.costliest, unplayed.losing_move) == ([], [], None)


@pytest.mark.usefixtures("short_searches")
@pytest.mark.parametrize("board", [ULTIMATE, GOMOKU], ids=lambda board: board.variant)
def test_a_slow_machine_gives_the_same_review(board, monkeypatch):
    moves = random_round(board, 0).moves[:20]
    quick = review_of(board, moves, "X")
    hours = count(step=3600)
    monkeypatch.setattr("noughts.cpu.lines.budget.monotonic", hours.__next__)
    monkeypatch.setattr("noughts.cpu.ultimate.alpha_beta.time.perf_counter", hours.__next__)
    assert review_of(board, moves, "X") == quick
    assert quick.costliest


def test_the_benchmarks_judge_can_disagree():
    positions = replay(GOMOKU.rules, ALONG_THE_EDGE)
    open_three, open_four = positions[5], positions[7]
    assert judge(GOMOKU, open_three, played=4, suggested=113, nodes=100) == "better"
    assert judge(GOMOKU, open_three, played=113, suggested=4, nodes=100) == "no better"
    assert judge(GOMOKU, open_four, played=6, suggested=114, nodes=100) == "no better"

import math
import random
from functools import cache
from itertools import pairwise

import pytest

from noughts.cpu.search import LEVELS, Budget
from noughts.cpu.ultimate import alpha_beta, choose, search
from noughts.cpu.ultimate.estimate import safe_moves
from noughts.cpu.ultimate.grid import ANYWHERE, Grid
from noughts.rules import Board
from noughts.rules.ultimate import CELLS

RULES = Board("ultimate").rules


def nodes(count):
    return Budget(math.inf, count)


@cache
def random_game(seed):
    """Every position of it, the finished one last."""
    rng, game = random.Random(seed), [RULES.start]
    while not game[-1].outcome:
        game.append(RULES.play(game[-1], rng.choice(RULES.legal(game[-1]))))
    return game


def positions(games, last=81):
    return [position for seed in range(games) for position in random_game(seed)[-last - 1 : -1]]


def winning(position):
    outcomes = {cell: RULES.play(position, cell).outcome for cell in RULES.legal(position)}
    return {cell for cell, outcome in outcomes.items() if outcome and outcome.line}


def safe(position):
    return {cell for cell in RULES.legal(position) if not winning(RULES.play(position, cell))}


def exact(position):
    """1, 0 or -1 for the side to move, by the rules alone."""
    if position.outcome:
        return -1 if position.outcome.line else 0
    best = -1
    for cell in RULES.legal(position):
        if (best := max(best, -exact(RULES.play(position, cell)))) == 1:
            break
    return best


def squares_left(position):
    return len(Grid.after(position.moves)._replace(sent_to=ANYWHERE).legal())


def test_legal_and_winning_moves_agree_with_the_rules():
    for position in positions(games=60):
        grid = Grid.after(position.moves)
        assert sorted(grid.legal()) == RULES.legal(position)
        assert set(grid.winning()) == winning(position)


def test_the_candidates_are_the_safe_moves_and_lead_where_the_rules_do():
    for position in positions(games=60, last=25):
        if winning(position):
            continue
        found = {
            CELLS[r][s]: (r, *rest) for _, r, s, *rest in safe_moves(*Grid.after(position.moves))
        }
        assert set(found) == safe(position)
        for cell, (region, *leads_to) in found.items():
            after = Grid.after((*position.moves, cell))
            assert leads_to == [after.sent_to, after.theirs[region], after.ours[region]]


@pytest.mark.soak
def test_endings_are_valued_and_played_exactly():
    values = set()
    for position in positions(games=150, last=8):
        if squares_left(position) <= 8:
            cell, advantage, _ = search(RULES, position.moves, nodes(100_000), random.Random(0))
            assert advantage == exact(position) == -exact(RULES.play(position, cell))
            values.add(advantage)
    assert values == {-1, 0, 1}


@pytest.mark.soak
def test_a_search_cut_short_claims_only_what_is_true():
    for position in positions(games=60, last=12):
        if squares_left(position) <= 10:
            value = exact(position)
            for count in (1, 3, 10, 30):
                advantage = search(RULES, position.moves, nodes(count), random.Random(0)).advantage
                assert -1 < advantage < 1 or advantage == value


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    rng = random.Random(0)
    for position in positions(games=60, last=1):
        if wins := winning(position):
            assert choose(RULES, position.moves, level, rng, nodes(50)) in wins


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_upper_levels_never_hand_over_a_win(level):
    rng, dangers = random.Random(0), 0
    for position in positions(games=60, last=6):
        if not winning(position) and 0 < len(ways_out := safe(position)) < len(
            RULES.legal(position)
        ):
            dangers += 1
            assert choose(RULES, position.moves, level, rng, nodes(50)) in ways_out
    assert dangers > 50


@pytest.mark.parametrize("budget", [Budget(0), nodes(0), nodes(1), nodes(20)], ids=str)
def test_a_tiny_budget_gives_a_legal_move(budget):
    rng = random.Random(0)
    for position in positions(games=4):
        cell, advantage, _ = search(RULES, position.moves, budget, rng)
        assert cell in RULES.legal(position)
        assert -1 <= advantage <= 1


def test_the_clock_stops_the_search(monkeypatch):
    ticks = iter(range(12))  # Reading it once more after the deadline would fail.
    monkeypatch.setattr(alpha_beta.time, "perf_counter", lambda: next(ticks))
    search(RULES, [], Budget(10.5), random.Random(0))
    monkeypatch.undo()
    assert list(ticks) == []


def test_an_answer_depends_only_on_the_seed():
    def results():
        return [search(RULES, p.moves, nodes(200), random.Random(7)) for p in positions(games=1)]

    assert results() == results()


def test_the_seed_varies_the_game():
    centre = [40]
    assert (
        len({search(RULES, centre, nodes(200), random.Random(seed)).cell for seed in range(10)}) > 1
    )


@pytest.mark.parametrize(("below", "above"), list(pairwise(LEVELS)))
@pytest.mark.soak
def test_each_level_outscores_the_one_below(below, above):
    games, points = 16, 0
    for seed in range(games):
        rng, mark, position = random.Random(seed), "XO"[seed % 2], RULES.start
        while not position.outcome:
            level = above if position.turn == mark else below
            position = RULES.play(position, choose(RULES, position.moves, level, rng, nodes(2_000)))
        points += {mark: 1, "draw": 0.5}.get(position.outcome.winner, 0)
    assert points >= 0.7 * games

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from noughts.tournament.formats.knockout import Knockout
from noughts.tournament.standings import podium, standings
from tests.game.samples import then
from tests.game.test_matches import BOTH, play_round
from tests.harness.match import DRAW
from tests.tournament.scenes import decided_by, nobody_comes, play_out, started, without

SEEDS = st.text(max_size=8)


def every_round_is_drawn(game):
    game = then(game, BOTH)
    while game.match.verdict is None:
        game = play_round(game, DRAW)
    return game


def check_one_winner(tournament):
    size = len(tournament.entrants)
    champion, *others = standings(tournament)
    assert tournament.status == "ended"
    assert (champion.rank, champion.out, champion.points) == (1, False, tournament.stages)
    assert all(other.rank > 1 and other.lost == 1 for other in others)
    assert sum(not pairing.bye for pairing in tournament.pairings) == size - 1


@pytest.mark.parametrize("size", range(2, 41))
def test_in_a_round_robin_every_pair_meets_once_and_nobody_plays_twice_at_a_time(size):
    tournament = started("round-robin", size)
    everybody = list(range(1, size + 1))
    met = [pairing.entrants for pairing in tournament.pairings if not pairing.bye]
    assert sorted(tuple(sorted(pair)) for pair in met) == list(combinations(everybody, 2))
    for stage in range(1, tournament.stages + 1):
        pairings = tournament.in_stage(stage).values()
        assert sorted(one for pairing in pairings for one in pairing.players) == everybody
    resting = sorted(pairing.entrants[0] for pairing in tournament.pairings if pairing.bye)
    assert resting == (everybody if size % 2 else [])
    first_moves = Counter(first for first, _ in met)
    assert all(abs(2 * first_moves[one] - (size - 1)) <= 1 for one in everybody)


def test_every_size_of_knockout_seats_everybody_once_and_spreads_its_byes():
    for size in range(2, 513):
        first = [pairing for pairing in Knockout().draw(range(size)) if pairing.stage == 1]
        assert [one for pairing in first for one in pairing.players] == list(range(size))
        assert len(first) < size <= 2 * len(first)
        top, bottom = first[: len(first) // 2], first[len(first) // 2 :]
        assert abs(sum(p.bye for p in top) - sum(p.bye for p in bottom)) <= 1


@settings(max_examples=12)
@given(st.integers(2, 512), SEEDS)
@example(2, "")
@example(512, "")
@pytest.mark.soak
def test_a_knockout_ends_with_one_winner_even_if_all_is_drawn(size, seed):
    tournament = started("knockout", size, seed, best_of=1 + size % 3)
    check_one_winner(play_out(tournament, every_round_is_drawn))


@pytest.mark.parametrize("size", [2, 5, 257, 512])
def test_a_knockout_to_which_nobody_comes_ends_with_an_empty_podium(size):
    tournament = play_out(started("knockout", size), nobody_comes)
    ranking = standings(tournament)
    assert (tournament.status, podium(tournament, ranking)) == ("ended", [])
    assert [one.entrant for one in ranking if not one.out] == [tournament.pairings[-1].winner]


@settings(max_examples=50)
@given(st.sampled_from(["knockout", "round-robin"]), st.integers(2, 12), SEEDS, st.data())
def test_a_tournament_ends_whoever_is_removed(kind, size, seed, data):
    tournament, gone = started(kind, size, seed), []
    for entrant in data.draw(st.lists(st.integers(1, size), unique=True)):
        if tournament.status == "playing":
            tournament = without(tournament, entrant)
            gone.append(entrant)
    tournament = play_out(tournament, decided_by(min))
    assert tournament.status == "ended"
    assert all(pairing.is_finished for pairing in tournament.pairings)
    if stayed := set(tournament.entrants) - set(gone):
        assert standings(tournament)[0].entrant == min(stayed)


def test_the_draw_is_by_lot():
    byes = {started("knockout", 3, str(seed)).pairings[0].entrants[0] for seed in range(30)}
    assert byes == {1, 2, 3}

"""The arena's pairing and scoring, with people coming and going."""

from collections import Counter
from random import Random
from statistics import median
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from noughts.game.state import Verdict
from noughts.protocol import tournament_views
from noughts.refusals import Refused
from noughts.tournament import entries, lifecycle
from noughts.tournament.standings import podium, standings
from noughts.tournament.state import Result, Tally
from tests.game.samples import POLICY, at
from tests.tournament.arena_simulation import Arena

LONGEST_MATCH = 20


def quick_match(random):
    return random.randint(2, LONGEST_MATCH)


def human_match(random):
    """Two seconds to sit down, and 5 to 17 moves of about 2.5 s each, on a clock of 10 s."""
    moves = random.randint(5, 17)
    return 2 + sum(min(10, random.lognormvariate(0.8, 0.6)) for _ in range(moves))


def play_out(arena):
    while arena.tournament.status == "playing":
        arena.tick()
    return arena


def disturb(arena, random):
    """Somebody may enter, go away, come back, take a break, end one or withdraw."""
    tournament = arena.tournament
    who, roll = random.choice(list(tournament.entrants)), random.random()
    if roll < 0.02 and not tournament.time_up:
        arena.enter()
    elif roll < 0.10:
        arena.here ^= {who}
    elif roll < 0.13:
        on_break = not tournament.entrants[who].on_break
        arena.tournament = entries.set_break(tournament, who, on_break=on_break)
    elif roll < 0.135:
        arena.tournament = entries.withdraw(tournament, who)


@pytest.mark.parametrize("seed", range(24))
@patch("noughts.tournament.archive.FINISHED_TO_KEEP", 5)
def test_with_people_coming_and_going_it_keeps_its_promises(seed):
    random, pause = Random(seed), (0, 5, 12)[seed % 3]
    arena = Arena(2 + seed // 2, 240, quick_match, seed, pause)
    last_opponent, ended_at, stuck_for = {}, {}, Counter()
    while arena.tournament.status == "playing":
        disturb(arena, random)
        made, tournament = arena.tick(), arena.tournament
        willing = {n for n, e in tournament.entrants.items() if not (e.removed or e.on_break)}
        around = willing & (arena.present | tournament.playing)

        in_play = [n for p in tournament.pairings if not p.result for n in p.players]
        assert len(in_play) == len(set(in_play))
        for a, b in (pairing.players for pairing in made):
            assert {a, b} <= willing & arena.present
            assert arena.now < tournament.ends_at
            assert around == {a, b} or (last_opponent.get(a) != b and last_opponent.get(b) != a)
            assert all(arena.now >= ended_at.get(n, -99) + pause for n in (a, b))
            last_opponent |= {a: b, b: a}
        ended_at |= {n: p.ended_at for p in tournament.pairings if p.ended_at for n in p.players}

        # With two others around, nobody sits out more than two matches and their pauses.
        could_play = len(around) >= 3 and not tournament.time_up
        stuck_for = Counter({n: stuck_for[n] + 1 for n in arena.waiting_since if could_play})
        assert max(stuck_for.values(), default=0) <= 2 * (LONGEST_MATCH + pause) + 10

    assert arena.now <= 241 + LONGEST_MATCH
    assert [pairing.id for pairing in arena.matches] == list(range(tournament.matches_made))
    points = Counter()
    for pairing in arena.matches:
        if pairing.winner:
            points[pairing.winner] += 2
        elif pairing.result.verdict.reason == "score":
            points.update(pairing.players)
    assert +Counter({one.entrant: one.points for one in standings(tournament)}) == points

    # Archiving changes nobody's rank or record.
    fresh = {n: replace(one, archived=Tally()) for n, one in tournament.entrants.items()}
    whole = replace(tournament, pairings=tuple(arena.matches), entrants=fresh)
    assert standings(whole) == standings(tournament)
    overview = tournament_views.overview(tournament, [], set(), at(0), POLICY)
    assert overview.podium == [r for r in overview.standings if r.rank <= 3 and not r.unplaced][:8]


@pytest.mark.parametrize("reason", ["no-show", "left", "awarded"])
def test_a_forfeit_never_ranks_anybody_higher_than_playing_and_losing(reason):
    tournament = play_out(Arena(6, 90, quick_match)).tournament
    ranks = {one.entrant: one.rank for one in standings(tournament)}
    decided = [(i, p) for i, p in enumerate(tournament.pairings) if p.winner]
    assert len(decided) > 5
    for index, pairing in decided:
        winner = pairing.result.verdict.winner
        forfeit = replace(pairing, result=Result(Verdict(winner, reason), came=frozenset({winner})))
        pairings = (*tournament.pairings[:index], forfeit, *tournament.pairings[index + 1 :])
        after = {one.entrant: one.rank for one in standings(replace(tournament, pairings=pairings))}
        assert after[pairing.players[1 - winner]] >= ranks[pairing.players[1 - winner]]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.soak
def test_a_lesson_keeps_everybody_playing(seed):
    """28 entrants for 20 minutes, of whom two are absent and three late. `-s` shows the figures."""
    arena = Arena(25, 20 * 60, human_match, seed)
    arena.here -= {1, 2}
    longest, gaps = 0, []
    while arena.tournament.status == "playing":
        if arena.now in (120, 300, 600):
            arena.enter()
        if (made := arena.tick()) and arena.now > 600:
            ranks = {one.entrant: one.rank for one in standings(arena.tournament)}
            gaps += [abs(ranks[p.players[0]] - ranks[p.players[1]]) for p in made]
        if not arena.tournament.time_up:
            longest = max([longest, *(arena.now - since for since in arena.waiting_since.values())])

    sides = Counter(p.players[0] for p in arena.matches)
    sides.subtract(p.players[1] for p in arena.matches)
    uneven = max(map(abs, sides.values()))
    print(
        f"{len(arena.matches)} matches; wait: median {median(arena.waits)} s, longest "
        f"{max(longest, *arena.waits)} s; median gap {median(gaps)} places; sides within {uneven}"
    )
    # The server may learn of a result, and a phone of its match, up to a second late each.
    assert median(arena.waits) + 2 < 10
    assert max(longest, *arena.waits) + 2 <= 45
    assert median(gaps) <= 6  # Pairing 26 people at random would give 8.
    assert uneven <= 3
    assert set(sides) == set(range(3, 29))
    ranking = standings(arena.tournament)
    assert {one.entrant for one in ranking if one.unplaced} == {1, 2}
    assert len(podium(arena.tournament, ranking)) == 3


def test_two_alone_play_each_other_again_and_swap_sides():
    arena = play_out(Arena(2, 60, lambda _: 5, pause=0))
    firsts = [pairing.players[0] for pairing in arena.matches]
    assert len(firsts) == 12
    assert all(one != other for one, other in zip(firsts[::2], firsts[1::2], strict=True))


def test_six_who_finish_together_all_play_again_at_once():
    for seed in range(20):
        assert set(play_out(Arena(6, 30, lambda _: 5, seed, pause=0)).waits) == {0}


def test_a_pause_stops_the_pairing_and_not_the_time():
    arena = Arena(4, 30, lambda _: 5)
    arena.tick()
    arena.tournament = lifecycle.pause(arena.tournament)
    assert (len(play_out(arena).matches), arena.now) == (2, 31)
    with pytest.raises(Refused, match="makes no more matches"):
        arena.enter()


@patch("noughts.tournament.archive.FINISHED_TO_KEEP", 2)
def test_a_recent_match_can_be_awarded_and_an_archived_one_cannot():
    tournament = play_out(Arena(2, 60, lambda _: 5)).tournament
    last = tournament.pairings[-1]
    for winner in last.players:
        assert lifecycle.award(tournament, last.id, winner).pairings[-1].winner == winner
    with pytest.raises(Refused, match="too long ago"):
        lifecycle.award(tournament, 0, 1)
    with pytest.raises(Refused, match="no such match"):
        lifecycle.award(tournament, last.id + 1, 1)


def test_a_pause_ends_with_the_time_since_there_is_nothing_left_to_resume():
    arena = Arena(2, 10, lambda _: 60, 0, 0)
    while not arena.tournament.pairings:
        arena.tick()
    late = lifecycle.advance(lifecycle.pause(arena.tournament), arena.now + 10)
    assert (late.status, late.time_up, late.paused) == ("playing", True, False)

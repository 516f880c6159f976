"""What must hold of every format's ranking, whatever its entrants and its organiser do."""

import csv
import io
from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from noughts.game.commands import Leave, Move, NewRound, Resign
from noughts.protocol import csv as sheets
from noughts.protocol import tournament_views
from noughts.protocol.tournaments import CsvQuery
from noughts.tournament import entries, lifecycle
from noughts.tournament.formats import FORMATS
from noughts.tournament.standings import standings
from noughts.tournament.state import BREAK_SECONDS
from tests.game.samples import NOW, POLICY, at, online, then
from tests.game.test_matches import BOTH, play_round
from tests.harness.match import DRAW
from tests.tournament.scenes import ids_of, nobody_comes, open_games, started

# The arena has no stages, and the same properties are in its own file.
every_format = pytest.mark.parametrize("kind", sorted(set(FORMATS) - {"arena"}))


class Plan(NamedTuple):
    """What happens in a tournament. How each match goes follows from the seed."""

    size: int
    best_of: int
    seed: int
    trouble: float
    """The chance that a match is not simply played out."""
    never_come: set
    departures: dict
    """For some entrants, the stage in which they go, how, and whether after its matches."""
    last_stage: int
    """It is ended early in this stage, if it gets there, with some matches still in play."""


@st.composite
def plans(draw):
    size = draw(st.integers(2, 7))
    anybody, stage = st.integers(1, size), st.integers(1, size)
    departure = st.tuples(stage, st.sampled_from([entries.withdraw, entries.remove]), st.booleans())
    return Plan(
        size,
        best_of=draw(st.integers(1, 3)),
        seed=draw(st.integers(0, 10**6)),
        trouble=draw(st.sampled_from([0, 0.2, 0.6])),
        never_come=draw(st.sets(anybody, max_size=2)),
        departures=draw(st.dictionaries(anybody, departure, max_size=2)),
        last_stage=draw(st.integers(1, 2 * size)),
    )


# Each way for a match to go takes its new game, the seat that is to lose, and a `Random`.


def play(game, loser, random, draws=0.2):
    """Round by round to a verdict, at any pace. With no `draws`, the loser is sure to lose."""
    game = then(game, BOTH)
    may_win = random.random() < 0.5 and game.match.best_of == 3
    while game.match.verdict is None:
        if random.random() < draws:
            game = play_round(game, DRAW, thinking=(random.randint(1, 3), random.randint(1, 3)))
            continue
        if game.status == "ended":
            game = then(game, NewRound(0), after=game.turn_began - NOW)
        game = play_round(game, [0, 1], thinking=(random.randint(1, 3), random.randint(1, 3)))
        game = then(game, Resign(1 - loser if may_win and game.round == 1 else loser))
    return game


def stay_away(game, loser, random):
    return nobody_comes(then(game, online(1 - loser)))


def leave_while_ahead(game, loser, random):
    game = then(game, BOTH, Move(0, 0), Move(1, 1))
    if game.match.best_of > 1:
        game = then(game, Resign(1 - loser))
    return then(game, Leave(loser))


def both_stay_away(game, loser, random):
    return nobody_comes(game)


def run(kind, plan, instead=None):
    """The ended tournament, and who came to it. `instead` has other ways for some matches to go."""
    tournament, came = started(kind, plan.size, str(plan.seed), plan.best_of), set()
    while tournament.status == "playing":
        stage = tournament.stage
        tournament = depart(tournament, plan, (stage, False))
        for game in open_games(tournament) if tournament.stage == stage else []:
            tournament = decide(tournament, game, plan, instead or {}, came)
        if stage >= plan.last_stage:
            return lifecycle.stop(lifecycle.advance(tournament, NOW)), came
        if tournament.stage == stage:
            tournament = depart(lifecycle.advance(tournament, NOW), plan, (stage, True))
            tournament = lifecycle.advance(tournament, NOW + BREAK_SECONDS)
    return tournament, came


def depart(tournament, plan, moment):
    for entrant, (stage, leave, afterwards) in plan.departures.items():
        if (stage, afterwards) == moment and tournament.status == "playing":
            tournament = lifecycle.advance(leave(tournament, entrant), NOW)
    return tournament


def decide(tournament, game, plan, instead, came):
    ids, random = ids_of(game), Random(f"{plan.seed} {game.token}")
    index = [pairing.token for pairing in tournament.pairings].index(game.token)
    away = [seat for seat in (0, 1) if ids[seat] in plan.never_come]
    way, loser = play, random.randrange(2)
    if index in instead:
        way, loser = instead[index]
    elif tournament.stage >= plan.last_stage and random.random() < 0.5:
        return tournament
    elif away:
        way, loser = both_stay_away if len(away) == 2 else stay_away, away[0]
    elif random.random() < plan.trouble:
        way = random.choice([stay_away, leave_while_ahead, both_stay_away, "award"])
    if way == "award":
        came.add(ids[1 - loser])
        return lifecycle.award(tournament, index, ids[1 - loser])
    game = way(game, loser, random)
    came.update(ids[seat] for seat in game.match.came)
    return lifecycle.record_results(tournament, [game])


def rank_of(tournament, entrant):
    return next(one.rank for one in standings(tournament) if one.entrant == entrant)


def contested(tournament):
    """The matches that both players played to the end, as an index and a pairing."""
    return [
        (index, pairing)
        for index, pairing in enumerate(tournament.pairings)
        if pairing.result and pairing.result.verdict.reason in ("score", "pace", "lot")
    ]


lose = partial(play, draws=0)


@every_format
@settings(max_examples=100)
@given(plans(), st.integers(0, 100), st.integers(0, 1))
def test_forfeiting_a_match_never_ranks_higher_than_playing_and_losing(kind, plan, pick, seat):
    if matches := contested(run(kind, plan)[0]):
        index, pairing = matches[pick % len(matches)]
        ranks = [
            rank_of(run(kind, plan, {index: (way, seat)})[0], pairing.entrants[seat])
            for way in (lose, stay_away, leave_while_ahead, "award")
        ]
        assert ranks[0] == min(ranks)


@every_format
@settings(max_examples=100)
@given(plans(), st.integers(0, 100), st.integers(0, 1))
def test_withdrawing_never_ranks_higher_than_playing_on_and_losing(kind, plan, pick, seat):
    whole, _ = run(kind, plan)
    if not (matches := contested(whole)):
        return
    _, first = matches[pick % len(matches)]
    entrant = first.entrants[seat]
    plan = plan._replace(departures={n: d for n, d in plan.departures.items() if n != entrant})
    losses = {
        index: (lose, pairing.entrants.index(entrant))
        for index, pairing in enumerate(whole.pairings)
        if pairing.stage >= first.stage
        and entrant in pairing.entrants
        and plan.never_come.isdisjoint(pairing.entrants)
        and not pairing.bye
    }
    stayed, came = run(kind, plan, losses)
    departures = plan.departures | {entrant: (first.stage, entries.withdraw, False)}
    withdrew, came_anyway = run(kind, plan._replace(departures=departures))
    # An opponent who is never seen, for want of this match, falls below everybody who was.
    unseen = came - came_anyway - {entrant}
    assert rank_of(withdrew, entrant) + len(unseen) >= rank_of(stayed, entrant)


@every_format
@settings(max_examples=100)
@given(plans())
def test_the_podium_the_table_the_csv_and_each_entrants_page_agree(kind, plan):
    tournament, came = run(kind, plan)
    overview = tournament_views.overview(tournament, [], set(), at(0), POLICY)
    table = overview.standings
    sheet = csv.DictReader(io.StringIO(sheets.results(overview, CsvQuery()).decode("utf-8-sig")))
    assert [(int(row["Rank"]), row["Name"], int(row["Points"])) for row in sheet] == [
        (row.rank, row.name, row.points) for row in table
    ]
    views = tournament_views.EntrantViews(tournament, overview)
    assert all(views.of(row.id).you == row for row in table)
    assert all(row.rank == 1 + sum(other.rank < row.rank for other in table) for row in table)

    placed = [row for row in table if not row.unplaced]
    assert table[: len(placed)] == placed
    if not tournament.stopped or any(row.won or row.drawn for row in table):
        assert overview.podium == [row for row in placed if row.rank <= 3]
    else:
        assert overview.podium == []
    wins = Counter(
        match.entrants[match.winner]
        for match in overview.matches
        if match.winner is not None and not match.annulled
    )
    assert all(row.won <= wins[row.id] for row in table)

    no_shows = [match for match in overview.matches if match.reason in ("no-show", "no-shows")]
    absent = {entrant for match in no_shows for entrant in match.entrants} - came
    lowest_who_came = max((row.rank for row in table if row.id in came), default=0)
    assert all(row.rank > lowest_who_came for row in table if row.id in absent)
    assert absent.isdisjoint(row.id for row in overview.podium)

"""Any commands in any order, on every kind of game. What must hold is in `invariants.py`."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from noughts.game import commands
from noughts.game.deadlines import is_overdue, next_deadline
from noughts.game.referee import decide
from noughts.game.settings import Clock, Policy
from noughts.game.state import Verdict
from noughts.refusals import Refusal
from tests.game import samples
from tests.game.samples import NOW, at, person
from tests.properties.invariants import Onlooker

BOARDS = [
    *({"variant": name} for name in ("classic", "misere", "vanishing", "ultimate", "gomoku")),
    {"variant": "custom", "rows": 3, "columns": 5, "line": 4},
]
NODES = "here", "there"

boards = st.sampled_from(BOARDS)
seats = st.sampled_from([0, 1])
buttons = st.sampled_from(
    [commands.Leave, commands.Undo, commands.Resign, commands.NewRound, commands.KeepWaiting]
)
draw_buttons = st.sampled_from([commands.OfferDraw, commands.OfferDraw, commands.DeclineDraw])
arrivals = st.sampled_from([2, 2, 2, 1, 0])
names = st.sampled_from(["ann", "bob", "Ann", "Bob", "Cat"])
clocks = st.sampled_from([Clock(turn=20), Clock(total=30), Clock(total=10, increment=2)])
sides = st.sampled_from(["host", "guest", "alternate", "random"])
policies = st.builds(Policy, st.sampled_from([0, 15, 60]), st.just(3600), st.just(86400))


def openings(kind, board, policy):
    seeds, options = st.text("ab", max_size=3), {"sides": sides, "clock": st.none() | clocks}
    board = {name: st.just(value) for name, value in board.items()}
    terms = st.sampled_from([2, 2, 1, 3]), st.sampled_from([True, False]), seeds, st.just(policy)
    return {
        "invite": st.builds(samples.invite, seeds, **options, **board),
        "slow": st.builds(samples.invite, seeds, correspondence=st.just(True), **options, **board),
        "cpu": st.builds(samples.invite, seeds, cpu=st.just("easy"), **options, **board),
        "room": st.builds(samples.room, **options, **board),
        "quick": st.builds(samples.paired, b=st.sampled_from(["Bob", "bob"]), seed=seeds, **board),
        "match": st.builds(samples.tournament_match, *terms, clock=clocks, **board),
    }[kind]


class Referee(RuleBasedStateMachine):
    """Asks as the server does: only for seats that are taken, and after a `Tick` if one is due."""

    def __init__(self, kind):
        super().__init__()
        self.kind = kind
        self.now = at(0)

    @initialize(data=st.data(), board=boards, policy=policies, arrivals=arrivals)
    def open(self, data, board, policy, arrivals):
        self.policy = policy
        self.game = data.draw(openings(self.kind, board, policy))
        self.onlooker = Onlooker(self.game)
        self.arrive(arrivals)
        if arrivals == 2:
            # Steps at random would seldom let a series get this far.
            for _ in range(data.draw(st.sampled_from([2, 0, 1]))):
                self.play_on(data.draw(st.integers()), count=225, again=True)

    @rule(seed=st.integers(), count=st.sampled_from([225, 2, 7]), again=st.booleans())
    def play_on(self, seed, count, again):
        """Many moves in one step, or no round on a big board would reach its end."""
        picks = Random(seed)
        if again:
            self.both_play_again()
        for _ in range(count):
            if self.game.status != "playing" or self.game.closed:
                break
            cell = picks.choice(self.game.rules.legal(self.game.position))
            self.pass_time(picks.choice([0, 0, 0.1]))
            self.ask(commands.Move(self.game.mover, cell, self.game.revision))

    @rule(seat=seats, cell=st.integers(-1, 81), lag=st.sampled_from([None, 0, 0, 1, -1]))
    def try_a_move(self, seat, cell, lag):
        revision = None if lag is None else self.game.revision - lag
        self.ask(commands.Move(self.taken(seat), cell, revision))

    @rule()
    def both_play_again(self):
        self.arrive(2)
        for seat in (0, 1):
            self.ask(commands.NewRound(self.taken(seat), offer=bool(self.game.clocks)))

    @rule(seat=seats, button=buttons)
    def press(self, seat, button):
        self.ask(button(self.taken(seat)))

    @rule(seed=st.integers(), after_moves=st.integers(0, 3), seat=seats, button=buttons)
    def press_in_mid_round(self, seed, after_moves, seat, button):
        self.play_on(seed, after_moves, again=True)
        self.press(seat, button)

    @rule(seed=st.integers(), presses=st.lists(st.tuples(seats, draw_buttons), max_size=4))
    def discuss_a_draw(self, seed, presses):
        self.both_play_again()
        for seat, button in presses:
            self.press(seat, button)
            self.play_on(seed, count=seed % 2, again=False)

    @rule(seed=st.integers(), after_moves=st.integers(0, 3), stays=seats)
    def drop_out_in_mid_round(self, seed, after_moves, stays):
        self.play_on(seed, after_moves, again=True)
        self.report(samples.NODE, on=[stays], watchers=0, alone=True)
        self.wait_for_the_deadline(early=0)

    @rule(
        name=st.none() | names,
        key=st.sampled_from([None, None, "host-key", "b-key", "wrong"]),
        wants=st.sampled_from(["held", "held-or-free", "free"]),
        new_key=st.sampled_from(["new-key", "newer-key"]),
    )
    def sit(self, name, key, wants, new_key):
        self.ask(samples.sit(name, beside=self.present(), key=key, wants=wants, new_key=new_key))

    @rule(node=st.sampled_from(NODES), on=st.sets(seats), watchers=seats, alone=st.booleans())
    def report(self, node, on, watchers, alone):
        lost = frozenset(NODES if alone else ()) - {node}
        self.ask(commands.ReportPresence(node, frozenset(map(self.taken, on)), watchers, lost))

    @rule(seconds=st.sampled_from([0.5, 4, 11, 25, 70]))
    def wait(self, seconds):
        self.pass_time(seconds)

    @rule(early=st.sampled_from([0, 0.01]))
    def wait_for_the_deadline(self, early):
        if (deadline := next_deadline(self.game)) is not None:
            self.pass_time(max(0, deadline - self.now.play - early))

    @rule(
        command=st.builds(commands.Reassign, names, names.map(person))
        | st.builds(commands.Erase, names)
        | st.builds(commands.Overrule, st.builds(Verdict, seats, st.just("awarded")))
        | st.sampled_from([commands.CallOff(), commands.Tick()])
    )
    def intervene(self, command):
        if self.game.match or not isinstance(command, commands.Overrule):
            self.ask(command)

    @rule()
    def imagine_that_everybody_stops(self):
        """A match would be decided long before it expired, and any game would close."""
        as_it_was = self.game, self.now, deepcopy(self.onlooker)
        for _ in range(20):
            self.wait_for_the_deadline(early=0)
        assert not self.game.match or self.game.match.verdict
        self.pass_time(self.policy.idle_ttl + 1)
        assert self.game.closed
        self.game, self.now, self.onlooker = as_it_was

    def arrive(self, count):
        for seat in range(count):
            key = self.game.seats[seat].key if seat < len(self.game.seats) else None
            if not key or not self.game.seats[seat].is_cpu:
                self.ask(samples.sit("Bob", beside=self.present(), key=key, wants="free"))

    def present(self):
        return [index for index, seat in enumerate(self.game.seats) if samples.NODE in seat.nodes]

    def taken(self, seat):
        return min(seat, len(self.game.seats) - 1)

    def pass_time(self, seconds):
        self.now = at(self.now.play - NOW + seconds)
        if is_overdue(self.game, self.now, self.policy):
            self.ask(commands.Tick())

    def ask(self, command):
        answer = decide(self.game, command, self.now, self.policy)
        self.onlooker.see(command, answer, self.now)
        assert answer == decide(self.game, command, self.now, self.policy)
        if isinstance(answer, Refusal):
            return
        self.game = answer.game
        if isinstance(command, commands.Tick):
            assert not is_overdue(self.game, self.now, self.policy)
        self.pass_time(0)


@pytest.mark.parametrize("kind", ["invite", "slow", "cpu", "room", "quick", "match"])
@pytest.mark.parametrize("examples", [20, pytest.param(80, marks=pytest.mark.soak)])
def test_the_referee_keeps_its_promises(kind, examples):
    run_state_machine_as_test(
        lambda: Referee(kind),
        settings=settings(
            max_examples=examples,
            stateful_step_count=15,
            suppress_health_check=[HealthCheck.too_slow],
        ),
    )

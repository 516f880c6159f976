import pytest

from noughts.game import clock
from noughts.game.commands import Leave, Move, NewRound, Resign, Tick, Undo
from noughts.game.deadlines import next_deadline
from noughts.game.events import Undone
from noughts.game.settings import Clock, Settings, StartingPoint
from noughts.refusals import Refusal
from tests.game.samples import BOTH_MOVED, HOST, ask, at, invite, online, playing, sit, then

CPU = 1


def started(**settings):
    return then(invite(cpu="easy", **settings), sit("ann"))


def test_the_cpu_holds_the_second_seat_and_may_be_x():
    assert ask(invite(cpu="easy"), sit("bob")) == Refusal.ROOM_FULL
    assert (started().status, started().cpu_to_move) == ("playing", False)
    assert started(sides="guest").cpu_to_move


def test_a_game_that_its_host_never_began_expires_like_an_invite():
    assert then(invite(cpu="easy"), Tick(), after=3600).closed
    assert not then(started(), Tick(), after=3600).closed


def test_the_cpu_waits_for_ever_and_is_not_timed():
    assert next_deadline(then(started(), online())) is None
    game = then(started(clock=Clock(total=10)), Move(HOST, 4), after=3)
    assert (next_deadline(game), clock.read(game, at(600))) == (None, (7, 10))


def test_undo_goes_back_to_the_players_turn_and_keeps_the_revision():
    thinking = then(started(), Move(HOST, 4), Move(CPU, 0), Move(HOST, 8))
    decision = ask(thinking, Undo(HOST))
    game = decision.game
    assert (decision.events, game.position.moves, game.revision) == ((Undone(),), (4, 0), 3)
    assert then(game, Undo(HOST)).position.moves == ()

    late_reply = Move(CPU, 2, revision=3)
    assert ask(game, late_reply) == Refusal.NOT_YOUR_TURN
    assert ask(then(game, Move(HOST, 1)), late_reply) == Refusal.STALE_REVISION


def test_every_round_begins_from_the_opening_and_undo_stops_there():
    game = started(opening=(4, 0, 8), sides="guest")
    assert (game.position.board, game.mover) == ("O...X...X", HOST)
    assert ask(game, Undo(HOST)) == Refusal.NOTHING_TO_UNDO
    assert then(game, Leave(HOST)).result is None
    moved = then(game, Move(HOST, 2), Move(CPU, 1))
    assert then(moved, Undo(HOST)).position == game.position
    assert then(moved, Resign(HOST), NewRound(HOST)).position == game.position


def test_a_starting_point_needs_the_cpu():
    start = StartingPoint("0" * 24, 3)
    assert Settings(cpu="easy", start=start).start == start
    with pytest.raises(ValueError, match="against the CPU"):
        Settings(start=start)


@pytest.mark.parametrize(
    ("game", "refusal"),
    [
        (playing(BOTH_MOVED), Refusal.CPU_ONLY),
        (then(started(sides="guest"), Move(CPU, 4)), Refusal.NOTHING_TO_UNDO),
        (then(started(), Move(HOST, 4), Resign(HOST)), Refusal.GAME_OVER),
    ],
)
def test_when_there_is_no_undo(game, refusal):
    assert ask(game, Undo(HOST)) == refusal

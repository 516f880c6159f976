import pytest

from noughts.game.commands import Leave, Move, NewRound
from noughts.game.events import Ended, Moved, RoundBegan
from noughts.refusals import Refusal
from noughts.rules import Outcome
from tests.game.samples import BOTH_MOVED, FRIEND, HOST, X_WON, ask, invite, online, playing, then


def test_a_move_places_a_mark_and_raises_the_revision():
    decision = ask(playing(BOTH_MOVED), Move(HOST, 8, revision=2))
    assert decision.events == (Moved(HOST),)
    assert (decision.game.position.board, decision.game.revision) == ("X...O...X", 3)


def test_a_line_ends_the_round_and_scores():
    game = playing("""
        X X .
        O O .
        . . X
    """)
    decision = ask(game, Move(FRIEND, 5))
    assert decision.events == (Moved(FRIEND), Ended())
    assert decision.game.result == Outcome("O", "line", (3, 4, 5))
    assert [seat.wins for seat in decision.game.seats] == [0, 1]


def test_a_full_board_is_a_draw():
    game = playing("""
        X O X
        X O O
        O X X
    """)
    assert (game.status, game.draws, [seat.wins for seat in game.seats]) == ("ended", 1, [0, 0])


@pytest.mark.parametrize(
    ("game", "move", "refusal"),
    [
        (invite(), Move(HOST, 99, revision=7), Refusal.WAITING_FOR_OPPONENT),
        (playing(X_WON), Move(HOST, 99, revision=7), Refusal.GAME_OVER),
        (playing(BOTH_MOVED), Move(FRIEND, 99, revision=0), Refusal.STALE_REVISION),
        (playing(BOTH_MOVED), Move(FRIEND, 99, revision=2), Refusal.NOT_YOUR_TURN),
        (playing(BOTH_MOVED), Move(HOST, 9), Refusal.BAD_CELL),
        (playing(BOTH_MOVED), Move(HOST, -1), Refusal.BAD_CELL),
        (playing(BOTH_MOVED), Move(HOST, 4), Refusal.BAD_CELL),
    ],
)
def test_a_move_is_refused_for_its_first_fault(game, move, refusal):
    assert ask(game, move) == refusal


def test_a_new_round_clears_the_board_and_keeps_the_score():
    decision = ask(playing(X_WON), NewRound(FRIEND))
    game = decision.game
    assert decision.events == (RoundBegan(),)
    assert (game.position.board, game.result, game.round) == ("." * 9, None, 2)
    assert game.seats[HOST].wins == 1


def test_a_late_click_cannot_land_on_the_next_round():
    game = then(playing(X_WON), NewRound(HOST))
    assert game.revision == 6
    assert ask(game, Move(HOST, 0, revision=0)) == Refusal.STALE_REVISION


def test_the_second_request_for_a_new_round_is_ignored():
    game = then(playing(X_WON), NewRound(HOST), Move(HOST, 4))
    assert ask(game, NewRound(FRIEND)).game is game


@pytest.mark.parametrize("game", [invite(), then(playing(X_WON), online(HOST))])
def test_a_new_round_needs_both_players(game):
    assert ask(game, NewRound(HOST)) == Refusal.WAITING_FOR_OPPONENT


def test_a_new_round_forgives_having_left():
    game = then(playing(X_WON), Leave(FRIEND), NewRound(FRIEND))
    assert not game.seats[FRIEND].left


def test_in_ultimate_the_first_move_is_free_and_confines_the_second():
    game = playing(variant="ultimate")
    assert game.rules.confined_to(game.position) is None
    game = then(game, Move(HOST, 40))
    assert game.rules.confined_to(game.position) == [30, 31, 32, 39, 41, 48, 49, 50]

import pytest

from noughts.game.commands import Claim, Erase, Leave, Reassign, Rename, ReportPresence, Sit
from noughts.game.events import (
    Closed,
    Ended,
    HoldersChanged,
    Left,
    PresenceChanged,
    SeatTaken,
    Started,
    WatchersChanged,
)
from noughts.game.state import Person
from noughts.refusals import Refusal
from noughts.rules import Outcome
from tests.game.samples import (
    BOTH_MOVED,
    FRIEND,
    HOST,
    X_WON,
    ask,
    invite,
    online,
    person,
    playing,
    room,
    sit,
    then,
)


def test_the_game_starts_when_both_are_first_online_together():
    seated = ask(invite(), sit("bob", new_key="bob-key"))
    assert (seated.seat, seated.events, seated.game.status) == (FRIEND, (SeatTaken(),), "waiting")
    assert seated.game.absent_until is None

    back = ask(seated.game, sit("ann", beside=[FRIEND]))
    assert (back.events, back.game.status) == ((PresenceChanged(HOST), Started()), "playing")


def test_the_game_starts_only_once():
    game = then(playing(), online(HOST))
    assert ask(game, sit("bob", beside=[HOST])).events == (PresenceChanged(FRIEND),)


@pytest.mark.parametrize(
    ("game", "command", "answer"),
    [
        (invite(), sit("ann"), HOST),
        (invite(), sit("ann", wants="free"), FRIEND),
        (invite(), sit(None), FRIEND),
        (invite(), sit("bob", wants="held"), Refusal.NOT_SEATED),
        (invite(), sit("bob", key="host-key"), HOST),
        (invite(), sit("ann", key="wrong"), Refusal.NO_SUCH_GAME),
        (playing(), sit("bob", wants="held"), FRIEND),
        (playing(), sit(None, key="bob-key"), FRIEND),
        (playing(), sit("eve"), Refusal.ROOM_FULL),
        (playing(), sit("ann", wants="free"), Refusal.ROOM_FULL),
        (playing(), sit("bob", wants="free"), FRIEND),
        (then(invite(), sit(None)), sit(None, new_key="another"), Refusal.ROOM_FULL),
        (then(invite(), sit(None)), sit(None), FRIEND),
    ],
)
def test_who_gets_which_seat(game, command, answer):
    decision = ask(game, command)
    assert (decision if isinstance(decision, Refusal) else decision.seat) == answer


@pytest.mark.parametrize("open_tab", [HOST, FRIEND])
def test_the_holder_of_both_seats_returns_to_the_empty_one(open_tab):
    game = then(invite(), sit("ann", wants="free", new_key="second-key"), online(open_tab))
    assert ask(game, sit("ann", beside=[open_tab])).seat == 1 - open_tab


def test_a_socket_that_changes_seats_does_not_start_a_game_with_itself():
    assert then(invite(), sit("ann"), sit("ann", wants="free")).status == "waiting"


def test_a_seat_is_online_while_it_has_a_socket_on_any_node():
    game = then(playing(), ReportPresence("there", frozenset([FRIEND])))
    assert ask(game, online(HOST)).events == ()


def test_a_report_with_no_news_changes_nothing():
    game = playing()
    assert ask(game, online(HOST, FRIEND)).game is game


def test_leaving_an_unanswered_invite_cancels_it():
    decision = ask(invite(), Leave(HOST))
    assert decision.events == (Closed(),)
    assert ask(decision.game, sit("bob")) == Refusal.EXPIRED


def test_leaving_after_both_have_moved_loses_the_round():
    decision = ask(playing(BOTH_MOVED), Leave(HOST))
    assert decision.events == (Ended(), Left(HOST))
    assert decision.game.result == Outcome("O", "left")


def test_leaving_sooner_voids_the_round():
    decision = ask(playing("X"), Leave(FRIEND))
    game = decision.game
    assert decision.events == (Left(FRIEND),)
    assert (game.status, game.result, game.draws) == ("ended", None, 0)
    assert [seat.wins for seat in game.seats] == [0, 0]


def test_leaving_between_rounds_costs_nothing_and_the_seat_is_kept():
    game = then(playing(X_WON), Leave(HOST), online(FRIEND))
    assert (game.result.winner, game.seats[HOST].left) == ("X", True)
    assert ask(game, sit("eve")) == Refusal.ROOM_FULL
    assert not then(game, sit("ann")).seats[HOST].left


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (sit("Bob"), FRIEND),
        (sit("bob"), Refusal.SIGN_IN_REQUIRED),
        (sit("bob", wants="free"), Refusal.SIGN_IN_REQUIRED),
        (sit("Ann", wants="free"), HOST),
        (sit("Bob", wants="held"), Refusal.NOT_SEATED),
    ],
)
def test_a_room_seats_two_different_accounts(command, answer):
    decision = ask(room(), command)
    assert (decision if isinstance(decision, Refusal) else decision.seat) == answer


def test_spectators_are_counted_over_the_nodes_that_live():
    game = then(playing(), ReportPresence("there", frozenset(), watchers=3))
    assert game.nodes == {"here", "there"}
    decision = ask(
        game, ReportPresence("elsewhere", frozenset(), watchers=1, dead_nodes=frozenset(["there"]))
    )
    assert (decision.events, decision.game.watchers) == ((WatchersChanged(),), {"elsewhere": 1})


def test_a_seat_follows_its_guest_into_an_account():
    decision = ask(playing(BOTH_MOVED), Reassign("bob", person("Robert")))
    assert decision.events == (HoldersChanged(),)
    assert ask(decision.game, sit("Robert")).seat == FRIEND
    assert ask(decision.game, sit("bob")) == Refusal.ROOM_FULL
    assert ask(decision.game, Reassign("bob", person("Eve"))).game is decision.game


def test_a_new_name_changes_nothing_else_about_a_holder():
    game = then(playing(BOTH_MOVED), Reassign("bob", Person("Bob", "Bob", True, "sign-in")))
    decision = ask(game, Rename("Bob", None))
    assert decision.events == (HoldersChanged(),)
    assert decision.game.seats[FRIEND].holder == Person("Bob", None, True, "sign-in")
    assert ask(decision.game, Rename("Bob", None)).game is decision.game


def test_a_holder_who_says_that_they_are_a_bot_stays_one():
    as_bot = Sit(Claim(Person("bob", bot=True)), "new-key", online(HOST))
    decision = ask(playing(BOTH_MOVED), as_bot)
    assert decision.events == (HoldersChanged(),)
    game = then(decision.game, sit("bob"), Reassign("bob", person("Robert")))
    assert [seat.holder.bot for seat in game.seats] == [False, True]


@pytest.mark.parametrize("game", [invite(), then(invite(), Leave(HOST))])
def test_an_erased_player_leaves_no_name_in_a_game_open_or_closed(game):
    erased = then(game, Erase("ann"))
    assert (erased.closed, erased.seats[HOST].holder) == (True, person(None))
    assert ask(erased, sit("bob")) == (Refusal.EXPIRED if game.closed else Refusal.PLAYER_DELETED)

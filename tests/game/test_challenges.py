"""Invites with a reserved seat, and closing a room."""

import pytest
from msgspec.structs import replace

from noughts.game.commands import CloseRoom, EndChallenge, Erase, Leave, Reassign, Resign
from noughts.refusals import Refusal
from tests.game.samples import HOST, ask, invite, person, room, sit, then

CHALLENGE = replace(invite(), challenged=person("bob"))


@pytest.mark.parametrize("wants", ["free", "held-or-free"])
def test_only_the_challenged_player_can_take_the_seat(wants):
    for stranger in "cat", None:
        assert ask(CHALLENGE, sit(stranger, wants=wants)) is Refusal.ROOM_FULL
    accepted = then(CHALLENGE, sit("bob", wants=wants))
    assert (accepted.seats[1].holder, accepted.challenged) == (person("bob"), None)
    assert ask(accepted, EndChallenge(declined=True)) is Refusal.NO_SUCH_CHALLENGE


def test_only_a_declined_challenge_says_that_it_was_declined():
    endings = {
        EndChallenge(declined=True): Refusal.CHALLENGE_DECLINED,
        EndChallenge(declined=False): Refusal.EXPIRED,
        Leave(HOST): Refusal.EXPIRED,
        Erase("bob"): Refusal.PLAYER_DELETED,
    }
    assert {ending: ask(then(CHALLENGE, ending), sit("ann")) for ending in endings} == endings


def test_a_challenge_follows_a_guest_into_their_account():
    signed_up = then(CHALLENGE, Reassign("bob", person("Bob")))
    assert ask(signed_up, sit("bob")) is Refusal.ROOM_FULL
    assert ask(signed_up, sit("Bob")).seat == 1


@pytest.mark.parametrize(("guest", "account"), [("ann", "bob"), ("bob", "ann")])
def test_a_challenge_closes_if_signing_in_makes_its_two_players_one(guest, account):
    merged = then(CHALLENGE, Reassign(guest, person(account)))
    assert ask(merged, sit(account)) is Refusal.EXPIRED


def test_either_player_can_close_a_room_between_rounds():
    in_play = then(room(), sit("Ann"), sit("Bob", beside=[HOST]))
    assert ask(in_play, CloseRoom("Bob")) is Refusal.ROOM_IN_PLAY
    ended = then(in_play, Resign(HOST))
    assert ask(then(ended, CloseRoom("Bob")), sit("Ann")) is Refusal.ROOM_CLOSED
    assert ask(ended, CloseRoom("Cat")) is Refusal.NO_SUCH_ROOM
    assert ask(invite(), CloseRoom("ann")) is Refusal.NO_SUCH_ROOM

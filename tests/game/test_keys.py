"""When a seat's key is valid."""

from msgspec.structs import replace

from noughts.game import keys
from noughts.game.commands import Reassign, ReplaceKey
from noughts.game.keys import AccountSignIns
from noughts.game.state import Person
from noughts.refusals import Refusal
from tests.game.samples import HOST, invite, person, then, tournament_match

KEY = "de8edb77-f614-45b2-9053-90269430c3d7"
OTHER = "46691d02-2bce-461d-9ffc-0065bbf5ac33"
SAME_STEM = "de8edb77-f614-45b2-9ffc-0065bbf5ac33"
PHONE, LAPTOP = (replace(person("Ann"), sign_in=device) for device in ("phone", "laptop"))
STRANGER = Person()


def held_by(holder, game=None):
    return then(game or invite(), ReplaceKey(HOST, KEY), Reassign("ann", holder))


def redeem(game, key, asker=STRANGER, live=(), early=()):
    return keys.redeem(game, HOST, key, asker, AccountSignIns(frozenset(live), frozenset(early)))


def test_a_seat_is_found_by_the_stem_that_its_keys_share():
    game = held_by(person("ann"))
    assert keys.with_stem_of(KEY, OTHER) == SAME_STEM
    assert [keys.seat_of(game, key) for key in (KEY, SAME_STEM, OTHER)] == [HOST, HOST, None]


def test_a_guests_key_needs_no_sign_in_until_one_takes_the_seat_over():
    game = held_by(person("ann"))
    grant = redeem(game, KEY)
    assert grant == keys.issue(game, HOST, person("ann"))
    assert redeem(game, SAME_STEM) is Refusal.NO_SUCH_GAME
    assert not grant.is_revoked(game, frozenset({"phone"}))

    game = then(game, Reassign("ann", PHONE))
    assert not grant.is_revoked(game, frozenset({"laptop"}))
    assert grant.is_revoked(game, frozenset({"phone"}))


def test_each_sign_in_has_a_key_of_its_own_which_ends_with_it():
    game = held_by(PHONE)
    phones, laptops = (keys.issue(game, HOST, device) for device in (PHONE, LAPTOP))
    assert phones.key == KEY != laptops.key
    assert redeem(game, KEY, live=["phone", "laptop"]) == phones
    assert redeem(game, laptops.key, live=["laptop"]) == laptops
    assert redeem(game, KEY, live=["laptop"]) is Refusal.KEY_SIGNED_OUT
    assert redeem(game, laptops.key, live=["phone"]) is Refusal.KEY_SIGNED_OUT
    ended = frozenset({"phone"})
    assert [grant.is_revoked(game, ended) for grant in (phones, laptops)] == [True, False]


def test_a_device_that_is_signed_in_gets_its_own_key_for_an_ended_one():
    game = held_by(PHONE)
    assert redeem(game, KEY, LAPTOP, live=["laptop"]) == keys.issue(game, HOST, LAPTOP)


def test_a_key_that_sign_ins_shared_lasts_until_any_of_them_ends():
    game, both = held_by(person("Ann")), ["phone", "laptop"]
    assert redeem(game, KEY, live=both, early=both).sign_ins == set(both)
    assert redeem(game, KEY, live=["phone"], early=both) is Refusal.KEY_SIGNED_OUT
    assert redeem(game, KEY, live=both, early=[]) is Refusal.KEY_SIGNED_OUT
    assert keys.key_for(game.seats[HOST], PHONE) != KEY
    assert keys.key_for(game.seats[HOST], replace(PHONE, inherits_keys=True)) == KEY


def test_an_entrants_old_key_stops_when_it_is_replaced():
    game = held_by(person("ann"), tournament_match())
    grant = redeem(game, KEY)
    game = then(game, ReplaceKey(HOST, SAME_STEM))
    assert grant.is_revoked(game, frozenset())
    assert redeem(game, KEY) is Refusal.KEY_REPLACED
    assert redeem(game, SAME_STEM).key == SAME_STEM

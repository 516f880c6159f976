import pytest
from hypothesis import given
from hypothesis import strategies as st

from noughts.refusals import Refused
from noughts.service.names import fold, player_name


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李", "🦊 Fox", "👩‍👩‍👧", "❤️", "مريم", "می‌نا", "<b>&amp;</b>", "=1+1", "O'Brien", ".."],
)
def test_a_name_is_shown_as_typed(name):
    assert player_name(name).shown == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", "zoe\N{COMBINING DIAERESIS}"),
        ("Straße", "STRASSE"),
        ("Ann Lee", "  ann \N{NO-BREAK SPACE} lee\t"),
        ("Ann", "A\N{ZERO WIDTH SPACE}nn\N{HANGUL FILLER}"),
        ("Ann", "\N{FULLWIDTH LATIN CAPITAL LETTER A}nn"),
    ],
)
def test_names_that_are_the_same(one, other):
    assert player_name(one).key == player_name(other).key


def test_an_accent_makes_another_name():
    assert player_name("Zoë").key != player_name("Zoe").key


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        (" \N{ZERO WIDTH SPACE} ", "empty"),
        ("a" * 33, "at most 32"),
        ("a\0b", "control"),
        ("\ud800", "control"),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b", "control"),
    ],
    ids=ascii,
)
def test_a_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        player_name(name)
    assert refusal.value.field == "name"


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_folds_to_something_a_database_can_hold(text):
    assert b"\0" not in fold(text).encode()

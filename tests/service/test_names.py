from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from noughts.refusals import Refused
from noughts.service.names import fold, player_name, spelling

KEYBOARDS = [
    *(("O'Dell", f"O{apostrophe}Dell") for apostrophe in "\u2019\u2018\u02bc`\xb4"),
    *(("Anne-Marie", f"Anne{dash}Marie") for dash in "\u2010\u2011\u2013\u2014\u2212"),
    ("Ann--Lee", "Ann\N{EM DASH}Lee"),
    ('"Ace"', "“Ace”"),
    ('"Ace"', "„Ace“"),
    ('"Ace"', "«Ace»"),
    ("Hm...", "Hm…"),
    ("İpek", "ipek"),
    ("İPEK", "Ipek"),
    ("IŞIK", "\u0131ş\u0131k"),
    ("Ștefan Țiriac", "Ştefan Ţiriac"),
    ("\u0643\u0631\u064a\u0645", "\u06a9\u0631\u06cc\u0645"),
    ("Class 4", "Class \N{ARABIC-INDIC DIGIT FOUR}"),
    ("Class 4", "Class \N{EXTENDED ARABIC-INDIC DIGIT FOUR}"),
]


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
        *KEYBOARDS,
    ],
)
def test_names_that_are_the_same(one, other):
    assert player_name(one).key == player_name(other).key


@pytest.mark.parametrize(
    "names",
    [
        ("Zoë", "Zoe", "Zoé", "Zoe'"),
        ("O'Dell", "ODell", "O Dell", "O-Dell", 'O"Dell', "O_Dell", "O.Dell"),
        ("Şen", "Sen"),
        ("Ian", "Ían", "lan", "1an"),
        ("ルー", "ル-"),
    ],
)
def test_names_that_really_differ_stay_apart(names):
    assert len({player_name(name).key for name in names}) == len(names)


def test_the_migration_folds_a_stored_key_as_a_typed_name_is_folded():
    migration = import_module("noughts.store.migrations.versions.0006_folded_names")
    for first in range(0, 0x10000, 64):
        typed = "".join(f"a{chr(code)}" for code in range(first, first + 64))
        assert migration.fold(spelling(typed)) == fold(typed)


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

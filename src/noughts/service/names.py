"""Names of players, rooms and tournaments: how they are shown, and when two are the same."""

import re
import unicodedata
from typing import NamedTuple

from noughts.refusals import Refusal, Refused

MAX_PLAYER_NAME = 32
MAX_ROOM_NAME = MAX_TOURNAMENT_NAME = 64
MAX_TYPED = 256
"""The most text that is normalised. A run of accents takes quadratic time: seconds, for 64 KiB."""

# These would reorder the text around a name, as well as the name itself.
_DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Drawn as nothing, though Unicode does not class them as formatting: fillers and selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# Each character, and what other keyboards type in its place. Stored names were folded by this
# table, so a change to it needs a migration.
_SUBSTITUTES = {
    # The accent keys stand in for an apostrophe, and NFKC makes the acute a space and an accent.
    "'": "[`\u02b9\u02bb\u02bc\u05f3\u2018-\u201b\u2032\ua78c]|(?:^| )\u0301",
    '"': "[\xab\xbb\u05f4\u201c-\u201f]",
    "-": "[-\u05be\u2010-\u2015\u2212]+",  # A phone makes one dash of two hyphens.
    "~": "\u301c",  # Japanese wave dash
    # I is the capital of the dotless i in Turkish, and of i elsewhere, so all four are one letter.
    "i": "[i\u0131]\u0307*",
    "\u015f": "\u0219",  # Romanian s and t, with a cedilla or a comma
    "\u0163": "\u021b",
    "\u0643": "\u06a9",  # kaf and yeh, in Arabic or Persian
    "\u064a": "\u06cc",
}


class Name(NamedTuple):
    """A valid name: as it is shown, and as it is compared."""

    shown: str
    key: str
    """Equal for names that differ only in case, spacing or the keyboard that typed them."""

    @property
    def spelling(self) -> str:
        """The name's own spelling, which tells it from a twin."""
        return spelling(self.shown)


class _Refusals(NamedTuple):
    """A form's field, and its refusal for each way in which a name can be bad."""

    field: str
    too_long: Refusal
    has_controls: Refusal
    empty: Refusal


_NAME = _Refusals("name", Refusal.NAME_TOO_LONG, Refusal.NAME_HAS_CONTROLS, Refusal.NAME_EMPTY)
_ROOM = _Refusals(
    "room", Refusal.ROOM_NAME_TOO_LONG, Refusal.ROOM_NAME_HAS_CONTROLS, Refusal.ROOM_NAME_EMPTY
)


def player_name(typed: str) -> Name:
    """Validate the name of an account, guest or entrant."""
    return _name(typed, MAX_PLAYER_NAME, _NAME)


def room_name(typed: str) -> Name:
    """Validate a room's name."""
    return _name(typed, MAX_ROOM_NAME, _ROOM)


def tournament_name(typed: str) -> Name:
    """Validate a tournament's name."""
    return _name(typed, MAX_TOURNAMENT_NAME, _NAME)


def fold(typed: str) -> str:
    """The `Name.key` of any text. It is safe to look up, even if the text is no valid name."""
    key = spelling(typed)
    for plain, substitutes in _SUBSTITUTES.items():
        key = re.sub(substitutes, plain, key)
    key = re.sub(r"\d", lambda digit: str(int(digit[0])), key)  # Digits of any script.
    return unicodedata.normalize("NFKC", key)


def spelling(typed: str) -> str:
    """Text without its case, spacing, composition and invisible characters.

    It tells twins apart: accounts or rooms that fold alike, and were made before that mattered.
    """
    kept = "".join(
        c
        for c in typed[:MAX_TYPED]
        if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    # Folding case can undo a normal form, so normalise on both sides of it.
    folded = unicodedata.normalize("NFKC", _BLANKS.sub("", kept)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def _name(typed: str, longest: int, refusals: _Refusals) -> Name:
    shown = " ".join(unicodedata.normalize("NFC", typed[:MAX_TYPED]).split())
    if len(shown) > longest or len(typed) > MAX_TYPED:
        raise Refused(refusals.too_long, refusals.field, limit=longest)
    categories = {unicodedata.category(character) for character in shown}
    if categories & {"Cc", "Cs"} or _DIRECTION_OVERRIDES.search(shown):
        raise Refused(refusals.has_controls, refusals.field)
    if not (key := fold(shown)):
        raise Refused(refusals.empty, refusals.field)
    return Name(shown, key)

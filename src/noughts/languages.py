"""The languages that Noughts speaks. Each is one catalogue in `locales/`, named for its tag."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "locales"
ENGLISH = "en"

_PLURAL_SUFFIX = re.compile(r"(_ordinal)?_(zero|one|two|few|many|other)$")


@cache
def available() -> tuple[str, ...]:
    """The tag of every language, such as `zh-Hans`."""
    return tuple(sorted(path.stem for path in FOLDER.glob("*.json")))


def nearest(wanted: Iterable[str]) -> str:
    """The first wanted language that we have in any region or script, or else English."""
    for tag in wanted:
        matches = [ours for ours in available() if _primary(ours) == _primary(tag)]
        if matches:
            return next((ours for ours in matches if ours.lower() == tag.lower()), matches[0])
    return ENGLISH


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's messages by their dotted keys, with English for any that it lacks."""
    own = dict(_flatten(json.loads((FOLDER / f"{language}.json").read_bytes())))
    if language == ENGLISH:
        return own
    # A message is taken whole, so one language's plural forms never fill another's gaps.
    translated = {_PLURAL_SUFFIX.sub("", key) for key in own}
    english = catalogue(ENGLISH).items()
    return own | {
        key: text for key, text in english if _PLURAL_SUFFIX.sub("", key) not in translated
    }


def translate(language: str, key: str, **values: str) -> str:
    """A message with no plural forms, with its values filled in."""
    return re.sub(r"{{(\w+)}}", lambda name: values[name[1]], catalogue(language)[key])


def _primary(tag: str) -> str:
    return tag.partition("-")[0].lower()


def _flatten(group: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in group.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        elif entry:  # Weblate saves an untranslated message as an empty one.
            yield prefix + name, entry

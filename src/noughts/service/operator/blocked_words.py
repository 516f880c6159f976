"""The words and phrases that the operator allows in no name."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from noughts.refusals import Refusal, Refused
from noughts.service import names

_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]")
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese, which put no space between words."""


class BlockedWords:
    """A list of words and phrases. Each matches whole words only, as names are compared."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._phrases = {words for line in lines if (words := _words(line))}

    def allow(self, name: names.Name) -> bool:
        """Whether a name holds none of them."""
        words = _words(name.shown) if self._phrases else ()
        return self._phrases.isdisjoint(
            words[start:end] for end in range(len(words) + 1) for start in range(end)
        )

    def check(self, name: names.Name) -> names.Name:
        """Return the name of a player or a tournament, or refuse it if it holds one."""
        if not self.allow(name):
            raise Refused(Refusal.NAME_BLOCKED, "name")
        return name


def _words(text: str) -> tuple[str, ...]:
    """Runs of letters and runs of digits. An emoji or a character of an unspaced script is one."""
    words: list[str] = []
    for kind, run in groupby(names.fold(text), _kind):
        if kind == "single":
            words += run
        elif kind != "gap":
            words.append("".join(run))
    return tuple(words)


def _kind(character: str) -> str:
    category = unicodedata.category(character)
    if category == "So" or _UNSPACED.match(character):
        return "single"
    return {"L": "letter", "M": "letter", "N": "digit"}.get(category[0], "gap")

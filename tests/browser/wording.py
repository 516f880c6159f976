"""What a message looks like on the screen, so that a test can find it in any language."""

import re

from noughts import languages


def wording(language, key, **values):
    """A pattern for the whole of a message, in any plural form. A value not given matches all."""
    forms = re.compile(rf"{re.escape(key)}(_\w+)?")
    texts = [text for name, text in languages.catalogue(language).items() if forms.fullmatch(name)]
    assert texts, f"no message has the key {key}"
    return re.compile(rf"^\s*({'|'.join(_pattern(text, values) for text in texts)})\s*$")


def _pattern(text, values):
    def value(name):
        # A chosen name may be between the marks that isolate its direction.
        return f"\u2068?{_literal(str(values[name]))}\u2069?" if name in values else ".+"

    pieces = re.split(r"{{(\w+)}}", text)
    return "".join((value if index % 2 else _literal)(piece) for index, piece in enumerate(pieces))


def _literal(text):
    """Playwright reads the pattern as JavaScript, and matches it against normalised spaces."""
    return r"\s+".join(re.escape(word).replace("/", r"\/") for word in re.split(r"\s+", text))

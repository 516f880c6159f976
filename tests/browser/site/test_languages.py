"""Every screen is translated, and has room for a language that is longer than English."""

import json
import os
import re
import string
from pathlib import Path

import pytest

from noughts import languages
from tests.browser.site.display import DESKTOP, PICTURES, SMALL, Display
from tests.browser.site.screens import CHOSEN_NAMES, NAMES, every_screen
from tests.browser.site.steps import visit

UNTRANSLATED = (Path(__file__).parent / "untranslated.js").read_text().rstrip(";\n")
REAL_LANGUAGE = os.environ.get("NOUGHTS_TEST_LANGUAGE")

PSEUDO_LANGUAGE = "el"
"""The browser writes Greek dates and units with no Latin letter, so any that is left is English."""

LOOK_ALIKES = str.maketrans(
    string.ascii_letters, "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ"
)
WORD_GROWTH = 0.45
"""Spaces, punctuation and values do not grow, so this makes the whole text about 35% longer."""

MAIN_SCREENS = {
    *("menu", "menu with games", "invite", "classic", "ultimate ended", "history", "replay"),
    *("profile", "leaderboard", "practice", "organiser"),
}
"""These and the projector's screens are also seen on a desktop."""

NAVIGATE = """async (url) => {
  for (const message of document.querySelectorAll(".toast, [role=log] p")) message.remove();
  // Or the first tap on the next screen might be ignored, as the second half of a double tap.
  dispatchEvent(new MouseEvent("mousedown"));
  (await appModule("router.js")).navigate(url, { replace: true });
}"""


def avoid_page_loads(player):
    """Has the player go to addresses by the app's router, which costs much less than a load.

    The page is still loaded when the player has become somebody else, or has left the site.
    """
    load, cookies = player.open, None

    def go(url):
        nonlocal cookies
        present = {cookie["name"]: cookie["value"] for cookie in player.context.cookies()}
        if present == cookies and url.startswith("http") and player.page.url.startswith("http"):
            player.page.evaluate(NAVIGATE, url)
            return player
        cookies = present
        return load(url)

    player.open = go


def padded(message):
    """A message in the pseudo-language, with its values kept."""

    def pad(match):
        word = match[0]
        if word.startswith("{{"):
            return word
        return (word + word.lower()[: round(len(word) * WORD_GROWTH)]).translate(LOOK_ALIKES)

    return re.sub(r"{{\w+}}|[^\W\d_]+", pad, message)


@pytest.fixture
def pseudo_server(serve, tmp_path, monkeypatch):
    """A server that speaks English and the pseudo-language. This process reads the same folder."""
    english = languages.catalogue(languages.ENGLISH)
    pseudo = {key: padded(text) for key, text in english.items()} | {"language.direction": "ltr"}
    for tag, messages in ((languages.ENGLISH, english), (PSEUDO_LANGUAGE, pseudo)):
        (tmp_path / f"{tag}.json").write_text(json.dumps(messages))
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    yield serve("--no-rate-limits", constants={"noughts.languages.FOLDER": tmp_path})
    languages.catalogue.cache_clear()


@pytest.mark.soak
@pytest.mark.timeout(1200)
def test_every_screen_is_translated_and_fits_a_small_phone(players, serve, request):
    language = REAL_LANGUAGE or PSEUDO_LANGUAGE
    if REAL_LANGUAGE:
        assert language in languages.available()
        server = serve("--no-rate-limits")
    else:
        server = request.getfixturevalue("pseudo_server")
    size = {"width": SMALL.width, "height": SMALL.height}
    player = players.new(locale=language, has_touch=True, viewport=size, color_scheme=SMALL.scheme)
    avoid_page_loads(player)
    display, problems = Display(player), []

    def report(place, found):
        if found:
            problems.append(f"{place}: {'; '.join(found)}")
            print(problems[-1])  # In case a later step fails.

    for number, screen in enumerate(every_screen(player, server)):
        if not REAL_LANGUAGE:
            report(screen, player.page.evaluate(UNTRANSLATED, CHOSEN_NAMES))
        if screen in MAIN_SCREENS or player.page.url.endswith("/screen"):
            report(f"{screen}, desktop", display.problems_in(DESKTOP))
            if PICTURES:
                display.save_picture(f"{PICTURES}/desktop/{number:03} {screen}.png", DESKTOP)
            report(f"{screen}, small", display.problems_in(SMALL))
        else:
            report(f"{screen}, small", display.problems())
        if PICTURES:
            display.save_picture(f"{PICTURES}/small/{number:03} {screen}.png", SMALL)

    assert not problems, "\n".join(problems)


def test_english_is_noticed_wherever_it_is_left(players, pseudo_server):
    english = "".join(languages.catalogue(languages.ENGLISH).values())
    assert 1.3 < len(padded(english)) / len(english) < 1.4
    player = players.new(locale=PSEUDO_LANGUAGE)
    visit(player, f"{pseudo_server.url}/two-players", ".board")
    assert player.page.evaluate(UNTRANSLATED, CHOSEN_NAMES) == []

    player.page.evaluate(
        """(name) => {
          document.title = "tab";
          document.querySelector("[role=log]").append("spoken");
          document.querySelector("main").insertAdjacentHTML("beforeend", `
            <p>10 s</p><p hidden>hidden</p><select><option>option</option></select>
            <input translate="no" aria-label="label" title="title" placeholder="placeholder">
            <p translate="no">chosen</p><p>${name} · X · O · ABC 234 · Noughts</p>`);
        }""",
        NAMES[0],
    )
    left = ("tab", "spoken", "10 s", "hidden", "option", "label", "title", "placeholder")
    found = player.page.evaluate(UNTRANSLATED, CHOSEN_NAMES)
    assert set(found) == {f"untranslated: {text}" for text in left}

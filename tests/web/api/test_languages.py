"""What the server says in the caller's language: the page, previews and dealt nicknames."""

import html
import json
import re
from urllib.parse import urlsplit

import pytest

from noughts import languages
from noughts.refusals import Refusal
from noughts.service.tournaments.nicknames import friendly_names
from tests.harness.tournament import Tournament, bearer


def speaker(server, accepted):
    visitor = server.visitor()
    visitor.headers = {"Accept-Language": accepted}
    return visitor


def page(visitor, path="/"):
    return html.unescape(visitor.request("GET", path).body.decode())


def language_in(text):
    """The page's language and direction. It loads that catalogue, and no other."""
    language, direction = re.search('<html lang="(.*?)" dir="(.*?)"', text).groups()
    assert re.findall(r"locales/(.*?)\.js", text) == [language]
    return language, direction


def test_the_page_is_in_the_nearest_of_the_browsers_languages(server):
    for accepted, expected in {
        "pt-PT,pt;q=0.9,en;q=0.8": ("pt", "ltr"),
        "ca, ES-419;q=0.9": ("es", "ltr"),
        "zh-CN": ("zh-Hans", "ltr"),
        "ar-EG": ("ar", "rtl"),
        "en-GB,de;q=0.9": ("en", "ltr"),
        "fi": ("en", "ltr"),
        '*,;,../"<,-': ("en", "ltr"),
    }.items():
        assert language_in(page(speaker(server, accepted))) == expected, accepted


def test_a_chosen_language_wins_and_is_renewed_by_each_visit(server):
    visitor = speaker(server, "de")
    assert visitor.request("PUT", "/api/language", {"language": "ja-JP"}).json == {"language": "ja"}
    reply = visitor.request("GET", "/")
    assert language_in(reply.body.decode()) == ("ja", "ltr")
    assert "noughts_language=ja" in str(reply.headers)
    visitor.cookies["noughts_language"] = "../en"
    assert language_in(page(visitor)) == ("de", "ltr")


def test_a_preview_is_in_the_senders_language_and_the_page_in_the_readers(server):
    sender = speaker(server, "es")
    game = sender.create_game()
    links = f"/api/games/{game['token']}/links"
    link = urlsplit(sender.request("POST", links, {"key": game["id"]}).json["link"])
    assert link.fragment == f"key={game['id']}"

    text = page(speaker(server, "tr"), f"/?{link.query}")
    spanish, turkish = (languages.translate(tag, "page.inviteTitle") for tag in ("es", "tr"))
    assert f'og:title" content="{spanish}"' in text
    assert f"<title>{turkish}</title>" in text
    assert language_in(text) == ("tr", "ltr")
    assert "lang" not in server.program().request("POST", links, {}).json["link"]


def test_a_refusals_message_stays_english_and_its_cause_has_wording(server):
    reply = speaker(server, "fr").request("GET", "/api/nowhere")
    assert reply.json["message"] == Refusal.NO_SUCH_ROUTE.sentence
    worded = re.findall(r"^refusals\.([^_\n]+)", "\n".join(languages.catalogue("en")), re.MULTILINE)
    assert set(worded) == {refusal.cause for refusal in Refusal}


def test_each_entrant_is_dealt_a_nickname_in_their_own_language(server):
    cup = Tournament(server.program(), nicknames="dealt")
    for language in ("ru", "hi"):
        cup.visitor = speaker(server, language)
        entered = cup.enter("").json
        path, key = f"{cup.path}/me/nickname", bearer(entered["key"])
        again = cup.visitor.request("POST", path, None, key).json["you"]
        assert {entered["name"], again["name"]} <= {name.shown for name in friendly_names(language)}


@pytest.mark.parametrize("language", languages.available())
def test_a_language_has_two_valid_nicknames_for_each_possible_entrant(language):
    assert len({name.key for name in friendly_names(language)}) >= 2 * 512


def test_a_missing_or_empty_message_is_english_in_all_its_forms(serve, tmp_path):
    english = json.loads((languages.FOLDER / "en.json").read_bytes())
    welsh = {
        "language": {"name": "Cymraeg"},
        "common": {"menu": "Dewislen", "close": ""},
        "board": {"customRule_other": "{{count}} mewn rhes."},
    }
    folder = tmp_path / "locales"
    folder.mkdir()
    for tag, messages in {"en": english, "cy": welsh}.items():
        (folder / f"{tag}.json").write_text(json.dumps(messages))
    server = serve(constants={"noughts.languages.FOLDER": folder})

    script = server.program().request("GET", "/static/locales/cy.js").body.decode()
    catalogue = json.loads(script.removeprefix("const catalogue = ").rstrip(";\n"))
    messages = catalogue["messages"]
    assert catalogue["languages"] == {"cy": "Cymraeg", "en": "English"}
    assert (messages["common.menu"], messages["common.close"]) == ("Dewislen", "Close")
    assert "board.customName_one" in messages
    assert "board.customRule_one" not in messages

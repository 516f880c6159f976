import pytest

from noughts.bot import BotError
from noughts.bot.link import read_link

TOKEN = "3f2a" * 8
KEY = "9c1e9c1e-9c1e-9c1e-9c1e-9c1e9c1e9c1e"


def test_a_link_is_read_as_people_paste_it():
    invites = {
        f"http://pc:3000/?token={TOKEN}": ("http://pc:3000/", None),
        f" <HTTPS://A.org/Games/?utm=1&Token={TOKEN.upper()}>. ": ("https://a.org/Games/", None),
        f"Play me (http://[::1]:80/t/abcdef1?token={TOKEN}#key={KEY})!": (
            "http://[::1]/t/abcdef1/",
            KEY,
        ),
        f"'localhost:3000?token={TOKEN}'": ("http://localhost:3000/", None),
    }
    for text, (server, key) in invites.items():
        link = read_link(text)
        assert (str(link.server), *link[1:]) == (server, TOKEN, None, key), text
    tournaments = {
        "http://pc:3000/t/HK4M7X": ("http://pc:3000/", None),
        "“https://a.org/x/y/t/hk4-m7x/”,": ("https://a.org/x/y/", None),
        f"http://pc/t/HK4M7X#key={KEY}.": ("http://pc/", KEY),
        f"http://pc/t/HK4M7X/organise#key={KEY}": ("http://pc/", None),
        f"http://pc/t/HK4M7X?token={TOKEN}": ("http://pc/", None),
        "192.168.1.20:3000/t/HK4 M7X": ("http://192.168.1.20:3000/", None),
        "games.example.org/t/HK4M7X/screen": ("https://games.example.org/", None),
    }
    for text, (server, key) in tournaments.items():
        link = read_link(text)
        assert (str(link.server), *link[1:]) == (server, None, "HK4M7X", key), text


def test_anything_else_is_refused():
    cut_short = f"http://pc/?token={TOKEN[:-1]}", f"http://pc/?token={TOKEN}#key={KEY[:-1]}"
    for text in ("", "HK4M7X", "http://", "http://pc/", "http://pc:x/t/HK4M7X", "[", *cut_short):
        with pytest.raises(BotError, match="whole link"):
            read_link(text)

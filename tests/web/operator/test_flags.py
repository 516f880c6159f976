"""The flags by which an operator closes sign-ups, blocks words, and publishes the server."""

import re

import pytest

from noughts import languages, settings
from noughts.service import names
from noughts.service.operator.blocked_words import BlockedWords
from tests.harness.match import Match
from tests.harness.server import PASSWORD, run_noughts
from tests.harness.tournament import Tournament
from tests.harness.waiting import wait_until

WORDS = "ass\nbad egg\nİğne\n🖕\n笨蛋\nगधा\n"
BLOCKED = (
    "Ass",
    "big_ASS",
    "ass99",
    "a Bad-Egg",
    "\uff42ad egg",
    "iğne",
    "a\u200bss",
    "hi🖕",
    "大笨蛋",
    "गधा",
)
INNOCENT = "Cassie", "Class 4", "bad eggplant", "egg bad", "Bad", "👍", "蛋", "गधारा"


@pytest.mark.parametrize(
    "saved",
    [
        WORDS,
        "\ufeff" + WORDS,
        WORDS.replace("\n", "\r\n"),
        "\n\n" + WORDS.replace("\n", "\n \n"),
        WORDS.replace("\n", " \t\n  ").replace("bad egg", "bad   egg"),
        WORDS.upper().strip(),
    ],
    ids=["plain", "byte order mark", "Windows", "blank lines", "stray spaces", "capitals"],
)
def test_the_word_file_blocks_whole_words_however_it_was_saved(saved, tmp_path):
    (tmp_path / "words.txt").write_bytes(saved.encode())
    words = BlockedWords(settings.word_file(str(tmp_path / "words.txt")))
    assert [n for n in BLOCKED + INNOCENT if words.allow(names.player_name(n))] == list(INNOCENT)


@pytest.mark.parametrize(
    ("flag", "content", "line"),
    [
        ("--blocked-words", None, "cannot read that file: No such file or directory"),
        ("--blocked-words", "été".encode("utf-16"), "not UTF-8 text; save it again"),
        ("--about", b"x" * 50_001, "at most 50,000 characters"),
    ],
    ids=["missing", "UTF-16", "too long"],
)
def test_an_unreadable_file_gets_one_line(flag, content, line, tmp_path):
    if content:
        (tmp_path / "file.txt").write_bytes(content)
    run = run_noughts("serve", flag, tmp_path / "file.txt", "--database", tmp_path / "noughts.db")
    assert run.returncode == 2
    assert re.fullmatch(f"noughts: {flag}: .*{line}.*\n", run.stderr)


def test_blocked_words_apply_to_every_kind_of_name(serve, tmp_path):
    adjectives = languages.translate("en", "dealtNicknames.adjectives").split(", ")
    (tmp_path / "words.txt").write_text("ass\n" + "\n".join(adjectives[1:]))
    server = serve("--blocked-words", tmp_path / "words.txt")
    guest, name = server.visitor(), {"name": "Big Ass"}
    typed, approved = (Tournament(guest, "Cassie", nicknames=n) for n in ("typed", "approved"))
    for reply in (
        guest.request("PATCH", "/api/me", name),
        guest.request("POST", "/api/accounts", name | {"password": PASSWORD}),
        guest.request("POST", "/api/tournaments", name | {"format": "knockout"}),
        typed.enter("Big Ass"),
        approved.enter("Big Ass"),
        typed.order("PATCH", f"/entrants/{typed.id_of('Cassie')}", name),
    ):
        assert (reply.status, reply.json["cause"]) == (400, "name-blocked")
    assert approved.overview()["standings"][0]["name"].startswith("Bold ")
    room = server.account("Cassie").socket().ask("join", room="Big Ass")
    assert (room["cause"], room["field"]) == ("room-name-blocked", "room")


def test_with_sign_ups_closed_accounts_sign_in_and_guests_play(serve):
    server = serve()
    form = {"name": server.account().name, "password": PASSWORD}
    server.kill()
    server.flags = ("--sign-ups", "closed")
    guest = server.start().visitor()
    refused = guest.request("POST", "/api/accounts", form | {"name": "New"})
    assert (refused.status, refused.json["cause"]) == (403, "sign-ups-closed")
    assert guest.get("/api/server")["signUps"] is False
    assert re.search("Sign-ups +closed", server.log)
    assert Match(guest, server.visitor()).finish()["winner"] == "X"
    assert guest.request("POST", "/api/session", form).status == 200


def test_the_about_text_and_the_sites_that_may_frame_the_page(server, serve, tmp_path):
    def ancestors(visitor):
        policy = visitor.request("GET", "/").headers["Content-Security-Policy"]
        return re.search("frame-ancestors ([^;]*)", policy)[1]

    (tmp_path / "about.txt").write_bytes("\ufeffAsk <b>Zoë</b>\r\nRoom 4\r\n".encode())
    origins = "https://school.example, *.campus.example"
    visitor = serve("--about", tmp_path / "about.txt", "--embed-origins", origins).visitor()
    assert visitor.get("/api/server")["about"] == "Ask <b>Zoë</b>\nRoom 4"
    assert ancestors(visitor) == "https://school.example:443 https://*.campus.example:443"
    usual = server.visitor()
    assert (usual.get("/api/server")["about"], ancestors(usual)) == (None, "'none'")


def test_the_log_tells_what_happened_and_no_secret(serve):
    server = serve(constants={"noughts.service.operator.summary.INTERVAL_SECONDS": 0})
    account = server.account("Zoë")
    tournament = Tournament(account, "A", "B", bestOf=1)
    (match,) = tournament.do("start")["matches"]
    tournament.finish(match)
    tournament.until(lambda overview: overview["status"] == "ended")
    new_password = server.run("reset-password", "zoë").stdout.split()[-1]

    def total(counter):
        return sum(map(int, re.findall(rf"In the last hour: [^.]*\b{counter} (\d+)", server.log)))

    wait_until(lambda: "The operator reset the password of 'Zoë'" in server.log)
    wait_until(
        lambda: [*map(total, ("moves", "rounds", "sign-ups", "tournaments"))] == [5, 1, 1, 1]
    )
    for line in ("'Zoë' signed up", "'Friday cup' was made", "cup' started", "cup' ended"):
        assert server.log.count(line) == 1
    for secret in (PASSWORD, new_password, tournament.code, "[hidden]"):
        assert secret not in server.log

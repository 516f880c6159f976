import gzip
import json
import re
import uuid

import pytest

from noughts.web.client import bundles
from tests.harness.match import Match


@pytest.mark.parametrize("body", [None, b"{}", b" ", {"variant": "classic"}])
def test_creating_a_game(server, body):
    reply = server.program().request("POST", "/api/games", body)
    assert reply.status == 201
    game = reply.json
    assert uuid.UUID(game["id"]).version == 4
    assert re.fullmatch("[0-9a-f]{32}", game["token"])
    assert game["link"] == f"{server.url}/?token={game['token']}"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "truncated"),
        (b"[]", "object"),
        (b'{"variant": "\xff"}', "UTF-8"),
        ({"variant": "chess"}, "variant"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(server, body, cause):
    reply = server.program().request("POST", "/api/games", body)
    assert reply.refusal == (400, "bad-request")
    assert cause in reply.json["message"]


def test_every_refusal_is_json(server):
    request = server.program().request
    assert request("GET", "/api/nothing").refusal == (404, "not-found")
    assert request("POST", "/api/nothing").refusal == (404, "not-found")
    assert request("GET", "/api/games").refusal == (405, "bad-method")
    assert request("POST", "/api/games", b" " * 70_000).refusal == (413, "too-large")
    assert request("GET", "/ws").refusal == (400, "bad-request")
    assert request("GET", "/static/../cli.py").refusal == (404, "not-found")
    for host in ("a:b", "a." * 1500):
        links = request("POST", f"/api/games/{'0' * 32}/links", headers={"Host": host})
        assert links.refusal == (400, "bad-request")


@pytest.mark.parametrize("path", ["/api/health", "/api/ready"])
@pytest.mark.both
def test_health_and_readiness(server, path):
    assert server.program().get(path) == {"ok": True}


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/cpu", "./"), ("/a/b/c", "../../")])
def test_any_other_page_is_the_app(server, path, base):
    reply = server.program().request("GET", path)
    assert reply.status == 200
    assert f'<base href="{base}"' in reply.body.decode()
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


def socket_sources(server, host):
    reply = server.program().request("GET", "/", headers={"Host": host})
    return reply.headers["Content-Security-Policy"].partition("connect-src 'self'")[2].split()


def test_the_page_names_its_socket_for_old_safari_but_only_by_a_plain_host(server, serve):
    assert socket_sources(server, "10.0.0.7:3000") == ["ws://10.0.0.7:3000", "wss://10.0.0.7:3000"]
    for forged in ("*", "*.test", "a.test; script-src *", "a.test;sandbox", "a,b", "'a'", "[::1]"):
        assert socket_sources(server, forged) == [], forged

    behind_proxy = serve("--public-url", "https://games.test:8443/noughts")
    assert "wss://games.test:8443" in socket_sources(behind_proxy, "upstream")


@pytest.mark.both
def test_a_link_preview_seats_nobody_and_shows_a_title(server):
    token = server.program().create_game()["token"]
    row = f"SELECT version FROM games WHERE token = '{token}'"
    for method in ("HEAD", "GET") * 5:
        reply = server.visitor().request(method, f"/?token={token}")
        assert reply.status == 200
    assert re.search('og:title" content="Join my game of Noughts"', reply.body.decode())
    assert server.sql(row) == [(0,)]
    assert server.visitor().sit("join", token=token).joined["you"] == "O"


@pytest.mark.both
def test_the_guest_cookie_is_hidden_from_scripts_and_is_not_stored(server):
    visitor = server.visitor()
    (secret,) = visitor.cookies.values()
    cookie = visitor.request("GET", "/").headers["Set-Cookie"]
    assert all(part in cookie for part in (secret, "HttpOnly", "SameSite=Lax"))
    assert "Secure" not in cookie
    token = visitor.create_game()["token"]
    assert secret not in server.sql(f"SELECT state FROM games WHERE token = '{token}'")[0][0]


def test_files_are_compressed_and_checked_on_every_load(server):
    request, path = server.program().request, "/static/tables/classic.json"
    reply = request("GET", path, headers={"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(reply.body)) == request("GET", path).json
    assert reply.headers["Cache-Control"] == "no-cache"
    assert request("GET", path, headers={"If-None-Match": reply.headers["ETag"]}).status == 304
    assert request("GET", path, headers={"If-None-Match": '"older"'}).status == 200


def test_only_this_releases_files_may_be_kept(server):
    request = server.program().request
    page = request("GET", "/")
    assert "no-cache" in page.headers["Cache-Control"]
    (script,) = re.findall('type="module" src="(.*?)"', page.body.decode())
    assert "immutable" in request("GET", f"/{script}").headers["Cache-Control"]
    stale = request("GET", f"/static/{'0' * 16}/menu.js")
    assert (stale.status, stale.headers["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize(
    "line",
    [
        "export let x;",
        "export default 1;",
        "export const x = 1,\n  y = 2;",
        "import(name);",
        "export const x = await y;",
    ],
)
def test_a_module_that_cannot_be_bundled_is_named(tmp_path, line):
    (tmp_path / "loader.js").touch()
    (tmp_path / "main.js").write_text(line)
    with pytest.raises(ValueError, match=r"main\.js cannot be bundled"):
        bundles.scripts(tmp_path)


@pytest.mark.both
def test_a_player_is_shown_their_unfinished_games_newest_first(server):
    me = server.visitor()
    Match(me, server.visitor()).finish()
    in_play = Match(server.visitor(), me)
    in_play.play(4)
    invite = me.create_game()
    listed = [(g["token"], g["you"], g["accepted"]) for g in me.get("/api/me/games")["games"]]
    assert listed == [(invite["token"], "X", False), (in_play.token, "O", True)]
    assert server.program().get("/api/me/games") == {"games": []}


@pytest.mark.both
def test_a_private_link_keeps_its_key_in_the_fragment(server):
    program = server.program()
    game = program.create_game()
    path = f"/api/games/{game['token']}/links"
    assert program.request("POST", path).json["link"] == game["link"]
    private = program.request("POST", path, {"key": game["id"]}).json
    assert private["link"] == f"{game['link']}#key={game['id']}"
    assert private["lanLink"] is None  # This server listens on loopback alone.
    assert program.request("POST", path, {"key": "<b>"}).refusal == (404, "not-found")

"""Cookies as a browser keeps them: by host and path, with no regard to the port."""

import json
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.harness.server import PASSWORD


class Browser:
    def __init__(self):
        self.jar = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    def ask(self, method, url, **body):
        request = Request(url, json.dumps(body).encode() if body else None, method=method)
        with self._opener.open(request) as reply:
            return json.load(reply)

    def sign_up(self, base, name):
        self.ask("POST", f"{base}/api/accounts", name=name, password=PASSWORD)

    def sign_out_and_in(self, base, name):
        self.ask("DELETE", f"{base}/api/session")
        assert self.name_at(base) is None
        self.ask("POST", f"{base}/api/session", name=name, password=PASSWORD)

    def name_at(self, base):
        return self.ask("GET", f"{base}/api/me")["name"]


def test_two_servers_on_one_host_each_keep_their_sign_in(serve):
    names, browser = {serve().url: "Ann", serve().url: "Bob"}, Browser()
    for url, name in names.items():
        browser.sign_up(url, name)
    assert "noughts_sign_in" in {cookie.name for cookie in browser.jar}

    for url, name in names.items():
        assert {url: browser.name_at(url) for url in names} == names
        browser.sign_out_and_in(url, name)
    assert {url: browser.name_at(url) for url in names} == names
    assert len(browser.jar) == 2


def test_a_cookie_from_before_the_prefix_neither_is_lost_nor_wins(serve):
    server, browser = serve(), Browser()
    browser.sign_up(server.url, "Ann")
    server.stop()
    base = f"{server.url}/games"
    server.flags = ("--public-url", base)
    server.start()

    assert browser.name_at(base) == "Ann"
    browser.sign_out_and_in(base, "Ann")
    assert sorted(cookie.path for cookie in browser.jar) == ["/", "/games"]
    assert browser.name_at(base) == "Ann"


def test_of_two_guest_cookies_the_one_for_the_longer_path_counts(server):
    guest = server.visitor()
    guest.request("PATCH", "/api/me", {"name": "Under the prefix"})
    both = f"noughts_guest={guest.cookies['noughts_guest']}; noughts_guest={'0' * 32}"
    reply = server.program().request("GET", "/api/me", headers={"Cookie": both})
    assert reply.json["name"] == "Under the prefix"

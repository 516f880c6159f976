from unittest.mock import Mock

import ifaddr
import pytest
from aiohttp.test_utils import make_mocked_request
from websockets.exceptions import InvalidStatus

from noughts.settings import networks
from noughts.web import lan
from noughts.web.proxies import Proxies


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("play.example", "http://play.example"),
        ("play.example", "https://play.example"),
        ("play.example:443", "https://play.example"),
        ("PLAY.example:8443", "https://play.example:8443"),
        ("[::1]:3000", "http://[::1]:3000"),
    ],
)
def test_our_own_origin_passes(server, host, origin):
    headers = {"Host": host, "Origin": origin}
    assert server.program().request("POST", "/api/games", headers=headers).status == 201


@pytest.mark.parametrize(
    "origin",
    ["https://other.example", "https://play.example:8443", "null", "", "http://play.example:x"],
)
def test_a_foreign_origin_is_refused(server, origin):
    headers = {"Host": "play.example", "Origin": origin}
    reply = server.program().request("POST", "/api/games", headers=headers)
    assert reply.refusal == (403, "foreign-origin")


def test_a_foreign_page_gets_no_socket_and_the_log_says_why(serve):
    server = serve()
    server.program().socket({"Origin": server.url}).expect_silence()
    with pytest.raises(InvalidStatus, match="403"):
        server.program().socket({"Origin": "https://other.example"})
    assert "'https://other.example'" in server.log
    assert "--public-url" in server.log


def test_the_public_url_is_the_base_of_links_and_an_origin_of_ours(serve):
    server = serve("--public-url", "https://play.example/games/ttt/")
    headers = {"Origin": "https://play.example"}
    game = server.program().request("POST", "/api/games", headers=headers).json
    assert game["link"] == f"https://play.example/games/ttt/?token={game['token']}"


@pytest.mark.parametrize(("trusted", "base"), [("127.0.0.1", "https://play.example"), ("", None)])
def test_forwarded_host_and_scheme_count_only_from_a_trusted_peer(serve, trusted, base):
    server = serve("--trusted-proxies", trusted)
    headers = {"X-Forwarded-Host": "play.example", "X-Forwarded-Proto": "https"}
    reply = server.program().request("POST", "/api/games", headers=headers)
    assert reply.json["link"].startswith(f"{base or server.url}/?token=")
    assert ("Secure" in reply.headers["Set-Cookie"]) == bool(trusted)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("192.0.2.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:192.0.2.1", "198.51.100.1", "198.51.100.1"),
        ("192.0.2.1", "203.0.113.66, 198.51.100.1, 192.0.2.2", "198.51.100.1"),
        ("192.0.2.1", "unknown", "192.0.2.1"),
        ("192.0.2.1", "203.0.113.66, unknown", "192.0.2.1"),
        ("192.0.2.1", "198.51.100.7:5000", "198.51.100.7"),
        ("192.0.2.1", "203.0.113.66, 198.51.100.7:5000, 192.0.2.2:80", "198.51.100.7"),
        ("192.0.2.1", "[2001:db8::5]:5000", "2001:db8::/64"),
        ("192.0.2.1", "[2001:db8::5]", "2001:db8::/64"),
        ("192.0.2.1", "2001:db8::5:50000", "2001:db8::/64"),
        ("2001:db8::5", "", "2001:db8::/64"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_our_proxy(peer, forwarded, client):
    transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}, transport=transport)
    proxies = Proxies(None, networks("192.0.2.0/24"))
    assert proxies.rate_key(request) == client


def adapter(device, address, connection=None):
    """Only on Windows does the connection have a name of its own."""
    return ifaddr.Adapter(device, device, [ifaddr.IP(address, 24, connection or device)])


HYPER_V = "Hyper-V Virtual Ethernet Adapter"
NETWORKS = {
    "linux": [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 2)),
        adapter("wlan0", "10.0.0.20"),
    ],
    "macos": [adapter("bridge100", "192.168.64.1"), adapter("en0", "10.0.0.20")],
    "windows": [
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Ethernet 2"),
        adapter(HYPER_V, "192.168.80.1", "vEthernet (Default Switch)"),
        adapter("Carte Ethernet", "192.168.96.1", "vEthernet (WSL)"),
        adapter("VMware Virtual Ethernet Adapter for VMnet8", "192.168.7.1", "Ethernet 3"),
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.20", "Wi-Fi"),
    ],
    "windows with an external switch": [
        adapter(HYPER_V, "192.168.80.1", "vEthernet (Default Switch)"),
        adapter(f"{HYPER_V} #2", "10.0.0.20", "vEthernet (Office)"),
    ],
    "inside hyper-v": [adapter("Microsoft Hyper-V Network Adapter", "10.0.0.20", "Ethernet")],
}
EVERYWHERE = Mock(getsockname=lambda: ("::", 3000, 0, 0))


@pytest.mark.parametrize("system", NETWORKS)
def test_the_lan_address_offered_is_the_one_that_a_phone_can_reach(monkeypatch, system):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: NETWORKS[system])
    assert lan.network_urls(EVERYWHERE) == ["http://10.0.0.20:3000"]


def test_a_home_network_comes_first_and_a_vpn_last(monkeypatch):
    names = {"tun0": "192.168.255.6", "eth0": "10.0.0.20", "wlan0": "192.168.1.20"}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*n) for n in names.items()])
    assert lan.network_urls(EVERYWHERE) == [f"http://{a}:3000" for a in reversed(names.values())]


def test_a_system_that_will_not_list_its_adapters_has_no_lan_address(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", Mock(side_effect=OSError))
    assert lan.network_urls(EVERYWHERE) == []


def test_the_app_answers_whether_or_not_the_proxy_strips_the_prefix(serve):
    request = serve("--public-url", "http://play.example/games/ttt").program().request
    for prefix in ("", "/games/ttt"):
        assert b'<base href="./"' in request("GET", f"{prefix}/").body
        assert b'<base href="../"' in request("GET", f"{prefix}/replay/1").body
        assert request("GET", f"{prefix}/static/favicon.svg").body.startswith(b"<svg")
        assert request("POST", f"{prefix}/api/games").status == 201
        assert request("GET", f"{prefix}/api/nothing").refusal == (404, "not-found")
    assert request("GET", "/games/ttt?token=a").headers["Location"] == "/games/ttt/?token=a"
    page = request("GET", "/", headers={"Host": "play.example"})
    assert "Path=/games/ttt" in page.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("method", "path", "headers", "mend"),
    [
        ("POST", "/api/games", {"X-Forwarded-For": "192.0.2.1"}, "--trusted-proxies 127.0.0.1"),
        ("GET", "/ws", {"Sec-WebSocket-Key": "AAAA"}, "pass the Upgrade"),
        ("POST", f"/api/games/{'0' * 32}/links", {"Referer": "http://a/ttt/?t"}, "under '/ttt'"),
    ],
)
def test_a_wrong_proxy_set_up_is_logged_once_with_its_mend(serve, method, path, headers, mend):
    server = serve()
    for _ in range(3):
        server.program().request(method, path, headers=headers)
    assert server.log.count(mend) == 1

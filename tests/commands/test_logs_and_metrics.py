import json
import logging
import socket

from prometheus_client.parser import text_string_to_metric_families

from noughts.commands.logs import Formatter
from tests.harness.clients import Visitor
from tests.harness.match import Match
from tests.harness.ports import free_port
from tests.harness.server import PASSWORD
from tests.harness.waiting import wait_until


def scrape(port):
    text = Visitor(port).request("GET", "/metrics").body.decode()
    families = text_string_to_metric_families(text)
    return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}


def test_metrics_count_what_happened_and_are_not_on_the_public_port(serve):
    port = free_port()
    server = serve("--metrics", str(port))
    match = Match(server.visitor(), server.visitor())
    match.o.refusal("move", cell=0)
    match.finish()
    match.x.expect_silence()

    seen = scrape(port)
    assert (seen["noughts_sockets",], seen["noughts_games",]) == (2, 1)
    assert (seen["noughts_moves_total",], seen["noughts_refusals_total", "not-your-turn"]) == (5, 1)
    assert seen["noughts_batch_size_sum",] == seen["noughts_commit_seconds_count",] == 7
    wait_until(lambda: scrape(port)["noughts_loop_lag_seconds_count",])
    assert b"noughts_sockets" not in server.program().request("GET", "/metrics").body


def test_every_line_of_a_json_log_is_json_and_holds_no_secret(serve):
    server = serve("--log-format", "json")
    match = Match(server.account(), server.visitor())
    match.host.request("POST", "/api/games", headers={"Origin": f"http://{match.token}.example"})
    with socket.create_connection(("127.0.0.1", server.port)) as garbled:
        garbled.sendall(f'{{"password": "{PASSWORD}"}}\r\n\r\n'.encode())
        assert b"400" in garbled.recv(100)
    server.stop()

    lines = [json.loads(line) for line in server.log.splitlines()]
    assert [line["level"] for line in lines] == ["info", "info", "warning", "info"]
    secrets = (match.token, match.id, "three in a row", *match.host.cookies.values())
    assert not any(secret in server.log for secret in secrets)


def test_secrets_in_a_stack_trace_are_hidden():
    quoted = "9d257015-0809-40e1-a268-b13faecdd6d0 postgresql://me:hunter2@db/games"
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, OSError(quoted), None)})
    line = Formatter(as_json=False).format(record)
    assert line.endswith("OSError: [hidden] postgresql://[hidden]@db/games")

"""The time that eight `noughts bot` processes take over a best-of-9 round robin with no pauses.

The server has its default limits. The bots play at random, and the clock runs from the start of
the tournament until the last of them has printed its place and exited.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

BOT = """import random
random.seed({seed})
def choose(state):
    return random.choice(state["legal"])
"""
NOUGHTS = [sys.executable, "-m", "noughts"]
TARGET_SECONDS = 60
PATIENCE_SECONDS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=8)
    count = parser.parse_args().bots
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        port = _start_server(stack, folder)
        tournaments = f"http://127.0.0.1:{port}/api/tournaments"
        plan = {"name": "Bots", "format": "round-robin", "bestOf": 9, "pause": 0}
        made = _request(tournaments, plan)
        url = f"{tournaments}/{made['code']}"
        bots = [_start_bot(stack, folder, seed, made["link"]) for seed in range(count)]
        deadline = time.monotonic() + PATIENCE_SECONDS
        while _request(url)["entrants"] < count:
            if time.monotonic() > deadline or any(bot.poll() is not None for bot in bots):
                sys.exit("a bot did not enter")
            time.sleep(0.2)

        began = time.monotonic()
        _request(f"{url}/start", {}, made["key"])
        statuses = [bot.wait(deadline - time.monotonic()) for bot in bots]
        seconds = time.monotonic() - began
        reasons = Counter(match["reason"] for match in _request(url)["matches"])
        rounds = sum(log.read_text().count("\nRound ") for log in folder.glob("*.log")) // 2

    print(f"{count} bots: {reasons.total()} matches and {rounds} rounds in {seconds:.1f} s")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    if any(statuses) or set(reasons) != {"score"}:
        sys.exit(f"not every match was played out: {dict(reasons)}, exit statuses {statuses}")
    if count <= 8 and seconds >= TARGET_SECONDS:
        sys.exit(f"the target is under {TARGET_SECONDS} s")


def _start_server(stack: ExitStack, folder: Path) -> int:
    """The port of a server that is ready. Unlike other benchmarks' servers, it has rate limits."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    place = ["--host", "127.0.0.1", "--port", str(port), "--database", str(folder / "noughts.db")]
    command = [*NOUGHTS, "serve", *place]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    stack.callback(server.terminate)
    if not (server.stdout and server.stdout.readline()):
        sys.exit("the server did not start")
    return port


def _start_bot(stack: ExitStack, folder: Path, seed: int, link: str) -> subprocess.Popen[bytes]:
    file = folder / f"bot{seed}.py"
    file.write_text(BOT.format(seed=seed))
    command = [*NOUGHTS, "bot", str(file), link]
    log = stack.enter_context(file.with_suffix(".log").open("w"))
    environment = os.environ | {"XDG_DATA_HOME": str(folder)}
    bot = stack.enter_context(subprocess.Popen(command, stdout=log, env=environment))
    stack.callback(bot.kill)
    return bot


def _request(url: str, body: object = None, key: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Authorization": f"Bearer {key}"} if key else {})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return json.load(response)


if __name__ == "__main__":
    main()

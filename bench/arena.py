"""The processor time of a full arena at human pace, over real sockets and through a `kill -9`.

Each entrant asks for `/me` as often as the page does, and opens a socket for each match. A
projector and an organiser ask for the overview every second.
"""

import argparse
import asyncio
import random
import socket
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from importlib import import_module
from statistics import median
from typing import Any

import aiohttp
import psutil

from bench.servers import SERVE
from noughts.web.http.file_limit import raise_file_limit

Json = dict[str, Any]

FAILURES = (aiohttp.ClientError, OSError)
WAITING_POLL_SECONDS, PLAYING_POLL_SECONDS = 1, 4
THINK_SECONDS = 1, 4
WARM_UP_SECONDS = 10


class Server:
    """A server that keeps its port when it is killed and started again."""

    def __init__(self, database: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._command = [*SERVE, "--port", str(self.port), "--database", database]
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stdout=subprocess.PIPE)
        assert self._process.stdout
        self._process.stdout.readline()

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()

    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self._process.pid).cpu_times()[:2])


class Entrant:
    """One phone, which plays at random and notes what it is told."""

    def __init__(self, http: aiohttp.ClientSession, path: str, key: str, seed: int) -> None:
        self._http, self._path, self._key = http, path, key
        self._random = random.Random(seed)
        self.outcomes: dict[str, str] = {}
        """How each match ended for them, by its token."""
        self.waits: list[float] = []

    async def run(self) -> None:
        """Play until the arena is over."""
        await asyncio.sleep(self._random.random())
        finished_at = None
        while (place := await self._place()).get("state") != "finished":
            token = place["match"]["token"] if place.get("state") == "match" else None
            if token is None or token in self.outcomes:
                await asyncio.sleep(WAITING_POLL_SECONDS)
                continue
            if finished_at:
                self.waits.append(time.monotonic() - finished_at)
            playing = asyncio.create_task(self._play(token))
            while not (await asyncio.wait([playing], timeout=PLAYING_POLL_SECONDS))[0]:
                await self._place()
            playing.result()
            finished_at = time.monotonic()

    async def _place(self) -> Json:
        headers = {"Authorization": f"Bearer {self._key}"}
        with suppress(*FAILURES):
            async with self._http.get(f"{self._path}/me", headers=headers) as response:
                return dict(await response.json())
        return {}

    async def _play(self, token: str) -> None:
        while token not in self.outcomes:
            with suppress(*FAILURES):
                async with self._http.ws_connect("/ws") as connection:
                    await connection.send_json({"type": "join", "token": token, "key": self._key})
                    await self._follow(connection, token)
            if token not in self.outcomes:
                await asyncio.sleep(self._random.uniform(0.5, 2))

    async def _follow(self, connection: aiohttp.ClientWebSocketResponse[Any], token: str) -> None:
        """Play until the match is over, or the socket must be replaced."""
        game: Json = {}
        think_seconds = None
        while True:
            try:
                frame = await connection.receive(think_seconds)
            except TimeoutError:
                cell = self._random.choice([n for n, mark in enumerate(game["board"]) if not mark])
                move = {"type": "move", "cell": cell, "revision": game["revision"]}
                await connection.send_json(move)
                think_seconds = None
                continue
            if frame.type is not aiohttp.WSMsgType.TEXT or frame.json()["type"] == "error":
                return
            message = frame.json()
            if message["type"] == "move":
                game["board"][message["cell"]] = message["mark"]
            game |= {"match": message} if message["type"] == "match" else message
            if game["match"]["over"]:
                self.outcomes[token] = outcome_of(game["match"], game["you"])
                return
            is_our_turn = game["status"] == "playing" and game["turn"] == game["you"]
            think_seconds = self._random.uniform(*THINK_SECONDS) if is_our_turn else None


def outcome_of(match: Json, mark: str) -> str:
    if match["winner"] is None and match["reason"] == "score":
        return "drawn"
    return "won" if match["winner"] == mark else "lost"


async def watch(http: aiohttp.ClientSession, path: str) -> Json:
    """Ask for the overview until the arena is over, and return the last."""
    while True:
        with suppress(*FAILURES):
            async with http.get(path) as response:
                if (overview := await response.json()).get("status") == "ended":
                    return dict(overview)
        await asyncio.sleep(1)


async def share_of_a_core(server: Server, seconds: float) -> float:
    await asyncio.sleep(WARM_UP_SECONDS)
    before, began = server.cpu_seconds(), time.monotonic()
    await asyncio.sleep(seconds - WARM_UP_SECONDS)
    return (server.cpu_seconds() - before) / (time.monotonic() - began)


async def run_arena(server: Server, size: int, seconds: int) -> str:
    """One arena's figures, as a line of the table."""
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        f"http://127.0.0.1:{server.port}", connector=connector
    ) as http:

        async def post(path: str, body: Json, key: str = "") -> Json:
            headers = {"Authorization": f"Bearer {key}"}
            async with http.post(path, json=body, headers=headers, raise_for_status=True) as reply:
                return dict(await reply.json())

        made = await post("/api/tournaments", {"name": "A", "format": "arena", "duration": seconds})
        path = f"/api/tournaments/{made['code']}"
        keys = [(await post(f"{path}/entrants", {"name": f"P{n}"}))["key"] for n in range(size)]
        entrants = [Entrant(http, path, key, n) for n, key in enumerate(keys)]
        async with asyncio.timeout(seconds + 300), asyncio.TaskGroup() as tasks:
            overviews = [tasks.create_task(watch(http, path)) for _ in range(2)]
            for entrant in entrants:
                tasks.create_task(entrant.run())
            await post(f"{path}/start", {}, made["key"])
            before = await share_of_a_core(server, seconds / 2)
            server.kill()
            await asyncio.to_thread(server.start)
            after = await share_of_a_core(server, seconds / 2)

    rows = sorted(overviews[0].result()["standings"], key=lambda row: row["id"])
    stored = [Counter({name: row[name] for name in ("won", "drawn", "lost")}) for row in rows]
    heard = [Counter(entrant.outcomes.values()) for entrant in entrants]
    wrong = sum(a != b for a, b in zip(stored, heard, strict=True))
    matches, waits = sum(c.total() for c in stored) // 2, [w for e in entrants for w in e.waits]
    return f"{matches:>9}{before:>13.2f}{after:>12.2f}{median(waits):>13.1f}{wrong:>15}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--entrants", type=int, default=512)
    parser.add_argument("--seconds", type=int, default=120)
    options = parser.parse_args()
    raise_file_limit()
    with ExitStack() as stack:
        postgres = import_module("tests.harness.postgres").Postgres().start()
        stack.callback(postgres.dispose)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        databases = {"SQLite": f"{folder}/games.db", "PostgreSQL": postgres.new_database()}
        print("database    matches  core before  core after  median wait  wrong records")
        for name, database in databases.items():
            server = Server(database)
            try:
                figures = asyncio.run(run_arena(server, options.entrants, options.seconds))
            finally:
                server.kill()
            print(f"{name:<10}{figures}", flush=True)


if __name__ == "__main__":
    main()

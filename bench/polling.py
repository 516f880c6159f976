"""The server's processor time for a move by long polling, against one by a socket."""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator
from statistics import median
from typing import Any

import aiohttp
import psutil
import uvloop

from bench import load
from bench.match_load import DRAWN_ROUND, cpu_seconds, create_games, open_matches
from bench.servers import serving

WARMUP_SECONDS, SECONDS = 1, 4


class PollingSeat:
    """A player who plays drawn rounds by long polling, with one `receive` always waiting."""

    def __init__(self, http: aiohttp.ClientSession, index: int) -> None:
        self.moves_received = 0
        """Of the opponent's."""
        self._http, self._index = http, index
        self._headers: dict[str, str] = {}
        self._sent = 0

    async def play(self, greeting: dict[str, str]) -> None:
        key = (await self._post("", None))["key"]
        self._headers["Authorization"] = f"Bearer {key}"
        await self._send(greeting)
        ply = 0
        async for message in self._messages():
            match message["type"]:
                case "start" | "new-round":
                    ply = 0
                case "move" if message["cell"] == DRAWN_ROUND[ply]:
                    self.moves_received += ply % 2 != self._index
                    ply += 1
                case "end" if self._index == 1:
                    await self._send({"type": "new-round"})
                    continue
                case "move" | "error":
                    sys.exit(f"the load went wrong: {message}")
                case _:
                    continue
            if ply < len(DRAWN_ROUND) and ply % 2 == self._index:
                await self._send({"type": "move", "cell": DRAWN_ROUND[ply]})

    async def _messages(self) -> AsyncIterator[dict[str, Any]]:
        received = 0
        while True:
            reply = await self._post("/receive", {"received": received})
            received = reply["received"]
            for message in reply["messages"]:
                yield message

    async def _send(self, message: object) -> None:
        self._sent += 1
        await self._post("/send", {"number": self._sent, "message": message})

    async def _post(self, path: str, body: object) -> Any:
        url = f"/api/connection{path}"
        async with self._http.post(url, json=body, headers=self._headers) as response:
            return await response.json()


async def by_polling(port: int, server: psutil.Process, games: int) -> float:
    seats, players = [], []
    unlimited = aiohttp.TCPConnector(limit=0)
    base = f"http://127.0.0.1:{port}"
    async with (
        aiohttp.ClientSession(base, connector=unlimited, raise_for_status=True) as http,
        asyncio.TaskGroup() as group,
    ):
        for game in create_games(port, games):
            host = {"type": "host", "gameId": game["id"]}
            for index, greeting in enumerate((host, {"type": "join", "token": game["token"]})):
                seats.append(PollingSeat(http, index))
                players.append(group.create_task(seats[-1].play(greeting)))
        await asyncio.sleep(WARMUP_SECONDS)
        cpu, moves = cpu_seconds(server), sum(seat.moves_received for seat in seats)
        await asyncio.sleep(SECONDS)
        cpu, moves = cpu_seconds(server) - cpu, sum(seat.moves_received for seat in seats) - moves
        for player in players:
            player.cancel()
    return cpu / moves * 1e6


async def by_socket(port: int, server: psutil.Process, games: int) -> float:
    matches = await open_matches([port], games, think=0)
    return (await load.run(matches, [server], WARMUP_SECONDS, SECONDS)).cpu_us_per_move[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()

    runs = []
    for _ in range(args.runs):
        pair = []
        for measure in (by_socket, by_polling):
            with tempfile.TemporaryDirectory() as folder, serving(f"{folder}/games.db") as port:
                (server,) = psutil.Process().children()
                pair.append(uvloop.run(measure(port, server, args.games)))
        runs.append(pair)
    socket_us, polling_us = map(median, zip(*runs, strict=True))
    ratio = median(polling / socket for socket, polling in runs)
    print(f"Medians of {args.runs} paired runs, {args.games} games: CPU µs a move")
    print(f"socket {socket_us:,.0f}, long polling {polling_us:,.0f}, ratio {ratio:.1f}x")


if __name__ == "__main__":
    main()

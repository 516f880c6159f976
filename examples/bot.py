"""Accepts an invite and plays any variant at random: python examples/bot.py <invite link>"""

import asyncio
import random
import sys

from aiohttp import ClientSession
from yarl import URL


async def play(invite: URL) -> None:
    async with ClientSession() as http, http.ws_connect(invite / "ws") as socket:
        await socket.send_json({"type": "join", "token": invite.query["token"], "bot": True})
        async for frame in socket:
            match message := frame.json():
                case {"status": "playing", "turn": turn, "you": you} if turn == you:
                    empty = [cell for cell, mark in enumerate(message["board"]) if mark is None]
                    cell = random.choice(message["legal"] or empty)
                    # With its revision, a move that is late or repeated does no harm.
                    move = {"type": "move", "cell": cell, "revision": message["revision"]}
                    await socket.send_json(move)
                case {"type": "move"}:
                    await socket.send_json({"type": "sync"})  # Let the server keep the board.
                case {"type": "offer"}:
                    await socket.send_json({"type": "new-round"})
                case {"type": "end"}:
                    print("Winner:", message["winner"])
                case {"type": "opponent-left"}:
                    return
                case {"type": "error", "code": code} if code not in ("stale-revision", "game-over"):
                    sys.exit(message["message"])


asyncio.run(play(URL(sys.argv[1])))

"""Playing in one seat of one game, through any number of connections."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from noughts.bot import Json
from noughts.bot.chooser import Chooser
from noughts.bot.connections import Connection, connect
from noughts.bot.output import say, warn
from noughts.bot.server import AwayError, Server, error_for

LATE_CODES = ("stale-revision", "game-over", "not-your-turn", "waiting-for-opponent")
"""The refusals of a message that the game has overtaken. Other messages say what has changed."""

ENDINGS = {
    "timeout": " on time",
    "resigned": " by resignation",
    "left": " because a player left",
    "agreed": " by agreement",
}


class Seat:
    """The bot's place in a game. It asks for a snapshot whenever it has something to decide."""

    def __init__(
        self,
        server: Server,
        chooser: Chooser,
        token: str,
        key: str | None,
        on_seated: Callable[[Json], Awaitable[None]] | None = None,
    ) -> None:
        """With no key, the guest cookie holds the seat. `on_seated` is given the first `joined`."""
        self._server = server
        self._chooser = chooser
        self._token = token
        self._key = key
        self._on_seated = on_seated
        self._game: Json = {}
        """The latest snapshot, with what later messages have said of how its round ended."""
        self._choice: asyncio.Task[int] | None = None
        """The author's move for `_position`. It outlasts a connection, so it is asked for once."""
        self._position: Json = {}
        self._is_sent = False
        """Whether that move has gone out on this connection."""
        self._reported_round = 0

    async def play(self) -> Json:
        """Play until the match is over or, in an invite, the opponent leaves. Returns the game."""
        try:
            while True:
                try:
                    connection = await connect(self._server)
                    try:
                        await self._play_on(connection)
                        return self._game
                    finally:
                        await connection.close()
                except AwayError as error:
                    await self._server.wait_to_retry(error)
        finally:
            _discard(self._choice)

    async def _play_on(self, connection: Connection) -> None:
        key = {"key": self._key} if self._key else {}
        await connection.send("join", token=self._token, bot=True, **key)
        await self._handle(await connection.receive(), connection)
        self._is_sent = False
        incoming = asyncio.create_task(connection.receive())
        try:
            while not self._is_over():
                choice = None if self._is_sent else self._choice
                awaited: list[asyncio.Task[Any]] = [incoming, choice] if choice else [incoming]
                await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
                if choice and choice.done():
                    # With its revision, a move that is sent again cannot be played twice.
                    revision, self._is_sent = self._position["revision"], True
                    await connection.send("move", cell=choice.result(), revision=revision)
                else:
                    await self._handle(incoming.result(), connection)
                    incoming = asyncio.create_task(connection.receive())
        finally:
            _discard(incoming)

    async def _handle(self, message: Json, connection: Connection) -> None:
        match message:
            case {"type": "error", "code": code} if code not in LATE_CODES:
                raise error_for(message)
            case {"type": "joined"}:
                self._server.note_answer()
                self._key = message["key"]
                if self._on_seated and not self._game:
                    await self._on_seated(message)
                await self._update(message, connection)
            case {"type": "start" | "state" | "new-round"}:
                await self._update(message, connection)
            case {"type": "move", "turn": turn, "legal": legal}:
                if turn == self._game["you"] and legal != []:
                    await connection.send("sync")
            case {"type": "end"}:
                ending = {"status": "ended", "result": message["winner"], "offer": None}
                await self._update(self._game | message | ending, connection)
            case {"type": "match"}:
                self._game["match"] = message
            case {"type": "offer" | "presence" | "opponent-left"}:
                await connection.send("sync")

    async def _update(self, game: Json, connection: Connection) -> None:
        """Act on a new view of the game."""
        self._game, you = game, game["you"]
        is_our_turn = game["status"] == "playing" and game["turn"] == you
        if self._choice and not (is_our_turn and game["revision"] == self._position["revision"]):
            choice, self._choice = self._choice, None
            was_thinking = not choice.done()
            if not was_thinking:
                choice.result()  # A fault is reported even if the move is no longer needed.
            choice.cancel()
            if was_thinking and game["reason"] == "timeout":
                error = await self._chooser.out_of_time(self._position)
                warn(f"{error} {error.details}".strip())
        if is_our_turn and not self._choice:
            self._position, self._is_sent = game, False
            self._choice = asyncio.create_task(self._chooser.choose(game))
        if game["result"] and game["round"] > self._reported_round:
            self._reported_round = game["round"]
            outcome = {you: "won", "draw": "drew"}.get(game["result"], "lost")
            say(f"Round {game['round']}, as {you}: {outcome}{ENDINGS.get(game['reason'], '')}.")
        if game["status"] == "ended" and game["offer"] == other_mark(you):
            await connection.send("new-round", offer=True)

    def _is_over(self) -> bool:
        if not self._game:
            return False
        if match := self._game["match"]:
            return bool(match["over"])
        opponent = self._game["players"][other_mark(self._game["you"])]
        return bool(opponent and opponent["left"])


def other_mark(mark: str) -> str:
    """The opponent's mark."""
    return "O" if mark == "X" else "X"


def _discard(task: asyncio.Task[Any] | None) -> None:
    """Cancel a task, or if it has already failed, keep asyncio from logging that."""
    if task and not task.cancel() and not task.cancelled():
        task.exception()

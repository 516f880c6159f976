"""Requests to a server, and waiting for it when it is away."""

import asyncio
import random
import time
from typing import Self

import aiohttp
from yarl import URL

from noughts.bot import BotError, Json, RefusedError
from noughts.bot.output import warn

REQUEST_SECONDS = 25
"""Longer than a polling request waits."""
CONNECT_SECONDS = 5
GIVE_UP_SECONDS = 600
SHORTEST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.2, 2.0
PASSING_CODES = ("unavailable", "rate-limited", "capacity", "too-slow")
"""The refusals that are worth another try."""

NETWORK_ERRORS = (aiohttp.ClientError, OSError)


class AwayError(Exception):
    """The server gave no answer, or none that will last. The message says what happened."""


class Server:
    """An HTTP session with one server, as the guest whose cookie is `guest`."""

    def __init__(self, url: URL, guest: str, passphrase: str | None) -> None:
        self.url = url
        headers = {"Cookie": f"noughts_guest={guest}"}
        if passphrase:
            headers["Noughts-Passphrase"] = " ".join(passphrase.split())
        self.http = aiohttp.ClientSession(
            headers=headers,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(REQUEST_SECONDS, connect=CONNECT_SECONDS),
        )
        self.socket_failures = 0
        """How many times in a row polling has opened where a WebSocket would not."""
        self._away_since: float | None = None

    async def __aenter__(self) -> Self:
        """Check that a server answers. It is not waited for yet, since the link may be wrong."""
        try:
            await self.request_once("GET", "api/health")
        except BaseException as error:
            await self.http.close()
            if isinstance(error, AwayError | RefusedError):
                raise BotError(f"No Noughts server answers at {self.url} ({error}).") from None
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.close()

    async def request(
        self, method: str, path: str, body: Json | None = None, key: str | None = None
    ) -> Json:
        """The answer to a request that is safe to repeat, through any outage."""
        while True:
            try:
                answer = await self.request_once(method, path, body, key)
            except AwayError as error:
                await self.wait_to_retry(error)
            else:
                self.note_answer()
                return answer

    async def request_once(
        self, method: str, path: str, body: Json | None = None, key: str | None = None
    ) -> Json:
        """The answer to a request. Raises `RefusedError` or `AwayError`."""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        try:
            async with self.http.request(
                method, self.url / path, json=body, headers=headers, allow_redirects=False
            ) as response:
                is_json = response.content_type == "application/json"
                answer = await response.json() if is_json else None
        except (*NETWORK_ERRORS, ValueError) as error:
            raise AwayError(str(error) or "it took too long") from None
        if isinstance(answer, dict) and response.status < 300:
            return answer
        if isinstance(answer, dict) and {"code", "message"} <= answer.keys():
            raise error_for(answer)
        raise AwayError(f"the answer was not ours, and had status {response.status}")

    async def wait_to_retry(self, error: AwayError) -> None:
        """Pause, for longer as an outage goes on. Raises `BotError` once it has lasted too long."""
        if self._away_since is None:
            self._away_since = time.monotonic()
            warn(f"Lost touch with the server ({error}). Trying again.")
        away = time.monotonic() - self._away_since
        if away > GIVE_UP_SECONDS:
            raise BotError(f"The server has been away for {GIVE_UP_SECONDS // 60} minutes.")
        longest = min(SHORTEST_RETRY_SECONDS + away / 2, LONGEST_RETRY_SECONDS)
        await asyncio.sleep(random.uniform(longest / 2, longest))

    def note_answer(self) -> None:
        """End the outage, if there is one."""
        if self._away_since is not None:
            self._away_since = None
            warn("Back in touch with the server.")


def error_for(refusal: Json) -> AwayError | RefusedError:
    """The exception for a refusal, whether it came by HTTP or on the socket."""
    if refusal["code"] in PASSING_CODES and refusal.get("cause") != "wrong-code-rate":
        return AwayError(refusal["message"])
    return RefusedError(refusal)

"""The HTTP client for push services: pywebpush, on a session that makes it safe to call.

Left to itself, pywebpush follows redirects, reads a reply of any size and waits for hours.
"""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import aiohttp
from yarl import URL

TIMEOUT_SECONDS = 10.0
"""For a whole request, including its wait for a connection."""
MAX_CONNECTIONS = 8


class Message(NamedTuple):
    """One request to a push service, before its payload is encrypted."""

    endpoint: URL
    keys: dict[str, str]
    payload: bytes
    headers: dict[str, str]
    ttl: int


class Answer(NamedTuple):
    """What a push service said. With no `status`, the request failed or ran out of time."""

    status: int | None
    summary: str
    """For the log. It never quotes the endpoint, which is a secret."""
    retry_after: float = 0.0


class PushClient:
    """The connections to one push service. It keeps no cookies, and uses no proxy."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=MAX_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": "Noughts"},
            auto_decompress=False,
            middlewares=[_raise_unless_accepted],
            response_class=_ResponseWithoutBody,
        )

    async def send(self, message: Message) -> Answer:
        """Encrypt a message and post it once."""
        from pywebpush import WebPusher  # type: ignore[import-untyped]

        subscription = {"endpoint": message.endpoint, "keys": message.keys}
        try:
            response = await WebPusher(subscription, aiohttp_session=self._session).send_async(
                message.payload,
                message.headers,
                ttl=message.ttl,
                timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            )
        except _NotAcceptedError as error:
            return error.answer
        except (aiohttp.ClientError, OSError) as error:  # A time-out is an OSError.
            return Answer(None, type(error).__name__)
        return Answer(response.status, f"status {response.status}")

    async def close(self) -> None:
        await self._session.close()


def seconds_to_wait(retry_after: str, now: float) -> float:
    """The delay in a Retry-After header, which holds seconds or a date. It is 0 if malformed."""
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - now)
    return 0.0


class _NotAcceptedError(Exception):
    def __init__(self, answer: Answer) -> None:
        self.answer = answer


async def _raise_unless_accepted(
    request: aiohttp.ClientRequest, handler: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A middleware that ends a request at any status but 2xx, before a redirect is followed."""
    response = await handler(request)
    if 200 <= response.status < 300:
        return response
    response.release()
    wait = seconds_to_wait(response.headers.get("Retry-After", ""), time.time())
    raise _NotAcceptedError(Answer(response.status, f"status {response.status}", wait))


class _ResponseWithoutBody(aiohttp.ClientResponse):
    """A response whose body is never read. If more of it is on the way, its connection closes."""

    async def text(self, encoding: str | None = None, errors: str = "strict") -> str:
        self.release()
        return ""

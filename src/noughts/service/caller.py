"""The identity of whoever sent a request or opened a socket."""

from typing import NamedTuple


class Caller(NamedTuple):
    """A caller's address and cookies. `SignIns.identify` turns them into a `Person`."""

    address: str | None = None
    """The key for rate limits."""
    guest: str | None = None
    """The fingerprint of the browser's guest cookie, which is also that guest's id."""
    sign_in: str | None = None
    """The fingerprint of its sign-in cookie. That sign-in may have ended."""

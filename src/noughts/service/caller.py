"""What a request or socket shows of who is behind it."""

from typing import NamedTuple


class Caller(NamedTuple):
    address: str | None = None
    """What rates are counted against."""
    guest: str | None = None
    """The fingerprint of the browser's guest cookie, which is also that guest's id."""
    sign_in: str | None = None
    """The fingerprint of its sign-in cookie, which may have ended."""

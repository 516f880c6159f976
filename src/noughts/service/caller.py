"""The identity of whoever sent a request or opened a socket."""

from typing import NamedTuple


class Caller(NamedTuple):
    """A caller's address and cookies. `SignIns.identify` turns them into a `Person`."""

    address: str | None = None
    """The key for rate limits."""
    guest: str | None = None
    """The fingerprint of the browser's guest cookie, which is also that guest's id."""
    sign_ins: tuple[str, ...] = ()
    """The fingerprints of its sign-in cookies. Any may have ended, or be another server's."""
    admitted: bool = False
    """Set for a connection that may do everything: the server is public, or has been given its
    passphrase."""

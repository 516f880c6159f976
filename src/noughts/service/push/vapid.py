"""VAPID (RFC 8292): the key and the signed claims by which push services know this server."""

import re
import time
from base64 import urlsafe_b64encode

from cachetools import TTLCache
from yarl import URL

from noughts.service.push import libraries
from noughts.store import server_secrets
from noughts.store.database import Database

VALID_SECONDS = 12 * 3600
"""Half of what the standard allows, in case our clock is ahead."""
REUSE_SECONDS = 6 * 3600
MAX_TOKENS = 256

NO_CONTACT = "mailto:noughts@example.org"
"""The contact of a server with no public name. Apple refuses one at `localhost` or `.local`."""

_DOMAIN = re.compile(r"(?:[a-z0-9-]{1,63}\.)+([a-z][a-z0-9-]{1,62})")
_PRIVATE_DOMAINS = {
    *("arpa", "corp", "example", "home", "internal", "invalid"),
    *("lan", "local", "localdomain", "localhost", "test"),
}


def contact_for(site: URL) -> str:
    """The `sub` claim for a browser that subscribed at this address."""
    domain = _DOMAIN.fullmatch(site.raw_host or "")
    return f"https://{domain[0]}" if domain and domain[1] not in _PRIVATE_DOMAINS else NO_CONTACT


class Signer:
    """The server's key pair, and the tokens that it has signed lately."""

    def __init__(self, private_key: str) -> None:
        from cryptography.hazmat.primitives.asymmetric import ec
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
        from py_vapid import Vapid02  # type: ignore[import-untyped]

        key = ec.derive_private_key(int(private_key, 16), ec.SECP256R1())
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._vapid = Vapid02(key)
        # By the date, since a token expires while a laptop sleeps too.
        self._signed = TTLCache[tuple[str, str], str](MAX_TOKENS, REUSE_SECONDS, time.time)

    def authorization(self, endpoint: URL, contact: str) -> str:
        """The Authorization header for a request to this endpoint."""
        audience = f"{endpoint.scheme}://{endpoint.host_port_subcomponent}"
        header = self._signed.get((audience, contact))
        if header is None:
            claims = {"aud": audience, "sub": contact, "exp": int(time.time()) + VALID_SECONDS}
            header = self._signed[audience, contact] = self._vapid.sign(claims)["Authorization"]
        return header


class ServerKey:
    """The key that all nodes share. The first to need it makes it, and it never changes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._signer: Signer | None = None

    async def signer(self) -> Signer:
        """The signer for the stored key. The first call also loads the `libraries`."""
        if self._signer is None:
            await libraries.load()
            self._signer = Signer(await self._database.write(server_secrets.push_key, _new_key()))
        return self._signer


def _new_key() -> str:
    """A P-256 private key, in the form that is stored."""
    from cryptography.hazmat.primitives.asymmetric import ec

    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:064x}"

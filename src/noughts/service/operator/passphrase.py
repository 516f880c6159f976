"""A private server's passphrase, and the cookie that stands for it."""

import hmac

from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names
from noughts.service.caller import Caller
from noughts.service.limits.rates import Limits
from noughts.store import server_secrets
from noughts.store.database import Database


class Passphrase:
    """Checks what a caller gives. It is compared as a name is, and without its spaces.

    The cookie is signed with a stored secret. Without one, a guess could be tried as a cookie, and
    so escape the limit on guesses.
    """

    def __init__(self, text: str, database: Database, limits: Limits) -> None:
        self._folded = _fold(text)
        self._database = database
        self._limits = limits
        self.cookie_name = self.cookie = ""

    async def start(self) -> None:
        """Work out the cookie. Changing the passphrase changes it, so everybody is asked again."""
        secret = await self._database.write(server_secrets.admission_key, identifiers.new_token())
        self.cookie = hmac.new(secret.encode(), self._folded, "sha256").hexdigest()[:32]
        # Browsers send a host's cookies to all of its ports, so each server's needs its own name.
        self.cookie_name = f"noughts_pass_{identifiers.fingerprint(secret)[:8]}"

    def is_cookie(self, value: str) -> bool:
        """Whether this is the cookie of a browser that has given the passphrase."""
        return hmac.compare_digest(value, self.cookie)

    def check(self, caller: Caller, typed: str) -> None:
        """Raise `Refused` unless this is the passphrase. Only wrong tries count against a limit."""
        self._limits.wrong_passphrases.spend(caller.address)
        if not hmac.compare_digest(_fold(typed), self._folded):
            raise Refused(Refusal.WRONG_PASSPHRASE, "passphrase")
        self._limits.wrong_passphrases.refund(caller.address)


def _fold(text: str) -> bytes:
    return names.fold(text).replace(" ", "").encode()

"""The random names of games, seats and players."""

import hashlib
import re
import secrets
import uuid

from noughts.refusals import Refusal, Refused

_IDENTIFIER = re.compile(r"[0-9a-f-]{32,36}")


def new_token() -> str:
    return secrets.token_hex(16)


def new_key() -> str:
    return str(uuid.uuid4())


def tidy(typed: str) -> str:
    """A token or key as it is stored. What could be neither never reaches the database."""
    identifier = typed.strip().lower()
    if not _IDENTIFIER.fullmatch(identifier):
        raise Refused(Refusal.NOT_FOUND)
    return identifier


def fingerprint(secret: str) -> str:
    """What is stored in place of a cookie, so that a copy of the database is nobody's cookie."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]

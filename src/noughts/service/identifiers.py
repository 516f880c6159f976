"""Random identifiers for games, seats, players and tournaments."""

import hashlib
import re
import secrets
import unicodedata
import uuid

from noughts.refusals import Refusal, Refused
from noughts.service.names import MAX_TYPED

_IDENTIFIER = re.compile(r"[0-9a-f-]{32,36}")
ROUND_ID = re.compile(r"[0-9a-f]{24}")

CODE_ALPHABET = "ACDEFHJKMNPRTVWXY3479"
"""None of 0 O Q, 1 I L, 2 Z, 5 S, 6 G or 8 B, and V without U."""
CODE_LENGTH = 6


def new_token() -> str:
    """128 random bits in hex: a game's token, a player's id, or a secret."""
    return secrets.token_hex(16)


def new_key() -> str:
    """A random UUID: the key with which a player returns to a seat."""
    return str(uuid.uuid4())


def normalise(typed: str) -> str:
    """A token or key in its stored form. Other text is refused before it reaches the database."""
    identifier = typed.strip().lower()
    if not _IDENTIFIER.fullmatch(identifier):
        raise Refused(Refusal.NO_SUCH_GAME)
    return identifier


def normalise_round_id(typed: str) -> str | None:
    """A round's id as it is stored, if this could be one."""
    round_id = typed.strip().lower()
    return round_id if ROUND_ID.fullmatch(round_id) else None


def new_code() -> str:
    """A random tournament code, short enough to read aloud."""
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def normalise_code(typed: str) -> str | None:
    """A tournament's code as it is stored, if this could be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:MAX_TYPED]))).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET) else None


def fingerprint(secret: str) -> str:
    """A hash to store in place of a secret, so that a copy of the database reveals no cookie."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]

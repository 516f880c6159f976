"""The secrets by which a server knows a bot again when the same command is run again."""

import hmac
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path


def secret_for(*purpose: object) -> str:
    """32 hex digits that are the same for this user and purpose, and that nobody else can guess."""
    return hmac.new(_user_secret(), repr(purpose).encode(), "sha256").hexdigest()[:32]


@cache
def _user_secret() -> bytes:
    """The secret in the user's data folder. If none can be kept there, one for this run alone."""
    with suppress(OSError, RuntimeError):
        return _read_or_make(user_data_path("noughts", appauthor=False) / "bot-secret")
    return secrets.token_bytes(32)


def _read_or_make(path: Path) -> bytes:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=10):  # Several bots may start at once.
        path.touch(mode=0o600)
        if not path.read_bytes():
            path.write_text(secrets.token_hex(32))
        return path.read_bytes()

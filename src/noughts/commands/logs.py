"""Logging set-up: text or JSON lines on standard error, with secrets hidden."""

import json
import logging
import re
from datetime import UTC, datetime

# Our own lines name no secret. This is for what a library's exception may quote: tokens and
# cookies, keys, and the password in a URL.
_SECRET = re.compile(
    r"[0-9a-f]{32}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=://)[^/\s@]*(?=@)", re.IGNORECASE
)


class Formatter(logging.Formatter):
    """A log formatter that stamps lines in UTC and hides whatever is shaped like a secret."""

    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        """The record as one entry of text or JSON."""
        message = _SECRET.sub("[hidden]", super().format(record))
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        if self._as_json:
            level = record.levelname.lower()
            return json.dumps(
                {"time": time, "level": level, "logger": record.name, "message": message}
            )
        return f"{time} {record.levelname} {message}"


def configure(log_format: str) -> None:
    """Send all logging to standard error as `text` or `json`, replacing any earlier set-up."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json=log_format == "json"))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("noughts").setLevel(logging.INFO)
    # Any stranger could fill the log by asking for a subprotocol, which is quoted in a warning.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)
    # When a connection dies, the pool logs a stack trace for what the store logs in one line.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)

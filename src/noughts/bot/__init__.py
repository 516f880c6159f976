"""The client behind `noughts bot`, which plays the moves that an author's `choose(state)` gives."""

from typing import Any

Json = dict[str, Any]


class BotError(Exception):
    """A failure that stops the bot. Its message is one line, and `details` are shown above it."""

    def __init__(self, message: str, details: str = "") -> None:
        super().__init__(message)
        self.details = details


class AuthorError(BotError):
    """A fault in the author's own file."""


class RefusedError(BotError):
    """A refusal from the server, made from its body."""

    def __init__(self, refusal: Json) -> None:
        self.code: str = refusal["code"]
        advice = " Give another name with --name." if refusal.get("field") == "name" else ""
        super().__init__(refusal["message"] + advice)

"""The routes under /api/, a file for each subject. Importing a file adds its routes to `ROUTES`."""

from noughts.web.api import (
    accounts,
    entrants,
    games,
    history,
    one_device,
    opponents,
    organisers,
    polling,
    practice,
    push,
    schemas,
    server,
    tournaments,
)
from noughts.web.api.routing import ROUTES

__all__ = [
    "ROUTES",
    "accounts",
    "entrants",
    "games",
    "history",
    "one_device",
    "opponents",
    "organisers",
    "polling",
    "practice",
    "push",
    "schemas",
    "server",
    "tournaments",
]

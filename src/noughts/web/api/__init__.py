"""The routes under /api/, a file for each subject."""

from noughts.web.api import accounts, games, health, history, schemas, tournaments

routes = [
    *accounts.routes,
    *games.routes,
    *health.routes,
    *history.routes,
    *schemas.routes,
    *tournaments.routes,
]

"""The server's Prometheus metrics. They are served only if `--metrics` is given."""

from prometheus_client import Counter, Gauge, Histogram

_LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

SOCKETS = Gauge("noughts_sockets", "Open sockets")
GAMES = Gauge("noughts_games", "Games in this node's memory")
MOVES = Counter("noughts_moves", "Moves that this node committed")
ROUNDS = Counter("noughts_rounds", "Rounds whose result this node committed")
SIGN_UPS = Counter("noughts_sign_ups", "Accounts made")
TOURNAMENTS = Counter("noughts_tournaments", "Tournaments made")
REFUSALS = Counter("noughts_refusals", "Refusals, over HTTP and the socket", ["code"])
POLLING_CONNECTIONS = Gauge("noughts_polling_connections", "Open long-polling connections")
PUSHES = Counter("noughts_pushes", "Tries at sending a notice by Web Push", ["outcome"])
COMMIT_SECONDS = Histogram(
    "noughts_commit_seconds", "Time to commit a batch", buckets=_LATENCY_BUCKETS
)
BATCH_SIZE = Histogram(
    "noughts_batch_size", "Changes in a batch", buckets=(1, 2, 5, 10, 25, 50, 100, 250)
)
LOOP_LAG_SECONDS = Histogram(
    "noughts_loop_lag_seconds", "How late the event loop ran a timer", buckets=_LATENCY_BUCKETS
)

"""The current tables. Change them here and in a new migration; a test compares the two.

Times are Unix seconds, unless they are said to be play time.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def _partial_index(name: str, *columns: str, unique: bool = False) -> Index:
    """An index that leaves out rows whose first column is null, so they cost it nothing."""
    where = text(f"{columns[0]} IS NOT NULL")
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


games = Table(
    "games",
    metadata,
    Column("token", Text, primary_key=True),
    # Rises with every write, and every write is conditional on it.
    Column("version", BigInteger, nullable=False),
    # A `Game` as JSON. The columns after it are derived from it, to be searched.
    Column("state", Text, nullable=False),
    # "invited" (see `Game.expires_as_invite`), the game's status, or "closed".
    Column("phase", Text, nullable=False),
    # The moment from which that phase's time to live is counted.
    Column("since", Double, nullable=False),
    # When a clock, countdown or break next runs out, in play time.
    Column("deadline", Double),
    # When a quick match was made, while a round of it is in play.
    Column("live_since", Double),
    Index("games_by_phase", "phase", "since"),
    _partial_index("games_by_deadline", "deadline"),
    _partial_index("games_by_live_since", "live_since"),
)

# Derived from `games.state`, to find a game by a seat's key or holder.
seats = Table(
    "seats",
    metadata,
    Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("key", Text, nullable=False),
    Column("player", Text),
    Index("seats_by_key", "key"),
    _partial_index("seats_by_player", "player"),
)

# The maker of each game: a short hash of the address that asked for it (see `Quotas.maker`). This
# is apart from `games`, so that it costs a move nothing.
makers = Table(
    "makers",
    metadata,
    Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
    Column("maker", Text, primary_key=True),
    Index("makers_by_maker", "maker", "token"),
)

# Derived from `games.state`, to find a challenge by the player to whom it was sent.
challenges = Table(
    "challenges",
    metadata,
    Column("token", Text, ForeignKey("games.token", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, nullable=False),
    Index("challenges_by_player", "player"),
)

# `player` takes no challenges from `blocked`.
blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Index("blocks_by_blocked", "blocked"),
)

# The names of open rooms. `name_key`, `folded_name` and `twin` are as an account's.
rooms = Table(
    "rooms",
    metadata,
    Column("name_key", Text, primary_key=True),
    Column("token", Text, nullable=False),
    Column("folded_name", Text),
    Column("twin", Integer, nullable=False, server_default="0"),
    Index("rooms_by_token", "token"),
    _partial_index("rooms_by_folded_name", "folded_name", "twin", unique=True),
)

# Every round that had a result. These outlive their games.
rounds = Table(
    "rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("settings", Text, nullable=False),  # JSON
    Column("x_player", Text),
    Column("o_player", Text),
    Column("moves", Text, nullable=False),  # a JSON list of cells
    Column("winner", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    # For a round played on one device, a hash by which it is known if it is sent again.
    Column("device_key", Text),
    # The marks that bots played, if any: "X", "O" or "XO".
    Column("bots", Text),
    _partial_index("rounds_by_device_key", "device_key", unique=True),
    _partial_index("rounds_by_x_player", "x_player", "id"),
    _partial_index("rounds_by_o_player", "o_player", "id"),
)

# Rounds that are on their way from `player` to `account`, or with no account, to nobody.
handovers = Table(
    "handovers",
    metadata,
    Column("player", Text, primary_key=True),
    # The id of the newest round that has yet to go. Each step lowers it.
    Column("newest", Text, primary_key=True),
    Column("account", Text),
)

# Accounts, and those guests who have chosen a name.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # An account's `names.spelling`.
    Column("account_key", Text),
    # A guest's `names.fold`, which need not be unique.
    Column("guest_key", Text),
    Column("password_hash", Text),
    # The sign-ins that an account had before each got keys of its own, with spaces between.
    Column("early_sign_ins", Text),
    Column("created_at", Double, nullable=False),
    # Kept for accounts, so that a profile never counts rounds.
    Column("wins", Integer, nullable=False, default=0),
    Column("draws", Integer, nullable=False, default=0),
    Column("losses", Integer, nullable=False, default=0),
    # An account's `names.fold`. Those that shared one before migration 0006 are numbered by `twin`.
    Column("folded_name", Text),
    Column("twin", Integer, nullable=False, server_default="0"),
    # A banned row with no password is no account, and only keeps its name from being taken.
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("bot", Boolean, nullable=False, server_default=false()),
    _partial_index("players_by_folded_name", "folded_name", "twin", unique=True),
    _partial_index("players_by_account_key", "account_key", unique=True),
    _partial_index("players_by_guest_key", "guest_key"),
)

# A sign-in that has ended has no player, and stays a little while so that every node sees it end.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("player", Text),
    Column("expires_at", Double, nullable=False),
    # The guest who signed in. Sockets that they opened before that are closed when this ends.
    Column("browser", Text),
    _partial_index("sign_ins_by_player", "player"),
    Index("sign_ins_by_expiry", "expires_at"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("settled", Boolean, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("rated_at", Double, nullable=False),
    Index("ratings_by_rank", "variant", "settled", "rating"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("round", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("before", Double, nullable=False),
    Column("after", Double, nullable=False),
    Column("at", Double, nullable=False),
    Index("rating_changes_by_player", "player", "variant", "round"),
)

# That a player has had this result, "win" or "draw", against this level of the CPU.
cpu_results = Table(
    "cpu_results",
    metadata,
    Column("player", Text, primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("result", Text, primary_key=True),
)

solved_puzzles = Table(
    "solved_puzzles",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
)

# How a player has done at one day's puzzle.
daily_results = Table(
    "daily_results",
    metadata,
    Column("player", Text, primary_key=True),
    # YYYY-MM-DD, by the player's own calendar.
    Column("date", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("mistakes", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    # The mistake or hint that was counted last, so that a repeated request counts once.
    Column("last_counted", Text, nullable=False),
)

# The quick-match queue. A row gains its game when paired, and is deleted once the seeker is told.
seekers = Table(
    "seekers",
    metadata,
    Column("ticket", Text, primary_key=True),
    Column("node", Text, nullable=False),
    Column("player", Text),
    Column("browser", Text),
    Column("variant", Text, nullable=False),
    Column("rating", Double, nullable=False),
    Column("since", Double, nullable=False),
    Column("token", Text),
    Column("key", Text),
    Column("board_rows", Integer),
    Column("board_columns", Integer),
    Column("board_line", Integer),
    Column("sign_in", Text),
    Column("maker", Text),
    Column("bot", Boolean, nullable=False, server_default=false()),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    # A `Tournament` as JSON.
    Column("state", Text, nullable=False),
    Column("touched_at", Double, nullable=False),
    # When its next stage begins, or an arena's time is up, in play time.
    Column("deadline", Double),
    # The maker of its games.
    Column("maker", Text),
    Index("tournaments_by_touch", "touched_at"),
    _partial_index("tournaments_by_deadline", "deadline"),
)

# An arena's older matches, which have been moved out of its row.
archived_matches = Table(
    "archived_matches",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    # A `Pairing` as JSON.
    Column("pairing", Text, nullable=False),
)

# When each entrant last asked how they stand, in play time. A row is soon deleted.
entrant_presence = Table(
    "entrant_presence",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("entrant", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
)

# Finished matches that their tournament has yet to record. A row is written with the move that
# ended its match, so that no move ever waits for a tournament's lock.
verdicts = Table(
    "verdicts",
    metadata,
    Column("token", Text, primary_key=True),
    Column("tournament", Text, nullable=False),
)

# One row, with the server's VAPID key in hexadecimal. It is made when first asked for.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# The browsers that get a player's notices.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    # The fingerprint of `endpoint`.
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    # Null for a guest.
    Column("sign_in", Text, ForeignKey("sign_ins.fingerprint", ondelete="CASCADE")),
    # The entry of `--push-origins` that allowed it.
    Column("service", Text, nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    # The `sub` claim with which its requests are signed.
    Column("contact", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
    # Its push service has asked for nothing more before this time.
    Column("paused_until", Double, nullable=False, server_default="0"),
    Index("push_subscriptions_by_player", "player"),
    Index("push_subscriptions_by_age", "saved_at"),
    _partial_index("push_subscriptions_by_sign_in", "sign_in"),
)

# Notices that have yet to be sent: see `push/queue.py`. A row is written with the move that caused
# it. It has no foreign key, so that the move cannot fail or wait on a subscription that is ending.
push_notices = Table(
    "push_notices",
    metadata,
    Column("token", Text, primary_key=True),
    Column("subscription", Text, primary_key=True),
    Column("service", Text, nullable=False),
    # The version of the game that caused it.
    Column("version", BigInteger, nullable=False),
    # These three are a `Notice`.
    Column("seat", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("outcome", Text),
    # When it could first be sent, and when it may next be tried.
    Column("ready_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("push_notices_by_service", "service", "due_at"),
)

# What an operator's command has left for a running server to do: see `operator/actions.py`.
operator_actions = Table(
    "operator_actions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("effect", Text),
    Column("log_line", Text),
    Column("at", Double, nullable=False),
)

# One row, with the secret that signs a private server's cookie. It is made when first needed.
admission_key = Table(
    "admission_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", Text, nullable=False),
)

# The running server processes, each with its last heartbeat.
nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    # In play time.
    Column("seen_at", Double, nullable=False),
)

# One row, with the last heartbeat of any node. Play time is Unix time less `downtime`.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

"""What the database holds, read with plain SQL."""

import json

COLUMNS = {
    "games": ["state"],
    "rounds": ["id", "x_player", "o_player", "moves", "winner", "reason", "ended_at"],
    "players": ["id", "name", "banned", "wins", "draws", "losses"],
    "ratings": ["player", "variant", "rating", "rounds"],
    "rating_changes": ["round", "player", "variant", "before", "after"],
    "rooms": ["name_key", "token"],
    "tournaments": ["state"],
    "archived_matches": ["tournament", "pairing"],
}
_LEFT_OUT = {"round": 1, "revision": 0, "draws": 0, "x_seat": 0, "status": "waiting"}
_LEFT_OUT |= dict.fromkeys(["quick", "rated", "closed", "dismissed"], False)
_LEFT_OUT |= dict.fromkeys(["room", "match", "challenged", "result"])
"""A game's JSON omits what has its default value."""


def read(sql):
    """The rows of each table, as dictionaries."""
    tables = {}
    for table, columns in COLUMNS.items():
        rows = sql(f"SELECT {', '.join(columns)} FROM {table}")
        tables[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    tables["games"] = [_LEFT_OUT | json.loads(row["state"]) for row in tables["games"]]
    tables["tournaments"] = [json.loads(row["state"]) for row in tables["tournaments"]]
    for row in tables["rounds"]:
        row["moves"] = json.loads(row["moves"])
    for row in tables["archived_matches"]:
        row["pairing"] = json.loads(row["pairing"])
    return tables

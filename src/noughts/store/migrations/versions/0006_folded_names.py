"""Names that are the same whichever keyboard typed them.

Accounts and rooms keep the key that they had, and gain a folded name beside it. So twins, whose
names were different until now, each go on answering to their own spelling.
"""

import json
import re
import unicodedata
from collections import Counter

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0006"
down_revision = "0005"

# The folding of `service/names.py` as it was at this revision. It must not follow later changes.
_SUBSTITUTES = {
    "'": "[`\u02b9\u02bb\u02bc\u05f3\u2018-\u201b\u2032\ua78c]|(?:^| )\u0301",
    '"': "[\xab\xbb\u05f4\u201c-\u201f]",
    "-": "[-\u05be\u2010-\u2015\u2212]+",
    "~": "\u301c",
    "i": "[i\u0131]\u0307*",
    "\u015f": "\u0219",
    "\u0163": "\u021b",
    "\u0643": "\u06a9",
    "\u064a": "\u06cc",
}


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # The database hears nothing while names are folded, and there may be very many.
        op.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'")
    _add_folded_names(
        "players",
        "account_key",
        "SELECT account_key FROM players WHERE account_key IS NOT NULL ORDER BY created_at",
    )
    _add_folded_names("rooms", "name_key", "SELECT name_key FROM rooms ORDER BY name_key")
    _fold_guests()
    _fold_entrants()


def _add_folded_names(table: str, key_column: str, keys_in_order: str) -> None:
    op.add_column(table, Column("folded_name", Text))
    op.add_column(table, Column("twin", Integer, nullable=False, server_default="0"))
    connection, seen, rows = op.get_bind(), Counter[str](), []
    for key in connection.scalars(text(keys_in_order)):
        folded = fold(key)
        rows.append({"key": key, "folded": folded, "twin": seen[folded]})
        seen[folded] += 1
    if rows:
        update = f"UPDATE {table} SET folded_name = :folded, twin = :twin WHERE {key_column} = :key"
        connection.execute(text(update), rows)
    named = text("folded_name IS NOT NULL")
    op.create_index(
        f"{table}_by_folded_name",
        table,
        ["folded_name", "twin"],
        unique=True,
        sqlite_where=named,
        postgresql_where=named,
    )


def _fold_guests() -> None:
    connection = op.get_bind()
    keys = connection.scalars(text("SELECT guest_key FROM players WHERE guest_key IS NOT NULL"))
    if rows := [{"key": key, "folded": fold(key)} for key in set(keys) if fold(key) != key]:
        update = text("UPDATE players SET guest_key = :folded WHERE guest_key = :key")
        connection.execute(update, rows)


def _fold_entrants() -> None:
    connection = op.get_bind()
    read = text("SELECT state FROM tournaments WHERE code = :code")
    write = text("UPDATE tournaments SET state = :state WHERE code = :code")
    # This locks the rows, in case an older node is still running tournaments.
    lock = text("UPDATE tournaments SET version = version + 1 RETURNING code")
    for code in connection.scalars(lock).all():
        tournament = json.loads(connection.execute(read, {"code": code}).scalar_one())
        for entrant in tournament.get("entrants", {}).values():
            entrant["name_key"] = fold(entrant["name_key"])
        state = json.dumps(tournament, ensure_ascii=False, separators=(",", ":"))
        connection.execute(write, {"code": code, "state": state})


def fold(key: str) -> str:
    """The folded name, from the key that an earlier revision stored."""
    for plain, substitutes in _SUBSTITUTES.items():
        key = re.sub(substitutes, plain, key)
    key = re.sub(r"\d", lambda digit: str(int(digit[0])), key)
    return unicodedata.normalize("NFKC", key)

"""Practice: rounds played on one device, results against the CPU, and puzzles."""

import json

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, text

revision = "0012"
down_revision = "0011"

_AGAINST_CPU = """
    SELECT DISTINCT {person}_player, settings, winner FROM rounds
    WHERE {cpu}_player = 'cpu' AND {person}_player IS NOT NULL AND winner <> :cpu
"""


def upgrade() -> None:
    op.add_column("rounds", Column("device_key", Text))
    has_key = text("device_key IS NOT NULL")
    op.create_index(
        "rounds_by_device_key",
        "rounds",
        ["device_key"],
        unique=True,
        sqlite_where=has_key,
        postgresql_where=has_key,
    )
    op.create_table(
        "solved_puzzles",
        Column("player", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
    )
    op.create_table(
        "daily_results",
        Column("player", Text, primary_key=True),
        Column("date", Text, primary_key=True),
        Column("solved", Boolean, nullable=False),
        Column("mistakes", Integer, nullable=False),
        Column("hints", Integer, nullable=False),
        Column("last_counted", Text, nullable=False),
    )
    names = ("player", "variant", "level", "result")
    results = op.create_table("cpu_results", *(Column(n, Text, primary_key=True) for n in names))
    op.bulk_insert(results, [dict(zip(names, row, strict=True)) for row in _earlier_results()])


def _earlier_results() -> set[tuple[str, str, str, str]]:
    """The wins and draws against the CPU that history already holds."""
    found = set()
    for person, cpu in (("x", "o"), ("o", "x")):
        query = text(_AGAINST_CPU.format(person=person, cpu=cpu))
        for player, stored, winner in op.get_bind().execute(query, {"cpu": cpu.upper()}):
            settings, result = json.loads(stored), "draw" if winner == "draw" else "win"
            if settings["variant"] != "custom":
                found.add((player, settings["variant"], settings["cpu"], result))
    return found

"""`noughts status`: what the database holds, and how many nodes are running on it."""

import msgspec

from noughts.commands.database import describe, open_database
from noughts.settings import Location
from noughts.store.operator import status


async def print_status(location: Location, *, as_json: bool) -> None:
    """Print the figures as a table, or as one JSON object. A server may or may not be running."""
    async with open_database(location, beside_server=True, slow_queries=True) as database:
        found = await database.read(status.read)
    if as_json:
        print(msgspec.json.encode(found).decode())
        return
    phases = ", ".join(f"{count:,} {phase}" for phase, count in found.games.items())
    kinds = f"banned: {found.banned_accounts:,}, bots: {found.bot_accounts:,}"
    lines = {
        "Data": describe(location),
        "Size": f"{found.size_bytes / 2**20:,.1f} MiB",
        "Format": found.format,
        "Nodes": f"{found.nodes or 'none'} running",
        "Accounts": f"{found.accounts:,} ({kinds})",
        "Games": f"{sum(found.games.values()):,} ({phases})",
        "Rounds": f"{found.rounds:,}",
        "Tournaments": f"{found.tournaments:,}",
    }
    for label, text in lines.items():
        print(f"{label:<12} {text}")

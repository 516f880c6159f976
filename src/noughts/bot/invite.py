"""Accepting an invite, and playing until the opponent leaves."""

from noughts.bot import Json, RefusedError
from noughts.bot.chooser import Chooser
from noughts.bot.output import say
from noughts.bot.seat import Seat, other_mark
from noughts.bot.server import Server


async def play_invite(
    server: Server, chooser: Chooser, token: str, key: str | None, name: str
) -> None:
    """Take the free seat under this name, or with a key take that seat under the name it has."""
    is_named = key is not None or await _try_to_take_name(server, name)

    async def on_seated(joined: Json) -> None:
        if not is_named:
            await server.request("PATCH", "api/me", {"name": name})
        say(f"Joined the game as {joined['you']}. Press Ctrl+C to stop.")
        say(f"Private link to this seat: {server.url}?token={token}#key={joined['key']}")

    game = await Seat(server, chooser, token, key, on_seated).play()
    score, you = game["score"], game["you"]
    say(
        "Your opponent has left. "
        f"Won {score[you]}, drew {score['draw']}, lost {score[other_mark(you)]}."
    )


async def _try_to_take_name(server: Server, name: str) -> bool:
    """Name the guest before it takes a seat. A private server allows that only afterwards."""
    try:
        await server.request("PATCH", "api/me", {"name": name})
    except RefusedError as refused:
        if refused.code == "passphrase-required":
            return False
        raise
    return True

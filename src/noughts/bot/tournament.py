"""Entering a tournament, and playing each of its matches."""

import asyncio

from noughts.bot import BotError, Json, RefusedError
from noughts.bot.chooser import Chooser
from noughts.bot.output import say
from noughts.bot.seat import Seat
from noughts.bot.server import Server

POLL_SECONDS = 0.5

WAITS = {
    "waiting": "Waiting for the organiser to start.",
    "bye": "No match in this stage.",
    "out": "Knocked out. Waiting for the final places.",
}


async def enter(server: Server, code: str, name: str, nonce: str) -> str:
    """The key of a new entrant, or of the one who entered with this nonce before."""
    entry = {"name": name, "nonce": nonce, "bot": True}
    entrant = await server.request("POST", f"api/tournaments/{code}/entrants", entry)
    return str(entrant["key"])


async def play_tournament(server: Server, chooser: Chooser, code: str, key: str) -> None:
    """Play to the end and print the place. If it has been run again by then, play that too."""
    while True:
        place = await _play_matches(server, chooser, code, key)
        you = place["you"]
        say(
            f"{you['name']} finished in place {you['rank']} of {place['entrants']}. "
            f"Matches: won {you['won']}, drew {you['drawn']}, lost {you['lost']}."
        )
        if not (code := place["successor"]):
            return


async def _play_matches(server: Server, chooser: Chooser, code: str, key: str) -> Json:
    """The entrant's place, once the tournament is over."""
    state = played = None
    while True:
        place = await server.request("GET", f"api/tournaments/{code}/me", key=key)
        if place["state"] == "removed":
            raise BotError("This entrant has withdrawn, or was removed by the organiser.")
        if place["state"] == "finished":
            return place
        if state is None:
            say(f"Entered {place['name']} as {place['you']['name']}. Press Ctrl+C to stop.")
            say(f"Private link to this place: {server.url}t/{code}#key={key}")
        if place["state"] != state and place["state"] in WAITS:
            say(WAITS[place["state"]])
        state, match = place["state"], place["match"]
        # A match is still listed for a moment after it has ended.
        if state == "match" and match["token"] not in (None, played):
            played = match["token"]
            opponent = match["players"][1 - match["entrants"].index(place["you"]["id"])]
            await _play_match(Seat(server, chooser, played, key), opponent)
        else:
            await asyncio.sleep(POLL_SECONDS)


async def _play_match(seat: Seat, opponent: str) -> None:
    say(f"Playing {opponent}.")
    try:
        game = await seat.play()
    except RefusedError as refused:
        if refused.code == "expired":  # It was closed, and the tournament goes on.
            return
        raise
    if (winner := game["match"]["winner"]) is None:
        say(f"The match with {opponent} had no winner.")
    else:
        say(f"{'Won' if winner == game['you'] else 'Lost'} the match with {opponent}.")

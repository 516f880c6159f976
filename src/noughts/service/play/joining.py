"""Subscribing to a live game as a player or a spectator, and unsubscribing again."""

from contextlib import nullcontext

from noughts.game.commands import Claim, Leave, Sit
from noughts.game.events import Decision
from noughts.game.seating import find_seat
from noughts.protocol import outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service.play.live_game import LiveGame
from noughts.service.play.subscribers import Subscriber

MAX_SPECTATORS = 2000


async def sit(
    live: LiveGame, subscriber: Subscriber, claim: Claim, new_key: str, max_sockets: float
) -> None:
    """Give the subscriber the seat that they claim, and answer with `joined`."""

    def welcome(decision: Decision) -> None:
        game, seat, now = decision.game, decision.seat, live.node.now()
        assert seat is not None
        live.subscribers.add(subscriber, seat)
        joined = views.snapshot(outbound.Joined, game, seat, now, key=game.seats[seat].key)
        subscriber.send(outbound.encode(joined))

    async with live.join_lock:
        seat = live.subscribers.seat_of(subscriber)
        if seat is not None and claim.key is None and claim.wants != "free":
            # A client with no cookie keeps the seat that it already has.
            claim = Claim(claim.person, live.cache.game.seats[seat].key)
        if _others_in_seat(live, subscriber, claim) >= max_sockets:
            raise Refused(Refusal.SEAT_SOCKET_LIMIT)
        others = live.subscribers.presence(live.node.id, without=subscriber)
        await live.execute(Sit(claim, new_key, others), before_broadcast=welcome)


async def watch(live: LiveGame, subscriber: Subscriber) -> None:
    """Make the subscriber a spectator, and answer with `state`."""
    async with live.join_lock:
        if not (await live.load()).settings.spectators:
            raise Refused(Refusal.NO_SPECTATORS)
        if len(live.subscribers.spectators) >= MAX_SPECTATORS:
            raise Refused(Refusal.SPECTATOR_LIMIT)
        live.subscribers.add(subscriber, None)
        send_state(live, subscriber)
    # Queue again before storing the count, so that a crowd arriving together shares one commit.
    async with live.join_lock:
        await live.reconcile()


async def sync(live: LiveGame, subscriber: Subscriber) -> None:
    """Answer `sync`. Spectators queue as joiners do, so that a crowd cannot delay a move."""
    async with live.join_lock if subscriber in live.subscribers.spectators else nullcontext():
        await live.load()
        send_state(live, subscriber)


def send_state(live: LiveGame, subscriber: Subscriber) -> None:
    """Send the cached game to one subscriber."""
    seat = live.subscribers.seat_of(subscriber)
    state = views.snapshot(outbound.State, live.cache.game, seat, live.node.now())
    subscriber.send(outbound.encode(state))


async def leave(live: LiveGame, subscriber: Subscriber, seat: int) -> None:
    """Walk away from a seat on purpose."""

    def drop_if_closed(decision: Decision) -> None:
        if decision.game.closed:  # Whoever cancels an invite is not sent `expired`.
            live.subscribers.remove(subscriber)

    await live.execute(Leave(seat), before_broadcast=drop_if_closed)


async def unsubscribe(live: LiveGame, subscriber: Subscriber) -> None:
    """Remove a subscriber. This never raises: what cannot be stored now is stored later."""
    live.subscribers.remove(subscriber)
    async with live.join_lock:
        await live.reconcile()


def _others_in_seat(live: LiveGame, subscriber: Subscriber, claim: Claim) -> int:
    """How many other subscribers are in the seat that this claim would give."""
    seat = find_seat(live.cache.game, claim) if live.subscribers else None
    if not isinstance(seat, int):
        return 0
    return live.subscribers.count_in(seat) - (live.subscribers.seat_of(subscriber) == seat)

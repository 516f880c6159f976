"""Subscribing to a live game as a player or a spectator, and unsubscribing again."""

from contextlib import nullcontext

from noughts.game import keys
from noughts.game.commands import Claim, Leave, Sit
from noughts.game.events import Decision
from noughts.game.seating import find_seat
from noughts.game.state import Person
from noughts.protocol import outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service.play.live_game import LiveGame
from noughts.service.play.subscribers import Subscriber
from noughts.store import players

MAX_SPECTATORS = 2000


async def sit(
    live: LiveGame, subscriber: Subscriber, claim: Claim, new_key: str, max_sockets: float
) -> None:
    """Give the subscriber the seat that they claim, and answer with `joined`."""

    def welcome(decision: Decision) -> None:
        game, seat, now = decision.game, decision.seat, live.node.now()
        assert seat is not None
        grant = by_key or keys.issue(game, seat, claim.person)
        live.subscribers.add(subscriber, grant)
        joined = views.snapshot(outbound.Joined, game, seat, now, key=grant.key)
        subscriber.send(outbound.encode(joined))

    async with live.join_lock:
        key, held = claim.key, live.subscribers.grant_of(subscriber)
        if held and key is None and claim.wants != "free":
            key = held.key  # A client with no cookie keeps the seat that it already has.
        by_key = None if key is None else await _redeem(live, key, claim.person)
        if by_key:
            claim = Claim(claim.person, by_key.seat_key)
        if _others_in_seat(live, subscriber, claim) >= max_sockets:
            raise Refused(Refusal.SEAT_SOCKET_LIMIT)
        others = live.subscribers.presence(live.node.id, without=subscriber)
        await live.execute(Sit(claim, new_key, others, subscriber.hidden), before_broadcast=welcome)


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
    await store_presence(live)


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

    await live.execute(Leave(seat), subscriber, before_broadcast=drop_if_closed)


async def unsubscribe(live: LiveGame, subscriber: Subscriber) -> None:
    """Remove a subscriber. This never raises: what cannot be stored now is stored later."""
    live.subscribers.remove(subscriber)
    await store_presence(live)


async def store_presence(live: LiveGame) -> None:
    """Store who is connected and who is looking, queueing as a joiner does."""
    async with live.join_lock:
        await live.reconcile()


async def _redeem(live: LiveGame, key: str, asker: Person) -> keys.Grant:
    """The grant for a key to this game. Raises `Refused` if the key is not valid."""
    game, node = await live.load(), live.node
    if (seat := keys.seat_of(game, key)) is None:
        raise Refused(Refusal.NO_SUCH_GAME)
    holder, sign_ins = game.seats[seat].holder, keys.AccountSignIns()
    if holder.account and holder.id:
        sign_ins = await node.database.read(players.sign_ins_of, holder.id, node.now().trusted)
    grant = keys.redeem(game, seat, key, asker, sign_ins)
    if isinstance(grant, Refusal):
        raise Refused(grant)
    return grant


def _others_in_seat(live: LiveGame, subscriber: Subscriber, claim: Claim) -> int:
    """How many other subscribers are in the seat that this claim would give."""
    seat = find_seat(live.cache.game, claim) if live.subscribers else None
    if not isinstance(seat, int):
        return 0
    return live.subscribers.count_in(seat) - (live.subscribers.seat_of(subscriber) == seat)

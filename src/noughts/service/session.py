"""One client's connection, whatever carries it: its rate limit, its messages and its errors."""

import logging
from collections.abc import Awaitable, Callable
from typing import assert_never

from msgspec.structs import replace

from noughts import metrics
from noughts.game import commands
from noughts.game.commands import Claim, Command
from noughts.game.settings import Settings
from noughts.game.state import Person
from noughts.protocol import inbound, outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service import names
from noughts.service.caller import Caller
from noughts.service.cluster import messages
from noughts.service.identifiers import new_key, normalise
from noughts.service.limits.rates import Bucket
from noughts.service.play import joining
from noughts.service.play.live_game import LiveGame
from noughts.service.play.subscribers import Subscriber
from noughts.service.service import Service

log = logging.getLogger(__name__)

MESSAGE_BURST, MESSAGES_A_SECOND = 120, 30
FLOOD_BURST, FLOOD_A_SECOND = 100, 1
"""How many `rate-limited` errors a client may earn before it is disconnected."""


class FloodError(Exception):
    """The client has gone on sending past its rate limit. The transport must disconnect it."""


class Session:
    """A connected client, which is in one game at a time.

    Its transport awaits `receive` for each message in turn, and ends with `detach`.
    """

    def __init__(self, service: Service, subscriber: Subscriber, caller: Caller) -> None:
        self._service = service
        self._subscriber = subscriber
        self._caller = caller
        self._messages = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND)
        self._rate_errors = Bucket(FLOOD_BURST, FLOOD_A_SECOND)
        self._live: LiveGame | None = None
        self._offered_key: tuple[str, str] | None = None
        """The token and the new key of a request for a seat that ended in an error."""

    async def receive(self, text: str) -> None:
        """Answer one message. Any failure goes to the client as `error`, except `FloodError`."""
        if not self.admit_message():
            return
        try:
            await self.handle(inbound.parse(text))
        except Refused as refused:
            self.refuse(refused)
        except Exception:
            # Our bug must not cost the player their connection, and with it the round.
            log.exception("A message could not be handled")
            self.refuse(Refused(Refusal.UNAVAILABLE))

    def admit_message(self) -> bool:
        """Count one message. If it is one too many, tell the client and return False."""
        if not self._service.limits.enabled or self._messages.take():
            return True
        if not self._rate_errors.take():
            raise FloodError
        self.refuse(Refused(Refusal.MESSAGE_RATE))
        return False

    async def handle(self, message: inbound.Message) -> None:
        """Do what a message asks, or raise `Refused`."""
        match message:
            case inbound.Move():
                await self._execute(commands.Move(self._seat(), message.cell, message.revision))
            case inbound.NewRound():
                await self._execute(commands.NewRound(self._seat(), message.offer))
            case inbound.Resign():
                await self._execute(commands.Resign(self._seat()))
            case inbound.OfferDraw():
                await self._execute(commands.OfferDraw(self._seat()))
            case inbound.DeclineDraw():
                await self._execute(commands.DeclineDraw(self._seat()))
            case inbound.KeepWaiting():
                await self._execute(commands.KeepWaiting(self._seat()))
            case inbound.Undo():
                await self._execute(commands.Undo(self._seat()))
            case inbound.Hint():
                await self._hint()
            case inbound.React():
                self._react(message.emoji)
            case inbound.Host():
                key = normalise(message.game_id)
                token = await self._service.lobby.token_hosted_by(key)
                await self._sit(token, Claim(await self._identify(bot=message.bot), key))
            case inbound.Join() | inbound.Resume():
                await self._join(message)
            case inbound.Watch():
                await self._switch_to(normalise(message.token), joining.watch)
            case inbound.Seek():
                await self._seek(message)
            case inbound.CancelSeek():
                await self._service.matchmaker.cancel(self._subscriber)
                self._send(outbound.SeekCancelled())
            case inbound.Leave():
                await self._leave()
            case inbound.Visibility():
                await self._set_hidden(hidden=message.hidden)
            case inbound.Sync():
                await joining.sync(self._current_game(), self._subscriber)
            case inbound.Ping():
                self._send(outbound.Pong())
            case _:
                assert_never(message)

    def refuse(self, refused: Refused) -> None:
        """Send a refusal to the client."""
        metrics.REFUSALS.labels(refused.code).inc()
        self._send(views.error(outbound.Error, refused))
        if refused.refusal is Refusal.STALE_REVISION and self._live:
            joining.send_state(self._live, self._subscriber)  # Its row was read just now.

    async def detach(self) -> None:
        """Unsubscribe from the current game, and leave the quick-match queue."""
        live, self._live = self._live, None
        if live and self._subscriber in live.subscribers:  # It is not, if its key was revoked.
            with self._service.registry.use(live.token):
                await joining.unsubscribe(live, self._subscriber)
        await self._service.matchmaker.cancel(self._subscriber)

    async def _identify(self, *, bot: bool) -> Person:
        """Who the client is now: since it connected, it may have been named or signed out."""
        person = await self._service.sign_ins.identify(self._caller)
        if self._caller.sign_ins and not person.account:
            await self._service.sign_ins.notify_ended()  # which disconnects it
            raise Refused(Refusal.SIGN_IN_ENDED)
        return replace(person, bot=True) if bot else person

    def _require_admission(self) -> None:
        if not self._caller.admitted:
            raise Refused(Refusal.PASSPHRASE_REQUIRED)

    def _execute(self, command: Command) -> Awaitable[None]:
        return self._current_game().execute(command, self._subscriber)

    async def _set_hidden(self, *, hidden: bool) -> None:
        self._subscriber.hidden = hidden
        if (live := self._live) and live.subscribers.grant_of(self._subscriber):
            with self._service.registry.use(live.token):
                await joining.store_presence(live)

    async def _hint(self) -> None:
        seat, live = self._seat(), self._current_game()
        self._service.limits.hints.spend(self._caller.address)
        game = await live.load()
        self._send(outbound.Hint(await self._service.cpu.hint(game, seat), game.revision))

    def _react(self, emoji: str) -> None:
        seat, live = self._seat(), self._current_game()
        self._service.limits.reactions.spend((live.token, seat))
        self._service.registry.show_reaction(live.token, seat, emoji)
        self._service.node.notify(messages.Reacted(live.token, seat, emoji), live.cache.game)

    async def _join(self, message: inbound.Join | inbound.Resume) -> None:
        person = await self._identify(bot=isinstance(message, inbound.Join) and message.bot)
        match message:
            case inbound.Resume():
                claim = Claim(person)
            case inbound.Join(key=str(key)):
                claim = Claim(person, normalise(key))
            case _:
                claim = Claim(person, wants="free" if message.second else "held-or-free")
        if message.token is not None:
            await self._sit(normalise(message.token), claim)
            return

        self._require_admission()
        if not person.account:
            raise Refused(Refusal.ROOM_NEEDS_ACCOUNT)
        lobby, name = self._service.lobby, names.room_name(message.room or "")
        token = await lobby.token_of_room(name)
        if token is None and isinstance(message, inbound.Join) and claim.key is None:
            if not self._service.rules.blocked_words.allow(name):
                raise Refused(Refusal.ROOM_NAME_BLOCKED, "room")
            await lobby.create_room(self._caller, person, name, message.settings or Settings())
            token = await lobby.token_of_room(name)
        if token is None:
            raise Refused(Refusal.NO_SUCH_ROOM, "room")
        await self._sit(token, claim)

    async def _seek(self, message: inbound.Seek) -> None:
        service = self._service
        self._require_admission()
        service.limits.seeks.spend(self._caller.address)
        person = await self._identify(bot=False)
        if message.bot and not person.bot:
            if person.account:  # Its rating would come from bots, and be shown among people's.
                raise Refused(Refusal.NOT_A_BOT_ACCOUNT, "bot")
            person = replace(person, bot=True)
        await service.matchmaker.seek(self._subscriber, self._caller, person, message.board)

    async def _leave(self) -> None:
        live = self._current_game()
        with self._service.registry.use(live.token):
            if (seat := live.subscribers.seat_of(self._subscriber)) is not None:
                await joining.leave(live, self._subscriber, seat)
            await self.detach()

    async def _sit(self, token: str, claim: Claim) -> None:
        # Reuse the key on a retry: the first try may have been stored although it was refused.
        if not self._offered_key or self._offered_key[0] != token:
            self._offered_key = token, new_key()
        _, key = self._offered_key
        max_sockets = self._service.limits.sockets_per_seat
        await self._switch_to(
            token, lambda live, me: joining.sit(live, me, claim, key, max_sockets)
        )
        self._offered_key = None

    async def _switch_to(
        self, token: str, subscribe: Callable[[LiveGame, Subscriber], Awaitable[None]]
    ) -> None:
        """Subscribe to a game and then leave the old one, so that a refusal changes nothing."""
        with self._service.registry.use(token) as live:
            await subscribe(live, self._subscriber)
            if live is not self._live:
                try:
                    await self.detach()
                finally:
                    self._live = live

    def _current_game(self) -> LiveGame:
        if self._live is None or self._subscriber not in self._live.subscribers:
            raise Refused(Refusal.NOT_SEATED)
        return self._live

    def _seat(self) -> int:
        """This client's seat in the current game. A client never names its own seat."""
        if self._live and (seat := self._live.subscribers.seat_of(self._subscriber)) is not None:
            return seat
        raise Refused(Refusal.NOT_SEATED)

    def _send(self, message: outbound.Message) -> None:
        self._subscriber.send(outbound.encode(message))

"""One socket's conversation with the server."""

from collections.abc import Awaitable, Callable
from typing import assert_never

from noughts import metrics
from noughts.game import commands
from noughts.game.commands import Claim
from noughts.game.settings import Settings
from noughts.game.state import Person
from noughts.protocol import inbound, outbound, views
from noughts.refusals import Refusal, Refused
from noughts.service import errands, names
from noughts.service.caller import Caller
from noughts.service.identifiers import new_key, normalise
from noughts.service.play.live_game import LiveGame
from noughts.service.play.subscribers import Subscriber
from noughts.service.service import Service


class Session:
    """The caller hands over each message when the last is done, and ends with `detach`."""

    __slots__ = ("_caller", "_listener", "_service", "_table", "_unanswered")

    def __init__(self, service: Service, listener: Subscriber, caller: Caller) -> None:
        self._service = service
        self._listener = listener
        self._caller = caller
        self._table: LiveGame | None = None
        self._unanswered: tuple[str, str] | None = None
        """The token and the new key of a request for a seat that ended in an error."""

    def handle(self, message: inbound.Message, done: errands.Done) -> None:
        """Begin what the message asks. A `Refused`, raised or given to `done`, changed nothing."""
        match message:
            case inbound.Move():
                table, seat = self._seated()
                table.submit(commands.Move(seat, message.cell, message.revision), done)
            case inbound.NewRound():
                table, seat = self._seated()
                table.submit(commands.NewRound(seat), done)
            case inbound.Resign():
                table, seat = self._seated()
                table.submit(commands.Resign(seat), done)
            case inbound.Undo():
                table, seat = self._seated()
                table.submit(commands.Undo(seat), done)
            case inbound.Hint():
                errands.run(self._hint(), done)
            case inbound.React():
                errands.run(self._react(message.emoji), done)
            case inbound.Host():
                errands.run(self._host(normalise(message.game_id)), done)
            case inbound.Join() | inbound.Resume():
                errands.run(self._join(message), done)
            case inbound.Watch():
                errands.run(self._watch(normalise(message.token)), done)
            case inbound.Seek():
                errands.run(self._seek(message), done)
            case inbound.CancelSeek():
                errands.run(self._cancel_seek(), done)
            case inbound.Leave():
                errands.run(self._leave(), done)
            case inbound.Sync():
                errands.run(self._attended().sync(self._listener), done)
            case inbound.Ping():
                errands.run(self._pong(), done)
            case _:
                assert_never(message)

    def refuse(self, refused: Refused) -> None:
        metrics.REFUSALS.labels(refused.code).inc()
        self._listener.send(outbound.encode(views.error(outbound.Error, refused)))
        if refused.refusal is Refusal.STALE_REVISION and self._table:
            self._table.send_state(self._listener)  # It read its row before it refused.

    async def detach(self) -> None:
        """Stop attending a game, and stop seeking one."""
        if self._table:
            table, self._table = self._table, None
            with self._service.registry.visit(table.token):
                await table.release(self._listener)
        await self._service.matchmaker.cancel(self._listener)

    async def _hint(self) -> None:
        table, seat = self._seated()
        self._service.limits.hints.spend(self._caller.address)
        game = await table.look()
        cell = await self._service.opponent.hint(game, seat)
        self._listener.send(outbound.encode(outbound.Hint(cell, game.revision)))

    async def _react(self, emoji: str) -> None:
        table, seat = self._seated()
        self._service.limits.reactions.spend((table.token, seat))
        table.react(seat, emoji)

    async def _pong(self) -> None:
        self._listener.send(outbound.encode(outbound.Pong()))

    async def _host(self, key: str) -> None:
        await self._sit(await self._service.lobby.token_hosted_by(key), Claim(Person(), key))

    async def _join(self, message: inbound.Join | inbound.Resume) -> None:
        # Asked afresh each time, since a name may have been chosen since the socket opened.
        person = await self._service.sign_ins.identify(self._caller)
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

        if not person.account:
            raise Refused(Refusal.ROOM_NEEDS_ACCOUNT)
        lobby, name = self._service.lobby, names.room_name(message.room or "")
        token = await lobby.token_of_room(name)
        if token is None and isinstance(message, inbound.Join) and claim.key is None:
            await lobby.create_room(self._caller, person, name, message.settings or Settings())
            token = await lobby.token_of_room(name)
        if token is None:
            raise Refused(Refusal.NO_SUCH_ROOM, "room")
        await self._sit(token, claim)

    async def _watch(self, token: str) -> None:
        await self._attend(token, lambda table: table.watch(self._listener))

    async def _seek(self, message: inbound.Seek) -> None:
        service = self._service
        service.limits.seeks.spend(self._caller.address)
        person = await service.sign_ins.identify(self._caller)
        await service.matchmaker.seek(self._listener, self._caller, person, message.board)

    async def _cancel_seek(self) -> None:
        await self._service.matchmaker.cancel(self._listener)
        self._listener.send(outbound.encode(outbound.SeekCancelled()))

    async def _leave(self) -> None:
        table = self._attended()
        with self._service.registry.visit(table.token):
            if (seat := table.audience.seat_of(self._listener)) is not None:
                await table.leave(self._listener, seat)
            await self.detach()

    async def _sit(self, token: str, claim: Claim) -> None:
        if not self._unanswered or self._unanswered[0] != token:
            self._unanswered = token, new_key()
        _, key = self._unanswered
        most = self._service.limits.sockets_a_seat
        await self._attend(token, lambda table: table.sit(self._listener, claim, key, most))
        self._unanswered = None

    async def _attend(self, token: str, enter: Callable[[LiveGame], Awaitable[None]]) -> None:
        with self._service.registry.visit(token) as table:
            # The new game comes first, so that a refusal leaves the socket where it was.
            await enter(table)
            if table is not self._table:
                try:
                    await self.detach()
                finally:
                    self._table = table

    def _attended(self) -> LiveGame:
        if self._table is None:
            raise Refused(Refusal.NOT_SEATED)
        return self._table

    def _seated(self) -> tuple[LiveGame, int]:
        if self._table and (seat := self._table.audience.seat_of(self._listener)) is not None:
            return self._table, seat
        raise Refused(Refusal.NOT_SEATED)

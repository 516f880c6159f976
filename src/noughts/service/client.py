"""One socket's conversation with the server."""

from typing import assert_never

from noughts.game import commands
from noughts.game.commands import Claim
from noughts.protocol import inbound, outbound
from noughts.protocol.announcements import error
from noughts.refusals import Refusal, Refused
from noughts.service.audience import Listener
from noughts.service.identifiers import tidy
from noughts.service.service import Service
from noughts.service.table import Table

PONG = outbound.encode(outbound.Pong())


class Client:
    """The caller awaits each message before it hands over the next, and ends with `detach`."""

    def __init__(self, service: Service, listener: Listener, player: str | None) -> None:
        self._service = service
        self._listener = listener
        self._player = player
        self._table: Table | None = None

    async def handle(self, message: inbound.Message) -> None:
        """Do what the message asks, or raise `Refused` having changed nothing."""
        match message:
            case inbound.Move():
                await self._move(message)
            case inbound.NewRound():
                table, seat = self._seated()
                await table.play(commands.NewRound(seat))
            case inbound.Host():
                key = tidy(message.game_id)
                await self._sit(
                    await self._service.lobby.token_hosted_by(key), Claim(self._player, key)
                )
            case inbound.Join(key=str(key)):
                await self._sit(tidy(message.token), Claim(self._player, tidy(key)))
            case inbound.Join():
                claim = Claim(self._player, wants="free" if message.second else "held-or-free")
                await self._sit(tidy(message.token), claim)
            case inbound.Resume():
                await self._sit(tidy(message.token), Claim(self._player))
            case inbound.Leave():
                table, seat = self._seated()
                with self._service.tables.visit(table.token):
                    await table.leave(self._listener, seat)
                    await self.detach()
            case inbound.Sync():
                await self._seated()[0].sync(self._listener)
            case inbound.Ping():
                self._listener.send(PONG)
            case _:
                assert_never(message)

    async def detach(self) -> None:
        if self._table:
            table, self._table = self._table, None
            with self._service.tables.visit(table.token):
                await table.release(self._listener)

    async def _sit(self, token: str, claim: Claim) -> None:
        with self._service.tables.visit(token) as table:
            # The new seat comes first, so that a refusal leaves the socket where it was.
            await table.sit(self._listener, claim)
            if table is not self._table:
                await self.detach()
                self._table = table

    async def _move(self, message: inbound.Move) -> None:
        table, seat = self._seated()
        try:
            await table.play(commands.Move(seat, message.cell, message.revision))
        except Refused as refused:
            if refused.code is not Refusal.STALE_REVISION:
                raise
            self._listener.send(outbound.encode(error(refused)))
            await table.sync(self._listener)

    def _seated(self) -> tuple[Table, int]:
        if self._table and (seat := self._table.audience.seat_of(self._listener)) is not None:
            return self._table, seat
        raise Refused(Refusal.NOT_SEATED)

"""Guests' names and accounts: signing up and in, changing a password, and deleting data."""

from typing import Any

from sqlalchemy import Row

from noughts.game.commands import Command, Erase, Leave, Reassign
from noughts.game.state import Game, Person
from noughts.refusals import Code, Refusal, Refused
from noughts.service import identifiers, names
from noughts.service.accounts.passwords import Passwords, check_strength
from noughts.service.accounts.sign_ins import SignIns
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.service.play.registry import GameRegistry, for_each_in_batches
from noughts.store import games, players


class Accounts:
    """The operations that change who a caller is. Each raises `Refused` if it cannot be done."""

    def __init__(
        self, node: Node, registry: GameRegistry, sign_ins: SignIns, limits: Limits
    ) -> None:
        self._node = node
        self._database = node.database
        self._registry = registry
        self._sign_ins = sign_ins
        self._limits = limits
        self._passwords = Passwords()

    async def name_guest(self, caller: Caller, typed: str) -> Person:
        """Set a guest's display name, in the games that they are in as well."""
        assert caller.guest
        if (await self._sign_ins.identify(caller)).account:
            raise Refused(Refusal.NAME_IS_FIXED, "name")
        name, now = names.player_name(typed), self._node.now().wall
        self._limits.names.spend(caller.address)
        await self._database.write(players.name_guest, caller.guest, name.shown, name.key, now)
        guest = Person(caller.guest, name.shown)
        await self._reassign(caller.guest, guest)
        return guest

    async def taken_name(self, person: Person) -> str | None:
        """The name that a guest can no longer use, because an account has taken it."""
        if person.name or person.id is None:
            return None
        return await self._database.read(players.taken_name, person.id)

    async def sign_up(self, caller: Caller, typed: str, password: str) -> tuple[Person, str]:
        """Create an account and sign in. Returns the account, and the sign-in cookie's secret."""
        name = names.player_name(typed)
        check_strength(password, name.shown)
        if await self._database.read(players.account_named, name.key, name.spelling):
            raise Refused(Refusal.NAME_TAKEN, field="name")
        self._limits.names.spend(caller.address)
        password_hash = await self._passwords.hash(password)
        account, now = Person(identifiers.new_token(), name.shown, True), self._node.now().wall
        await self._database.write(
            players.create_account, account, name.key, name.spelling, password_hash, now
        )
        return account, await self._start_sign_in(caller, account, password_hash)

    async def sign_in(self, caller: Caller, typed: str, password: str) -> tuple[Person, str]:
        """Check a password and sign in. Returns the account, and the sign-in cookie's secret."""
        row = await self._check_password(caller, typed, password, "password")
        account = Person(row.id, row.name, account=True)
        return account, await self._start_sign_in(caller, account, row.password_hash)

    async def change_password(self, caller: Caller, current: str, password: str) -> None:
        """Replace the caller's password, and end their other sign-ins."""
        person = await self._sign_ins.identify(caller)
        if not (person.account and person.name):
            raise Refused(Refusal.SIGN_IN_REQUIRED)
        check_strength(password, person.name)
        row = await self._check_password(caller, person.name, current, "current")
        password_hash, now = await self._passwords.hash(password), self._node.now().wall
        await self._database.write(players.set_password, row.id, password_hash, caller.sign_in, now)
        await self._sign_ins.notify_ended()

    async def erase(self, caller: Caller, password: str) -> None:
        """Delete the caller's data, after leaving and closing their games.

        The player's row goes last, so that whoever is interrupted can sign in and ask again.
        """
        person = await self._sign_ins.identify(caller)
        if password and not person.account:
            # Their sign-in has ended, and they must not be told that the account is gone.
            raise Refused(Refusal.SIGN_IN_REQUIRED)
        if (player := person.id) is None:
            return
        if person.account and person.name:
            await self._check_password(caller, person.name, password, "password")

        async def leave_and_erase(game: Game) -> None:
            if not game.closed and not game.has_free_seat and game.status != "waiting":
                await self._play(game, Leave(game.seats_held_by(player)[0]))
            await self._play(game, Erase(player))

        await for_each_in_batches(await self._database.read(games.held_by, player), leave_and_erase)
        await self._database.write(players.erase, player, self._node.now().wall)
        await self._sign_ins.notify_ended()

    async def _check_password(
        self, caller: Caller, typed: str, password: str, field: str
    ) -> Row[Any]:
        key = names.fold(typed)
        address_and_name = (caller.address, identifiers.fingerprint(key))
        # Counted in advance, or a burst of guesses would all pass before the first one failed.
        self._limits.wrong_passwords_for_name.spend(address_and_name)
        self._limits.wrong_passwords.spend(caller.address)
        row = await self._database.read(players.account_named, key, names.spelling(typed))
        if row is None or not await self._passwords.matches(password, row.password_hash):
            raise Refused(Refusal.WRONG_PASSWORD, field=field)
        self._limits.wrong_passwords_for_name.refund(address_and_name)
        self._limits.wrong_passwords.refund(caller.address)
        return row

    async def _start_sign_in(self, caller: Caller, account: Person, password_hash: str) -> str:
        assert account.id
        secret = await self._sign_ins.begin(caller, account.id, password_hash)
        if caller.guest:
            # Seats first: after that, no new round can be written under the guest's id.
            await self._reassign(caller.guest, account)
            await self._database.write(players.merge_guest, caller.guest, account.id)
        await self._sign_ins.end(caller)
        return secret

    async def _reassign(self, player: str, to: Person) -> None:
        held = await self._database.read(games.held_by, player)
        # A closed game is shown to nobody, but an account must be able to erase it later.
        held = [game for game in held if to.account or not game.closed]
        await for_each_in_batches(held, lambda game: self._play(game, Reassign(player, to)))

    async def _play(self, game: Game, command: Command) -> None:
        try:
            await self._registry.play(game.token, command)
        except Refused as refused:
            # The game may have expired, or been deleted, since it was listed.
            if refused.code not in (Code.EXPIRED, Code.NOT_FOUND):
                raise

"""Guests' names and accounts: signing up and in, changing a password, and deleting data."""

import logging
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Row

from noughts import metrics
from noughts.game.state import Person
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names
from noughts.service.accounts.handovers import Handovers
from noughts.service.accounts.held_games import HeldGames
from noughts.service.accounts.passwords import Passwords, check_strength
from noughts.service.accounts.sign_ins import SignIns
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.service.operator.rules import OperatorRules
from noughts.store import players

log = logging.getLogger(__name__)


class Accounts:
    """The operations that change who a caller is. Each raises `Refused` if it cannot be done."""

    def __init__(
        self,
        node: Node,
        games: HeldGames,
        sign_ins: SignIns,
        handovers: Handovers,
        limits: Limits,
        rules: OperatorRules,
    ) -> None:
        self._node = node
        self._database = node.database
        self._games = games
        self._sign_ins = sign_ins
        self._handovers = handovers
        self._limits = limits
        self._rules = rules
        self._passwords = Passwords()

    async def name_guest(self, caller: Caller, typed: str) -> Person:
        """Set a guest's display name, in the games that they are in as well."""
        assert caller.guest
        if (await self._sign_ins.identify(caller)).account:
            raise Refused(Refusal.NAME_IS_FIXED, "name")
        name, now = self._rules.blocked_words.check(names.player_name(typed)), self._node.now().wall
        self._limits.names.spend(caller.address)
        await self._database.write(players.name_guest, caller.guest, name.shown, name.key, now)
        await self._games.rename(caller.guest, name.shown)
        return Person(caller.guest, name.shown)

    async def taken_name(self, person: Person) -> str | None:
        """The name that a guest can no longer use, because an account has taken it."""
        if person.name or person.id is None:
            return None
        return await self._database.read(players.taken_name, person.id)

    async def sign_up(
        self, caller: Caller, typed: str, password: str, *, bot: bool
    ) -> tuple[Person, str]:
        """Create an account and sign in. Returns the account, and the sign-in cookie's secret."""
        if not self._rules.sign_ups_open:
            raise Refused(Refusal.SIGN_UPS_CLOSED)
        name = self._rules.blocked_words.check(names.player_name(typed))
        check_strength(password, name.shown)
        if taken := await self._database.read(players.account_named, name.key, name.spelling):
            refused = Refused(Refusal.NAME_TAKEN, "name")
            if not await self._lost_answer(caller, taken.id):
                raise refused
            return await self._sign_in(caller, typed, password, refused)
        self._limits.names.spend(caller.address)
        password_hash = await self._passwords.hash(password)
        account, now = (
            Person(identifiers.new_token(), name.shown, True, bot=bot),
            self._node.now().wall,
        )
        await self._database.write(
            players.create_account, account, name.key, name.spelling, password_hash, now
        )
        metrics.SIGN_UPS.inc()
        log.info("%r signed up%s", name.shown, " as a bot" if bot else "")
        return account, await self._start_sign_in(caller, account, password_hash)

    async def sign_in(self, caller: Caller, typed: str, password: str) -> tuple[Person, str]:
        """Check a password and sign in. Returns the account, and the sign-in cookie's secret."""
        wrong = Refused(Refusal.WRONG_PASSWORD, "password")
        return await self._sign_in(caller, typed, password, wrong)

    async def change_password(self, caller: Caller, current: str, password: str) -> None:
        """Replace the caller's password, and end their other sign-ins."""
        person = await self._sign_ins.identify(caller)
        if not (person.account and person.name):
            raise Refused(Refusal.SIGN_IN_REQUIRED)
        check_strength(password, person.name)
        wrong = Refused(Refusal.WRONG_OWN_PASSWORD, "current")
        row = await self._check_password(caller, person.name, current, wrong)
        password_hash, now = await self._passwords.hash(password), self._node.now().wall
        await self._database.write(players.set_password, row.id, password_hash, person.sign_in, now)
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
            wrong = Refused(Refusal.WRONG_OWN_PASSWORD, "password")
            await self._check_password(caller, person.name, password, wrong)
        await self._games.erase(player)
        await self._database.write(players.erase, player, self._node.now().wall)
        await self._sign_ins.notify_ended()
        await self._handovers.work_on(player)

    async def _lost_answer(self, caller: Caller, account: str) -> bool:
        """Whether we signed this browser in to the account, but its cookie never arrived."""
        return (
            caller.guest is not None
            and await self._database.read(players.has_signed_in, caller.guest, account)
            and (await self._sign_ins.identify(caller)).id != account
        )

    async def _sign_in(
        self, caller: Caller, typed: str, password: str, if_wrong: Refused
    ) -> tuple[Person, str]:
        row = await self._check_password(caller, typed, password, if_wrong)
        account = Person(row.id, row.name, account=True, bot=row.bot)
        return account, await self._start_sign_in(caller, account, row.password_hash)

    async def _check_password(
        self, caller: Caller, typed: str, password: str, if_wrong: Refused
    ) -> Row[Any]:
        key = names.fold(typed)
        address_and_name = (caller.address, identifiers.fingerprint(key))
        # Counted in advance, or a burst of guesses would all pass before the first one failed.
        self._limits.wrong_passwords_for_name.spend(address_and_name)
        self._limits.wrong_passwords.spend(caller.address)
        row = await self._database.read(players.account_named, key, names.spelling(typed))
        if not (
            row and row.password_hash and await self._passwords.matches(password, row.password_hash)
        ):
            raise if_wrong
        self._limits.wrong_passwords_for_name.refund(address_and_name)
        self._limits.wrong_passwords.refund(caller.address)
        return row

    async def _start_sign_in(self, caller: Caller, account: Person, password_hash: str) -> str:
        assert account.id
        secret = await self._sign_ins.begin(caller, account.id, password_hash)
        if caller.guest:
            # Seats first: after that, no new round can be written under the guest's id.
            holder = replace(account, sign_in=identifiers.fingerprint(secret))
            await self._games.reassign(caller.guest, holder)
            await self._database.write(players.merge_guest, caller.guest, account.id)
            await self._handovers.work_on(caller.guest)
        await self._sign_ins.end(caller)
        return secret

"""Creating and changing tournaments. No node owns one, so any node may advance it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

from msgspec.structs import replace
from sqlalchemy import Connection

from noughts import metrics
from noughts.game import new_game
from noughts.game.clock import Moment
from noughts.game.commands import Command
from noughts.game.events import Decision
from noughts.game.referee import decide
from noughts.game.settings import Policy, Settings
from noughts.game.state import Status
from noughts.protocol.tournaments import CreateEntrant, CreateTournament
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers, names
from noughts.service.caller import Caller
from noughts.service.cluster import messages
from noughts.service.cluster.node import Node
from noughts.service.limits.quotas import Quotas
from noughts.service.limits.rates import Limits
from noughts.service.operator.blocked_words import BlockedWords
from noughts.service.play.registry import GameRegistry
from noughts.service.tournaments import nicknames
from noughts.store import entrant_presence, games, tournaments
from noughts.store.operator import moderation
from noughts.store.tournaments import Stored
from noughts.tournament import entries, lifecycle
from noughts.tournament.archive import archive
from noughts.tournament.formats import FORMATS
from noughts.tournament.games import game_commands, new_games
from noughts.tournament.state import Entrant, Tournament

log = logging.getLogger(__name__)

TOURNAMENTS_PER_RUN = 100

Action = Callable[[Tournament], Tournament]
"""A pure change to a tournament, such as `lifecycle.pause`."""


class TournamentCommands:
    """Everything that writes to a tournament. The caller has already checked any key."""

    def __init__(
        self,
        node: Node,
        registry: GameRegistry,
        quotas: Quotas,
        limits: Limits,
        blocked_words: BlockedWords,
        on_change: Callable[[str], None],
    ) -> None:
        self._blocked_words = blocked_words
        self._on_change = on_change
        self._node = node
        self._database = node.database
        self._registry = registry
        self._quotas = quotas
        self._limits = limits
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        """Changes to one tournament queue here, where waiting takes no database connection."""
        self._seen: dict[tuple[str, int], float] = {}
        """When each code and entrant's id asked this node how they stand. Stored every second."""

    async def create(self, caller: Caller, asked: CreateTournament) -> Tournament:
        """Store a new tournament, under an unused code."""
        if asked.format == "arena" and asked.duration is None:
            raise Refused(Refusal.DURATION_REQUIRED, "duration")
        if asked.format != "arena" and asked.duration is not None:
            raise Refused(Refusal.DURATION_NEEDS_ARENA, "duration")
        tournament = Tournament(
            code="",
            key=identifiers.new_key(),
            seed=identifiers.new_token(),
            name=self._blocked_words.check(names.tournament_name(asked.name)).shown,
            format=asked.format,
            best_of=asked.best_of or FORMATS[asked.format].default_best_of,
            settings=_match_settings(asked.settings or Settings()),
            duration=asked.duration,
            pause=asked.pause,
            nicknames=asked.nicknames,
        )
        return await self._store_new(caller, tournament)

    async def run_again(self, caller: Caller, ended: Tournament, language: str) -> str:
        """The code of a tournament's successor, which is made if it has none yet."""
        if ended.successor:
            return ended.successor
        again = lifecycle.again(ended, identifiers.new_token())
        new = await self._store_new(caller, await self._without_banned_names(again, language))
        linked = await self.change(
            ended.code, lambda old: replace(old, successor=old.successor or new.code)
        )
        return linked.tournament.successor or new.code

    async def enter(
        self, caller: Caller, code: str, entry: CreateEntrant, language: str
    ) -> Entrant:
        """Add an entrant, or return the one who has already entered with this nonce."""
        fingerprint = entry.nonce and identifiers.fingerprint(entry.nonce)
        new = Entrant(
            "", "", identifiers.new_key(), fingerprint, browser=caller.guest, bot=entry.bot
        )
        self._limits.entries.spend(caller.address)
        await self._refuse_if_banned(entry.name)

        def enter(old: Tournament) -> Tournament:
            named = nicknames.name_entrant(old, new, entry.name, self._blocked_words, language)
            return entries.enter(old, named)

        stored = await self.change(code, enter)
        entered = stored.tournament.entrants.values()
        return next(
            one
            for one in entered
            if one.key == new.key or (fingerprint and one.nonce == fingerprint)
        )

    def note_presence(self, tournament: Tournament, entrant: int) -> None:
        """Note that an entrant has just asked how they stand, and so is present."""
        if tournament.status != "ended":
            self._seen[tournament.code, entrant] = self._node.now().play

    async def rename(self, code: str, entrant: int, typed: str) -> Stored:
        """Change an entrant's nickname."""
        name = self._blocked_words.check(names.player_name(typed))
        await self._refuse_if_banned(typed)
        return await self.change(
            code, lambda tournament: entries.rename(tournament, entrant, *name)
        )

    async def reroll(self, code: str, entrant: int, language: str) -> Stored:
        """Deal an entrant another nickname."""

        def reroll(old: Tournament) -> Tournament:
            return entries.reroll(old, entrant, *nicknames.deal(old, self._blocked_words, language))

        return await self.change(code, reroll)

    async def replace_key(self, code: str, entrant: int) -> Entrant:
        """Give an entrant a new key, which shuts out every device that has the old one."""
        act = partial(entries.replace_key, entrant_id=entrant, fresh=identifiers.new_key())
        return (await self.change(code, act)).tournament.entrants[entrant]

    async def start(self, caller: Caller, code: str) -> Stored:
        """Start play if the server has room. It then goes on, however full the server gets."""
        await self._quotas.check_server(caller)
        await self._store_presence()
        return await self.change(code, lifecycle.start)

    async def change(self, code: str, act: Action) -> Stored:
        """Apply `act` in one transaction, then announce the games that changed with it."""
        async with self._locks.setdefault(code, asyncio.Lock()):
            self._node.require_fresh_heartbeat()
            now, policy = self._node.now(), self._node.policy
            was, stored, decisions = await self._database.write(
                _change_in_transaction, code, act, now, policy
            )
        self._on_change(code)
        if (tournament := stored.tournament).status != was:
            event = "ended" if tournament.status == "ended" else "started"
            log.info(
                "The tournament %r %s; entrants: %d",
                tournament.name,
                event,
                len(tournament.entrants),
            )
        for version, decision in decisions:
            self._node.notify(messages.Changed(version, decision), decision.game)
            self._registry.apply_remote(version, decision)
        return stored

    async def advance_due(self) -> None:
        """Advance every tournament that is due. The service calls this periodically."""
        await self._store_presence()
        for code in await self._database.read(
            tournaments.due, self._node.now(), TOURNAMENTS_PER_RUN
        ):
            try:
                await self.change(code, lambda tournament: tournament)
            except Refused:
                raise
            except Exception:  # The tournaments after it must still advance.
                log.exception("A tournament could not be advanced")

    async def _store_new(self, caller: Caller, tournament: Tournament) -> Tournament:
        self._limits.new_tournaments.spend(caller.address)
        self._node.require_fresh_heartbeat()
        maker, now = self._quotas.maker(caller), self._node.now().wall
        while True:
            tournament = replace(tournament, code=identifiers.new_code())
            if await self._database.write(tournaments.create, tournament, maker, now):
                metrics.TOURNAMENTS.inc()
                log.info(
                    "The tournament %r was made; format: %s", tournament.name, tournament.format
                )
                return tournament

    async def _without_banned_names(self, tournament: Tournament, language: str) -> Tournament:
        """The tournament with a dealt nickname in place of each that has been banned."""
        keys = [entrant.name_key for entrant in tournament.entrants.values()]
        banned = await self._database.read(moderation.banned_among, keys)
        for number, entrant in tournament.entrants.items():
            if entrant.name_key in banned:
                dealt = nicknames.deal(tournament, self._blocked_words, language)
                tournament = entries.rename(tournament, number, *dealt)
        return tournament

    async def _refuse_if_banned(self, typed: str) -> None:
        if await self._database.read(moderation.banned_among, [names.fold(typed)]):
            raise Refused(Refusal.NAME_BLOCKED, "name")

    async def _store_presence(self) -> None:
        seen, self._seen = self._seen, {}
        if seen:
            await self._database.write(entrant_presence.save, seen)


def _change_in_transaction(
    connection: Connection, code: str, act: Action, now: Moment, policy: Policy
) -> tuple[Status, Stored, list[tuple[int, Decision]]]:
    """Record finished matches, apply `act`, advance, and save the tournament with its games.

    Returns its earlier status, the tournament, and each changed game's new version and decision.
    """
    locked = tournaments.lock(connection, code)
    if locked is None:
        raise Refused(Refusal.NO_SUCH_TOURNAMENT)
    finished = games.load_many(connection, tournaments.take_finished_matches(connection, code))
    before = lifecycle.record_results(locked.tournament, (stored.game for stored in finished))
    before, archived = archive(before, now.play)
    present = entrant_presence.present(connection, code, now)
    after = lifecycle.advance(act(before), now.play, present)
    if after == locked.tournament:
        return after.status, Stored(after, locked.version), []

    if archived:
        tournaments.archive(connection, code, archived)
    games.create(connection, *new_games(before, after, now, policy, present), by=[locked.maker])
    decisions = _apply_to_games(connection, game_commands(before, after), now, policy)
    tournaments.save(connection, after, locked.version + 1, now.wall)
    return locked.tournament.status, Stored(after, locked.version + 1), decisions


def _apply_to_games(
    connection: Connection, commands: dict[str, Command], now: Moment, policy: Policy
) -> list[tuple[int, Decision]]:
    """Put each token's command to the referee, and save what it decides."""
    decisions, changes = [], []
    for stored in games.load_many(connection, list(commands), lock=True):
        decision = decide(stored.game, commands[stored.game.token], now, policy)
        if isinstance(decision, Decision):  # A game that has expired refuses the command.
            decisions.append((stored.version + 1, decision))
            changes.append(games.Change(stored, decision.game))
    if changes:
        games.save(connection, changes)
    return decisions


def _match_settings(settings: Settings) -> Settings:
    """The settings of a tournament's games, from those that the organiser asked for."""
    if settings.cpu:
        raise Refused(Refusal.TOURNAMENT_WITH_CPU, "settings.cpu")
    if settings.correspondence:
        raise Refused(Refusal.TOURNAMENT_BY_CORRESPONDENCE, "settings.correspondence")
    if settings.sides in ("guest", "random"):
        raise Refused(Refusal.TOURNAMENT_WITH_SIDES, "settings.sides")
    if settings.spectators is False:
        raise Refused(Refusal.TOURNAMENT_UNWATCHED, "settings.spectators")
    clock = settings.clock or new_game.usual_clock(settings.board)
    return replace(settings, sides="alternate", spectators=True, clock=clock)

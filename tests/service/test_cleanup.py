"""What expires when nobody is looking, and what must not."""

import time

import pytest
from msgspec.structs import replace
from sqlalchemy import func, select, update

from noughts.game.settings import Clock, Settings
from noughts.game.state import Person
from noughts.protocol.tournaments import CreateEntrant, CreateTournament
from noughts.service.caller import Caller
from noughts.service.cleanup import clean_up
from noughts.service.cluster import date_jumps
from noughts.service.identifiers import fingerprint
from noughts.store import games, schema, tournaments
from tests.harness.server import PASSWORD
from tests.service.fake_client import FakeClient
from tests.service.test_live_game import eventually

DAY = 86400
true_time = time.time


async def set_date(service, patch, days):
    patch.setattr(time, "time", lambda: true_time() + days * DAY)
    await clean_up(service.node, service.registry)  # before any heartbeat has seen the change
    await service.node.beat()
    await clean_up(service.node, service.registry)


async def new_tournament(service):
    made = await service.tournament_commands.create(
        Caller(), CreateTournament("Cup", "knockout", 1)
    )
    return made.code


async def is_closed(database, token):
    return (await database.read(games.load, token)).game.closed


@pytest.mark.parametrize("days", [40, -40])
async def test_nothing_expires_on_a_wrong_date(service, database, pair, monkeypatch, days):
    token, x, o = pair
    invite = await service.lobby.create(Caller(), Person(), Settings())
    code = await new_tournament(service)

    await set_date(service, monkeypatch, days)
    await x.say("move", cell=4)
    await set_date(service, monkeypatch, 0)
    monkeypatch.setattr(date_jumps, "DISTRUST_SECONDS", 0)
    await set_date(service, monkeypatch, 0)

    await o.say("move", cell=0)
    assert not await is_closed(database, token)
    assert not await is_closed(database, invite.token)
    assert await database.read(tournaments.load, code, None)


@pytest.mark.parametrize("days", [4000, -4000])
async def test_a_sign_in_outlasts_a_wrong_date_and_can_still_be_ended(service, monkeypatch, days):
    account, secret = await service.accounts.sign_up(Caller(), "Ann", PASSWORD, bot=False)
    caller = Caller(sign_ins=(fingerprint(secret),))
    game = await service.lobby.create(caller, await service.sign_ins.identify(caller), Settings())
    by_link = FakeClient(service)
    await by_link.say("host", gameId=game.seats[0].key)

    await set_date(service, monkeypatch, days)
    await service.sign_ins.notify_ended()
    assert by_link.heard[-1]["type"] == "joined"
    assert (await service.sign_ins.identify(caller)).id == account.id
    await FakeClient(service).say("host", gameId=game.seats[0].key)

    await service.sign_ins.sign_out(caller)
    assert by_link.heard[-1]["cause"] == "unseated"
    await set_date(service, monkeypatch, 0)
    assert not (await service.sign_ins.identify(caller)).account


async def test_a_date_that_stays_is_believed_in_the_end(service, database, monkeypatch, backend):
    invite = await service.lobby.create(Caller(), Person(), Settings())
    await set_date(service, monkeypatch, 40)
    monkeypatch.setattr(date_jumps, "DISTRUST_SECONDS", 0)
    await set_date(service, monkeypatch, 40)
    await set_date(service, monkeypatch, 40)
    # On PostgreSQL only the database's own date counts, and that has not changed.
    assert await is_closed(database, invite.token) == (backend == "sqlite")


async def test_play_counts_as_touching_a_tournament(service, database):
    code = await new_tournament(service)
    for name in ("Ann", "Bob"):
        await service.tournament_commands.enter(Caller(), code, CreateEntrant(name), "en")
    await service.tournament_commands.start(Caller(), code)

    async def age(**columns):
        for table, column in columns.items():
            statement = update(getattr(schema, table)).values({column: 1})
            await database.write(lambda connection, made=statement: connection.execute(made))
        await clean_up(service.node, service.registry)
        return await database.read(tournaments.load, code, None)

    assert await age(tournaments="touched_at")
    assert not await age(games="since", tournaments="touched_at")


async def test_a_clock_runs_out_without_waiting_for_a_backlog_of_expired_invites(service, database):
    invite = await service.lobby.create(Caller(), Person(), Settings())
    old = [replace(invite, token=f"{number:032x}", created_at=1.0) for number in range(6000)]
    await database.write(games.create, *old)
    timed = await service.lobby.create(Caller(), Person(), Settings(clock=Clock(turn=1)))
    x, o = FakeClient(service), FakeClient(service)
    await x.say("host", gameId=timed.seats[0].key)
    await o.say("join", token=timed.token)
    await x.session.detach()
    await o.session.detach()

    async def has_ended():
        return (await database.read(games.load, timed.token)).game.status == "ended"

    await eventually(has_ended)
    waiting = select(func.count()).select_from(schema.games).filter_by(phase="invited")
    assert await database.read(lambda connection: connection.scalar(waiting)) > 1

"""Nodes behind a real PgBouncer, with its default settings."""

from contextlib import aclosing

import pytest
from sqlalchemy import text

from noughts.refusals import Refused
from noughts.store.database import UnusableDatabaseError
from noughts.store.drivers.postgres import Postgres
from tests.harness.match import Match
from tests.harness.pgbouncer import PgBouncer

pytestmark = pytest.mark.soak


@pytest.fixture(scope="module")
def pooler(postgres):
    with PgBouncer(postgres) as pooler:
        yield pooler


def test_games_cross_two_nodes_and_outlive_a_restart(pooler, serve):
    url = pooler.new_database()
    a, b = serve(database=url), serve(database=url)
    match = Match(a.visitor(), b.visitor())
    match.play(0, 3)  # Each hears `move`, which only a notification brings.
    a.kill()
    a.start()
    match.x = match.host.sit("resume", token=match.token)
    match.x.send("move", cell=1)
    match.o.until("move", cell=1)

    visitor = a.visitor()
    me = visitor.sit("host", gameId=visitor.create_game(cpu="master")["id"])
    me.expect("start")
    me.send("move", cell=0)
    me.until("move", patience=60, mark="O", cell=4)
    assert "hunter2" not in a.log


async def test_the_time_limits_hold_through_it(pooler):
    def settings(connection):
        names = ("jit", "idle_in_transaction_session_timeout", "application_name")
        return [connection.scalar(text(f"SHOW {name}")) for name in names]

    async with aclosing(await Postgres.open(pooler.new_database())) as database:
        with pytest.raises(Refused):
            await database.read(lambda connection: connection.scalar(text("SELECT pg_sleep(60)")))
        assert await database.read(settings) == ["off", "5s", "noughts"]


async def test_transaction_mode_is_refused_at_the_start(postgres):
    refused = pytest.raises(UnusableDatabaseError, match="use the pooler's session mode")
    with PgBouncer(postgres, "transaction") as pooler, refused:
        await Postgres.open(pooler.new_database())

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from msgspec.structs import replace
from sqlalchemy import select

from noughts.game.commands import Move
from noughts.store import games, migrations, schema
from noughts.store.batcher import Batcher
from noughts.store.games import Change, Stored
from tests.game.samples import HOST, playing, then

ABOUT_TO_WIN = """
    X X .
    O O .
    . . .
"""


async def stored(database, token="token"):
    game = replace(playing(ABOUT_TO_WIN), token=token, seed=token)
    await database.write(games.create, game)
    return Stored(game, 0)


def moved(before, cell=2):
    return Change(before, then(before.game, Move(HOST, cell)))


async def rounds(database):
    return await database.read(lambda c: c.execute(select(schema.rounds)).all())


async def test_the_migrations_build_the_schema_that_the_queries_expect(database):
    def differences(connection):
        options = {"version_table": migrations.VERSION_TABLE}
        context = MigrationContext.configure(connection, opts=options)
        return compare_metadata(context, schema.metadata)

    assert await database.read(differences) == []


async def test_a_game_comes_back_as_it_went_in(database):
    before = await stored(database)
    assert await database.read(games.load, "token") == before
    assert await database.read(games.load, "other") is None


async def test_of_two_writes_from_one_version_the_first_stands_with_its_round(database):
    before = await stored(database)
    assert await database.write(games.save, [moved(before)]) == [True]
    assert await database.write(games.save, [moved(before)]) == [False]
    (row,) = await rounds(database)
    assert (row.x_player, row.o_player, row.moves, row.winner) == ("ann", "bob", "[0,3,1,4,2]", "X")


async def test_a_move_and_its_result_are_one_transaction(database):
    before = await stored(database)

    def fail_after_saving(connection):
        games.save(connection, [moved(before)])
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await database.write(fail_after_saving)
    assert await database.read(games.load, "token") == before
    assert await rounds(database) == []


async def test_changes_that_arrive_together_share_a_commit(database, monkeypatch):
    changes = [moved(await stored(database, f"game-{n}")) for n in range(20)]
    changes[7] = games.Change(Stored(changes[7].before.game, 99), changes[7].after)
    sizes, save = [], games.save
    monkeypatch.setattr(games, "save", lambda c, batch: sizes.append(len(batch)) or save(c, batch))

    batcher = Batcher(database)
    saved = await asyncio.gather(*map(batcher.save, changes))
    assert saved == [n != 7 for n in range(20)]
    assert sizes == [20]
    assert len(await rounds(database)) == 19


async def test_a_change_that_cannot_be_written_fails_alone(database):
    good, bad = moved(await stored(database, "good")), moved(await stored(database, "bad"))
    bad = games.Change(bad.before, replace(bad.after, touched_at=None))
    batcher = Batcher(database)
    answers = await asyncio.gather(batcher.save(bad), batcher.save(good), return_exceptions=True)
    assert isinstance(answers[0], Exception)
    assert answers[1] is True

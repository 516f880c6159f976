import asyncio
from collections import Counter

import pytest
from sqlalchemy import insert, select

from noughts.game.state import CPU, Person
from noughts.store import handovers, players, rounds, schema


@pytest.fixture(autouse=True)
async def accounts(database, monkeypatch):
    monkeypatch.setattr(handovers, "ROUNDS_A_STEP", 2)
    for name in ("ann", "bob"):
        await database.write(players.create_account, Person(name, name), name, name, "", 0)


async def rows(database, table):
    return await database.read(lambda connection: connection.execute(select(table)).all())


async def played(database, *results):
    """Store rounds, each given as X, O and the winner."""
    first = len(await rows(database, schema.rounds))
    for number, (x, o, winner) in enumerate(results, first):
        row = (f"{number:024x}", "{}", x, o, "[]", winner, "line", 0)
        await database.write(lambda c, row=row: c.execute(insert(schema.rounds).values(row)))


async def sides(database):
    stored = await rows(database, schema.rounds)
    return Counter(side for row in stored for side in (row.x_player, row.o_player))


async def totals(database):
    return {p.id: (p.wins, p.draws, p.losses) for p in await rows(database, schema.players)}


async def finish(database, player):
    while await database.write(handovers.step, player):
        pass


async def test_each_step_is_small_and_counts_exactly_the_rounds_that_it_moves(database):
    await played(database, *[("guest", "other", "X")] * 9, *[(None, "guest", "X")] * 4)
    await played(database, *[("guest", "other", "draw"), ("other", "guest", "draw")] * 3)
    await database.write(players.merge_guest, "guest", "ann")
    assert await database.read(rounds.page, "guest", None, 20) == []

    def crash(connection):
        handovers.step(connection, "guest")
        raise RuntimeError

    moved = 0
    while moved < 19:
        with pytest.raises(RuntimeError):
            await database.write(crash)
        await database.write(players.merge_guest, "guest", "ann")  # The request is repeated.
        await database.write(handovers.step, "guest")
        before, moved = moved, (await sides(database))["ann"]
        assert 0 < moved - before <= 4
        assert sum((await totals(database))["ann"]) == moved
    assert (await totals(database))["ann"] == (9, 6, 4)
    assert await database.read(handovers.unfinished) == []


async def test_rounds_against_oneself_or_the_cpu_move_but_do_not_count(database):
    await played(database, *[("guest", other, "X") for other in ("guest", "ann", CPU.id)] * 3)
    await database.write(players.merge_guest, "guest", "ann")
    await finish(database, "guest")
    assert await sides(database) == {"ann": 15, CPU.id: 3}
    assert (await totals(database))["ann"] == (0, 0, 0)


async def test_a_round_goes_to_the_account_that_came_next_however_many_nodes_help(database):
    for account, count in (("ann", 15), ("bob", 7)):
        await played(database, *[("guest", None, "X")] * count)
        await database.write(players.merge_guest, "guest", account)
    await played(database, ("guest", None, "X"))
    await asyncio.gather(*(finish(database, "guest") for _ in range(3)))
    assert await totals(database) == {"ann": (15, 0, 0), "bob": (7, 0, 0)}
    assert len(await database.read(rounds.page, "guest", None, 20)) == 1


async def test_deleting_an_account_erases_its_rating_changes_and_rounds_on_their_way(database):
    await played(database, *[("ann", "bob", "X")] * 5, *[("guest", "bob", "X")] * 5)
    changes = [(f"{n:024x}", who, "classic", 1, 2, 0) for n in range(5) for who in ("ann", "bob")]
    await database.write(lambda c: c.execute(insert(schema.rating_changes).values(changes)))
    await database.write(players.merge_guest, "guest", "ann")
    await database.write(handovers.step, "guest")

    await database.write(players.erase, "ann", 0)
    for player in await database.read(handovers.unfinished):
        await finish(database, player)
    assert await sides(database) == {None: 10, "bob": 10}
    assert [change.player for change in await rows(database, schema.rating_changes)] == ["bob"] * 5

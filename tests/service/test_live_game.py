"""Memory is only a cache: what happens when it and the database disagree."""

import asyncio

import pytest
from msgspec.structs import replace
from sqlalchemy import update

from noughts.game.commands import Move
from noughts.game.settings import Clock, Settings
from noughts.game.state import Person
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.store import games, schema
from noughts.store.game_rows import row_of
from tests.game.samples import HOST, then
from tests.service.fake_client import FakeClient


def lose_answers(patch, database, method):
    write = getattr(database, method)

    async def commit_then_fail(*args, **kwargs):
        await write(*args, **kwargs)
        raise Refused(Refusal.UNAVAILABLE)

    patch.setattr(database, method, commit_then_fail)


async def eventually(condition):
    async with asyncio.timeout(15):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def move_behind_its_back(database, token, cell):
    before = await database.read(games.load, token)
    after = replace(then(before.game, Move(HOST, cell)), touched_at=before.game.touched_at)
    assert await database.write(games.save, [games.Change(before, after)]) == [True]


async def test_a_write_from_a_stale_cache_is_decided_again(database, pair):
    token, x, o = pair
    await move_behind_its_back(database, token, 4)
    with pytest.raises(Refused, match="not your turn"):
        await x.say("move", cell=0)
    assert [(m["type"], m["lastMove"]) for m in o.heard] == [("state", 4)]


async def test_a_move_that_is_decided_again_keeps_its_place(database, pair):
    token, x, o = pair
    before = await database.read(games.load, token)
    await database.write(games.save, [games.Change(before, before.game)])
    await asyncio.gather(x.say("move", cell=4), o.say("resign"))
    assert [message["type"] for message in o.heard] == ["state", "move", "end"]


async def test_a_stale_cache_is_no_reason_to_refuse(database, pair):
    token, _, o = pair
    await move_behind_its_back(database, token, 4)
    await o.say("move", cell=0)
    assert [(m["type"], m["revision"]) for m in o.heard] == [("state", 1), ("move", 2)]


async def test_a_commit_whose_answer_was_lost_counts_once(database, pair, monkeypatch):
    _, x, o = pair
    with monkeypatch.context() as patch:
        lose_answers(patch, database, "write_single_statement")
        with pytest.raises(Refused, match="Try again"):
            await x.say("move", cell=4, revision=0)
    with pytest.raises(Refused, match="board has changed"):
        await x.say("move", cell=4, revision=0)
    assert (o.heard[-1]["revision"], o.heard[-1]["board"].count("X")) == (1, 1)


async def test_a_fault_in_announcing_a_move_leaves_the_game_playable(pair, monkeypatch):
    _, x, o = pair
    with monkeypatch.context() as patch:
        patch.setattr(o, "send", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await x.say("move", cell=4)
    await o.say("move", cell=0)
    assert [(m["type"], m["revision"]) for m in x.heard] == [("move", 1), ("move", 2)]


async def test_a_move_that_comes_during_the_commit_of_the_last_waits_its_turn(pair):
    _, x, o = pair
    await asyncio.gather(x.say("move", cell=4), o.say("move", cell=0), x.say("move", cell=8))
    assert [m["cell"] for m in o.heard] == [4, 0, 8]


@pytest.mark.parametrize("turns", [1, 2], ids=["queued", "being written"])
async def test_a_cancelled_move_counts_once_or_not_at_all(database, pair, turns):
    token, x, o = pair
    cancelled = asyncio.create_task(x.say("move", cell=4, revision=0))
    for _ in range(turns):
        await asyncio.sleep(0)
    cancelled.cancel()
    await asyncio.gather(cancelled, x.say("move", cell=0, revision=0), return_exceptions=True)

    moves = (await database.read(games.load, token)).game.position.moves
    assert moves == ((0,) if turns == 1 else (4,))
    assert [(m.get("cell", m.get("lastMove")), m["revision"]) for m in o.heard] == [(*moves, 1)]


async def test_a_departure_that_could_not_be_stored_is_stored_later(database, pair, monkeypatch):
    _, x, o = pair

    async def fail(*_):
        raise Refused(Refusal.UNAVAILABLE)

    with monkeypatch.context() as patch:
        patch.setattr(database, "write_single_statement", fail)
        await o.session.detach()
    assert x.heard == []

    async def is_told():
        return x.heard

    await eventually(is_told)
    assert (x.heard[0]["type"], x.heard[0]["online"]) == ("presence", False)


async def test_games_that_nobody_attends_leave_memory(service, pair):
    _, x, o = pair
    with pytest.raises(Refused):
        await x.say("join", token="0" * 32)
    await x.session.detach()
    assert len(service.registry) == 1
    await o.session.detach()
    assert len(service.registry) == 0


async def test_a_seat_taken_by_a_lost_commit_is_offline_and_then_given_to_the_retry(
    database, service, monkeypatch
):
    game = await service.lobby.create(Caller(), Person(), Settings())
    friend = FakeClient(service)
    with monkeypatch.context() as patch:
        lose_answers(patch, database, "write")
        with pytest.raises(Refused, match="Try again"):
            await friend.say("join", token=game.token)

    async def is_offline():
        return not (await database.read(games.load, game.token)).game.seats[1].online

    await eventually(is_offline)
    await friend.say("join", token=game.token)
    assert friend.heard[0]["you"] == "O"


async def test_a_row_that_has_gone_backwards_is_still_the_truth(database, pair):
    token, x, o = pair
    before = await database.read(games.load, token)
    await x.say("move", cell=4)
    row = dict(zip(schema.games.c.keys(), row_of(before.game, before.version), strict=True))
    await database.write(lambda connection: connection.execute(update(schema.games), row))

    with pytest.raises(Refused, match="not your turn"):
        await o.say("move", cell=0)
    assert (x.heard[-1]["type"], x.heard[-1]["board"]) == ("state", [None] * 9)
    await x.say("move", cell=8)


async def test_a_heartbeat_that_stalls_is_not_charged_to_the_player(database, service, monkeypatch):
    game = await service.lobby.create(Caller(), Person(), Settings(clock=Clock(turn=4)))
    x, o = FakeClient(service), FakeClient(service)
    await x.say("host", gameId=game.seats[0].key)
    await o.say("join", token=game.token)
    write, release = database.write, asyncio.Event()

    async def stall(query, *args, **kwargs):
        result = await write(query, *args, **kwargs)
        await release.wait()
        return result

    async def time_is_up():
        return service.node.now().wall > game.created_at + 5

    monkeypatch.setattr(database, "write", stall)
    await eventually(time_is_up)
    move = asyncio.create_task(x.say("move", cell=4))
    release.set()
    await move
    assert o.heard[-1]["type"] == "move"


async def test_a_move_does_not_queue_behind_a_crowd_that_comes_and_goes(service, pair):
    token, x, o = pair
    key = (await service.node.database.read(games.load, token)).game.seats[1].key
    finished, begun = [], asyncio.Event()

    async def come_and_go():
        tab = FakeClient(service)
        await tab.say("join", token=token, key=key)
        finished.append(tab)
        begun.set()
        await tab.session.detach()

    crowd = asyncio.gather(*(come_and_go() for _ in range(50)))
    await begun.wait()
    await x.say("move", cell=4)
    assert o.heard[-1]["type"] == "move"
    assert len(finished) <= 2  # The first, and one that may have held the lock already.
    await crowd

"""Memory is only a cache: what happens when it and the database disagree."""

import asyncio

import pytest
from msgspec.structs import replace

from noughts.game.commands import Move
from noughts.refusals import Refusal, Refused
from noughts.store import games
from tests.game.scenes import HOST, then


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


async def test_a_stale_cache_is_no_reason_to_refuse(database, pair):
    token, _, o = pair
    await move_behind_its_back(database, token, 4)
    await o.say("move", cell=0)
    assert [(m["type"], m["revision"]) for m in o.heard] == [("state", 1), ("move", 2)]


async def test_a_commit_whose_answer_was_lost_counts_once(database, pair, monkeypatch):
    _, x, o = pair
    write = database.write_once

    async def commit_then_fail(query, *args):
        await write(query, *args)
        raise Refused(Refusal.UNAVAILABLE)

    with monkeypatch.context() as patch:
        patch.setattr(database, "write_once", commit_then_fail)
        with pytest.raises(Refused, match="Try again"):
            await x.say("move", cell=4, revision=0)
    await x.say("move", cell=4, revision=0)
    assert [m["code"] for m in x.heard if m["type"] == "error"] == ["stale-revision"]
    assert (o.heard[-1]["revision"], o.heard[-1]["board"].count("X")) == (1, 1)


async def test_a_departure_that_could_not_be_stored_is_stored_later(database, pair, monkeypatch):
    _, x, o = pair

    async def fail(*_):
        raise Refused(Refusal.UNAVAILABLE)

    with monkeypatch.context() as patch:
        patch.setattr(database, "write_once", fail)
        await o.client.detach()
    assert x.heard == []
    async with asyncio.timeout(15):
        while not x.heard:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert (x.heard[0]["type"], x.heard[0]["online"]) == ("presence", False)


async def test_games_that_nobody_attends_leave_memory(service, pair):
    _, x, o = pair
    with pytest.raises(Refused):
        await x.say("join", token="0" * 32)
    await x.client.detach()
    assert len(service.tables) == 1
    await o.client.detach()
    assert len(service.tables) == 0

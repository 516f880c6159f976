import asyncio

from noughts.game.settings import Settings
from noughts.game.state import Person
from noughts.service.caller import Caller
from noughts.service.cpu.pool import WorkerPool
from tests.service.fake_client import FakeClient
from tests.service.test_live_game import eventually


async def test_undoing_and_moving_again_starts_no_second_search(service, monkeypatch):
    searches, finish = [], asyncio.Event()

    async def search(*arguments):
        searches.append(arguments)
        await finish.wait()
        return 8

    async def has_replied():
        return player.heard[-1].get("cell") == 8

    monkeypatch.setattr(WorkerPool, "run", search)
    game, player = (
        await service.lobby.create(Caller(), Person(), Settings(cpu="easy")),
        FakeClient(service),
    )
    await player.say("host", gameId=game.seats[0].key)
    for cell in range(5):
        await player.say("move", cell=cell)
        await player.say("undo")
    await player.say("move", cell=5)
    started = len(searches)
    finish.set()
    assert started == 1
    await eventually(has_replied)


async def test_an_illegal_reply_is_logged_and_the_game_goes_on(service, monkeypatch, caplog):
    async def taken_cell(*arguments):
        return 4

    async def has_replied():
        return player.heard[-1].get("cell") not in (None, 4)

    monkeypatch.setattr(WorkerPool, "run", taken_cell)
    game = await service.lobby.create(Caller(), Person(), Settings(cpu="easy"))
    player = FakeClient(service)
    await player.say("host", gameId=game.seats[0].key)
    await player.say("move", cell=4)
    await eventually(has_replied)
    assert "The classic engine chose the illegal cell 4 after (4,)" in caplog.messages

import pytest

from noughts.game.settings import Settings
from noughts.game.state import Person
from noughts.service.caller import Caller
from noughts.service.limits.rates import Limits
from noughts.service.service import Service
from tests.game.samples import POLICY
from tests.service.fake_client import FakeClient


@pytest.fixture
async def service(database):
    running = Service(database, POLICY, Limits(enabled=False), max_games=100)
    await running.start()
    yield running
    await running.stop()


@pytest.fixture
async def pair(service):
    """The token of a started game, and its two players."""
    game = await service.lobby.create(Caller(), Person(), Settings())
    x, o = FakeClient(service), FakeClient(service)
    await x.say("host", gameId=game.seats[0].key)
    await o.say("join", token=game.token)
    x.heard.clear()
    o.heard.clear()
    return game.token, x, o

import json

import pytest

from noughts.game.settings import Settings
from noughts.protocol import inbound
from noughts.service.client import Client
from noughts.service.service import Service
from tests.game.scenes import POLICY


class Ear:
    """A client in this process, which keeps what it is told."""

    def __init__(self, service):
        self.heard = []
        self.client = Client(service, self, None)

    def send(self, *messages):
        self.heard += map(json.loads, messages)

    async def say(self, kind, **fields):
        await self.client.handle(inbound.parse(json.dumps({"type": kind, **fields})))


@pytest.fixture
async def service(database):
    running = Service(database, POLICY, max_games=100)
    yield running
    await running.drain()


@pytest.fixture
async def pair(service):
    """The token of a started game, and its two players."""
    game = await service.lobby.create(Settings(), None)
    x, o = Ear(service), Ear(service)
    await x.say("host", gameId=game.seats[0].key)
    await o.say("join", token=game.token)
    x.heard.clear()
    o.heard.clear()
    return game.token, x, o

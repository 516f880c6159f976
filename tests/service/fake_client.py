import asyncio
import json

from noughts.protocol import inbound
from noughts.service.caller import Caller
from noughts.service.session import Session


class FakeClient:
    """A client in this process, which keeps what it is told."""

    def __init__(self, service):
        self.heard = []
        self.client = Session(service, self, Caller())

    def send(self, message, urgent=True):
        self.heard.append(json.loads(message))

    async def say(self, kind, **fields):
        done = asyncio.Future()
        self.client.handle(inbound.parse(json.dumps({"type": kind, **fields})), done.set_result)
        if error := await done:
            raise error

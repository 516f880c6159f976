"""A client with no transport, for tests that run the service in their own process."""

import json

from noughts.protocol import inbound
from noughts.service.caller import Caller
from noughts.service.session import Session


class FakeClient:
    """Keeps the messages that it is sent. A refusal is raised, not sent."""

    def __init__(self, service):
        self.heard = []
        self.hidden = False
        self.session = Session(service, self, Caller(admitted=True))

    def send(self, message, urgent=True):
        self.heard.append(json.loads(message))

    async def say(self, kind, **fields):
        await self.session.handle(inbound.parse(json.dumps({"type": kind, **fields})))

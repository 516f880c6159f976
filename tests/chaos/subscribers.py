"""Accounts that have turned push notices on, and the notices that reach their browsers."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import suppress

from tests.chaos.evidence import DueNotice, Notice
from tests.harness.push_service import shared_push_service

PATIENCE_SECONDS = 20
"""How long a notice is awaited once the faults are over."""


class Subscribers:
    def __init__(self, world):
        self._world = world
        self._browsers = {}
        self._read = Counter()
        self._by_game = defaultdict(list)

    def add(self):
        """A new account, subscribed at the stand-in for a push service."""
        account = self._world.server.account()
        self._browsers[account.name] = shared_push_service().subscribe(account)
        return account

    async def await_notice(self, account, token, kind, since):
        """Note that a notice is due, and wait for it. The account must be offline in that game."""
        world, due = self._world, DueNotice(account.name, token, kind, since)
        world.evidence.due_notices.append(due)
        while time.monotonic() < world.stopped_at + PATIENCE_SECONDS:
            self.collect()
            if any(map(due.is_met_by, self._by_game[token])):
                world.counts[f"{kind} notices"] += 1
                return
            await asyncio.sleep(0.1)

    def collect(self):
        """Decrypt what has arrived, and add it to the evidence."""
        for name, browser in self._browsers.items():
            for request in browser.requests[self._read[name] :]:
                self._read[name] += 1
                if str(len(request.body)) != request.headers["Content-Length"]:
                    with suppress(Exception):  # Its server was killed while it was sending.
                        browser.receive()
                    continue
                notice = Notice(name, request.at, browser.receive().notice)
                self._world.evidence.notices.append(notice)
                self._by_game[notice.content["token"]].append(notice)

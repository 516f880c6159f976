"""A crowd that all ask for one thing holds up nobody else."""

import asyncio
from itertools import product

from noughts.service.lobby import matchmaker
from noughts.store import seekers
from tests.service.fake_client import FakeClient
from tests.service.test_live_game import eventually


async def test_a_seek_in_a_long_queue_reads_none_of_it(service, monkeypatch):
    pairings, pair_seekers = [], service.matchmaker.pair_seekers
    monkeypatch.setattr(
        service.matchmaker, "pair_seekers", lambda: pairings.append(1) or pair_seekers()
    )
    for rows, columns in product(range(3, 10), repeat=2):
        await FakeClient(service).say("seek", variant="custom", rows=rows, columns=columns, line=3)
    assert len(pairings) == matchmaker.SHORT_QUEUE


async def test_a_crowd_of_seekers_is_paired_in_small_transactions(service, monkeypatch):
    sizes, assign = {}, seekers.assign

    def count_and_assign(connection, *arguments):
        transaction = connection.get_transaction()
        sizes[transaction] = sizes.get(transaction, 0) + 1
        assign(connection, *arguments)

    async def all_are_matched():
        return all(client.heard[-1]["type"] == "matched" for client in crowd)

    monkeypatch.setattr(seekers, "assign", count_and_assign)
    monkeypatch.setattr(matchmaker, "PAIRS_A_TRANSACTION", 4)
    crowd = [FakeClient(service) for _ in range(40)]
    await asyncio.gather(*(client.say("seek") for client in crowd))
    await eventually(all_are_matched)
    assert max(sizes.values()) == 4
    assert len({client.heard[-1]["token"] for client in crowd}) == 20

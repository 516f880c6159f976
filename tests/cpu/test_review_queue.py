"""The queue of estimated reviews, with workers that wait until a test lets them go."""

import asyncio
from types import SimpleNamespace

import pytest

from noughts.cpu.engines import ENGINES
from noughts.game.settings import Settings
from noughts.refusals import Refusal, Refused
from noughts.service.caller import Caller
from noughts.service.cpu import reviews as module
from noughts.service.cpu.pool import WorkerPool
from noughts.service.limits.rates import Limit, Limits


class AnyRound:
    """A history in which every id is the same short round."""

    async def replay(self, round_id, viewer):
        settings = Settings(variant="custom", rows=3, columns=3, line=3)
        return SimpleNamespace(id=round_id, settings=settings, moves=[0, 3, 1, 4, 2], winner="X")


class HeldWorkers(WorkerPool):
    def __init__(self):
        super().__init__()
        self.released = asyncio.Event()

    async def run_even_if_full(self, work):
        await self.released.wait()
        return work()


def queue(allowed):
    workers, limits = HeldWorkers(), Limits(enabled=True)
    limits.reviews = Limit(Refusal.REVIEW_RATE, allowed, 0, enabled=True)
    return module.Reviews(AnyRound(), workers, limits), workers


async def ask(reviews, *round_ids):
    requests = [asyncio.create_task(reviews.review(Caller("school"), id_)) for id_ in round_ids]
    await asyncio.sleep(0)  # One turn of the loop takes each as far as its wait.
    return requests


async def refusal_of(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.refusal


async def test_a_class_is_queued_and_asking_again_joins_the_work_at_no_cost(monkeypatch):
    monkeypatch.setitem(ENGINES, "custom", ENGINES["custom"]._replace(review_nodes=10))
    reviews, workers = queue(allowed=module.MAX_WAITING)
    rounds = [str(number) for number in range(module.MAX_WAITING)]
    assert len(rounds) >= 30
    for request in await ask(reviews, *rounds):
        request.cancel()
    *again, one_too_many = await ask(reviews, *rounds, "another")
    assert await refusal_of(one_too_many) == Refusal.COACH_BUSY

    workers.released.set()
    answers = await asyncio.gather(*again)
    assert {review.moves[3].why for review in answers} == {"missed-block"}
    assert await reviews.review(Caller("school"), "0") is answers[0]
    assert await refusal_of(reviews.review(Caller("school"), "another")) == Refusal.REVIEW_RATE


async def test_closing_answers_whoever_waits_without_finishing_the_work():
    reviews, _ = queue(allowed=3)
    requests = await ask(reviews, "first", "second")
    reviews.close()
    for request in [*requests, *await ask(reviews, "late")]:
        assert await refusal_of(request) == Refusal.SHUTTING_DOWN

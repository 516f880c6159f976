import asyncio

import pytest

from noughts.service.turns import Turns


async def queue_up(names):
    """A lock that is held, the tasks that wait for it, and the names of those that have had it."""
    turns, served = Turns(), []

    async def take(name):
        async with turns:
            served.append(name)

    turns.take()
    tasks = [asyncio.create_task(take(name)) for name in names]
    await asyncio.sleep(0)
    return turns, tasks, served


async def test_turns_are_taken_in_order_and_nobody_can_slip_in():
    turns, tasks, served = await queue_up("abc")
    assert served == []
    turns.release()
    assert turns.is_taken
    await asyncio.gather(*tasks)
    assert (served, turns.is_taken) == (["a", "b", "c"], False)


@pytest.mark.parametrize("its_turn_has_come", [False, True])
async def test_a_waiter_that_is_cancelled_is_passed_over(its_turn_has_come):
    turns, (first, second), served = await queue_up("ab")
    steps = [first.cancel, turns.release]
    for step in reversed(steps) if its_turn_has_come else steps:
        step()
    await asyncio.wait_for(second, 15)
    assert (served, turns.is_taken) == (["b"], False)

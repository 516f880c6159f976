"""Each fault once, on each set-up. `make chaos` is the same run, for longer."""

import pytest

from tests.chaos.faults import set_up
from tests.chaos.run import Goal, run

pytestmark = pytest.mark.soak


@pytest.mark.both
async def test_nothing_is_lost_doubled_or_stuck(backend, tmp_path):
    with set_up(backend, tmp_path) as deployment:
        report = await run(deployment, Goal(kills=8, within_seconds=200), seed=0)
    assert report.violations == []
    assert set(+report.counts) >= {"kills", "long outages", "rated rounds"}


async def test_a_run_that_falls_short_of_its_goal_fails(tmp_path):
    with set_up("sqlite", tmp_path) as deployment:
        report = await run(deployment, Goal(kills=1, within_seconds=0), seed=0)
    assert {violation.kind for violation in report.violations} == {"out of time", "not exercised"}
    assert ("not exercised", "arenas") in report.violations
    assert ("not exercised", "kills in rooms") in report.violations

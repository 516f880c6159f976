from contextlib import closing

import pytest

from tests.harness.push_service import PushService


@pytest.fixture
def push():
    """A push service of the test's own."""
    with closing(PushService()) as service:
        yield service
    assert service.strays == []

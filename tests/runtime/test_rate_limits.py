import asyncio
from contextlib import ExitStack, closing

import pytest

from towpath.runtime import rate_limits
from towpath.runtime.rate_limits import RateLimits
from towpath.runtime.refusals import TooFast
from towpath.runtime.troubles import Troubles
from towpath.store.database import Database

pytestmark = pytest.mark.anyio


@pytest.fixture
def processes(db):
    with ExitStack() as stack:
        databases = [stack.enter_context(closing(Database(db))) for _ in range(2)]
        yield [RateLimits(each, Troubles(each)) for each in databases]


async def is_allowed(limits):
    try:
        await limits.count("a client", "messages", 120)
    except TooFast:
        return False
    return True


@pytest.mark.parametrize(
    ("order", "allowed"),
    [([0] * 130, 120), ([0, 1] * 65, 120), ([0] + [1] * 129, 114)],
    ids=["one process", "two in turn", "the first is left at once"],
)
async def test_a_client_never_gets_more_than_its_limit(processes, order, allowed):
    assert sum([await is_allowed(processes[each]) for each in order]) == allowed


async def test_a_burst_gains_nothing_and_loses_nothing(processes):
    assert sum(await asyncio.gather(*map(is_allowed, processes * 100))) == 120


async def test_what_was_counted_in_advance_ends_with_its_minute(processes, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rate_limits, "MINUTE", 0)
        await is_allowed(processes[0])
    assert sum([await is_allowed(processes[0]) for _ in range(130)]) == 120

import subprocess
import sys
import threading

import pytest

import towpath
from tests.visitor import DESK

TWO_AT_ONCE = """
from threadpoolctl import threadpool_info, threadpool_limits
from towpath.runtime.pools import Pools

threadpool_limits(2, "blas")
first, second = Pools(), Pools()
for pools in (first, second):
    pools.close()
    print(*{each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"})
"""


def test_blas_has_one_thread_until_the_last_engine_closes():
    printed = subprocess.check_output([sys.executable, "-c", TWO_AT_ONCE], env={}, text=True)
    assert printed.split() == ["1", "2"]


@pytest.mark.anyio
async def test_an_engines_threads_end_with_it():
    before = set(threading.enumerate())
    async with towpath.Engine(towpath.load(DESK), encoder="none") as engine:
        await engine.send((await engine.open()).id, "Book a table")
        own = [e for e in set(threading.enumerate()) - before if e.name.startswith("towpath-")]
    for thread in own:
        thread.join(30)
    assert own and not any(thread.is_alive() for thread in own)

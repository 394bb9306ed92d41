"""Keeps numpy's BLAS to one thread while any engine is open.

Our matrices are small, and its idle threads would spin on every core. The limit holds for the whole
process, so it is lifted only when the last engine closes.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_lock, _limit = threading.Lock(), ExitStack()
_users = 0


@contextmanager
def one_thread() -> Iterator[None]:
    global _users
    with _lock:
        if not _users and "OPENBLAS_NUM_THREADS" not in os.environ:
            # Not at the top, since importing it sets an environment variable.
            from threadpoolctl import threadpool_limits

            _limit.enter_context(threadpool_limits(1, "blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limit.close()

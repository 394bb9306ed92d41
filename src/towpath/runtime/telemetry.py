"""A span, a duration and a log record for each turn, job and call to an LLM.

None of them holds anything that a visitor wrote, or an error's message, which might.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from opentelemetry import metrics, trace

from towpath.runtime.refusals import Refused

Facts = dict[str, str | int]

events = logging.getLogger("towpath.events")
_tracer, _meter = trace.get_tracer("towpath"), metrics.get_meter("towpath")
_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 60)
_durations = {
    name: _meter.create_histogram(
        f"towpath.{name}.duration", "s", explicit_bucket_boundaries_advisory=_BOUNDS
    )
    for name in ("turn", "job", "llm")
}
tokens = _meter.create_counter("towpath.llm.tokens", "{token}")
refusals = _meter.create_counter("towpath.limit.refusals", "{request}")


@contextmanager
def observed(name: Literal["turn", "job", "llm"], **facts: str | int) -> Iterator[Facts]:
    """The block adds to the facts. Their `outcome` is the one by which durations are grouped."""
    start = time.perf_counter()
    with _tracer.start_as_current_span(
        f"towpath.{name}", record_exception=False, set_status_on_exception=False
    ) as span:
        try:
            yield facts
        except BaseException as error:
            facts["outcome"] = type(error).__name__
            if not isinstance(error, Refused):
                span.set_status(trace.StatusCode.ERROR)
            raise
        finally:
            seconds = time.perf_counter() - start
            span.set_attributes({f"towpath.{key}": value for key, value in facts.items()})
            _durations[name].record(seconds, {"towpath.outcome": facts.get("outcome", "ok")})
            events.debug(name, extra={"facts": {**facts, "ms": round(seconds * 1000, 1)}})

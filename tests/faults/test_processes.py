"""Stopping a server, and its workers."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.faults.customers import Customer, audit, rows
from tests.faults.servers import Site, crashed
from tests.forks import until
from towpath.store import schema

CLEAN = (0, -signal.SIGTERM)
"""A single process ends by the signal that it was sent, once it has finished."""


def state(process):
    return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0]


@contextmanager
def paused(worker):
    """Another must then take every connection."""
    os.kill(worker, signal.SIGSTOP)
    until(lambda: state(worker) == "T")
    yield
    os.kill(worker, signal.SIGCONT)


@pytest.mark.parametrize(
    ("workers", "accept"), [(1, "application/json"), (1, "text/event-stream"), (2, "*/*")]
)
def test_sigterm_lets_a_turn_under_way_be_stored_and_answered(sqlite_site, workers, accept):
    site = sqlite_site
    server = site.serve(f"--workers={workers}")
    started = site.processes("started", workers)
    customer = Customer(server, turns=3)
    site.hold_at("decided")
    with ThreadPoolExecutor(1) as threads:
        sent = threads.submit(customer.step, server, Accept=accept)
        site.processes("at-decided", 1)
        os.kill(server.pid, signal.SIGTERM)
        site.processes("stopping", workers)
        site.release("decided")
    sent.result()
    assert server.ended() in CLEAN and server.log.read_text() == ""
    assert not any(Path(f"/proc/{each}").exists() for each in started)

    customer.finish(site.serve())
    assert audit(site, [customer]) == {}


def test_workers_leave_the_port_when_their_supervisor_is_killed(sqlite_site):
    server = sqlite_site.serve("--workers=2")
    sqlite_site.processes("started", 2)
    os.kill(server.pid, signal.SIGKILL)

    def is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", urlsplit(server.url).port)) != 0

    until(is_free)


def test_an_action_that_never_returns_does_not_keep_the_server_and_runs_again(sqlite_site):
    site = sqlite_site
    server = site.serve()
    site.hold_at("action")
    customer = Customer(server, turns=4)
    site.processes("at-action", 1)
    os.kill(server.pid, signal.SIGTERM)
    assert server.ended() in CLEAN
    assert [job.status for job in rows(site, schema.jobs)] == ["pending"]

    site.release("action")
    customer.finish(site.serve())
    assert len(site.notes("effects")) == 2 and audit(site, [customer]) == {}


def test_any_worker_takes_any_turn_and_a_killed_one_is_replaced_once_it_can_be(postgres, tmp_path):
    with Site(tmp_path, postgres.new()) as site:
        server = site.serve("--workers=2", "--log-format=json")
        first, second = site.processes("started", 2)
        customer = Customer(server)
        for resting in (second, first):
            with paused(resting):
                customer.step(server)
        with crashed(postgres):
            os.kill(first, signal.SIGKILL)
            until(lambda: "A worker cannot start" in server.log.read_text())
        *_, third = site.processes("started", 3)
        with paused(second):
            customer.step(server)
        customer.finish(server)

        entries = map(json.loads, server.log.read_text().splitlines())
        takers = [each["process"] for each in entries if each["message"] == "turn"]
        assert takers[:3] == [first, second, third]
        assert audit(site, [customer]) == {}

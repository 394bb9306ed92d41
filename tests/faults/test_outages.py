"""The database fails beneath a server that keeps running."""

import resource
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg

from tests.faults.customers import Customer, audit, http
from tests.faults.servers import Site, crashed
from tests.forks import until


@contextmanager
def locked(db):
    if "://" in db:
        with psycopg.connect(db) as other:
            other.execute("LOCK TABLE turns IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(db, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


@contextmanager
def disk_full(site, server, room=0):
    """No file of the server's can grow past the write-ahead log, and a little room."""
    usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    size = Path(f"{site.db}-wal").stat().st_size + room
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)


def is_unavailable(response):
    problem = response.json()
    return (response.status_code, problem["status"]) == (503, 503) and "key" in problem["detail"]


def test_a_locked_database_refuses_a_turn_but_is_read_and_then_takes_it(site):
    server = site.serve(CAFE_BUSY="1")
    customer = Customer(server, turns=3)
    with locked(site.db):
        assert is_unavailable(customer.send(server))
        assert customer.read(server)["revision"] == 3
    customer.finish(server)
    assert audit(site, [customer]) == {}


def test_a_disk_that_fills_in_the_middle_of_a_commit_keeps_none_of_it(sqlite_site):
    server = sqlite_site.serve()
    customer = Customer(server, turns=3)
    with disk_full(sqlite_site, server, room=6000):
        assert is_unavailable(customer.send(server))
        assert is_unavailable(http.post(f"{server.url}/api/conversations"))
        assert customer.read(server)["revision"] == 3
        streamed = http.send(customer.request(server, Accept="text/event-stream"))
        assert '"status":503' in streamed.text and "event: done" not in streamed.text
    assert sqlite_site.notes("effects") == []
    customer.finish(server)
    assert audit(sqlite_site, [customer]) == {}


def test_a_result_that_a_full_disk_cannot_take_is_told_once_there_is_room(sqlite_site):
    server = sqlite_site.serve(CAFE_LEASE="1")
    sqlite_site.hold_at("action")
    customer = Customer(server, turns=4)
    sqlite_site.processes("at-action", 1)
    with disk_full(sqlite_site, server):
        sqlite_site.release("action")
        until(lambda: "will run again" in server.log.read_text())
        assert customer.read(server)["busy"]
    customer.finish(server)
    assert audit(sqlite_site, [customer]) == {}


def test_turns_and_jobs_go_on_after_postgresql_has_crashed(postgres, tmp_path):
    with Site(tmp_path, postgres.new()) as site:
        server = site.serve()
        site.hold_at("action")
        waiting, ordering = Customer(server, turns=4), Customer(server, turns=3)
        site.processes("at-action", 1)
        with crashed(postgres):
            site.release("action")
            assert is_unavailable(ordering.send(server))
            assert is_unavailable(http.get(f"{server.url}/healthz"))
            until(lambda: "will run again" in server.log.read_text())
        for customer in (ordering, waiting):
            customer.finish(server)
        assert audit(site, [waiting, ordering]) == {}


def test_a_restart_between_two_turns_is_not_noticed(postgres, tmp_path):
    with Site(tmp_path, postgres.new()) as site:
        server = site.serve()
        customer = Customer(server, turns=2)
        with crashed(postgres):
            pass
        customer.finish(server)
        assert audit(site, [customer]) == {}

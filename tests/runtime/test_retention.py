import logging

import pytest
from sqlalchemy import select, update

import towpath
from tests.receiver import until
from towpath.authoring.python import TaskKeys
from towpath.runtime import maintenance
from towpath.runtime.engine import services_of
from towpath.runtime.jobs import attempt
from towpath.store import conversations, schema

pytestmark = pytest.mark.anyio

SECRET = "ZK-449-171"


def clinic(task=(), **keys):
    slots = {"policy": {"sensitive": True, "pattern": r"ZK-\d+-\d+"}, "day": "date"}
    claim = {"about": "Make a claim", "examples": ["I want to make a claim"], "slots": slots}
    return towpath.define("Clinic", [TaskKeys("claim", claim | dict(task))], **keys)


def column(engine, wanted):
    return services_of(engine).database.run_blocking(
        lambda connection: connection.scalars(select(wanted)).all()
    )


@pytest.mark.parametrize("function", ["action", "check"])
async def test_a_sensitive_value_reaches_no_log_trace_or_error(
    visit, caplog, monkeypatch, function
):
    def fails(spec, ctx):
        raise ValueError(f"no such policy: {spec['policy'][::-1]} {spec['policy']}")

    monkeypatch.setattr(attempt, "BACKOFF_SECONDS", (0, 0))
    caplog.set_level(logging.DEBUG, "towpath")
    visitor = await visit(clinic({function: fails}), encoder="none")
    await visitor.say(f"I want to make a claim on {SECRET}", "Friday", "yes")
    await visitor.wait()
    assert visitor.spec["policy"] == SECRET
    traces = [
        str(turn.trace)
        for turn in services_of(visitor.engine).database.read_snapshot(
            conversations.between, visitor.id
        )
    ]
    kept = " ".join([caplog.text, *traces, *column(visitor.engine, schema.jobs.c.error)])
    assert SECRET not in kept and SECRET[::-1] not in kept
    assert "ValueError at fails" in caplog.text
    assert "Fill policy = •••" in kept and "Fill day = 2027-03-12" in kept


async def test_a_conversation_is_erased_from_the_disk_once_it_has_been_silent_long_enough(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(maintenance, "PAUSE_SECONDS", 0.02)
    app = clinic(retention_days=30)
    async with towpath.Engine(app, db=tmp_path / "a.db", encoder="none") as engine:
        old, revived = await engine.open(), await engine.open()
        await engine.send(old.id, f"I want to make a claim on {SECRET}")

        def age(connection):
            for table in (schema.conversations, schema.turns):
                connection.execute(update(table).values(created_at=table.c.created_at - 29 * 86400))

        database = services_of(engine).database
        await database.run(age)
        await engine.send(revived.id, "hello")
        assert len(column(engine, schema.conversations.c.id)) == 2
        await database.run(age)
        await until(lambda: not any(SECRET.encode() in f.read_bytes() for f in tmp_path.iterdir()))
        assert column(engine, schema.conversations.c.id) == [revived.id]


async def test_a_conversation_outlives_its_time_while_a_delivery_is_retried(visit):
    visitor = await visit(clinic(), encoder="none")
    await visitor.say(f"I want to make a claim on {SECRET}", "Friday", "yes")
    database = services_of(visitor.engine).database

    def expired(connection, status):
        connection.execute(update(schema.jobs).values(status=status, error="503", due_at=2e10))
        return conversations.expire(connection, 1e10, 10)

    assert [await database.run(expired, each) for each in ("pending", "failed")] == [0, 1]

"""The console's journeys, sessions and secrets; held-out conversations; jobs nobody waits for."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, true

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("conversations", Column("held_out", Boolean))
    op.create_index("conversations_age", "conversations", ["created_at"])
    _jobs()
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    op.create_table(
        "journeys",
        Column("conversation", Text, owner, primary_key=True),
        Column("revision", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("role", "tags")),
        *(Column(name, Double, nullable=False) for name in ("started_at", "updated_at")),
        Column("journey", Text, nullable=False),
    )
    op.create_index("journeys_recent", "journeys", ["updated_at"])
    op.create_index("journeys_revision", "journeys", ["conversation", "revision"])
    op.create_table(
        "passes",
        Column("hash", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "keys", Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
    )


def _jobs() -> None:
    op.add_column("jobs", Column("kind", Text, nullable=False, server_default="spec"))
    op.add_column("jobs", Column("awaited", Boolean, nullable=False, server_default=true()))
    op.add_column("jobs", Column("shown_in", Integer))
    op.add_column("jobs", Column("receipt", Text))
    op.add_column("jobs", Column("share", Text))
    op.drop_index("jobs_turn", "jobs")
    op.create_index("jobs_turn", "jobs", ["conversation", "turn", "kind"], unique=True)
    op.create_index("jobs_age", "jobs", ["created_at"])
    op.create_index("jobs_share", "jobs", ["share"], unique=True)
    op.execute(
        """UPDATE jobs SET shown_in = (
            SELECT min(number) FROM turns
            WHERE turns.conversation = jobs.conversation AND number >= jobs.turn
            AND state NOT LIKE '{"phase":"running"%'
        ) WHERE status = 'done'"""
    )

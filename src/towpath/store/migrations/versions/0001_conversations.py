"""Conversations, their turns, and the jobs that confirmations make."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _conversation(*, key: bool) -> Column[str]:
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    return Column("conversation", Text, owner, nullable=False, primary_key=key)


def upgrade() -> None:
    op.create_table(
        "conversations",
        Column("id", Text, primary_key=True),
        Column("token_hash", Text, nullable=False),
        Column("timezone", Text, nullable=False),
        Column("region", Text),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "turns",
        _conversation(key=True),
        Column("number", Integer, primary_key=True),
        *(Column(name, Text) for name in ("key", "input", "resolution", "rejection", "rating")),
        *(Column(name, Text, nullable=False) for name in ("body", "reply", "state", "trace")),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("turns_key", "turns", ["conversation", "key"], unique=True)
    op.create_table(
        "jobs",
        Column("key", Text, primary_key=True),
        _conversation(key=False),
        *(Column(name, Integer, nullable=False) for name in ("turn", "attempts")),
        *(Column(name, Text, nullable=False) for name in ("spec", "tally", "status")),
        *(Column(name, Double, nullable=False) for name in ("due_at", "created_at")),
        Column("error", Text),
    )
    op.create_index("jobs_turn", "jobs", ["conversation", "turn"], unique=True)
    op.create_index("jobs_due", "jobs", ["status", "due_at"])

"""Access codes, each conversation's snapshot, ghosts, and the claims that actions make."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("conversations", Column("snapshot", Text))
    op.add_column("conversations", Column("code", Text))
    op.create_table(
        "codes",
        Column("hash", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("hint", "label", "snapshot")),
        Column("quota", Integer),
        Column("uses", Integer, nullable=False),
        *(Column(name, Double) for name in ("expires_at", "revoked_at")),
        Column("created_at", Double, nullable=False),
    )
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    op.create_table(
        "ghosts",
        Column("conversation", Text, owner, primary_key=True),
        Column("turn", Integer, primary_key=True),
        *(Column(name, Text) for name in ("id", "text", "source", "target", "hook", "silence")),
        Column("is_bridge", Boolean),
        Column("trace", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("accepted_at", Double),
    )
    op.create_table(
        "claims",
        Column("name", Text, primary_key=True),
        Column("key", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )

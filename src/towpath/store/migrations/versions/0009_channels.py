"""Each conversation's channel, and the inbox and outbox of chat apps."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("conversations", Column("channel", Text))
    op.add_column("conversations", Column("chat", Text))
    op.create_index("conversations_chat", "conversations", ["chat"])
    op.create_table(
        "chats",
        Column("key", Text, primary_key=True),
        Column("channel", Text, nullable=False),
        Column("count", Integer, nullable=False),
        Column("asked", Text),
        Column("asked_at", Double),
        Column("free_at", Double, nullable=False),
        Column("holder", Text),
        Column("failures", Integer, nullable=False),
        Column("blocked", Boolean, nullable=False),
        Column("active_at", Double, nullable=False),
    )
    op.create_table(
        "inbox",
        Column("chat", Text, ForeignKey("chats.key", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("number", BigInteger, nullable=False),
        Column("content", Text),
        Column("seen", Text),
        Column("waits", Boolean, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_index("inbox_waits", "inbox", ["waits", "chat"])
    op.create_table(
        "outbox",
        Column("chat", Text, ForeignKey("chats.key", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("conversation", Text, ForeignKey("conversations.id", ondelete="CASCADE")),
        Column("turn", Integer),
        Column("text", Text),
        Column("hands_over", Boolean, nullable=False),
        Column("sent", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
    )

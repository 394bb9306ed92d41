"""The counters behind rate limits and the cap on an LLM's tokens."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "counters",
        Column("name", Text, primary_key=True),
        Column("count", BigInteger, nullable=False),
        Column("resets_at", Double, nullable=False),
    )

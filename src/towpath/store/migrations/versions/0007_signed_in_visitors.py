"""A conversation may belong to a signed-in visitor."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("conversations", Column("subject", Text))
    op.add_column("conversations", Column("visitor", Text))
    op.create_index("conversations_subject", "conversations", ["subject"])

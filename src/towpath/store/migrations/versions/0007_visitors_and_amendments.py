"""A conversation may belong to a signed-in visitor, and a result may be changed or cancelled."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, false

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("conversations", Column("subject", Text))
    op.add_column("conversations", Column("visitor", Text))
    op.create_index("conversations_subject", "conversations", ["subject"])
    op.add_column("jobs", Column("previous", Text))
    op.add_column("jobs", Column("changed", Text))
    op.add_column("jobs", Column("cancelled", Boolean, nullable=False, server_default=false()))
    op.add_column("jobs", Column("cancels", Boolean, nullable=False, server_default=false()))
    op.create_index("jobs_previous", "jobs", ["previous"])
    op.add_column("claims", Column("kept_by", Text))

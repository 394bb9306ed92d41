"""Most of a turn becomes one column, only keys are indexed, and a job shows its lease."""

import zlib

from alembic import op
from sqlalchemy import Boolean, Column, LargeBinary, false, text

revision = "0005"
down_revision = "0004"

PARTS = ("resolution", "reply", "state", "trace")
READ = text("SELECT * FROM turns WHERE conversation = :id")
WRITE = text("UPDATE turns SET packed = :packed WHERE conversation = :id AND number = :number")


def upgrade() -> None:
    op.add_column("turns", Column("packed", LargeBinary))
    connection = op.get_bind()
    for conversation in connection.scalars(text("SELECT id FROM conversations")).all():
        for row in connection.execute(READ, {"id": conversation}).mappings().all():
            whole = ",".join(f'"{name}":{row[name]}' for name in PARTS if row[name])
            packed = zlib.compress(f"{{{whole}}}".encode())
            connection.execute(
                WRITE, {"packed": packed, "id": conversation, "number": row["number"]}
            )
    for name in PARTS:
        op.execute(f"ALTER TABLE turns DROP COLUMN {name}")
    op.add_column("jobs", Column("leased", Boolean, nullable=False, server_default=false()))
    op.drop_index("turns_key", "turns")
    op.execute("CREATE UNIQUE INDEX turns_key ON turns (conversation, key) WHERE key IS NOT NULL")

"""The tables as they are today. Change them only together with a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False),
    Column("timezone", Text, nullable=False),
    Column("region", Text),
    Column("created_at", Double, nullable=False),
    # It has its own snapshot, or else the hash of the code whose snapshot it shares.
    Column("snapshot", Text),
    Column("code", Text),
)

# Append-only, but for `body` and `rating`. The primary key is the revision check: of two turns
# that were decided from the same state, only one can be stored.
turns = Table(
    "turns",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", Text),
    Column("input", Text),
    Column("resolution", Text),
    Column("body", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("trace", Text, nullable=False),
    Column("rejection", Text),
    Column("rating", Text),
    Column("created_at", Double, nullable=False),
    Index("turns_key", "conversation", "key", unique=True),
)

# One row for each confirmation, whether or not its task has an action.
jobs = Table(
    "jobs",
    metadata,
    Column("key", Text, primary_key=True),
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
    Column("turn", Integer, nullable=False),
    Column("spec", Text, nullable=False),
    Column("tally", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    # When a pending job may next be taken. A lease or a backoff moves it on.
    Column("due_at", Double, nullable=False),
    Column("error", Text),
    Column("created_at", Double, nullable=False),
    Index("jobs_turn", "conversation", "turn", unique=True),
    Index("jobs_due", "status", "due_at"),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    # Its first characters, by which an owner tells it from the others.
    Column("hint", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("quota", Integer),
    Column("uses", Integer, nullable=False),
    Column("expires_at", Double),
    Column("revoked_at", Double),
    Column("created_at", Double, nullable=False),
)

# At most one row a turn: a ghost, or a silence with its reason. It never changes the revision.
ghosts = Table(
    "ghosts",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("id", Text),
    Column("text", Text),
    Column("source", Text),
    Column("target", Text),
    Column("hook", Text),
    Column("is_bridge", Boolean),
    Column("silence", Text),
    Column("trace", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("accepted_at", Double),
)

# What only one confirmation can have, such as a time. It outlives an erased conversation.
claims = Table(
    "claims",
    metadata,
    Column("name", Text, primary_key=True),
    Column("key", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

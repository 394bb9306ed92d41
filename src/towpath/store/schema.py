"""The tables as they are today. Change them only together with a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    true,
)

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
    # Null unless its role was holding a share out from ghosts when it began.
    Column("held_out", Boolean),
    Index("conversations_age", "created_at"),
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

# One row for each confirmation, whether or not its task has an action, and for each handoff's.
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
    Column("kind", Text, nullable=False, server_default="spec"),
    # Whether its conversation is `running` until it ends.
    Column("awaited", Boolean, nullable=False, server_default=true()),
    # The turn that shows its result.
    Column("shown_in", Integer),
    # What a webhook's receiver answered, once that was a 2xx.
    Column("receipt", Text),
    # The secret part of its read-only link.
    Column("share", Text),
    Index("jobs_turn", "conversation", "turn", "kind", unique=True),
    Index("jobs_age", "created_at"),
    Index("jobs_share", "share", unique=True),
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

# What the console counts and filters by. It is derived from the turns, so any row can be dropped.
journeys = Table(
    "journeys",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    # The last turn that it takes in.
    Column("revision", Integer, nullable=False),
    Column("role", Text, nullable=False),
    Column("tags", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("journey", Text, nullable=False),
    Index("journeys_recent", "updated_at"),
    Index("journeys_revision", "conversation", "revision"),
)

# The console's sessions and one-time links.
passes = Table(
    "passes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# Secrets that were made here, because the environment gave none.
keys = Table(
    "keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

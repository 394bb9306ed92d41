"""The tables as they are today. Change them only together with a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    false,
    text,
    true,
)

from towpath.store.backends import TEXT

metadata = MetaData()
NO_MAIL = text("kind != 'mail'")
KEYED = text("key IS NOT NULL")

conversations = Table(
    "conversations",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("token_hash", TEXT, nullable=False),
    Column("timezone", TEXT, nullable=False),
    Column("region", TEXT),
    Column("created_at", Double, nullable=False),
    # It has its own snapshot, or else the hash of the code whose snapshot it shares.
    Column("snapshot", TEXT),
    Column("code", TEXT),
    # Null unless its role was holding a share out from ghosts when it began.
    Column("held_out", Boolean),
    # A signed-in visitor's `sub`, and all their claims as JSON.
    Column("subject", TEXT),
    Column("visitor", TEXT),
    # Null for the web. In a chat app, `chat` is the key of the chat that it is held in.
    Column("channel", TEXT),
    Column("chat", TEXT),
    Index("conversations_chat", "chat"),
    Index("conversations_age", "created_at"),
    Index("conversations_subject", "subject"),
)

# Append-only, but for `body` and `rating`. The primary key is the revision check: of two turns
# that were decided from the same state, only one can be stored.
turns = Table(
    "turns",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", TEXT),
    Column("input", TEXT),
    Column("body", TEXT, nullable=False),
    Column("packed", LargeBinary),
    Column("rejection", TEXT),
    Column("rating", TEXT),
    Column("created_at", Double, nullable=False),
    Index(
        "turns_key", "conversation", "key", unique=True, sqlite_where=KEYED, postgresql_where=KEYED
    ),
)

# One row for each confirmation, with an action or not, for each handoff's, and for each mail.
jobs = Table(
    "jobs",
    metadata,
    Column("key", TEXT, primary_key=True),
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
    Column("turn", Integer, nullable=False),
    Column("spec", TEXT, nullable=False),
    Column("tally", TEXT, nullable=False),
    Column("status", TEXT, nullable=False),
    Column("attempts", Integer, nullable=False),
    # When a pending job may next be taken. A lease or a backoff moves it on.
    Column("due_at", Double, nullable=False),
    Column("error", TEXT),
    Column("created_at", Double, nullable=False),
    Column("kind", TEXT, nullable=False, server_default="spec"),
    # Whether its conversation is `running` until it ends.
    Column("awaited", Boolean, nullable=False, server_default=true()),
    # The turn that shows its result.
    Column("shown_in", Integer),
    # What a webhook's receiver answered, once that was a 2xx.
    Column("receipt", TEXT),
    # The secret part of its read-only link.
    Column("share", TEXT),
    # Whether an attempt has begun, and has not been recorded.
    Column("leased", Boolean, nullable=False, server_default=false()),
    # Of an amendment: the job that it acts on, and whether it cancels that or changes it.
    Column("previous", TEXT),
    Column("cancels", Boolean, nullable=False, server_default=false()),
    # What amendments have made of it. `changed` is its spec as it now stands.
    Column("changed", TEXT),
    Column("cancelled", Boolean, nullable=False, server_default=false()),
    # How many of its actions have succeeded, which ones, and what those returned.
    Column("step", Integer, nullable=False, server_default="0"),
    Column("ran", TEXT, nullable=False, server_default=""),
    Column("outcome", TEXT),
    # Of a mail: whom it is to, and what about.
    Column("mail", TEXT),
    Index("jobs_previous", "previous"),
    Index("jobs_conversation", "conversation"),
    Index(
        "jobs_turn",
        *("conversation", "turn", "kind"),
        unique=True,
        sqlite_where=NO_MAIL,
        postgresql_where=NO_MAIL,
    ),
    Index("jobs_age", "created_at"),
    Index("jobs_share", "share", unique=True),
    Index("jobs_due", "status", "due_at"),
)

files = Table(
    "files",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=False),
    Column("name", TEXT, nullable=False),
    Column("type", TEXT, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Index("files_conversation", "conversation", "size"),
)

# A chat in a chat app, while it is in use. One process at a time serves it.
chats = Table(
    "chats",
    metadata,
    Column("key", TEXT, primary_key=True),
    Column("channel", TEXT, nullable=False),
    # The number of the last row that was put in its outbox.
    Column("count", Integer, nullable=False),
    # The id of the last question that was sent to it.
    Column("asked", TEXT),
    # When that was, by the chat app's clock.
    Column("asked_at", Double),
    # When it may next be taken. A lease or a backoff moves it on.
    Column("free_at", Double, nullable=False),
    Column("holder", TEXT),
    Column("failures", Integer, nullable=False),
    # It takes no messages, so nothing is tried until the visitor writes again.
    Column("blocked", Boolean, nullable=False),
    Column("active_at", Double, nullable=False),
)

# What a chat app has sent. Once it is handled only its id is left, by which a repeat is known.
inbox = Table(
    "inbox",
    metadata,
    Column("chat", ForeignKey("chats.key", ondelete="CASCADE"), primary_key=True),
    Column("id", TEXT, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("content", TEXT),
    # The chat's `asked` when it came.
    Column("seen", TEXT),
    Column("waits", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("inbox_waits", "waits", "chat"),
)

# What is still to be sent: a turn's reply, or a short text that is no turn.
outbox = Table(
    "outbox",
    metadata,
    Column("chat", ForeignKey("chats.key", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE")),
    Column("turn", Integer),
    Column("text", TEXT),
    Column("hands_over", Boolean, nullable=False),
    # How many of its parts have been sent.
    Column("sent", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", TEXT, primary_key=True),
    # Its first characters, by which an owner tells it from the others.
    Column("hint", TEXT, nullable=False),
    Column("label", TEXT, nullable=False),
    Column("snapshot", TEXT, nullable=False),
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
    Column("id", TEXT),
    Column("text", TEXT),
    Column("source", TEXT),
    Column("target", TEXT),
    Column("hook", TEXT),
    Column("is_bridge", Boolean),
    Column("silence", TEXT),
    Column("trace", TEXT, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("accepted_at", Double),
)

# What only one confirmation can have, such as a time. It outlives an erased conversation.
claims = Table(
    "claims",
    metadata,
    Column("name", TEXT, primary_key=True),
    Column("key", TEXT, nullable=False),
    # The change to its holder that has last claimed it too.
    Column("kept_by", TEXT),
    Column("created_at", Double, nullable=False),
)

# What the console counts and filters by. It is derived from the turns, so any row can be dropped.
summaries = Table(
    "summaries",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    # The last turn that it takes in.
    Column("revision", Integer, nullable=False),
    Column("role", TEXT, nullable=False),
    Column("tags", TEXT, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("summary", TEXT, nullable=False),
    Index("summaries_recent", "updated_at"),
    Index("summaries_revision", "conversation", "revision"),
)

# The console's sessions and one-time links.
console_tokens = Table(
    "console_tokens",
    metadata,
    Column("hash", TEXT, primary_key=True),
    Column("kind", TEXT, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# Secrets that were made here, because the environment gave none.
secrets = Table(
    "secrets",
    metadata,
    Column("name", TEXT, primary_key=True),
    Column("value", TEXT, nullable=False),
)

# What limits count, so that they hold across processes. Any row can be dropped.
counters = Table(
    "counters",
    metadata,
    Column("name", TEXT, primary_key=True),
    Column("count", BigInteger, nullable=False),
    Column("resets_at", Double, nullable=False),
)

"""The tables of the first release. No earlier revision was released."""

from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    Text,
    false,
    true,
)

revision = "0005"
down_revision = None


def upgrade() -> None:
    _conversations()
    _jobs()
    _roles()
    _console()


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _conversation(*, is_key: bool) -> Column[str]:
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    return Column("conversation", Text, owner, nullable=False, primary_key=is_key)


def _conversations() -> None:
    op.create_table(
        "conversations",
        _key("id"),
        *_required(Text, "token_hash", "timezone"),
        *_optional(Text, "region", "snapshot", "code"),
        *_required(Double, "created_at"),
        *_optional(Boolean, "held_out"),
    )
    op.create_index("conversations_age", "conversations", ["created_at"])
    op.create_table(
        "turns",
        _conversation(is_key=True),
        _key("number", Integer),
        *_optional(Text, "key", "input", "rejection", "rating"),
        *_required(Text, "body"),
        *_required(Double, "created_at"),
        *_optional(LargeBinary, "packed"),
    )
    op.execute("CREATE UNIQUE INDEX turns_key ON turns (conversation, key) WHERE key IS NOT NULL")


def _jobs() -> None:
    op.create_table(
        "jobs",
        _key("key"),
        _conversation(is_key=False),
        *_required(Integer, "turn", "attempts"),
        *_required(Text, "spec", "tally", "status"),
        *_required(Double, "due_at", "created_at"),
        *_optional(Text, "error", "receipt", "share"),
        *_optional(Integer, "shown_in"),
        Column("kind", Text, nullable=False, server_default="spec"),
        Column("awaited", Boolean, nullable=False, server_default=true()),
        Column("leased", Boolean, nullable=False, server_default=false()),
    )
    op.create_index("jobs_turn", "jobs", ["conversation", "turn", "kind"], unique=True)
    op.create_index("jobs_due", "jobs", ["status", "due_at"])
    op.create_index("jobs_age", "jobs", ["created_at"])
    op.create_index("jobs_share", "jobs", ["share"], unique=True)
    op.create_table(
        "claims", _key("name"), *_required(Text, "key"), *_required(Double, "created_at")
    )


def _roles() -> None:
    op.create_table(
        "codes",
        _key("hash"),
        *_required(Text, "hint", "label", "snapshot"),
        *_optional(Integer, "quota"),
        *_required(Integer, "uses"),
        *_optional(Double, "expires_at", "revoked_at"),
        *_required(Double, "created_at"),
    )
    op.create_table(
        "ghosts",
        _conversation(is_key=True),
        _key("turn", Integer),
        *_optional(Text, "id", "text", "source", "target", "hook", "silence"),
        *_optional(Boolean, "is_bridge"),
        *_required(Text, "trace"),
        *_required(Double, "created_at"),
        *_optional(Double, "accepted_at"),
    )


def _console() -> None:
    op.create_table(
        "journeys",
        _conversation(is_key=True),
        *_required(Integer, "revision"),
        *_required(Text, "role", "tags", "journey"),
        *_required(Double, "started_at", "updated_at"),
    )
    op.create_index("journeys_recent", "journeys", ["updated_at"])
    op.create_index("journeys_revision", "journeys", ["conversation", "revision"])
    op.create_table(
        "passes", _key("hash"), *_required(Text, "kind"), *_required(Double, "expires_at")
    )
    op.create_table("keys", _key("name"), *_required(Text, "value"))
    op.create_table(
        "counters", _key("name"), *_required(BigInteger, "count"), *_required(Double, "resets_at")
    )

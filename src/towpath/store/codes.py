"""Access codes. Only their hashes are kept."""

import time
from collections.abc import Container
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, insert, or_, select, update

from towpath.core.model.access import Snapshot
from towpath.store.schema import codes


@dataclass(frozen=True)
class Code:
    hash: str
    hint: str
    label: str
    snapshot: Snapshot
    quota: int | None = None
    """Of conversations."""
    expires_at: float | None = None
    uses: int = 0
    revoked_at: float | None = None

    @property
    def lapse(self) -> Literal["revoked", "expired"] | None:
        """Why even its open conversations are over."""
        if self.revoked_at is not None:
            return "revoked"
        return "expired" if self.expires_at is not None and self.expires_at <= time.time() else None

    @property
    def status(self) -> Literal["revoked", "expired", "used_up", "active"]:
        return self.lapse or ("used_up" if self.uses == self.quota else "active")


def add(connection: Connection, code: Code) -> None:
    row = {**vars(code), "snapshot": code.snapshot.model_dump_json(), "created_at": time.time()}
    connection.execute(insert(codes), row)


def find(connection: Connection, hashed: str) -> Code | None:
    row = connection.execute(select(codes).where(codes.c.hash == hashed)).first()
    return _code(row) if row else None


def listed(connection: Connection) -> list[Code]:
    return [_code(row) for row in connection.execute(select(codes).order_by(codes.c.created_at))]


def use(connection: Connection, hashed: str) -> bool:
    """False if its quota is used up. One statement, so two visitors cannot share a last use."""
    has_room = or_(codes.c.quota.is_(None), codes.c.uses < codes.c.quota)
    counted = update(codes).where(codes.c.hash == hashed, has_room).values(uses=codes.c.uses + 1)
    return bool(connection.execute(counted).rowcount)


def revoke(connection: Connection, hashed: str) -> None:
    live = (codes.c.hash == hashed, codes.c.revoked_at.is_(None))
    connection.execute(update(codes).where(*live).values(revoked_at=time.time()))


def revoke_unless_of(connection: Connection, roles: Container[str]) -> None:
    """A role's name may be used again, and for other people."""
    for row in connection.execute(select(codes).where(codes.c.revoked_at.is_(None))).all():
        if _code(row).snapshot.name not in roles:
            revoke(connection, row.hash)


def _code(row: Row[Any]) -> Code:
    snapshot = Snapshot.model_validate_json(row.snapshot)
    return Code(
        row.hash, row.hint, row.label, snapshot, row.quota, row.expires_at, row.uses, row.revoked_at
    )

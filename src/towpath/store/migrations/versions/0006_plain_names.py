"""Tables and stored fields get the names that the code uses.

A notice gets its kind, and what was read out of a turn's trace becomes fields of the turn.
"""

import json
import zlib
from typing import Any

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text, text

revision = "0006"
down_revision = "0005"

TEXTS = {"authored": "markdown", "quoted": "quote", "personal": "staff_reply"}
PHRASES = {"cancelled": "dropped", "nothing_to_cancel": "nothing_to_drop"}
HINTS = {"offer_person", "ways_out", "interview.ways_out"}
ACKNOWLEDGEMENTS = (
    {"started", "ready", "unsure", "noted", "taken", "changed", "flagged", "cleared", "unchanged"}
    | {"remaining", "remaining_one", "all_set"}
    | {f"interview.{name}" for name in ("started", "answered", "taken_as", "unknown", "heard")}
    | {f"interview.{name}" for name in ("passed", "collecting", "leads", "open", "going_on")}
    | {f"interview.{name}" for name in ("revised", "stopped", "varied", "best", "close")}
)

READ = text(
    "SELECT conversation, number, packed FROM turns WHERE (conversation, number) > (:id, :number)"
    " ORDER BY conversation, number LIMIT 500"
)
WRITE = text("UPDATE turns SET packed = :packed WHERE conversation = :id AND number = :number")


def upgrade() -> None:
    op.rename_table("passes", "console_tokens")
    op.rename_table("keys", "secrets")
    _summaries()
    connection, last = op.get_bind(), {"id": "", "number": -1}
    while rows := connection.execute(READ, last).all():
        changed = [{"id": id, "number": n, "packed": _turn(packed)} for id, n, packed in rows]
        connection.execute(WRITE, changed)
        last = {"id": rows[-1].conversation, "number": rows[-1].number}


def _summaries() -> None:
    """They are derived from the turns, so the server makes them again."""
    op.drop_table("journeys")
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    op.create_table(
        "summaries",
        Column("conversation", Text, owner, primary_key=True),
        Column("revision", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("role", "tags", "summary")),
        *(Column(name, Double, nullable=False) for name in ("started_at", "updated_at")),
    )
    op.create_index("summaries_recent", "summaries", ["updated_at"])
    op.create_index("summaries_revision", "summaries", ["conversation", "revision"])


def _turn(packed: bytes) -> bytes:
    turn = json.loads(zlib.decompress(packed))
    _state(turn["state"])
    if turn["state"].get("phase") == "completed" and "result" not in turn["reply"]:
        _clear_ending(turn["state"])
    for notice in turn["reply"]["notices"]:
        _notice(notice)
    trace = turn.get("trace", {})
    if trace.pop("ghost_taken", False):
        turn["took_ghost"] = True
    if "fallback" in trace:
        turn["fell_back"] = True
    return zlib.compress(json.dumps(turn, ensure_ascii=False, separators=(",", ":")).encode())


def _notice(notice: dict[str, Any]) -> None:
    if kind := TEXTS.get(notice["phrase"]):
        del notice["phrase"]
        notice.update(kind=kind, text=notice.pop("words")["text"])
    elif notice["phrase"] in ACKNOWLEDGEMENTS:
        notice["kind"] = "acknowledgement"
    elif notice["phrase"] in PHRASES:
        notice["phrase"] = PHRASES[notice["phrase"]]
    elif notice["phrase"] in HINTS:
        notice["kind"] = "hint"


def _state(state: dict[str, Any]) -> None:
    _rename(state, "handover", "handoff")
    _rename(state, "ledger", "waypoint_progress")
    single = (state.get(name) for name in ("draft", "proposed", "ended"))
    for draft in filter(None, (*single, *state.get("candidates", ()), *state.get("waiting", ()))):
        _rename(draft, "dossier", "interview_log")
        _rename(draft.get("interview_log") or {}, "log", "entries")


def _clear_ending(state: dict[str, Any]) -> None:
    """0.1.0 could store a turn that was completed with no result, which cannot be shown."""
    del state["phase"]
    if "interview_log" in (draft := state.pop("draft")):
        state["ended"] = draft


def _rename(record: dict[str, Any], old: str, new: str) -> None:
    if old in record:
        record[new] = record.pop(old)

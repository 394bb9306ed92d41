import json
import zlib
from contextlib import closing

import pytest
from sqlalchemy import text

from towpath.core import view
from towpath.store import backups, conversations
from towpath.store.database import Database, DatabaseError

DRAFT = {"spec": {"task": "book", "query": "Book", "confidence": 1}, "fingerprint": "f"}
CONVERSATION = (
    "INSERT INTO conversations (id, token_hash, timezone, created_at) VALUES ('c', '', 'UTC', 0)"
)
TURN = """INSERT INTO turns (conversation, number, body, packed, created_at)
    VALUES ('c', :number, '{"text": "Hello"}', :packed, 0)"""


@pytest.fixture
def first_release(new_db):
    """A database at revision 0005, with these turns in one conversation."""

    def write(*turns):
        rows = [
            {"number": number, "packed": zlib.compress(json.dumps(each).encode())}
            for number, each in enumerate(turns)
        ]
        with closing(Database(db := new_db(is_blank=True), revision="0005")) as database:
            database.run_here(lambda connection: connection.execute(text(CONVERSATION)))
            database.run_here(lambda connection: connection.execute(text(TURN), rows))
        return db

    return write


def upgraded(db):
    with closing(Database(db)) as database:
        return database.run_here(conversations.between, "c")


def test_every_turn_gets_the_new_names_however_many_there_are(first_release):
    told = DRAFT | {"dossier": {"log": [{"step": 0, "key": "smoke", "answer": "yes"}]}}
    state = {
        "language": "en",
        "waiting": [told],
        "ledger": {"visited": {"prices": 1}},
        "handover": {"cause": "asked", "query": "A person", "stage": "waiting"},
    }
    notices = [{"phrase": "personal", "words": {"text": "Hi"}}, {"phrase": "noted"}]
    trace = {"ghost_taken": True, "fallback": "word: TimeoutError"}
    turns = upgraded(
        first_release(*[{"state": state, "reply": {"notices": notices}, "trace": trace}] * 501)
    )
    assert len(turns) == 501
    for turn in turns:
        assert turn.state.waiting[0].interview_log.answers == {"smoke": "yes"}
        assert turn.state.waypoint_progress.visited == {"prices": 1}
        assert turn.state.handoff.query == "A person"
        assert [(each.kind, each.text) for each in turn.reply.notices] == [
            ("staff_reply", "Hi"),
            ("acknowledgement", ""),
        ]
        assert turn.took_ghost and turn.fell_back


def test_a_turn_that_was_completed_with_no_result_can_be_shown(first_release):
    state = {"language": "en", "phase": "completed", "draft": DRAFT}
    turns = upgraded(first_release({"state": state, "reply": {"notices": []}}))
    assert view.whole("c", turns).state.phase == "idle"


def test_a_backup_does_not_upgrade_a_target_that_it_refuses(first_release):
    target = first_release({"state": {"language": "en"}, "reply": {"notices": []}})
    with closing(Database(":memory:")) as source, pytest.raises(DatabaseError, match="not empty"):
        backups.copy(source, target)
    with closing(Database(target, revision=None)) as kept:
        assert kept.revision == "0005"

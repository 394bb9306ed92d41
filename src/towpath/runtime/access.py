"""Admits a visitor under a role, and holds their conversation to its grant from then on."""

import hashlib
import re
import secrets
from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from towpath import locales
from towpath.core.model.access import NOBODY, Dropped, Grant, Role, Snapshot, Terms, freeze
from towpath.core.model.app import App
from towpath.core.model.notices import fact
from towpath.core.model.text import fold
from towpath.core.settle import write_body
from towpath.core.turn import Turn
from towpath.corpus.read.folder import NoteSet
from towpath.corpus.search.references import References
from towpath.runtime.refusals import DenialCause, Denied
from towpath.store import codes, conversations
from towpath.store.codes import Code
from towpath.store.conversations import Conversation

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's, which has no letter that looks like a digit."""
GROUP, GROUPS = 4, 5
LATEST = datetime(9999, 12, 30, tzinfo=UTC)
SPAN = r"(\d+) ?(s|m|h|d|w|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|weeks?)"
UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


class AccessError(Exception):
    """To serve the app as it stands could show notes that its owner has withheld."""


@dataclass(frozen=True)
class Issued:
    text: str
    """Shown once, and never stored."""
    code: Code
    dropped: list[Dropped]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def spelled(code: str) -> str:
    """However it was typed, or read out."""
    return re.sub(r"[\W_]", "", fold(code)).upper().translate(str.maketrans("OIL", "011"))


def expiry(written: str, timezone: str) -> float:
    """A span such as 14d, a last day, or a moment."""
    zone = ZoneInfo(timezone)
    try:
        if span := re.fullmatch(SPAN, written.strip().lower()):
            moment = datetime.now(UTC) + timedelta(**{UNITS[span[2][0]]: int(span[1])})
        elif re.fullmatch(r"\d{4}-\d\d-\d\d", written):
            moment = datetime.combine(date.fromisoformat(written), time.max)
        else:
            moment = datetime.fromisoformat(written)
        # People write 9999-12-31 for never, and in some zones that day cannot be shown.
        return min(moment.replace(tzinfo=moment.tzinfo or zone), LATEST).timestamp()
    except (ValueError, OverflowError):
        raise ValueError(f"should be like 14d, 12h or 2027-03-31, and not '{written}'.") from None


def new_code(
    role: Role,
    terms: Terms,
    references: References,
    label: str = "",
    quota: int | None = None,
    expires_at: float | None = None,
) -> Issued:
    groups = ["".join(secrets.choice(ALPHABET) for _ in range(GROUP)) for _ in range(GROUPS)]
    snapshot, dropped = freeze(role, terms, references.for_role(role))
    code = Code(hashed("".join(groups)), groups[0], label, snapshot, quota, expires_at)
    return Issued("-".join(groups), code, dropped)


def denial(cause: DenialCause, app: App, language: str) -> Denied:
    return Denied(locales.of(app, language).voice.say(f"denied.{cause}"), cause)


def role_for(
    connection: Connection,
    app: App,
    references: References,
    code: str | None,
    role: str | None,
    language: str,
) -> tuple[Snapshot, Code | None]:
    if code and role:
        raise ValueError("Give a code or a role, and not both.")
    if code and code.strip():
        if (found := codes.find(connection, hashed(spelled(code)))) is None:
            raise denial("unknown", app, language)
        return found.snapshot, found
    if role is not None and role not in app.roles:
        raise LookupError(f"There is no role {role!r}.")
    if (given := app.public_role if role is None else app.roles[role]) is None:
        raise denial("needed", app, language)
    return freeze(given, Terms(), references.for_role(given))[0], None


def held_out(app: App, snapshot: Snapshot) -> bool | None:
    """Drawn once for a conversation. None if its role holds nobody out."""
    share = app.roles.get(snapshot.name, NOBODY).hold_out
    return secrets.SystemRandom().random() < share if share and snapshot.steers else None


def begin(connection: Connection, app: App, conversation: Conversation, greeting: Turn) -> None:
    if conversation.code and not codes.use(connection, conversation.code.hash):
        raise denial("used_up", app, greeting.state.language)
    conversations.begin(connection, conversation, greeting)


def grant_of(app: App, conversation: Conversation) -> Grant:
    snapshot = conversation.snapshot
    today = app.roles.get(snapshot.name)
    if snapshot.public and conversation.code is None:
        # It was let in because its role was public, whatever that role is now called.
        today = app.public_role
    return Grant(snapshot, today or NOBODY, bool(conversation.held_out))


def check(app: App, conversation: Conversation, language: str) -> Grant:
    """Raises `Denied` if the conversation may not go on."""
    grant, code = grant_of(app, conversation), conversation.code
    if code and code.lapse:
        raise denial(code.lapse, app, language)
    visitor, snapshot = conversation.visitor, conversation.snapshot
    if visitor and not (code or snapshot.public) and visitor.get("role") != snapshot.name:
        # They have since signed in without that role.
        raise denial("role", app, language)
    if grant.today is NOBODY:
        raise denial("revoked" if code else "needed", app, language)
    return grant


def without_withdrawn_notes(turn: Turn, app: App, grant: Grant, notes: Container[str]) -> Turn:
    """An earlier answer is withheld once its note has left the grant, or been moved or deleted."""
    reply = turn.reply
    cited, paths = reply.citations, [*(each.note for each in reply.citations), *reply.named]
    stands = all(each in notes and grant.may_read(each) for each in paths)
    offer = reply.question if reply.question and reply.question.kind == "note" else None
    texts = [turn.body.text, *(text for c in cited for text in (c.title, c.quote, *c.headings))]
    texts += [each.label for each in offer.options] if offer else []
    if not paths or (stands and not grant.forbids("\n".join(texts))):
        return turn
    notices, language = [fact("notes.withheld")], turn.state.language
    body = write_body(notices, locales.of(app, language).voice)
    question = None if offer else reply.question
    return turn.but(body=body, reply=reply.but(notices=notices, citations=[], question=question))


def withholds_nothing(app: App, note_set: NoteSet) -> Iterator[str]:
    """After a slip in such a glob, or a rename, the notes that it kept back would be public."""
    paths = [*note_set.notes, *note_set.skipped, *note_set.left_out]
    for role in app.roles.values() if note_set.notes else ():
        for each in (each for each in role.reads if each.startswith("!")):
            if all(map(Role(name="", reads=(each,)).may_read, paths)):
                yield (
                    f"roles.{role.name}.reads: '{each}' withholds no note. If its notes have "
                    "moved, name their new place. If they are gone, remove it."
                )


def kept_private(app: App, note_set: NoteSet) -> Iterator[str]:
    roles = app.roles.values()
    unread = (path for path in note_set.notes if not any(each.may_read(path) for each in roles))
    if (role := app.public_role) and (path := next(filter(role.leaves_private, unread), None)):
        yield f"{note_set.folder / path}: It is in a private folder, which no role reads."


def check_exclusions(app: App, note_set: NoteSet) -> None:
    if unsafe := list(withholds_nothing(app, note_set)):
        raise AccessError("\n".join(unsafe))


def waypoint_mistakes(app: App, references: References) -> Iterator[tuple[Role, str, str]]:
    """What is wrong with each role's waypoints, once the notes are known."""
    for role in app.roles.values():
        snapshot, dropped = freeze(role, Terms(), references.for_role(role))
        yield from ((role, each.waypoint, str(each)) for each in dropped)
        for each in snapshot.waypoints:
            if not (each.evidence or each.task) and all(d.waypoint != each.id for d in dropped):
                yield role, each.id, "Nothing can visit it. Give it `evidence` or a `task`."

"""What each kind of mail says. It is plain text, so a visitor's words stay text."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from towpath import locales
from towpath.core import transcript
from towpath.core.model.app import App
from towpath.core.model.context import TurnContext
from towpath.core.model.results import (
    FiguresBlock,
    FileBlock,
    MarkdownBlock,
    ShownBlock,
    TableBlock,
)
from towpath.core.model.slots import Slot
from towpath.core.model.spec import STANDING, Spec
from towpath.core.model.text import capitalise, spell_out
from towpath.core.model.voice import Voice
from towpath.core.narrow.card import Card
from towpath.core.turn import Turn
from towpath.runtime import file_links, redact
from towpath.runtime.mail import calendars, recipients
from towpath.store.jobs import Job

TYPED = ("text", "url", "email", "phone", "file")


@dataclass(frozen=True)
class Attachment:
    name: str
    type: str
    content: bytes


@dataclass(frozen=True)
class Letter:
    subject: str
    paragraphs: Sequence[str]
    attachments: Sequence[Attachment] = ()
    reply_to: str | None = None


def for_owner(context: TurnContext, job: Job, turns: Sequence[Turn]) -> Letter:
    """A confirmed spec, or a handoff with its transcript. Sensitive values stay in the console."""
    app, spec = context.app, job.spec
    voice = locales.of(app).voice
    task = app.tasks.get(spec.task)
    is_handoff = bool(job.mail and job.mail.about == "handoff")
    title = voice.say("mail.handoff") if is_handoff else _title(app, spec, voice)
    values = spec.applied if spec.previous and not (task and task.cancels) else spec
    paragraphs = [_line(voice, voice.say("mail.query"), spec.query), _values(app, values, voice)]
    if reference := job.outcome.reference or (spec.previous and spec.previous.reference):
        paragraphs.insert(0, reference)
    if spec.previous:
        paragraphs.append(f"{voice.say('mail.previous')}\n{_values(app, spec.previous, voice)}")
    if spec.finding and spec.finding.adopted:
        paragraphs.append(_line(voice, voice.book.page["adopted"], spec.finding.adopted.label))
    if claims := context.visitor:
        who = ", ".join(str(claims[each]) for each in ("name", "email", "sub") if each in claims)
        paragraphs.append(_line(voice, voice.say("mail.visitor"), who))
    if is_handoff:
        paragraphs.append(transcript.as_text(turns))
    secrets = [each for turn in turns for each in redact.secrets_in(app, turn.state)]
    site = file_links.site()
    link = site and f"{site}console/conversations/{job.conversation}"
    own = recipients.of_visitor(context, spec)
    return Letter(
        _subject(app, title, voice), [*redact.without(paragraphs, secrets), link], (), own
    )


def receipt(context: TurnContext, job: Job, card: Card | None, *, is_vouched_for: bool) -> Letter:
    """Anyone can type anyone's address. So a mail to a typed one holds nothing else they typed."""
    app, voice, task = context.app, context.voice, context.app.tasks.get(job.spec.task)
    subject = _subject(app, _title(app, job.spec, voice), voice)
    slots = task.slots if task and card and card.task == task.name else {}
    rows = [
        _line(voice, row.label, row.shown)
        for row in (card.rows if card else ())
        if row.shown and (slot := slots.get(row.slot)) and not slot.sensitive
        if slot.name != STANDING or not (task and task.changes)
        if is_vouched_for or not _may_be_typed(slot)
    ]
    said = job.outcome.text if is_vouched_for else ""
    closing = "" if is_vouched_for else voice.say("mail.not_you")
    blocks = [_as_text(each, voice) for each in job.outcome.blocks if is_vouched_for]
    paragraphs = [said or voice.say("mail.receipt"), "\n".join(rows), *blocks, closing]
    event = _subject(app, _title(app, job.spec.previous or job.spec, voice), voice)
    return Letter(subject, paragraphs, [*_calendars(job, None if is_vouched_for else event)])


def reply(context: TurnContext, job: Job, link: str) -> Letter:
    voice = context.voice
    way_back = voice.say("mail.sign_in" if context.visitor else "mail.go_on", link=link)
    subject = _subject(context.app, voice.say("mail.reply"), voice)
    return Letter(subject, [job.outcome.text, link and way_back])


def _as_text(block: ShownBlock, voice: Voice) -> str:
    match block:
        case MarkdownBlock():
            return block.text
        case FiguresBlock():
            return "\n".join(_line(voice, *each) for each in block.values.items())
        case TableBlock():
            return "\n".join(" · ".join(filter(None, row)) for row in (block.columns, *block.rows))
    return ""


def _calendars(job: Job, summary: str | None) -> Iterator[Attachment]:
    for block in job.outcome.blocks:
        if isinstance(block, FileBlock) and (
            block.media_type == "text/calendar" or block.name.endswith(".ics")
        ):
            content = base64.b64decode(block.base64)
            with suppress(ValueError):
                own = calendars.times_only(content, summary) if summary else content
                yield Attachment("event.ics" if summary else block.name, "text/calendar", own)


def _may_be_typed(slot: Slot) -> bool:
    is_open = slot.type in TYPED or bool(slot.pattern) or slot.name == STANDING
    return is_open or any(map(_may_be_typed, slot.parts.values()))


def _values(app: App, spec: Spec, voice: Voice) -> str:
    slots, lines = app.tasks[spec.task].slots if spec.task in app.tasks else {}, []
    for name in spec:
        slot = slots.get(name) or Slot(name, label={"": spell_out(name)})
        shown = redact.MASK if slot.sensitive else voice.confirmed(slot, spec)
        lines.append(_line(voice, voice.text(slot.label), shown))
    return "\n".join(lines)


def _line(voice: Voice, label: str, value: str) -> str:
    # A line of the visitor's own cannot pass for another value.
    return voice.say("mail.value", label=capitalise(label), value=value.replace("\n", "\n  "))


def _title(app: App, spec: Spec, voice: Voice) -> str:
    task = app.tasks.get(spec.task)
    return capitalise(voice.text(task.label) if task else spell_out(spec.task))


def _subject(app: App, title: str, voice: Voice) -> str:
    return " ".join(_line(voice, voice.text(app.name), title).split())

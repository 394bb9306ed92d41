"""Tells a question for the notes from a request for a task, in an app that has both."""

from dataclasses import replace

from towpath.core.model.commands import (
    AskNotes,
    Chat,
    Command,
    EditLine,
    Handoff,
    Start,
    Unsupported,
)
from towpath.core.model.context import TurnContext
from towpath.language.encoder.model import Encoder
from towpath.language.local import control
from towpath.language.local.app_model import AppModel
from towpath.language.local.kinds.classifier import Kinds, kind_model
from towpath.language.local.kinds.network import OBJECT
from towpath.language.local.scorer import FAIR, Reading
from towpath.language.local.slots.one_slot import setting
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

PERHAPS, EITHER, PLAINLY = 0.1, 0.35, 0.9


def or_a_question(
    app_model: AppModel, context: TurnContext, kinds: Kinds, command: Command | None = None
) -> list[Command]:
    """`command` is what the message would be if there were no notes."""
    sentence = Sentence(context.said)
    if command and (both := _with_a_request(app_model, context, sentence)):
        return both
    follows_on = context.state.thread and lexicon.has(sentence.folded, "elides")
    asks = is_asking(kinds) or bool(follows_on)
    match command:
        case Start():
            return [_task_or_notes(app_model, context, kinds, command, asks=asks)]
        case Unsupported("unsupported"):
            return [AskNotes(sentence.text, None if asks and not command.amends else command)]
        case None:
            return [AskNotes(sentence.text)] if asks else []
    return [command]


def with_notes(
    context: TurnContext, kinds: Kinds, reading: Reading, request: list[Command]
) -> Reading:
    """A question for the notes may sound like a complaint or a greeting. They may help with one."""
    besides = AskNotes(context.said, besides=True)
    commands: list[Command]
    match reading.commands:
        case _ if not context.app.corpus:
            return reading
        case [Chat("complaint") as chat]:
            is_plain = kinds.of("complaint") >= PLAINLY
            commands = [chat, besides] if is_plain else [AskNotes(context.said, chat)]
        case [Handoff() as call] if not context.has_people:
            commands = [call, besides]
        case [Chat("hello" | "help" | "bot") as chat]:
            # "Are you hiring?" has the form of "Are you a bot?", which no note may answer.
            asks = is_asking(kinds) and kinds.of("bot") < PLAINLY
            commands = [AskNotes(context.said, chat) if asks else chat]
        case _:
            return reading
    return replace(reading, commands=commands, otherwise=request)


def is_asking(kinds: Kinds) -> bool:
    sentence = kinds.tokens.sentence
    return (
        kinds.of("question") >= FAIR or "?" in sentence.folded or any(control.questions(sentence))
    )


def manner(encoder: Encoder | None, text: str) -> list[float]:
    """What a search of the notes needs to know of a message besides its subject."""
    kinds = kind_model(encoder).read(text)
    groups = [kinds.of("question"), kinds.of("request", "amend"), kinds.of("value", "change")]
    return [*groups, kinds.of("remark"), kinds.of("complaint"), is_asking(kinds)]


def _task_or_notes(
    app_model: AppModel, context: TurnContext, kinds: Kinds, start: Start, *, asks: bool
) -> Command:
    """A question about a task looks much like it: "how much is a lesson?", "do I need to book?"."""
    said, tasks = context.said, app_model.tasks
    sure = start.confidence >= context.app.threshold
    if not asks:
        is_a_request = sure or _orders_again(app_model, context, start)
        return start if is_a_request else AskNotes(said, start)
    if (amends := context.app.tasks[start.task].amends) and not context.may_stand(amends):
        return AskNotes(said, start if sure else None)
    is_their_own = lexicon.has(kinds.tokens.sentence.folded, "ones_own")
    if sure and is_their_own and context.app.tasks[start.task].read_only:
        # No note says where this visitor's order is.
        return start
    rest = app_model.reader(start.task).read(Sentence(said), setting(context)).rest
    if context.app.tasks[start.task].interview or tasks.usual(start.task, "question") >= FAIR:
        return start if sure and tasks.knows(start.task, rest.text) else AskNotes(said, start)
    # "Can I return a gift card?" is about a thing that the notes may rule out.
    objects = kinds.in_role(OBJECT, rest)
    requests = kinds.of("request", "amend")
    if sure and requests >= kinds.of("question") and tasks.knows(start.task, objects):
        return start
    return AskNotes(said, start if sure and requests >= PERHAPS else None)


def _orders_again(app_model: AppModel, context: TurnContext, start: Start) -> bool:
    """The doubt is then between a second order and a change, and no note settles that."""
    made = context.app.tasks[start.task].amends or start.task
    if context.state.sent[-1:] != (made,) or start.confidence < EITHER:
        return False
    return any(isinstance(e, EditLine) for e in app_model.values(context, made, context.said))


def _with_a_request(app_model: AppModel, context: TurnContext, sentence: Sentence) -> list[Command]:
    """ "Book me in for Tuesday. What does it cost?" is both."""
    spans = [span for span, closed in control.questions(sentence) if not closed]
    rest = " ".join(sentence.without(spans).text.split())
    start = (
        app_model.plain_request(context, rest)
        if spans and lexicon.content(lexicon.fold(rest))
        else None
    )
    if not (start and app_model.is_a_request(rest)):
        return []
    query = " ".join(sentence.text[slice(*span)].strip() for span in spans)
    return [replace(start, words=sentence.text), AskNotes(query)]

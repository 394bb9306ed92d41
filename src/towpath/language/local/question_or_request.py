"""Tells a question for the notes from a request for a task, in an app that has both."""

from dataclasses import replace

from towpath.core.model.commands import AskNotes, Chat, Command, Start, Unsupported
from towpath.core.model.context import TurnContext
from towpath.language.local import control
from towpath.language.local.app_model import AppModel
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence


def or_a_question(
    app_model: AppModel, context: TurnContext, command: Command | None
) -> list[Command]:
    """`command` is what the message would be if there were no notes."""
    sentence = Sentence(context.said)
    if isinstance(command, Start | Unsupported) and (
        both := _with_a_request(app_model, context, sentence)
    ):
        return both
    asks = is_asking(sentence) or bool(
        context.state.thread and lexicon.has(sentence.folded, "elides")
    )
    match command:
        case Start():
            return [_task_or_notes(app_model, context, sentence, command, asks=asks)]
        case Unsupported("unsupported"):
            return [AskNotes(sentence.text, None if asks else command)]
        case Chat("help") if asks:
            return [AskNotes(sentence.text, command)]
        case None:
            return [AskNotes(sentence.text)] if asks else []
    return [command]


def is_asking(sentence: Sentence) -> bool:
    marked = "?" in sentence.folded or lexicon.has(sentence.folded, "wonders")
    return marked or any(control.questions(sentence))


def _task_or_notes(
    app_model: AppModel, context: TurnContext, sentence: Sentence, start: Start, *, asks: bool
) -> Command:
    """A question about a task looks much like it: "how much is a lesson?", "do I need to book?"."""
    sure, known = (
        start.confidence >= context.app.threshold,
        app_model.tasks.knows(start.task, sentence.text),
    )
    requests = lexicon.has(sentence.folded, "requests_plainly")
    if not asks:
        return start if sure else AskNotes(sentence.text, start)
    if _is_asked_for_by_questions(context, start.task):
        return start if sure and known else AskNotes(sentence.text, start)
    informs = any(not closed for _, closed in control.questions(sentence))
    if (
        sure
        and requests
        and (known or not (informs or lexicon.has(sentence.folded, "wants_to_know")))
    ):
        return start
    return AskNotes(
        sentence.text, start if sure and (requests or (start.values and not informs)) else None
    )


def _is_asked_for_by_questions(context: TurnContext, task: str) -> bool:
    examples = (Sentence(each.text) for each in context.app.tasks[task].examples)
    asked = (each for each in examples if not lexicon.has(each.folded, "requests_plainly"))
    return bool(context.app.tasks[task].interview) or any(any(control.questions(e)) for e in asked)


def _with_a_request(app_model: AppModel, context: TurnContext, sentence: Sentence) -> list[Command]:
    """ "Book me in for Tuesday. What does it cost?" is both."""
    spans = [span for span, closed in control.questions(sentence) if not closed]
    rest = " ".join(sentence.without(spans).text.split())
    start = (
        app_model.plain_request(context, rest)
        if spans and lexicon.content(lexicon.fold(rest))
        else None
    )
    if not (start and control.asks_for_something(rest)):
        return []
    query = " ".join(sentence.text[slice(*span)].strip() for span in spans)
    return [replace(start, words=sentence.text), AskNotes(query)]

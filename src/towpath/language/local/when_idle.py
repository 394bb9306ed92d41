"""Understands a message while no task is live."""

from dataclasses import replace

from towpath.core.model.commands import Command, Fill, Handoff, Unsupported
from towpath.core.model.context import TurnContext
from towpath.language.local import control, question_or_request
from towpath.language.local.app_model import AppModel
from towpath.language.local.slots.one_slot import setting
from towpath.language.local.tasks.classifier import SURE, Ranking
from towpath.language.protocol import Trace
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

FAR, FOREIGN = 0.15, 0.35
"""If all tasks together are less likely than this, a message is turned down and not asked about.

The higher bar is for one that looks foreign, and for any if only its spelling can be compared.
"""


def understand(app_model: AppModel, context: TurnContext, trace: Trace) -> list[Command]:
    commands = _request(app_model, context, trace)
    if context.app.corpus is None or len(commands) > 1:
        return commands
    return question_or_request.or_a_question(app_model, context, next(iter(commands), None))


def _request(app_model: AppModel, context: TurnContext, trace: Trace) -> list[Command]:
    sentence, app = Sentence(context.said), context.app
    ranking = app_model.rank(context, sentence.text)
    trace["scores"] = ranking.summary
    command = control.command_in(sentence.folded)
    if command and (
        context.state.candidates or not _is_a_task(app_model, ranking, command, sentence)
    ):
        return [command]
    if both := _two_requests(app_model, context, sentence):
        return both
    if ranking.best in app.unsupported and ranking.confidence >= max(ranking.none, FOREIGN):
        return [Unsupported(ranking.best)]

    likelihood = dict(ranking.likeliest)
    tasks = [name for name in likelihood if name in app.tasks]
    least = FOREIGN if ranking.is_foreign or app_model.encoder is None else FAR
    if sum(likelihood[name] for name in tasks) < least:
        tasks = [name for name in tasks if _is_only_a_value(app_model, context, name, sentence)]
    if not tasks:
        return [] if context.state.candidates else [Unsupported()]
    confidence = likelihood[tasks[0]]
    # To the encoder, "cancel my booking" is much like "make a booking".
    undoing = lexicon.words("undoes").search(sentence.folded)
    if undoing and not app_model.tasks.knows(tasks[0], undoing[0]):
        confidence /= 2
    start = app_model.start(context, tasks[0], confidence, sentence.text)
    return [replace(start, rivals=tuple(tasks[1:]))]


def _is_a_task(app_model: AppModel, ranking: Ranking, command: Command, sentence: Sentence) -> bool:
    """A word like "cancel" is the app's own word if it has a task for cancelling."""
    if ranking.confidence < SURE:
        return False
    # To the encoder, talking to a person is much like booking a call.
    return command != Handoff() or app_model.tasks.knows(ranking.best, sentence.text)


def _two_requests(app_model: AppModel, context: TurnContext, sentence: Sentence) -> list[Command]:
    for first, later in app_model.cuts(context, sentence):
        earlier = (
            app_model.plain_request(context, first) if control.asks_for_something(first) else None
        )
        if earlier and earlier.task != later.task:
            return [earlier, replace(later, relation="also")]
    return []


def _is_only_a_value(
    app_model: AppModel, context: TurnContext, task: str, sentence: Sentence
) -> bool:
    """An option alone belongs to some task, though it does not say which."""
    slots = app_model.app.tasks[task].slots
    if not any(slot.options for slot in slots.values()):
        return False
    read = app_model.readers[task].read(sentence, setting(context))
    listed = any(isinstance(each, Fill) and slots[each.slot].options for each in read.commands)
    return listed and not lexicon.content(read.rest.folded)

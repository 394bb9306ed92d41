"""Understands a message while no task is live."""

from dataclasses import replace

from towpath.core.commands import Command, Fill, Handoff, Unsupported
from towpath.core.plan import Scene
from towpath.language import acts, lexicon, questions
from towpath.language.fitted import Fitted
from towpath.language.mentions import Sentence
from towpath.language.protocol import Trace
from towpath.language.tasks import SURE, Ranking
from towpath.language.values import setting

FAR, FOREIGN = 0.15, 0.35
"""If all tasks together are less likely than this, a message is turned down and not asked about.

The higher bar is for one that looks foreign, and for any if only its spelling can be compared.
"""


def understand(fitted: Fitted, scene: Scene, trace: Trace) -> list[Command]:
    commands = _request(fitted, scene, trace)
    if scene.app.corpus is None or len(commands) > 1:
        return commands
    return questions.or_a_question(fitted, scene, next(iter(commands), None))


def _request(fitted: Fitted, scene: Scene, trace: Trace) -> list[Command]:
    sentence, app = Sentence(scene.said), scene.app
    ranking = fitted.rank(scene, sentence.text)
    trace["scores"] = ranking.summary
    control = acts.control(sentence.folded)
    if control and (scene.state.candidates or not _is_a_task(fitted, ranking, control, sentence)):
        return [control]
    if both := _two_requests(fitted, scene, sentence):
        return both
    if ranking.best in app.unsupported and ranking.confidence >= max(ranking.none, FOREIGN):
        return [Unsupported(ranking.best)]

    likelihood = dict(ranking.likeliest)
    tasks = [name for name in likelihood if name in app.tasks]
    least = FOREIGN if ranking.is_foreign or fitted.encoder is None else FAR
    if sum(likelihood[name] for name in tasks) < least:
        tasks = [name for name in tasks if _is_only_a_value(fitted, scene, name, sentence)]
    if not tasks:
        return [] if scene.state.candidates else [Unsupported()]
    confidence = likelihood[tasks[0]]
    # To the encoder, "cancel my booking" is much like "make a booking".
    undoing = lexicon.words("undoes").search(sentence.folded)
    if undoing and not fitted.tasks.knows(tasks[0], undoing[0]):
        confidence /= 2
    start = fitted.start(scene, tasks[0], confidence, sentence.text)
    return [replace(start, rivals=tuple(tasks[1:]))]


def _is_a_task(fitted: Fitted, ranking: Ranking, control: Command, sentence: Sentence) -> bool:
    """A word like "cancel" is the app's own word if it has a task for cancelling."""
    if ranking.confidence < SURE:
        return False
    # To the encoder, talking to a person is much like booking a call.
    return control != Handoff() or fitted.tasks.knows(ranking.best, sentence.text)


def _two_requests(fitted: Fitted, scene: Scene, sentence: Sentence) -> list[Command]:
    for first, later in fitted.cuts(scene, sentence):
        earlier = fitted.plain_request(scene, first) if acts.asks_for_something(first) else None
        if earlier and earlier.task != later.task:
            return [earlier, replace(later, relation="also")]
    return []


def _is_only_a_value(fitted: Fitted, scene: Scene, task: str, sentence: Sentence) -> bool:
    """An option alone belongs to some task, though it does not say which."""
    slots = fitted.app.tasks[task].slots
    if not any(slot.options for slot in slots.values()):
        return False
    read = fitted.readers[task].read(sentence, setting(scene))
    listed = any(isinstance(each, Fill) and slots[each.slot].options for each in read.commands)
    return listed and not lexicon.content(read.rest.folded)

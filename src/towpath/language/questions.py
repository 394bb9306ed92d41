"""Tells a question for the notes from a request for a task, in an app that has both."""

from dataclasses import replace

from towpath.core.commands import Chat, Command, Lookup, Start, Unsupported
from towpath.core.plan import Scene
from towpath.language import acts, lexicon
from towpath.language.fitted import Fitted
from towpath.language.mentions import Sentence


def or_a_question(fitted: Fitted, scene: Scene, command: Command | None) -> list[Command]:
    """`command` is what the message would be if there were no notes."""
    sentence = Sentence(scene.said)
    if isinstance(command, Start | Unsupported) and (
        both := _with_a_request(fitted, scene, sentence)
    ):
        return both
    asks = is_asking(sentence) or bool(
        scene.state.thread and lexicon.has(sentence.folded, "elides")
    )
    match command:
        case Start():
            return [_task_or_notes(fitted, scene, sentence, command, asks=asks)]
        case Unsupported("unsupported"):
            return [Lookup(sentence.text, None if asks else command)]
        case Chat("help") if asks:
            return [Lookup(sentence.text, command)]
        case None:
            return [Lookup(sentence.text)] if asks else []
    return [command]


def is_asking(sentence: Sentence) -> bool:
    marked = "?" in sentence.folded or lexicon.has(sentence.folded, "wonders")
    return marked or any(acts.questions(sentence))


def _task_or_notes(
    fitted: Fitted, scene: Scene, sentence: Sentence, start: Start, *, asks: bool
) -> Command:
    """A question about a task looks much like it: "how much is a lesson?", "do I need to book?"."""
    sure, known = (
        start.confidence >= scene.app.threshold,
        fitted.tasks.knows(start.task, sentence.text),
    )
    requests = lexicon.has(sentence.folded, "requests_plainly")
    if not asks:
        return start if sure else Lookup(sentence.text, start)
    if _is_asked_for_by_questions(scene, start.task):
        return start if sure and known else Lookup(sentence.text, start)
    informs = any(not closed for _, closed in acts.questions(sentence))
    if (
        sure
        and requests
        and (known or not (informs or lexicon.has(sentence.folded, "wants_to_know")))
    ):
        return start
    return Lookup(
        sentence.text, start if sure and (requests or (start.values and not informs)) else None
    )


def _is_asked_for_by_questions(scene: Scene, task: str) -> bool:
    examples = (Sentence(each.text) for each in scene.app.tasks[task].examples)
    asked = (each for each in examples if not lexicon.has(each.folded, "requests_plainly"))
    return bool(scene.app.tasks[task].interview) or any(any(acts.questions(e)) for e in asked)


def _with_a_request(fitted: Fitted, scene: Scene, sentence: Sentence) -> list[Command]:
    """ "Book me in for Tuesday. What does it cost?" is both."""
    spans = [span for span, closed in acts.questions(sentence) if not closed]
    rest = " ".join(sentence.without(spans).text.split())
    start = (
        fitted.plain_request(scene, rest) if spans and lexicon.content(lexicon.fold(rest)) else None
    )
    if not (start and acts.asks_for_something(rest)):
        return []
    query = " ".join(sentence.text[slice(*span)].strip() for span in spans)
    return [replace(start, words=sentence.text), Lookup(query)]

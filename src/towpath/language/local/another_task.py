"""A request for another task, while one is live."""

from dataclasses import replace
from typing import Literal

from towpath.core.model.commands import Command, Unsupported
from towpath.language.local import scorer
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import Reading
from towpath.language.local.slots.reader import Read
from towpath.language.local.task_values import ValueReader
from towpath.language.local.tasks.classifier import SURE, Ranking
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Sentence

EVIDENCE = 10
"""How much more a request weighs if a task is certain to be the one."""


def after_an_answer(live: ValueReader, sentence: Sentence) -> list[Command]:
    """As in "Tuesday, and I also need a taxi"."""
    for first, later in live.app_model.cuts(live.context, sentence):
        if later.task != live.task.name and lexicon.has(lexicon.fold(later.words), "request"):
            own = live.read(Sentence(first))
            if own.commands and not live.read(Sentence(later.words)).is_evident:
                return [*own.commands, replace(later, relation="also")]
    return []


def instead_of_a_change(live: ValueReader, sentence: Sentence) -> list[Command]:
    """As in "no, this is a new order", at the card of a change."""
    context, made = live.context, live.task.changes
    found = lexicon.words("anew").search(sentence.folded)
    if not (found and made and made in context.app.tasks) or context.asked_slot:
        return []
    if negation.denied(sentence, Mention(*found.span())) or live.read(sentence).commands:
        return []
    return [live.app_model.start(context, made, SURE, sentence.text)]


def reading(
    live: ValueReader, sentence: Sentence, kinds: Kinds, read: Read, ranking: Ranking
) -> Reading:
    app_model, context, best = live.app_model, live.context, ranking.best
    relation = _relation(sentence.folded)
    if best in ("", live.task.name) or not _is_asked_for(live, read, ranking, relation):
        return Reading("another task", [], 0)
    weight = kinds.of("request", "amend")
    if app_model.tasks.usual(best, "question") >= 1 / 3 or not context.app.corpus:
        weight += kinds.of("question") / 2
    if relation:
        weight += kinds.of("change", "quit", "value", "wait")
    elif not read.commands and ranking.confidence >= SURE:
        weight += kinds.of("change", "value", "remark", "complaint", "wait", "quit") / 2
    weight *= EVIDENCE ** (ranking.confidence**4 * (1 - read.guessed / 2))
    if best in context.app.unsupported:
        return Reading("another task", [Unsupported(best)], weight)
    if not relation and not read.is_evident and lexicon.has(sentence.folded, "correction"):
        relation = "instead"
    if kinds.of("quit") >= scorer.CERTAIN and not lexicon.has(sentence.folded, "request"):
        # "Forget it, another day" is much like a request to move an appointment.
        relation = None
    start = app_model.start(context, best, ranking.confidence, sentence.text)
    # With no relation, the visitor is asked whether to switch.
    return Reading(
        "another task", [replace(start, relation=relation)], weight, scorer.SURE, [start]
    )


def _is_asked_for(live: ValueReader, read: Read, ranking: Ranking, relation: str | None) -> bool:
    threshold = live.context.app.threshold
    if ranking.confidence < threshold or not read.is_evident:
        return ranking.confidence >= threshold
    if read.gives(live.context.asked_slot) and not relation:
        return False
    # Values make a message look like any task that has them, so the rest must ask for it.
    rest = live.app_model.rank(live.context, " ".join(read.rest.text.split()))
    return rest.best == ranking.best and rest.confidence >= (threshold if relation else SURE)


def _relation(folded: str) -> Literal["instead", "also"] | None:
    if lexicon.has(folded, "also"):
        return "also"
    return "instead" if lexicon.has(folded, "instead") else None

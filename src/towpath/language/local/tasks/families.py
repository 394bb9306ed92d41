"""Making a booking, changing it and cancelling it are much alike to the task model.

So the three are taken together, and shared out again by the kind of message, by its words, and by
whether anything may stand.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from towpath.core.model.app import Task
from towpath.core.model.context import TurnContext
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.tasks.classifier import Ranking
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention

WORD = 20
"""The odds that a word such as "cancel" gives."""
UNSAID, NOTHING_STANDS = 0.3, 0.1
"""The odds against cancelling with no such word, and against amending with nothing to amend."""
SUREST = 0.97


def shared_out(ranking: Ranking, context: TurnContext, kinds: Kinds) -> Ranking:
    tasks, likelihood, none = context.app.tasks, dict(ranking.likeliest), ranking.none
    families: dict[str, list[Task]] = defaultdict(list)
    for task in tasks.values():
        if task.amends and task.amends in tasks:
            families[task.amends].append(task)
    calls_off = _says(kinds, "calls_off")
    amends = max(kinds.of("amend", "change"), calls_off * (1 - kinds.of("question")))
    live = context.state.draft if context.state.phase != "completed" else None
    # "Move it to Thursday" names no task, and is about what was last done.
    meant = [each for each in context.state.sent[-1:] if each in families]
    meant = [] if live else meant or [each for each in families if context.visitor]
    for name, own in families.items():
        unnamed = ranking.none * amends / len(meant) if name in meant else 0
        none -= unnamed
        before = {each.name: likelihood[each.name] + 1e-6 for each in (tasks[name], *own)}
        if live and live.spec.task in before:
            odds = {each: float(each == live.spec.task) for each in before}
        else:
            may_stand = bool(context.visitor) or name in context.state.sent
            odds = _odds(name, own, before, amends, calls_off=calls_off, may_stand=may_stand)
        whole = sum(before.values()) + unnamed
        likelihood |= {each: whole * odds[each] / sum(odds.values()) for each in odds}
    likeliest = sorted(likelihood.items(), key=lambda each: -each[1])
    is_foreign = ranking.is_foreign and not (meant and amends > 1 / 2)
    return replace(ranking, likeliest=likeliest, none=none, is_foreign=is_foreign)


def _odds(
    name: str,
    amenders: Sequence[Task],
    before: dict[str, float],
    amends: float,
    *,
    calls_off: bool,
    may_stand: bool,
) -> dict[str, float]:
    amends = min(max(amends, 1 - SUREST), SUREST)
    by_kind = amends / (1 - amends) * (1 if may_stand or amends > 1 / 2 else NOTHING_STANDS)
    shares = {each: max(own / sum(before.values()), 1 - SUREST) for each, own in before.items()}
    cancelling = WORD if calls_off else UNSAID
    return {name: shares[name]} | {
        each.name: shares[each.name] * by_kind * (cancelling if each.cancels else 1)
        for each in amenders
    }


def _says(kinds: Kinds, words: str) -> bool:
    sentence = kinds.tokens.sentence
    found = lexicon.words(words).finditer(sentence.folded)
    return any(not negation.denied(sentence, Mention(*each.span())) for each in found)

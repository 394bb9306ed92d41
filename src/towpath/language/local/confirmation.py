"""Whether a message at a card says to go ahead. No LLM is ever asked this."""

import re

from towpath.core.model.app import Task
from towpath.core.model.commands import Cancel, Chat, Confirm, Fill
from towpath.core.model.context import TurnContext
from towpath.language.local import control
from towpath.language.local.app_model import AppModel
from towpath.language.local.lines.marks import asks_for_more_or_less
from towpath.language.local.scorer import SURE
from towpath.language.local.task_values import ValueReader
from towpath.language.local.yes_no import LONGEST, is_yes
from towpath.language.text import lexicon
from towpath.language.text.lexicon import fold
from towpath.language.text.mentions import Sentence
from towpath.locales import scope
from towpath.locales.roots import word_root

PLAIN = 0.9


def understand(app_model: AppModel, context: TurnContext, task: Task) -> Confirm | Chat | None:
    """None if the message is about something else."""
    said = context.said
    if _agrees_with(said, task):
        return Confirm()
    # At the card of "Cancel an order", "cancel it" may be about the order, or about this request.
    if control.verb_in(fold(said), task) and control.command_in(fold(said)) == Cancel():
        return Chat("agree")
    return Confirm() if _is_plain(app_model, context, task) else None


def only_takes_note(context: TurnContext) -> bool:
    """The card is still there after "do you deliver?", but "ok, thanks" is to the answer."""
    if not context.follows_an_answer:
        return False
    folded = fold(context.said)
    return lexicon.has(folded, "takes_note") and lexicon.only(folded, "takes_note", "yes_filler")


def _agrees_with(text: str, task: Task) -> bool:
    """At the card of "Cancel an order", "yes, cancel it" is a yes."""
    folded, roots = fold(text), {*map(word_root, control.verbs_of(task))}
    forms = (each.span() for each in lexicon.WORD.finditer(folded) if word_root(each[0]) in roots)
    if (verb := control.verb_in(folded, task) or next(forms, None)) is None:
        return False
    own = {word_root(each) for each in lexicon.WORD.findall(fold(" ".join(task.about.values())))}
    verb_last = scope.profile_of(folded).verb_last
    # What follows the verb may name the task's object: "yes, cancel my order".
    objects = [
        each.span()
        for each in lexicon.WORD.finditer(folded, 0 if verb_last else verb[1])
        if word_root(each[0]) in own or lexicon.words("determiner").fullmatch(each[0])
    ]
    return is_yes(lexicon.blank_spans(folded, [verb, *objects]))


def _is_plain(app_model: AppModel, context: TurnContext, task: Task) -> bool:
    """A yes in any words, with no question, no "not" or "but", and no new value."""
    sentence, draft = Sentence(context.said), context.state.draft
    if draft is None or len(sentence.text) > LONGEST or re.search(r"\?|\.\.\.|…", sentence.folded):
        return False
    folded = lexicon.blank(sentence.folded, lexicon.words("idiom", "yes", "yes_filler"))
    if lexicon.has(folded, "negator", "contrast"):
        return False
    if any(each.parts for each in task.slots.values()) and asks_for_more_or_less(sentence.folded):
        return False
    classify = app_model.classifier(context, task)
    kinds = classify(sentence.text)
    if kinds.of("yes") < SURE or kinds.of("yes", "thanks", "bye") < PLAIN:
        return False
    read = ValueReader(app_model, context, task, classify).read(sentence)
    return not any(control.questions(sentence)) and all(
        isinstance(each, Fill)
        and each.change != "remove"
        and each.value == draft.spec.get(each.slot)
        for each in read.commands
    )

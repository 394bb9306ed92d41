"""How much it weighs that a message during a task gives values, and how sure that must be."""

import math

from towpath.core.model.commands import AskNotes, Command, Doubt, EditLine, Fill
from towpath.core.narrow import drafts
from towpath.core.narrow.questions import REPLACE
from towpath.language.local import control, open_question
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.scorer import CERTAIN, FAIR, SURE, Reading
from towpath.language.local.slots.reader import Read
from towpath.language.local.task_values import ValueReader
from towpath.language.local.tasks.classifier import Ranking
from towpath.language.text import lexicon

EXACT, FREE = 3, 1
"""The log-odds gained by accounting for the whole message: by typed values, and by free text."""
IN_PASSING = 0.15
"""How often a value in a remark is meant for its slot."""


def reading(live: ValueReader, kinds: Kinds, read: Read, ranking: Ranking) -> Reading:
    requested = ranking.best if ranking.confidence >= live.context.app.threshold else None
    if not read.commands:
        weight = kinds.of("value", "change") + kinds.of("none") / 2
        return Reading("values", _attempt(live, kinds), weight)
    if _only_asks(live, kinds, read):
        return Reading("values", [AskNotes(kinds.tokens.sentence.text)], kinds.of("value"))
    if read.is_evident:
        weight = _if_evident(live, kinds, read, requested)
    elif live.cues[read.commands[0].slot].prose:
        # A description may well be a complaint, a request or a denial.
        weight = kinds.of("value", "change", "request", "complaint", "remark", "amend")
        weight += kinds.of("yes", "no", "none")
    elif kinds.of("change") > kinds.of("value"):
        return Reading("values", [], kinds.of("value", "change"))
    else:
        weight = kinds.of("value", "change") + kinds.of("request", "remark") * (
            requested == live.task.name
        )
    asked = [_as_a_question(live, each) for each in read.commands]
    is_in_doubt = asked != read.commands or (kinds.best == "question" and not requested)
    if (
        is_in_doubt
        and not read.gives(live.context.asked_slot)
        and _is_about_something_else(live, read)
    ):
        return Reading("values", [AskNotes(kinds.tokens.sentence.text)], weight)
    if asked == read.commands:
        return Reading("values", read.commands, weight)
    return Reading("values", read.commands, weight, SURE, asked)


def wonders(live: ValueReader, kinds: Kinds, read: Read) -> bool:
    """ "Is two hours enough to learn?" asks about a value, and has yet to choose it."""
    is_closed = any(closed for _, closed in control.questions(kinds.tokens.sentence))
    foreign = _foreign_words(live, read, live.task.name)
    return is_closed and kinds.of("question") >= CERTAIN and bool(foreign)


def _only_asks(live: ValueReader, kinds: Kinds, read: Read) -> bool:
    """ "What do they do in the top group?" names an option, and picks none."""
    sentence = kinds.tokens.sentence
    closed = [is_closed for _, is_closed in control.questions(sentence)]
    if not closed or len(sentence.clauses) > 1:
        return False
    if not read.is_evident:
        return not live.cues[read.commands[0].slot].prose
    slots = (live.task.slots[each.slot] for each in read.commands)
    return not closed[0] and any(
        slot.options or slot.parts or slot.type == "boolean" for slot in slots
    )


def _is_about_something_else(live: ValueReader, read: Read) -> bool:
    """ "Can you finish a website by Friday?" does not move a call to Friday."""
    rest, foreign = read.rest, _foreign_words(live, read, live.task.name)
    is_one_question = len(rest.clauses) == 1 and "?" in rest.folded
    is_marked = lexicon.has(rest.folded, "changes", "correction", "instead", "replaces")
    return (
        is_one_question
        and not is_marked
        and len(foreign) >= (2 if lexicon.is_spaced(rest.folded) else 4)
    )


def _foreign_words(live: ValueReader, read: Read, task: str) -> list[str]:
    knows = live.app_model.tasks.knows
    return [word for word in lexicon.content(read.rest.folded) if not knows(task, word)]


def _if_evident(live: ValueReader, kinds: Kinds, read: Read, requested: str | None) -> float:
    answers, explained = read.gives(live.context.asked_slot), _explained(live, kinds, read)
    weight = kinds.of("value", "change", "yes", "no", "none", "any", "keep", "request", "amend")
    weight += IN_PASSING * kinds.of("remark", "maybe")
    weight += explained * answers * kinds.of("quit", "person")
    # "Hold on, Friday instead" asks for no time to think.
    only_corrects = lexicon.is_just(read.rest.folded, "correction", "instead")
    weight += max(explained * answers, only_corrects) * kinds.of("wait")
    # "I no longer want the candles" sounds like giving up, and only turns down one thing.
    turns_down = any(isinstance(each, Fill) and each.value is False for each in read.commands)
    weight += (turns_down or _replaces(live, read)) * kinds.of("quit")
    proposes = lexicon.words("proposal").match(kinds.tokens.sentence.folded)
    weight += kinds.of("question") * bool(proposes and not lexicon.content(read.rest.folded))
    # With no notes to ask, a question that asks for a task is that task's request.
    if requested and not live.context.app.corpus and (answers or requested == live.task.name):
        # "Is the buffet cheaper?" only asks about an option.
        names_an_option = any(live.task.slots[each.slot].options for each in read.commands)
        foreign = _foreign_words(live, read, requested)
        is_about_it = foreign and (names_an_option or wonders(live, kinds, read))
        weight += kinds.of("question") * (not is_about_it)
    slots = [live.task.slots[each.slot] for each in read.commands]
    if all(slot.type == "text" and not slot.pattern for slot in slots):
        return weight * math.exp(FREE * explained)
    # "Morning" is a greeting, unless it is just what a slot takes.
    return max(weight, FAIR * (explained == 1)) * math.exp(EXACT * explained)


def _replaces(live: ValueReader, read: Read) -> bool:
    is_marked = lexicon.has(read.rest.folded, "correction", "instead")
    return is_marked and any(_as_a_question(live, each) != each for each in read.commands)


def _explained(live: ValueReader, kinds: Kinds, read: Read) -> float:
    """The share of the message that is values or their slots' names. A question is about them."""
    sentence, rest = kinds.tokens.sentence, read.rest.folded
    asks = any(control.questions(sentence)) or (kinds.best == "question" and "?" in rest)
    edits = any(isinstance(each, EditLine) for each in read.commands)
    if asks and not edits and lexicon.WORD.search(rest):
        return 0
    for cues in (live.cues[each.slot] for each in read.commands):
        rest = lexicon.blank(lexicon.blank(rest, cues.name), cues.unit)
    left = len(lexicon.content(lexicon.blank(rest, lexicon.words("negator"))))
    return 1 - left / max(len(lexicon.content(sentence.folded)), left + 1)


def _as_a_question(live: ValueReader, command: Command) -> Command:
    """Unchanged, unless it would replace what the visitor said before."""
    draft = live.context.state.draft
    if not (draft and isinstance(command, Fill)) or command.slot == live.context.asked_slot:
        return command
    held = drafts.said(draft).get(command.slot)
    if held is None or held.value == command.value or live.task.slots[command.slot].many:
        return command
    if command.change == "remove" or isinstance(command.value, list | dict):
        return command
    return Doubt(command.slot, command.quote or "", REPLACE, (command.value,))


def _attempt(live: ValueReader, kinds: Kinds) -> list[Command]:
    if live.slot is None or live.slot.parts:
        return []
    if live.slot.type == "file":
        return [Doubt(live.slot.name, "", "file")]
    finder, encoder = live.reader.finder(live.slot), live.app_model.encoder
    attempt = open_question.last_resort(kinds.tokens.sentence, live.slot, finder, encoder)
    return [attempt] if attempt else []

"""Reads a message as the answer to the open question about a slot."""

import re
from dataclasses import replace

from towpath.core.app import Slot
from towpath.core.commands import Doubt, Fill, SlotCommand
from towpath.core.state import Question
from towpath.core.text import pick
from towpath.core.values import from_option
from towpath.language import acts, free_text, lexicon
from towpath.language.encoder import Encoder
from towpath.language.grammar.rules import hits
from towpath.language.mentions import Sentence
from towpath.language.options import OptionFinder, pointed_at

SUGGESTS, CLEARLY = 0.5, 0.08
MOST_COMPARED = 30
LONGEST_ATTEMPT = 4


def direct(sentence: Sentence, slot: Slot, question: Question) -> Fill | None:
    """An answer that makes sense only beside its question: "B", "the second one", "pm", "all"."""
    text, folded = sentence.text.strip(" .!。"), sentence.folded
    counts = slot.type in ("integer", "number", "money", "date", "time") and re.search(r"\d", folded)
    option = None if counts else pointed_at(folded, question.options)
    if option is None and len(question.options) == 2 and slot.type in ("time", "datetime"):
        option = _half_of_day(folded, question)
    if option is not None:
        return Fill(slot.name, from_option(slot, option), text, "add")
    if slot.many and slot.options and lexicon.only(folded, "everything", "tail") and lexicon.has(folded, "everything"):
        return Fill(slot.name, [from_option(slot, each.id) for each in slot.options], text)
    if slot.type != "boolean" and len(question.options) == 1 and acts.is_yes(text):
        return Fill(slot.name, from_option(slot, question.options[0].id), text, "add")
    return None


def _half_of_day(folded: str, question: Question) -> str | None:
    for hit in hits("half_answer", folded):
        if not lexicon.content(lexicon.blank_spans(folded, [hit.match.span()])):
            early, late = hit["part"]
            hours = {each.id: re.findall(r"(\d\d):", each.id) for each in question.options}
            fitting = [option for option, hour in hours.items() if hour and early <= int(hour[0]) < late]
            return fitting[0] if len(fitting) == 1 else None
    return None


def yes_or_no(sentence: Sentence, slot: Slot) -> Fill | None:
    answer = acts.yes_or_no(sentence.folded) if slot.type == "boolean" else None
    return answer and Fill(slot.name, answer[0], sentence.text[slice(*answer[1])])


def last_resort(
    sentence: Sentence, slot: Slot, finder: OptionFinder, encoder: Encoder | None
) -> SlotCommand | None:
    """No rule found a value. A short message was still an attempt at one, and is told why it failed."""
    span = free_text.trim(sentence, (0, len(sentence.text)), short=True)
    if span is None or lexicon.has(sentence.folded, "negator"):
        return None
    attempt, folded = sentence.text[slice(*span)], sentence.folded[slice(*span)]
    if slot.options:
        if readings := finder.sharing_words(folded):
            fill = Fill(slot.name, readings[0], attempt, "add")
            return fill if len(readings) == 1 else Doubt(slot.name, attempt, "several", readings)
        if slot.pattern and re.fullmatch(slot.pattern, narrow := sentence.narrow[slice(*span)], re.IGNORECASE):
            return Fill(slot.name, narrow, attempt, "add")
        if encoder and (suggestion := _suggestion(attempt, slot, encoder)):
            return replace(suggestion, quote=attempt)
    if len(attempt.split()) > LONGEST_ATTEMPT or slot.type in ("boolean", "text"):
        return None
    if slot.options or re.search(r"[\d@./]", folded):
        return Doubt(slot.name, attempt, slot.type)
    return None


def _suggestion(attempt: str, slot: Slot, encoder: Encoder) -> Doubt | None:
    """The encoder only suggests. The visitor decides."""
    if len(slot.options) > MOST_COMPARED:
        return None
    said = encoder.embed(attempt)
    scored = sorted((float(encoder.embed(pick(o.label, "en")) @ said), o.id) for o in slot.options)
    (runner_up, _), (best, option) = [(0.0, ""), *scored][-2:]
    if best < SUGGESTS or best - runner_up < CLEARLY:
        return None
    return Doubt(slot.name, "", "suggestion", (from_option(slot, option),))

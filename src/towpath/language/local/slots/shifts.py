"""Values that count from one that is held: "an hour later", "I said 6 but meant 7"."""

import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta

from towpath.core.model.commands import Doubt, Fill, SlotCommand
from towpath.core.narrow.questions import REPLACE
from towpath.language.grammar import Found, Setting, numbers, quantities
from towpath.language.grammar.rules import hits
from towpath.language.local.slots.cues import Cues
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon
from towpath.language.text.mentions import Sentence

DAY, LONGEST = 24 * 60, 8 * 7 * 24 * 60
"""In minutes."""
MARKS = {1: ("later_before", "later_after"), -1: ("earlier_before", "earlier_after")}


def shifts(
    sentence: Sentence, wanted: Mapping[str, Wanted], setting: Setting
) -> Iterator[tuple[SlotCommand, tuple[int, int]]]:
    held = [e for e in wanted.values() if e.slot.type in ("date", "time", "datetime") and e.held]
    if not (held and lexicon.has(sentence.folded, *MARKS[1], *MARKS[-1])):
        return
    for amount in quantities.find(sentence.folded, setting, "minute", asked=True):
        for sign, (before, after) in MARKS.items() if amount.readings else ():
            lead = re.search(rf"{lexicon.source(before)}\s*$", sentence.before(amount.start))
            trail = re.match(rf"\s*{lexicon.source(after)}(?! than)", sentence.after(amount.end))
            minutes = float(amount.readings[0])
            kinds = ("datetime", "time" if minutes % DAY else "date")
            moved = [e for e in held if e.slot.type in kinds and not e.slot.many]
            if not ((lead or trail) and moved and minutes <= LONGEST):
                continue
            start = amount.start - (len(lead[0]) if lead else 0)
            end = amount.end + (trail.end() if trail else 0)
            for each in moved:
                name, quote = each.slot.name, sentence.text[start:end]
                value = _moved(each, timedelta(minutes=sign * minutes), setting)
                # Of a first and a last day, either or both may be meant.
                unsure = Doubt(name, quote, REPLACE, (value,))
                yield unsure if moved[1:] else Fill(name, value, quote), (start, end)


def corrections(
    sentence: Sentence, wanted: Mapping[str, Wanted], cues: Mapping[str, Cues]
) -> Iterator[tuple[SlotCommand, tuple[int, int]]]:
    """The number that is taken back says which slot the new one is for."""
    marks = ("contrast", "negator", "retracts", "excess", "correction")
    if not (any(e.held for e in wanted.values()) and lexicon.has(sentence.folded, *marks)):
        return
    found = [each for each in numbers.before_units(sentence.folded) if not each.weak]
    found = [e for e in found if not lexicon.words("determiner").fullmatch(_typed(sentence, e))]
    if len(found) != 2 or re.search(r"\d[:./a-z]\d|\d ?(?:[ap]m|st|nd|rd|th)\b", sentence.folded):
        return
    old, new = found
    if any(e.match.start() < new.start < e.match.end() for e in hits("time", sentence.folded)):
        return
    between, value = sentence.folded[old.end : new.start], float(new.readings[0])
    holding = [e.slot for e in wanted.values() if _as_said(e) == old.readings[0]]
    if len(holding) != 1 or not lexicon.has(sentence.folded[: new.start], *marks):
        return
    (slot,), after = holding, sentence.after(new.end)
    others = (each for name, each in cues.items() if name != slot.name)
    if any(each.name.search(between + after) or each.after.match(after) for each in others):
        return
    if slot.type != "time":
        # The one word that follows it is its unit.
        end = new.end + len(after) * (len(lexicon.content(after)) <= 1)
        yield Fill(slot.name, value, _typed(sentence, new)), (old.start, end)
    elif value in range(1, 13) and not lexicon.content(after):
        held = int(str(wanted[slot.name].held)[:2])
        hour = min((int(value) % 12, int(value) % 12 + 12), key=lambda each: abs(each - held))
        yield Fill(slot.name, f"{hour:02}:00", _typed(sentence, new)), (old.start, new.end)


def _as_said(wanted: Wanted) -> object:
    held = wanted.held
    if wanted.slot.type == "time" and isinstance(held, str) and held.endswith(":00"):
        return int(held[:2]) % 12 or 12
    return held if wanted.slot.type == "integer" else None


def _typed(sentence: Sentence, found: Found) -> str:
    return sentence.folded[found.start : found.end]


def _moved(wanted: Wanted, by: timedelta, setting: Setting) -> str:
    held = str(wanted.held)
    if wanted.slot.type == "date":
        return (date.fromisoformat(held) + by).isoformat()
    if wanted.slot.type == "time":
        return f"{datetime.combine(setting.now, time.fromisoformat(held)) + by:%H:%M}"
    return (datetime.fromisoformat(held).astimezone(setting.now.tzinfo) + by).isoformat()

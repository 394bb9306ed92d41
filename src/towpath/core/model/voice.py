"""How things are said to one visitor: the locale's phrases, and values spelled out."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time

from babel import Locale
from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_currency, format_decimal, format_percent

from towpath.core.model.app import Task
from towpath.core.model.profile import Profile
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Entry, Item, Spec, Value, entries, items
from towpath.core.model.text import CAPITAL, Text, capitalise, pick
from towpath.core.model.values import to_option


@dataclass(frozen=True)
class StemRule:
    """Words a question whose author gave it no stem. The first rule that fits is used."""

    say: str | Sequence[str]
    source: str = "label"
    types: Sequence[str] = ()
    match: str = ""


@dataclass(frozen=True)
class Phrasebook:
    profile: Profile
    phrases: Mapping[str, Sequence[str]]
    """Each phrase has one or more wordings."""
    stem_rules: Sequence[StemRule]
    probe_rules: Sequence[StemRule]
    stem_limit: int
    robotic: Sequence[str]
    announcing: str
    """Matches a sentence that announces its options."""
    negating: str
    """Matches a word that would turn the sense of a yes-or-no question."""
    article: str
    """Matches what a slot's label may start with, and a phrase supplies itself."""
    ghost_limit: int
    pushy: Sequence[str]
    """Phrases of a seller, which no visitor would type."""
    page: Mapping[str, str]

    @property
    def language(self) -> str:
        return self.profile.language


@dataclass(frozen=True)
class Voice:
    book: Phrasebook
    locale: str
    """A locale of the book's language, such as `en_GB`."""
    variant: int = 0
    """Picks among a phrase's wordings. The turn's number keeps replies from repeating."""

    def say(self, phrase: str, /, **words: str) -> str:
        return self.one_of(self.book.phrases[phrase]).format(**words)

    def one_of(self, wordings: str | Sequence[str]) -> str:
        return wordings if isinstance(wordings, str) else wordings[self.variant % len(wordings)]

    def text(self, text: Text) -> str:
        return pick(text, self.book.language)

    def name(self, subject: Task | Slot) -> str:
        """Its label, as it stands inside a sentence."""
        name = self.in_a_sentence(self.text(subject.label))
        return re.sub(self.book.article, "", name) if isinstance(subject, Slot) else name

    def in_a_sentence(self, text: str) -> str:
        """ "House Blend" is a name, and keeps its capitals. So does a noun, in some languages."""
        small = "a-z\u00df-\u024f"
        plain = rf"(?!I\b)[{CAPITAL}](?:[{small}]+\b(?!-[{CAPITAL}]| [{CAPITAL}][{small}])| )"
        is_plain = self.book.profile.capitals != "nouns" and re.match(plain, text)
        return text[0].lower() + text[1:] if is_plain else text

    def languages(self, codes: Sequence[str]) -> str:
        return self.say("list_separator").join(map(language_name, codes))

    def stem(self, slot: Slot) -> str:
        if slot.ask:
            return self.text(slot.ask)
        about = self.text(slot.about).rstrip(".。")
        return self.by_rule(
            self.book.stem_rules, slot.type, label=self.text(slot.label), about=about
        )

    def by_rule(self, rules: Sequence[StemRule], kind: str, **sources: str) -> str:
        return next(
            self.one_of(rule.say).format(what=what, What=capitalise(what), **found.groupdict())
            for rule in rules
            if (what := self.in_a_sentence(sources[rule.source]))
            and (not rule.types or kind in rule.types)
            and (found := re.search(rule.match, what))
        )

    def period(self, start: date, end: date) -> str:
        """As exact as it was told: a day, months, or years."""
        if start == end:
            return format_date(start, "long", self.locale)
        years = (start.month, start.day, end.month, end.day) == (1, 1, 12, 31)
        ends = (
            format_skeleton("y" if years else "yMMMM", day, locale=self.locale)
            for day in (start, end)
        )
        return self.say("range_separator").join(dict.fromkeys(ends))

    def share(self, share: float) -> str:
        """Support is never shown as all or nothing, since it never is."""
        return format_percent(min(max(share, 0.01), 0.99), locale=self.locale)

    def show(self, slot: Slot, value: Value) -> str:
        return self.say("list_separator").join(self.each(slot, value))

    def each(self, slot: Slot, value: Value) -> list[str]:
        if slot.parts:
            return [self._line(slot, line) for line in entries(value)]
        if slot.type == "file":
            return [str(each["name"]) for each in entries(value)]
        return [self._item(slot, item) for item in items(value)]

    def stored(self, slot: Slot, value: Value) -> str:
        """A value whose slot has changed since it was stored may no longer fit it."""
        with suppress(ValueError, TypeError, ArithmeticError, KeyError):
            if slot.has_entries == bool(entries(value)):
                return self.show(slot, value)
        return ", ".join(map(str, items(value)))

    def confirmed(self, slot: Slot, spec: Spec) -> str:
        """Looked-up options may be gone by now, so their labels are kept in the spec."""
        return spec.labels.get(slot.name) or self.stored(slot, spec[slot.name])

    def _line(self, slot: Slot, line: Entry) -> str:
        shown = {name: self._item(slot.parts[name], item) for name, item in line.items()}
        name, count = shown.pop(slot.named_by), shown.pop(slot.counted_by or "", None)
        for each in (slot.parts[key] for key in shown):
            if each.type == "boolean":
                shown[each.name] = self.name(each) if line[each.name] else ""
            elif each.type != "choice" and not each.unit:
                shown[each.name] = f"{self.name(each)} {shown[each.name]}"
        if details := self.say("list_separator").join(filter(None, shown.values())):
            name = self.say("line.detailed", name=name, details=details)
        if not (count and slot.counted_by):
            return name
        phrase = "line.measured" if slot.parts[slot.counted_by].unit else "line.counted"
        return self.say(phrase, count=count, name=name)

    def _item(self, slot: Slot, item: Item) -> str:
        if option := slot.option(to_option(item)):
            return self.text(option.label)
        if isinstance(item, bool):
            return self.say(f"option.{to_option(item)}")
        if not isinstance(item, str):
            return self._number(slot, item)
        if slot.type in ("date", "datetime") and ":" not in item:
            return format_date(date.fromisoformat(item), "full", self.locale)
        if slot.type == "time":
            return self._clock(time.fromisoformat(item))
        if slot.type == "datetime":
            moment = datetime.fromisoformat(item)
            day = format_date(moment.date(), "full", self.locale)
            zone = "UTC" + item[19:].replace("+00:00", "").replace("-", "−")
            return self.say("moment", day=day, time=self._clock(moment.time()), zone=zone)
        return item

    def _number(self, slot: Slot, number: float) -> str:
        if slot.currency:
            return format_currency(number, slot.currency, locale=self.locale)
        # A year or an order number reads wrongly with separators.
        grouped = slot.type != "integer"
        shown = format_decimal(
            number, locale=self.locale, decimal_quantization=False, group_separator=grouped
        )
        return f"{shown} {slot.unit}" if slot.unit else shown

    def _clock(self, clock: time) -> str:
        return format_time(clock, "short", locale=self.locale).replace("\u202f", " ")


def language_name(language: str) -> str:
    """In that language."""
    return capitalise(Locale(language).language_name or language)

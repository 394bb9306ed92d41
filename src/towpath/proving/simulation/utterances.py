"""How a simulated visitor puts things. The sentences are in each locale's visitors.yaml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from typing import Any

from babel.dates import format_date, format_datetime, format_time

from towpath import locales
from towpath.core.model.app import App, Task
from towpath.core.model.slots import Slot
from towpath.core.model.spec import Item, Value, items
from towpath.core.model.values import to_option
from towpath.core.model.voice import Voice
from towpath.locales import scope
from towpath.proving.simulation.draws import Draws


@dataclass(frozen=True)
class Speech:
    app: App = field(hash=False)
    language: str

    @property
    def words(self) -> Mapping[str, Any]:
        return locales.of(self.app, self.language).read("visitors")

    @property
    def voice(self) -> Voice:
        return locales.of(self.app, self.language).voice

    def own(self, texts: Sequence[str]) -> list[str]:
        with scope.reading(self.app):
            return scope.in_language(texts, self.language)

    def say(self, chance: Draws, phrase: str, /, **words: str) -> str:
        wording: str = chance.of(phrase).pick(self.words["say"][phrase])
        return wording.format(**words)

    def requests(self, task: Task, chance: Draws) -> list[str]:
        """In the order of trying. Those that are marked with values of their own come last."""
        plain = self.own([each.text for each in task.examples if not each.slots])
        marked = self.own([each.text for each in task.examples if each.slots])
        about = self.voice.in_a_sentence(self.voice.text(task.about).rstrip(".。"))
        described = self.say(chance, "request", task=about)
        plain += [described] if self.own([about]) or not (plain or marked) else []
        return [*chance.shuffled(plain), *chance.shuffled(marked)]

    def about(self, chance: Draws, phrase: str, slot: Slot, value: Value) -> str:
        separator = self.voice.say("list_separator")
        spoken = separator.join(self._item(slot, each) for each in items(value))
        spoken = self.voice.show(slot, value) if slot.parts else spoken
        return self.say(chance, phrase, slot=self.voice.name(slot), value=spoken)

    def month(self, day: date) -> str:
        return format_date(day, self.words["formats"]["month"], self.language)

    def _item(self, slot: Slot, item: Item) -> str:
        pattern = self.words["formats"].get(slot.type)
        if not (pattern and isinstance(item, str)) or slot.option(to_option(item)):
            return self.voice.show(slot, item)
        if slot.type == "date":
            return format_date(date.fromisoformat(item), pattern, self.language)
        if slot.type == "time":
            return format_time(time.fromisoformat(item), pattern, locale=self.language)
        return format_datetime(datetime.fromisoformat(item), pattern, locale=self.language)

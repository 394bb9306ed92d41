"""What an app's labelled examples teach about one task, beyond where values stand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from towpath import locales
from towpath.core.model.app import App, Example, Task
from towpath.core.model.slots import Slot
from towpath.core.model.text import pick
from towpath.language.encoder.model import Encoder
from towpath.language.local.slots.cues import spans_of
from towpath.language.local.slots.options import OptionFinder
from towpath.language.text import lexicon
from towpath.language.text.lexicon import is_spaced
from towpath.language.text.mentions import Sentence

RELATED = 0.35


def tagged_examples(app: App, task: Task) -> list[Example]:
    """The task's own examples, then other tasks' that label a text slot of the same name."""
    texts = {
        name for name, slot in task.slots.items() if slot.type == "text" and not slot.from_query
    }
    examples = [
        example
        for other in sorted(app.tasks.values(), key=lambda each: each is not task)
        for example in (*other.examples, *other.follow_ups)
        if other is task or texts & example.slots.keys()
    ]
    return examples if any(texts & example.slots.keys() for example in examples) else []


def synonyms(slot: Slot, task: Task, encoder: Encoder | None) -> dict[str, str]:
    """Where an example means an option without naming it, its nearest word is a synonym."""
    examples = (*task.examples, *task.follow_ups)
    finder, learned = OptionFinder(slot), {}
    for example in examples if encoder else ():
        assert encoder
        for option in filter(None, map(slot.option, map(str, example.slots.get(slot.name, ())))):
            offers = (each.offers[slot.name] for each in finder.find(Sentence(example.text)))
            if any(option.id in map(str, each.readings) for each in offers):
                continue
            target = encoder.embed(pick(option.label, locales.DEFAULT))
            scored = [
                (float(encoder.embed(word) @ target), word)
                for word in _own_words(example, slot, examples)
            ]
            if scored and max(scored)[0] > RELATED:
                learned[max(scored)[1]] = option.id
    return learned


def _own_words(example: Example, slot: Slot, examples: Sequence[Example]) -> Iterator[str]:
    """The words that no example with another value, or with none, has too."""
    sentence = Sentence(example.text)
    taken = [span for values in example.slots.values() for span in spans_of(sentence, values)]
    words = lexicon.content(lexicon.blank_spans(sentence.folded, taken))
    value = example.slots[slot.name]
    others = " ".join(
        lexicon.fold(each.text) for each in examples if each.slots.get(slot.name) != value
    )
    pairs = (a + b for a, b in pairwise(words) if not is_spaced(a) and a + b in sentence.folded)
    for word in (*(word for word in words if is_spaced(word)), *pairs):
        if word not in others and word[:4] not in lexicon.fold(" ".join(slot.label.values())):
            yield word

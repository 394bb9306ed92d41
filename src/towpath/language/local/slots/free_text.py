"""Where a task's free-text values stand in a message. The surest source of each is taken."""

import re
from collections.abc import Iterator, Mapping, Sequence

from towpath.core.model.app import Example, Task
from towpath.core.model.text import CAPITAL
from towpath.language.local.slots import free_text_rules, text_shapes
from towpath.language.local.slots.cues import Cues, spans_of
from towpath.language.local.slots.free_text_rules import Span
from towpath.language.local.slots.tagger import Tagged
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon
from towpath.language.text.mentions import Mention, Offer, Sentence

Found = list[tuple[str, Span]]

BELIEVED, SURE = 0.15, 0.5
CUED = 2
OVERRULES = 3
HARDLY_ANY = 3
FEW_EXAMPLES = 8
"""With fewer labelled values than this, a slot's rules are tried as well as the tagger."""


class TextFinder:
    def __init__(self, task: Task, cues: Mapping[str, Cues], examples: Sequence[Example]) -> None:
        self._slots = {name: slot for name, slot in task.slots.items() if slot.type == "text"}
        self._cues = cues
        self._known = {
            name: [str(value) for example in examples for value in example.slots.get(name, ())]
            for name in self._slots
        }
        self._familiar = {name: _any_of(values) for name, values in self._known.items()}

    def find(
        self, sentence: Sentence, taken: Sequence[Span], wanted: Mapping[str, Wanted]
    ) -> list[Mention]:
        """`taken` are the spans that typed slots hold. A longer value may still cover one."""
        found: Found = []
        for name, span in self._candidates(sentence, taken, wanted):
            free = all(span[1] <= start or end <= span[0] for _, (start, end) in found)
            inside = any(start <= span[0] and span[1] <= end for start, end in taken)
            again = any(other == name for other, _ in found) and not self._slots[name].many
            if free and not inside and not (again and not lexicon.has(sentence.folded, "negator")):
                found.append((name, span))
        found = self._in_context(sentence, found, wanted)
        spans = [*taken, *(span for _, span in found)]
        return [
            self._mention(sentence, name, span, [each for each in spans if each != span])
            for name, span in found
        ]

    def has_few_examples(self, name: str) -> bool:
        return len(self._known[name]) <= HARDLY_ANY

    def goes_by_shape(self, name: str) -> bool:
        """Few examples teach the tagger little. One is enough to show another shape than usual."""
        usual = (text_shapes.is_usual(each, self._cues[name]) for each in self._known[name])
        return self.has_few_examples(name) and all(usual)

    def answer(
        self, sentence: Sentence, taken: Sequence[Span], name: str, spans: Sequence[Span]
    ) -> list[Mention]:
        """`spans` are the answer to the slot's question, less its frame."""
        rest = sentence.without(list(taken))
        if self._slots[name].pattern:
            match = re.search(self._slots[name].pattern or "", rest.narrow, re.IGNORECASE)
            if match:
                return [self._mention(sentence, name, match.span(), taken)]
        parts = (
            [e for span in spans for e in _split(rest, span)] if self._slots[name].many else spans
        )
        return [self._mention(sentence, name, part, taken) for part in parts]

    def _mention(self, sentence: Sentence, name: str, span: Span, taken: Sequence[Span]) -> Mention:
        if "address" in self._cues[name].kinds and not self._slots[name].many:
            span = free_text_rules.whole_address(sentence, span, taken)
            article = re.compile(rf"{lexicon.source('definite')} (?=[{CAPITAL}])").match(
                sentence.text, span[0]
            )
            span = article.end() if article else span[0], span[1]
        line, has_more, _ = sentence.text[slice(*span)].partition("\n")
        if has_more and "person" in self._cues[name].kinds and len(line.split()) > 1:
            # The next line of a signature is a firm or a title.
            span = span[0], span[0] + len(line.rstrip())
        source = sentence.narrow if self._slots[name].pattern else sentence.text
        return Mention(*span, {name: Offer((source[slice(*span)],))})

    def _candidates(
        self, sentence: Sentence, taken: Sequence[Span], wanted: Mapping[str, Wanted]
    ) -> Iterator[tuple[str, Span]]:
        rest = sentence.without(list(taken))
        names = list(free_text_rules.names(rest))
        free = [name for name, slot in self._slots.items() if not slot.pattern]
        for name, slot in self._slots.items():
            if slot.pattern:
                shape = lexicon.whole_words(slot.pattern)
                yield from (
                    (name, m.span()) for m in re.finditer(shape, sentence.narrow, re.IGNORECASE)
                )
        for name in free if lexicon.has(sentence.folded, "negator", "remover") else ():
            # A value that the slot holds is named again only to be replaced.
            yield from ((name, span) for span in spans_of(sentence, _held(wanted[name])))
        tagged = sorted((t for name in free for t in wanted[name].tagged), key=lambda t: -t.belief)
        tagged = [tag for tag in tagged if tag.belief >= BELIEVED]
        for name in free:
            cues = self._cues[name]
            if span := free_text_rules.dubbed(rest, cues) or (
                "person" in cues.kinds and free_text_rules.framed(rest, cues)
            ):
                yield name, span
        addresses = [name for name in free if "address" in self._cues[name].kinds]
        addresses = [name for name in addresses if wanted[name].asked] or addresses
        if len(addresses) == 1:
            yield from ((addresses[0], span) for span in free_text_rules.streets(rest))
        for tag in tagged:
            whole = _whole_name(sentence, tag, tagged)
            yield self._owner(sentence, whole, tag.slot) if tag.belief < SURE else tag.slot, whole
        unlearned = [name for name in free if len(self._known[name]) < FEW_EXAMPLES]
        for name in free:
            if (name in unlearned or wanted[name].asked) and (
                span := free_text_rules.labelled(rest, self._cues[name])
            ):
                yield name, span
        for span in (*free_text_rules.quoted(rest), *names):
            is_new = all(span[1] <= tag.start or tag.end <= span[0] for tag in tagged)
            if is_new and (cued := self._cued(rest, span, free)):
                yield cued, span
        for name in free:
            for match in self._familiar[name].finditer(rest.folded):
                yield self._owner(sentence, match.span(), name), match.span()
            if span := free_text_rules.framed(rest, self._cues[name]):
                yield name, span

    def _cued(self, sentence: Sentence, span: Span, slots: Sequence[str]) -> str | None:
        """In "a restaurant in Leeds", the word next to the name outranks the one before that."""
        short = [name for name in slots if self._cues[name].short]
        marked = [
            name for name in short if self._cues[name].before.search(sentence.before(span[0]))
        ]
        strengths = {
            name: self._cues[name].strength(sentence, Mention(*span)) for name in marked or short
        }
        best = max(strengths, key=lambda name: strengths[name], default=None)
        return best if best and strengths[best] >= CUED else None

    def _owner(self, sentence: Sentence, span: Span, name: str) -> str:
        """The words beside a value outrank the tagger, which has seen only a few like it."""
        strengths = {
            each: self._cues[each].strength(sentence, Mention(*span))
            for each in self._slots
            if self._cues[each].short
        }
        best = max(strengths, key=lambda each: strengths[each], default=name)
        return (
            best if name in strengths and strengths[best] >= strengths[name] + OVERRULES else name
        )

    def _in_context(self, sentence: Sentence, found: Found, wanted: Mapping[str, Wanted]) -> Found:
        """The tagger does not know what was asked. A value with no cue of its own is the answer."""
        asked = next((name for name in self._slots if wanted[name].asked), None)
        kept: Found = []
        for name, span in found:
            # The "at" of "it's at 5 Park Row" would mark either of two addresses.
            twins = asked and self._cues[asked].kinds & self._cues[name].kinds and len(found) == 1
            is_cued = self._cues[name].strength(sentence, Mention(*span)) >= CUED and not (
                twins and not self._cues[name].name.search(sentence.folded)
            )
            if asked and name != asked and not is_cued:
                answered = any(other == asked for other, _ in (*found, *kept))
                if not answered and self._cues[asked].proper and self._cues[name].proper:
                    kept.append((asked, span))
                if not answered or wanted[name].held:
                    continue
            kept.append((name, span))
        return kept


def _any_of(values: Sequence[str]) -> re.Pattern[str]:
    telling = {value for value in values if lexicon.content(lexicon.fold(value))}
    return re.compile(
        lexicon.either(map(lexicon.phrase, sorted(telling, key=lambda v: (-len(v), v))))
    )


def _held(wanted: Wanted) -> list[object]:
    held = wanted.held if isinstance(wanted.held, list) else [wanted.held]
    return [value for value in held if value and lexicon.content(lexicon.fold(str(value)))]


def _whole_name(sentence: Sentence, tag: Tagged, tags: Sequence[Tagged]) -> Span:
    """A tag on part of a name takes the rest, unless another has it. A possessive is left out."""
    for start, end in free_text_rules.names(sentence):
        if start == tag.start and sentence.folded[end : tag.end] == "'s":
            return start, end
        shared = any(each != tag and each.start < end and start < each.end for each in tags)
        if start <= tag.start and tag.end <= end and not shared and (start or not tag.start):
            return start, end - (sentence.folded[end - 1] == "'")
    return tag.start, tag.end


def _split(sentence: Sentence, span: Span) -> Iterator[Span]:
    start = span[0]
    separator = re.compile(rf"[,;\n]|{lexicon.source('and')}|$")
    for match in separator.finditer(sentence.folded, *span):
        if part := free_text_rules.trim(sentence, (start, match.start()), short=False):
            yield part
        start = match.end()

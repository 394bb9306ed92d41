"""Reads one task's values from a message."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from towpath.core.model.app import App, Task
from towpath.core.model.commands import Doubt, Fill, Skip, SlotCommand
from towpath.core.model.slots import Slot
from towpath.core.model.state import Draft
from towpath.core.model.values import NUMERIC
from towpath.language.grammar import Setting
from towpath.language.local.examples import ExampleReader
from towpath.language.local.kinds.classifier import Kinds
from towpath.language.local.lines.lists import readers, with_lines
from towpath.language.local.lines.vocabulary import Vocabulary, vocabulary
from towpath.language.local.slots import (
    asked_text,
    assignment,
    free_text_rules,
    from_claims,
    from_examples,
    text_shapes,
    typed_values,
)
from towpath.language.local.slots.assignment import ASKED, CUED, Claim
from towpath.language.local.slots.cues import cues_for
from towpath.language.local.slots.free_text import TextFinder
from towpath.language.local.slots.options import OptionFinder
from towpath.language.local.slots.shifts import corrections, shifts
from towpath.language.local.slots.tagger import MOST_TOKENS, Tagger
from towpath.language.local.slots.typed_values import Wanted
from towpath.language.text import lexicon, negation
from towpath.language.text.mentions import Mention, Offer, Sentence

MOST_MENTIONS = 200
LABELLED = 2
FEW_TASKS = 20
"""With more, a task's reader is built when it is first needed, and from fewer examples."""


@dataclass(frozen=True)
class Read:
    commands: list[SlotCommand]
    rest: Sentence
    """The message with the values blanked out."""
    guessed: bool = False
    """The asked slot took some text only because it was asked."""
    names_a_thing: bool = False
    """One of a list's line items, whether or not it edits that."""

    @property
    def is_evident(self) -> bool:
        """Whether something in the message shows that it is about a slot."""
        return len(self.commands) > self.guessed

    def gives(self, slot: str | None) -> bool:
        return any(command.slot == slot for command in self.commands)


class SlotReader:
    def __init__(self, app: App, task: Task, reader: ExampleReader) -> None:
        self.task = task
        self.cues = {name: cues_for(slot, task) for name, slot in task.slots.items()}
        examples, encoder = from_examples.tagged_examples(app, task), reader.encoder
        enough = MOST_TOKENS if len(app.tasks) <= FEW_TASKS else MOST_TOKENS // 4
        self._tagger = Tagger(task, examples, reader, enough) if examples else None
        self._words = Vocabulary()
        if any(each.parts for each in task.slots.values()):
            self._words = vocabulary(task, *filter(None, [app.tasks.get(task.changes or "")]))
        self._texts = TextFinder(task, self.cues, examples)
        self._finders = {
            name: OptionFinder(slot, from_examples.synonyms(slot, task, encoder))
            for name, slot in task.slots.items()
            if slot.options
        }

    def finder(self, slot: Slot) -> OptionFinder:
        return self._finders.get(slot.name) or OptionFinder(slot)

    def read(
        self,
        sentence: Sentence,
        setting: Setting,
        task: Task | None = None,
        draft: Draft | None = None,
        asked: str | None = None,
        classify: Callable[[str], Kinds] | None = None,
        wary_of: Collection[str] = (),
    ) -> Read:
        """`task` is the reader's own, with any looked-up options in place.

        `classify` reads words as a reply to the question for `asked`. The text slots in
        `wary_of` take nothing without a cue.
        """
        slots = (task or self.task).slots
        lists = readers(slots, setting, draft, asked, self._words)
        named = [span for each in lists for span in each.named(sentence)]
        plain = {name: slot for name, slot in slots.items() if not slot.has_entries}
        given = sentence.without(named)
        read = self._values(given, setting, plain, draft, asked, classify, wary_of)
        if not lists:
            return read
        commands, rest = with_lines(lists, sentence, _blanked(given, read.rest), read.commands)
        return replace(read, commands=commands, rest=rest, names_a_thing=bool(named))

    def _values(
        self,
        sentence: Sentence,
        setting: Setting,
        slots: Mapping[str, Slot],
        draft: Draft | None,
        asked: str | None,
        classify: Callable[[str], Kinds] | None,
        wary_of: Collection[str],
    ) -> Read:
        wanted = {name: Wanted.of(slot, draft, asked=name == asked) for name, slot in slots.items()}
        preferences = [
            *self._preferences(sentence, wanted, asked),
            *shifts(sentence, wanted, setting),
            *corrections(sentence, wanted, self.cues),
        ]
        sentence = sentence.without([span for _, span in preferences])
        tags = self._tagger.tag(sentence.text) if self._tagger else []
        wanted = {
            name: replace(each, tagged=tuple(tag for tag in tags if tag.slot == name))
            for name, each in wanted.items()
        }
        mentions = assignment.merged(self._mentions(sentence, wanted, setting))[:MOST_MENTIONS]
        claims = assignment.assign(sentence, mentions, wanted, self.cues)

        answering = asked if asked in wanted and wanted[asked].slot.type == "text" else None
        if any(command.slot == asked for command, _ in preferences):
            answering = None
        if answering and self._is_its_number(sentence, answering, claims):
            claims = []
        if answering:
            inside = asked_text.inside_answer(sentence, claims, answering, self.cues)
            claims = [claim for claim in claims if claim not in inside]
        claims, guessed = self._with_texts(sentence, claims, wanted, answering, classify, wary_of)

        corrects = preferences or any(wanted[each.slot].held for each in claims)
        if guessed and answering and corrects:
            own = (sentence.text[slice(*e.mention.span)] for e in claims if e.slot == answering)
            if not text_shapes.fits_beside_a_correction(" ".join(own), self.cues[answering]):
                claims, guessed = [each for each in claims if each.slot != answering], False

        commands = [command for command, _ in preferences]
        for each in wanted.values():
            opposed = self._opposed(sentence, claims, each)
            commands += opposed or from_claims.commands(sentence, claims, each)
        commands = from_claims.with_stand_ins(commands, wanted)
        return Read(commands, sentence.without([claim.mention.span for claim in claims]), guessed)

    def is_a_guess(self, name: str) -> bool:
        """Whether only the tagger, with hardly any examples, could find this slot's text."""
        is_shapeless = not (self.cues[name].proper or "address" in self.cues[name].kinds)
        is_free = self.task.slots[name].type == "text" and not self.task.slots[name].pattern
        return is_free and is_shapeless and self._texts.has_few_examples(name)

    def skipping(self, name: str, task: Task, draft: Draft | None) -> list[SlotCommand]:
        wanted = {each: Wanted.of(slot, draft, asked=False) for each, slot in task.slots.items()}
        return from_claims.with_stand_ins([Skip(name)], wanted)

    def _is_its_number(self, sentence: Sentence, asked: str, claims: list[Claim]) -> bool:
        """Digits alone answer the question. A name is never a small count, or a date's year."""
        digits = sentence.folded.strip(" .")
        counts = all(self.task.slots[claim.slot].type in NUMERIC for claim in claims)
        return digits.isdecimal() and (not self.cues[asked].proper or (counts and len(digits) > 2))

    def _with_texts(
        self,
        sentence: Sentence,
        claims: list[Claim],
        wanted: Mapping[str, Wanted],
        asked: str | None,
        classify: Callable[[str], Kinds] | None,
        wary_of: Collection[str],
    ) -> tuple[list[Claim], bool]:
        """Adds the free-text values. `asked` is the open slot, if it is one of them."""
        kept = [claim.mention for claim in claims]
        describing = asked is not None and free_text_rules.describes(sentence, self.cues[asked])
        if describing:
            kept = self._apart(sentence, kept)
        taken = [mention.span for mention in kept]
        found = self._texts.find(sentence, taken, wanted)
        texts = [
            each for each in found if self._is_credible(sentence, each, claims, wary_of, asked)
        ]
        if asked and describing:
            own = [each for each in texts if asked in each.offers and not self.cues[asked].prose]
            texts = own + self._apart(
                sentence, [each for each in texts if asked not in each.offers], taken
            )

        answer, guessed = [], False
        if asked and classify:
            own = [each for each in texts if asked in each.offers]
            texts = [each for each in texts if each not in own]
            others = self._explained(sentence, [*taken, *(mention.span for mention in texts)])
            rest, slot = sentence.without(others), wanted[asked].slot
            if slot.pattern and own:
                answer = own
            else:
                spans = [each.span for each in own]
                is_cued = any(self.cues[asked].strength(sentence, each) >= CUED for each in own)
                if self.is_a_guess(asked) and not is_cued and lexicon.is_spaced(rest.folded):
                    spans = spans * (len(lexicon.content(rest.without(spans).folded)) < 2)
                spans = asked_text.values(sentence, rest, self.cues[asked], spans, classify)
                answer = self._texts.answer(sentence, others, asked, spans)
                guessed = bool(answer) and not is_cued
            # A value that the slot holds may be named only to be refused.
            texts += [each for each in answer if each in own]
            answer = [each for each in answer if each not in own]
        if texts or answer or len(kept) < len(claims):
            claims = assignment.assign(
                sentence, assignment.merged([*texts, *answer, *kept]), wanted, self.cues
            )
        # An answer is taken as it stands, whatever negations lead up to it.
        claims = [replace(c, negated=False) if answer and c.slot == asked else c for c in claims]
        return claims, guessed

    def _is_credible(
        self,
        sentence: Sentence,
        text: Mention,
        claims: Sequence[Claim],
        wary_of: Collection[str],
        asked: str | None,
    ) -> bool:
        """The tagger has seen few examples. It takes no words from a value that has a cue."""
        (name,) = text.offers
        if name == asked or self.task.slots[name].pattern:
            return True
        cues = self.cues[name]
        if self._texts.goes_by_shape(name) and text_shapes.says_nothing(
            sentence.folded[slice(*text.span)]
        ):
            return False
        is_named = cues.name.search(sentence.before(text.start))
        is_cued = cues.strength(sentence, text) >= LABELLED
        if "address" in cues.kinds and not is_named and self._texts.has_few_examples(name):
            is_cued &= text_shapes.fits_unasked(sentence, text, cues)
        if is_named if cues.prose else is_cued:
            return True
        inside = [c for c in claims if c.mention.start < text.end and text.start < c.mention.end]
        if name in wary_of or any(claim.score >= ASKED for claim in inside):
            return False
        typed = sentence.text[text.start : text.end]
        if self._texts.goes_by_shape(name):
            is_mixed = inside and "prose" in cues.kinds
            if is_mixed or not text_shapes.fits_unasked(sentence, text, cues):
                return False
        is_an_address = "address" not in cues.kinds or any(map(str.isdigit, typed))
        return typed != typed.lower() or (len(inside) < 2 and is_an_address)

    def _mentions(
        self, sentence: Sentence, wanted: Mapping[str, Wanted], setting: Setting
    ) -> Iterator[Mention]:
        plain = Sentence(
            lexicon.blank_spans(
                sentence.text, [m.span() for m in lexicon.words("idiom").finditer(sentence.folded)]
            )
        )
        begun = any(each.held for each in wanted.values())
        for name, each in wanted.items():
            if each.slot.options:
                yield from self.finder(each.slot).find(plain, wary=begun)
            if each.slot.type == "boolean":
                for match in self.cues[name].name.finditer(sentence.folded):
                    mention = self._stated(sentence, match, name)
                    if not _may_be_denied(sentence, mention):
                        yield mention
        if any("address" in self.cues[name].kinds for name in wanted):
            sentence = sentence.without([*free_text_rules.streets(sentence)])
        for mention in typed_values.mentions(sentence, list(wanted.values()), setting):
            yield self._with_years(mention)

    def _stated(self, sentence: Sentence, match: re.Match[str], name: str) -> Mention:
        """Naming a yes-or-no slot says yes, unless "insured: no" follows."""
        denial = re.compile(
            rf"\s*(?:[:=?-]|{lexicon.source('is')})\s*{lexicon.source('no')}"
        ).match(sentence.folded, match.end())
        return Mention(match.start(), (denial or match).end(), {name: Offer((not denial,))})

    def _with_years(self, mention: Mention) -> Mention:
        """A year is known by its looks, and a slot for years takes nothing else unasked."""
        offers = dict(mention.offers)
        for name, offer in mention.offers.items():
            if (
                "year" in self.cues[name].kinds
                and self.task.slots[name].type in NUMERIC
                and offer.readings
            ):
                if offer.readings[0] in range(1900, 2200):
                    return Mention(*mention.span, {name: replace(offer, weak=False)})
                offers[name] = replace(offer, weak=True)
        return Mention(*mention.span, offers)

    def _preferences(
        self, sentence: Sentence, wanted: Mapping[str, Wanted], asked: str | None
    ) -> Iterator[tuple[SlotCommand, tuple[int, int]]]:
        """Clauses that are about a slot and give it no value: "any time", "change the day"."""
        removes = ("remover", "removed_after", "bare_negator")
        markers = ("no_preference", *removes, "changes")
        for span in sentence.clauses:
            clause = rest = sentence.folded[slice(*span)].strip()
            if not lexicon.has(clause, *markers):
                continue
            named = [name for name in wanted if self.cues[name].name.search(clause)]
            for name in named:
                rest = lexicon.blank(rest, self.cues[name].name)
            indifferent = lexicon.has(clause, "no_preference")
            if lexicon.content(lexicon.blank(rest, lexicon.words(*markers))) and not (
                indifferent and named
            ):
                continue
            for name in named or ([asked] if asked and asked in wanted and indifferent else []):
                if indifferent:
                    yield Skip(name), span
                elif lexicon.has(rest, "changes"):
                    is_open = name == asked and not wanted[name].held
                    if not (is_open or lexicon.content(sentence.folded[span[1] :])):
                        yield Doubt(name, "", "reopened"), span
                elif wanted[name].slot.type != "boolean" and (wanted[name].held or name == asked):
                    yield Skip(name), span

    def _apart(
        self, sentence: Sentence, mentions: list[Mention], beside: Sequence[tuple[int, int]] = ()
    ) -> list[Mention]:
        """In a description, "on Tuesday" is part of the story unless it has a clause to itself."""
        explained = self._explained(sentence, [*beside, *(mention.span for mention in mentions)])
        return [
            mention
            for mention in mentions
            if sentence.clause(mention.start) in explained
            and not lexicon.has(sentence.after(mention.end), "denial")
        ]

    def _explained(
        self, sentence: Sentence, spans: Sequence[tuple[int, int]]
    ) -> list[tuple[int, int]]:
        """The spans, and each clause that holds nothing but one of them and its cues."""
        rest = lexicon.blank_spans(sentence.folded, spans)
        for cues in self.cues.values():
            rest = lexicon.blank(lexicon.blank(rest, cues.name), cues.unit)
        clauses = {sentence.clause(start) for start, _ in spans}
        units = (
            self.cues[name].after.match(sentence.folded, end)
            for name in self.cues
            for _, end in spans
        )
        whole = (each for each in clauses if not lexicon.content(rest[slice(*each)]))
        return [*spans, *(each.span() for each in units if each), *whole]

    def _opposed(
        self, sentence: Sentence, claims: Sequence[Claim], wanted: Wanted
    ) -> list[SlotCommand]:
        """A refusal can name an option: "not paid" is "unpaid", or the other one of two."""
        slot, own = wanted.slot, [claim for claim in claims if claim.slot == wanted.slot.name]
        if slot.type != "choice" or slot.many or len(own) != 1 or not own[0].negated:
            return []
        other = self.finder(slot).opposite(sentence.folded[slice(*own[0].mention.span)])
        left = [option.id for option in slot.options if option.id not in own[0].offer.readings]
        if other is None and len(left) == 1 and wanted.asked and not slot.pattern:
            other = left[0]
        return [] if other is None else [Fill(slot.name, other)]


def _blanked(before: Sentence, after: Sentence) -> list[tuple[int, int]]:
    changed = "".join(" x"[a != b] for a, b in zip(before.text, after.text, strict=True))
    return [each.span() for each in re.finditer("x+", changed)]


def _may_be_denied(sentence: Sentence, mention: Mention) -> bool:
    """Some languages deny a thing several words after it, where no rule is sure of it."""
    is_followed = lexicon.has(sentence.after(mention.end), "denial")
    return is_followed and not negation.negated(sentence, mention, named=True)

"""The language that needs no key: rules first, then the small models trained on the app."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from towpath.core.app import App, Slot, Task
from towpath.core.commands import Choose, Command, Doubt, Fill, Lookup, SlotCommand, Start, Unsupported
from towpath.core.plan import Scene
from towpath.core.questions import NONE_OF_THESE
from towpath.core.spec import Value
from towpath.core.turn import Wording
from towpath.language import acts, answers, assignment, lexicon
from towpath.language.encoder import Encoder
from towpath.language.grammar import Setting, without_overlap
from towpath.language.mentions import Sentence
from towpath.language.options import OptionFinder, pointed_at
from towpath.language.protocol import Brief, Emit, Trace
from towpath.language.slots import Read, SlotReader
from towpath.language.tasks import Ranking, TaskModel
from towpath.language.values import setting

FAR = 0.7
"""With this probability of "none of these", a message is turned down and not asked about."""
SURE = 0.9
"""What it takes to override a rule, or to doubt a plausible answer."""
MOST_CUTS = 3

# One thread keeps the event loop free, and the CRF taggers are not safe to share.
_THREAD = ThreadPoolExecutor(1, "towpath-language")


class Local:
    def __init__(self, app: App, encoder: Encoder | None) -> None:
        self._app, self._encoder = app, encoder
        self._readers = {name: SlotReader(app, task, encoder) for name, task in app.tasks.items()}
        listed = {slot.options: slot for task in app.tasks.values() for slot in task.slots.values()}
        self._entities = [OptionFinder(slot) for slot in listed.values() if slot.pattern and slot.options]
        self.tasks = TaskModel(app, encoder, self._mask)

    async def understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_THREAD, self._understand, scene, task, trace)

    async def word(self, scene: Scene, brief: Brief, emit: Emit, trace: Trace) -> Wording:
        return Wording()

    async def read(self, scene: Scene, task: str, words: str) -> tuple[SlotCommand, ...]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_THREAD, self._values, scene, task, words)

    def points_at(self, scene: Scene, task: Task | None) -> Command | None:
        """The option that a message picks as plainly as a click would."""
        if scene.question is None:
            return None
        sentence = Sentence(scene.said)
        if task and (slot := task.slots.get(scene.asked_slot or "")):
            return answers.direct(sentence, slot, scene.question)
        return self._chosen(scene, sentence)

    async def rivalled(self, scene: Scene, commands: list[Command]) -> list[Command]:
        """An LLM names one task. If that is to be asked about, the ranking supplies the others."""
        first = commands[0]
        if not isinstance(first, Start) or first.confidence >= self._app.threshold:
            return commands
        loop = asyncio.get_running_loop()
        ranking = await loop.run_in_executor(_THREAD, self.tasks.rank, scene.said)
        return [replace(first, rivals=tuple(name for name, _ in ranking.likeliest)), *commands[1:]]

    def _mask(self, text: str) -> str:
        """A name from an open-ended list says nothing about the task, except that there is one."""
        sentence = Sentence(text)
        found = (m for finder in self._entities for m in finder.find(sentence, exact=True))
        folded = sentence.folded
        for mention in reversed(without_overlap(found)):
            if not any(offer.weak for offer in mention.offers.values()):
                folded = f"{folded[: mention.start]} ∎x {folded[mention.end :]}"
        return folded

    def _values(self, scene: Scene, task: str, words: str) -> tuple[SlotCommand, ...]:
        """In an opening, a vague "next week" is no reason to ask about a slot that is never asked."""
        read = self._readers[task].read(Sentence(words), setting(scene))
        slots = self._app.tasks[task].slots
        return tuple(
            command
            for command in read.commands
            if not isinstance(command, Doubt) or slots[command.slot].tier != "optional" or command.cause not in ("vague", "reopened")
        )

    def _understand(self, scene: Scene, task: Task | None, trace: Trace) -> list[Command]:
        sentence = Sentence(scene.said)
        if certain := self.points_at(scene, task):
            return [certain]
        if task is None or scene.state.phase == "running":
            return self._opening(scene, sentence, trace)
        return self._during(scene, task, sentence, trace)

    def _rank(self, text: str, trace: Trace) -> Ranking:
        ranking = self.tasks.rank(text)
        trace.setdefault("scores", {name: round(p, 2) for name, p in ranking.likeliest[:3]})
        return ranking

    def _chosen(self, scene: Scene, sentence: Sentence) -> Choose | None:
        """A typed answer to "which task?" or "switch?"."""
        question, folded = scene.question, sentence.folded
        if question is None or question.kind not in ("task", "switch"):
            return None
        if option := pointed_at(folded, question.options):
            return Choose(option)
        declines = lexicon.only(folded, "no", "yes_filler") and lexicon.has(folded, "no")
        if question.kind == "task":
            if declines or lexicon.is_just(folded, "none_of_these"):
                return Choose(NONE_OF_THESE)
            return Choose(question.options[0].id) if len(question.options) == 2 and acts.is_yes(folded) else None
        if declines or lexicon.is_just(folded, "keep"):
            return Choose("stay")
        for option, names in (("also", ("finish_first", "also")), ("instead", ("switches", "instead"))):
            if lexicon.has(folded, *names) and len(lexicon.content(lexicon.blank(folded, lexicon.words(*names)))) <= 2:
                return Choose(option)
        return None

    def _opening(self, scene: Scene, sentence: Sentence, trace: Trace) -> list[Command]:
        ranking = self._rank(sentence.text, trace)
        control = acts.control(sentence.folded)
        if control and (ranking.confidence < SURE or scene.state.candidates):
            return [control]
        if both := self._two_requests(scene, sentence):
            return both
        if ranking.best in self._app.unsupported and ranking.confidence >= 0.5:
            return [Unsupported(ranking.best)]
        tasks = [name for name, _ in ranking.likeliest if name in self._app.tasks]
        if ranking.none >= FAR:
            # A value alone, such as a ticker, belongs to some task, though it does not say which.
            tasks = [name for name in tasks if self._is_a_value(scene, name, sentence)]
        if not tasks:
            return [] if scene.state.candidates else [Unsupported()]
        start = self._start(scene, tasks[0], dict(ranking.likeliest)[tasks[0]], sentence.text)
        return [replace(start, rivals=tuple(tasks[1:4]))]

    def _is_a_value(self, scene: Scene, task: str, sentence: Sentence) -> bool:
        read = self._readers[task].read(sentence, setting(scene))
        slots = self._app.tasks[task].slots
        listed = any(isinstance(c, Fill) and slots[c.slot].options for c in read.commands)
        return listed and not lexicon.content(read.rest.folded)

    def _start(self, scene: Scene, task: str, confidence: float, words: str) -> Start:
        return Start(task, confidence, words, self._values(scene, task, words))

    def _cuts(self, sentence: Sentence) -> Iterator[tuple[str, str, Ranking]]:
        """Each first half whose second half is plainly a request, with that request's ranking."""
        for _, (first, second) in zip(range(MOST_CUTS), acts.requests(sentence), strict=False):
            ranking = self.tasks.rank(second)
            if ranking.best in self._app.tasks and ranking.confidence >= max(0.8, self._app.threshold):
                yield first, second, ranking

    def _two_requests(self, scene: Scene, sentence: Sentence) -> list[Command]:
        for first, second, later in self._cuts(sentence):
            earlier = self.tasks.rank(first)
            if earlier.best in self._app.tasks and earlier.best != later.best and earlier.confidence >= max(0.8, self._app.threshold):
                assert earlier.best and later.best
                return [
                    self._start(scene, earlier.best, earlier.confidence, first),
                    replace(self._start(scene, later.best, later.confidence, second), relation="also"),
                ]
        return []

    def _during(self, scene: Scene, task: Task, sentence: Sentence, trace: Trace) -> list[Command]:
        slot = task.slots.get(scene.asked_slot or "")
        polar = answers.yes_or_no(sentence, slot) if slot else None
        read = self._read(scene, task, sentence)
        control = acts.control(sentence.folded)
        if control and not polar and (read.guessed or not any(isinstance(c, Fill) for c in read.commands)):
            if read.guessed or not read.commands:
                return [control]
        if polar and not read.gives(polar.slot):
            read = replace(read, commands=[polar, *read.commands])

        said = sentence if read.guessed else read.rest
        ranking = self._rank(sentence.text, trace) if lexicon.content(said.folded) else Ranking([], 1)
        if other := self._other_request(scene, task, sentence, read, ranking):
            return other
        asides = [] if ranking.best == task.name and ranking.confidence >= self._app.threshold and not read.guessed else list(acts.questions(sentence))
        asides = [span for span, closed in asides if not (closed and self._proposes(read, span, scene))]
        if asides:
            read = self._read(scene, task, sentence.without(asides))
            kept = [polar] if polar and not read.gives(polar.slot) else []
            return [*kept, *read.commands, Lookup(" ".join(sentence.text[slice(*span)].strip() for span in asides))]
        if slot and not read.commands:
            attempt = answers.last_resort(sentence, slot, self._readers[task.name].finder(slot), self._encoder)
            return [attempt] if attempt else []
        return list(read.commands)

    def _read(self, scene: Scene, task: Task, sentence: Sentence) -> Read:
        reader = self._readers[task.name]
        return reader.read(sentence, setting(scene), task, scene.state.draft, scene.asked_slot)

    def _proposes(self, read: Read, span: tuple[int, int], scene: Scene) -> bool:
        """ "Is Tuesday free?" gives a value, though it is put as a question."""
        assert scene.state.draft
        slots = self._app.tasks[scene.state.draft.spec.task].slots
        inside = [
            command
            for command in read.commands
            if isinstance(command, Fill)
            and command.quote
            and command.quote in scene.said[slice(*span)]
            and slots[command.slot].type not in ("text", "boolean")
        ]
        return bool(inside) and len(lexicon.content(read.rest.folded[slice(*span)])) <= 2

    def _other_request(
        self, scene: Scene, task: Task, sentence: Sentence, read: Read, ranking: Ranking
    ) -> list[Command]:
        folded, app = sentence.folded, self._app
        if read.commands and lexicon.content(read.rest.folded) or read.guessed:
            for first, second, later in self._cuts(sentence):
                own = self._read(scene, task, Sentence(first))
                if later.best != task.name and own.commands and not self._read(scene, task, Sentence(second)).commands[: 1 - read.guessed]:
                    assert later.best
                    start = self._start(scene, later.best, later.confidence, second)
                    return [*own.commands, replace(start, relation="also")]
        best = ranking.best
        if best is None or best == task.name or ranking.confidence < app.threshold:
            return []
        relation = "also" if lexicon.has(folded, "also") else "instead" if lexicon.has(folded, "instead") else None
        requested = relation or lexicon.has(folded, "request") or "?" in folded
        if read.guessed:
            if not requested or ranking.confidence < SURE:
                return []
        elif read.commands:
            # The values make it look like the task that has such values. What is left must ask for it.
            if read.gives(scene.asked_slot) and not relation:
                return []
            rest = self.tasks.rank(" ".join(read.rest.text.split()))
            if rest.best != best or rest.confidence < (app.threshold if relation else SURE):
                return []
        if best in app.unsupported:
            return [Unsupported(best)]
        if relation is None and lexicon.has(folded, "correction") and not read.commands[: 1 - read.guessed]:
            relation = "instead"
        return [replace(self._start(scene, best, ranking.confidence, sentence.text), relation=relation)]

"""Meets the need for an answer: the notes are searched, then quoted or put in an LLM's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from towpath.core.model.citations import Citation, Cited, Findings, Thread
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import SearchNotes
from towpath.core.turn import Reply
from towpath.corpus.search.candidates import CandidatePassage
from towpath.corpus.search.quotes import Quote
from towpath.corpus.search.ranking import PassageRanking
from towpath.corpus.search.search import Search
from towpath.language.fallback import LlmFailures
from towpath.language.llm.answer import Writer, Written
from towpath.language.protocol import Emit, Trace, ignore
from towpath.locales import scope
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.pools import Pool

MOST_FOR_A_MODEL = 4
WORTH_READING = 0.1
"""A model is also asked about a message that is probably off topic, since it can tell."""
LONGEST_SUBJECT = 200


@dataclass
class Consultation:
    loaded_app: LoadedApp
    context: TurnContext
    need: SearchNotes
    threads: Pool
    failures: LlmFailures
    emit: Emit
    trace: Trace
    _subject: str = ""
    """That of the last answer, if this question goes on from it."""

    async def findings(self) -> Findings:
        with scope.reading(self.loaded_app.app, self.context.state.language):
            if (settled := await self.threads.run(self._settled)) is not None:
                return await self._present(settled)
            ranking = await self._ask(self.need.query)
            with self.failures.caught("answer", self.trace):
                if found := await self._by_a_model(ranking):
                    return found
            return await self.threads.run(lambda: self._by_rule(ranking))

    @cached_property
    def _search(self) -> Search:
        return Search(self.loaded_app.index, self.context.grant, self.context.now.date())

    @cached_property
    def _thread(self) -> Thread | None:
        context, draft = self.context, self.context.state.draft
        if not context.state.thread and draft and (task := context.app.tasks.get(draft.spec.task)):
            # While booking a class, "what does it cost?" is about the class.
            return Thread(subject=context.voice.text(task.about), note="", reached=0)
        return context.state.thread

    @cached_property
    def _writer(self) -> Writer | None:
        """A click calls no model."""
        llm = self.loaded_app.llm
        if llm and llm.wording and self.failures.is_up(llm, llm.wording) and self.context.said:
            return Writer(llm.wording, self.context, self.loaded_app.is_common, self.trace)
        return None

    def _settled(self) -> list[Quote] | None:
        """What needs no ranking: a chosen section, a ghost's evidence, or "tell me more"."""
        need, search = self.need, self._search
        if need.section:
            return [e.quote for e in [search.section(need.query, need.section)] if e]
        waypoints = self.context.grant.waypoints
        if target := next((e for e in waypoints if e.id == need.waypoint and e.evidence), None):
            return [e.quote for e in search.present(need.query, target.evidence)[:MOST_FOR_A_MODEL]]
        if self._thread and (following := search.goes_on(need.query, self._thread)) is not None:
            self._subject = self._thread.subject
            return following
        return None

    async def _present(self, quotes: list[Quote]) -> Findings:
        if not quotes:
            return Findings(has_ended=bool(self._subject))
        with self.failures.caught("answer", self.trace):
            if self._writer and (written := await self._write(quotes)).body:
                return self._answer([quotes[n] for n in written.cited], written.body)
        return self._answer(quotes[:1])

    async def _ask(self, text: str) -> PassageRanking:
        ranking = await self.threads.run(lambda: self._search.ask(text, self._thread))
        shown = zip(ranking.candidates[:MOST_FOR_A_MODEL], ranking.likelihoods, strict=False)
        self.trace["passages"] = [[each.passage.path, round(own, 2)] for each, own in shown]
        if self._thread and any(each.query.text != text for each in ranking.candidates):
            self._subject = self._thread.subject
        return ranking

    async def _by_a_model(self, ranking: PassageRanking) -> Findings | None:
        """It may have the notes searched once more, in its own words."""
        if not (self._writer and ranking.on_topic >= WORTH_READING):
            return None
        quotes = _quotes(ranking.candidates)
        written = await self._write(quotes)
        if written.search:
            again = _quotes((await self._ask(written.search)).candidates)
            if any(each.passage not in [own.passage for own in quotes] for each in again):
                quotes, written = again, await self._write(again)
        if written.body:
            return self._answer([quotes[n] for n in written.cited], written.body)
        return await self.threads.run(lambda: self._by_rule(PassageRanking()))

    async def _write(self, quotes: Sequence[Quote]) -> Written:
        assert self._writer
        return await self._writer.write([(_title(each), each.text) for each in quotes], self.emit)

    def _by_rule(self, ranking: PassageRanking) -> Findings:
        if ranking.answer:
            return self._answer([ranking.answer.quote])
        return Findings(
            sections=self._search.offer(ranking.offered),
            likelihood=ranking.likelihood,
            leans=bool(self._subject),
            subjects=self._search.subjects(self.need.query),
        )

    def _answer(self, quotes: Sequence[Quote], written: str = "") -> Findings:
        first, subject = quotes[0], self._subject or self.need.query[:LONGEST_SUBJECT]
        cited = Cited(
            text=written or first.text,
            html="" if written else first.html,
            citations=tuple(map(citation_of, quotes)),
            thread=Thread(subject=subject, note=first.passage.path, reached=first.reached),
        )
        return Findings(cited=cited)


async def reworded(loaded_app: LoadedApp, context: TurnContext, reply: Reply) -> str | None:
    """An answer in other words, from the very quotes that it cites."""
    call, only_answers = loaded_app.llm and loaded_app.llm.wording, len(reply.notices) == 1
    if call and only_answers and reply.citations:
        with LlmFailures().caught("answer", {}):
            passages = [(": ".join([e.title, *e.headings]), e.quote) for e in reply.citations]
            writer = Writer(call, context, loaded_app.is_common, {})
            return (await writer.write(passages, ignore)).body or None
    return None


def _quotes(candidates: Sequence[CandidatePassage]) -> list[Quote]:
    return [each.quote for each in candidates[:MOST_FOR_A_MODEL]]


def _title(quote: Quote) -> str:
    note = quote.passage.note
    return f"{note.title} ({note.date})" if note.date else note.title


def citation_of(quote: Quote) -> Citation:
    path, note, headings = quote.passage.path, quote.passage.note, quote.passage.headings
    return Citation(note=path, title=note.title, quote=quote.body, headings=headings, url=note.url)

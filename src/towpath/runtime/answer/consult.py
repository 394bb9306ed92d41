"""Meets the need for an answer: the notes are searched, then quoted or put in an LLM's words."""

from towpath.core.model.citations import Cited, Thread
from towpath.core.model.context import TurnContext
from towpath.core.model.needs import SearchNotes
from towpath.core.turn import Reply
from towpath.corpus.search.search import Hit, Search
from towpath.language.fallback import LlmFailures
from towpath.language.llm import answer
from towpath.language.protocol import Emit, Trace, ignore
from towpath.runtime.loaded_app import LoadedApp
from towpath.runtime.pools import Pool

WORTH_READING = 0.7
"""A model is also shown passages that are too doubtful to quote, since it can tell."""


async def consult(
    loaded_app: LoadedApp,
    context: TurnContext,
    need: SearchNotes,
    threads: Pool,
    failures: LlmFailures,
    emit: Emit,
    trace: Trace,
) -> Cited | None:
    llm = loaded_app.llm
    with loaded_app.reading_notes():
        hits = await threads.run(lambda: _search(loaded_app, context, need))
    trace["passages"] = [[hit.passage.path, round(hit.fit, 2)] for hit in hits]
    shown = [hit for hit in hits if hit.fit >= WORTH_READING]
    if shown and llm and llm.wording and failures.is_up(llm, llm.wording):
        with failures.caught("answer", trace):
            passages = [(hit.passage.caption, hit.passage.text) for hit in shown]
            written = await answer.write(llm.wording, context, passages, emit, trace)
            if written is None and need.waypoint is None:
                return None
            if written:
                return _cited(written[0], [shown[number] for number in written[1]])
    return _cited(hits[0].quote, hits[:1]) if hits and hits[0].fit >= 1 else None


async def reworded(loaded_app: LoadedApp, context: TurnContext, reply: Reply) -> str | None:
    """An answer in other words, from the very quotes that it cites."""
    call, only_answers = loaded_app.llm and loaded_app.llm.wording, len(reply.notices) == 1
    if call and only_answers:
        with LlmFailures().caught("answer", {}):
            passages = [(each.title, each.quote) for each in reply.citations]
            written = await answer.write(call, context, passages, ignore, {})
            return written[0] if written else None
    return None


def _search(loaded_app: LoadedApp, context: TurnContext, need: SearchNotes) -> list[Hit]:
    search, thread = Search(loaded_app.index, context.grant), context.state.thread
    if (draft := context.state.draft) and (task := context.app.tasks.get(draft.spec.task)):
        # While booking a class, "what does it cost?" is about the class.
        thread = thread or Thread(subject=context.voice.text(task.about), note="", reached=0)
    target = next((each for each in context.grant.waypoints if each.id == need.waypoint), None)
    if target and target.evidence:
        return search.present(need.query, target.evidence)
    return search.ask(need.query, thread)


def _cited(text: str, hits: list[Hit]) -> Cited:
    return Cited(text=text, citations=tuple(hit.citation for hit in hits), thread=hits[0].thread)

"""Draws an interview's picture from its log and its ranking."""

from towpath.core.interview import questions
from towpath.core.model.interview_facts import CandidateRanking, ProbeCatalog
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.core.model.picture import Line, Picture
from towpath.core.model.text import capitalise
from towpath.core.model.voice import Voice


def draw(
    log: InterviewLog, catalog: ProbeCatalog, ranking: CandidateRanking, voice: Voice
) -> Picture:
    lines = [(told, line(told, catalog, voice)) for told in log.told.values()]
    lines = [(told, each.but(label=capitalise(each.label))) for told, each in lines]
    return Picture(
        leaders=list(ranking.leaders),
        adopted=ranking.adopted,
        profile=list(ranking.profile),
        ends=list(ranking.ends),
        answers=[each for told, each in lines if told.answer],
        events=[each for told, each in lines if told.event],
    )


def line(told: Entry, catalog: ProbeCatalog, voice: Voice) -> Line:
    if event := told.event:
        shown = voice.period(event.start, event.end)
        return Line(id=told.key, label=catalog.topics[event.topic].label, shown=shown, event=event)
    assert told.answer
    probe = catalog.probes[told.key]
    shown = questions.answer_label(probe, told.answer, voice)
    return Line(
        id=told.key, label=questions.label(probe).rstrip("?？"), shown=shown, answer=told.answer
    )

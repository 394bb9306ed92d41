"""The picture in an interview's message: who leads, and what has been told."""

from towpath.core.interview import questions
from towpath.core.interview.catalog import ProbeCatalog
from towpath.core.interview.rank import CandidateRanking
from towpath.core.model.interview_log import Entry, InterviewLog
from towpath.core.model.spec import Event, Leader, Record
from towpath.core.model.text import capitalise
from towpath.core.model.voice import Voice


class Line(Record):
    id: str
    """Send it as an Input's `slot`: with an answer to change it, or with null to take it back."""
    label: str
    shown: str
    answer: str | None = None
    event: Event | None = None


class Picture(Record):
    leaders: list[Leader]
    adopted: Leader | None = None
    profile: list[int] = []
    """For candidates on a scale: the support along it, from 0 to 99."""
    ends: list[str] = []
    """The labels of the scale's first and last candidate."""
    answers: list[Line] = []
    events: list[Line] = []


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

"""The picture in an interview's message: who leads, and what has been told."""

from towpath.core import probes
from towpath.core.dossier import Dossier, Told
from towpath.core.outlines import Outline
from towpath.core.spec import Event, Leader, Record
from towpath.core.survey import Standing
from towpath.core.text import capitalise
from towpath.core.voice import Voice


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


def draw(dossier: Dossier, outline: Outline, standing: Standing, voice: Voice) -> Picture:
    lines = [(told, line(told, outline, voice)) for told in dossier.told.values()]
    lines = [(told, each.but(label=capitalise(each.label))) for told, each in lines]
    return Picture(
        leaders=list(standing.leaders),
        adopted=standing.adopted,
        profile=list(standing.profile),
        ends=list(standing.ends),
        answers=[each for told, each in lines if told.answer],
        events=[each for told, each in lines if told.event],
    )


def line(told: Told, outline: Outline, voice: Voice) -> Line:
    if event := told.event:
        shown = voice.period(event.start, event.end)
        return Line(id=told.key, label=outline.topics[event.topic].label, shown=shown, event=event)
    assert told.answer
    probe = outline.probes[told.key]
    shown = probes.answer_label(probe, told.answer, voice)
    return Line(
        id=told.key, label=probes.label(probe).rstrip("?？"), shown=shown, answer=told.answer
    )

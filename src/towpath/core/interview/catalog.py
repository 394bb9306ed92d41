"""An author's interview as the core may rely on it: checked once a turn, with named errors."""

from collections.abc import Iterator, Mapping

from towpath.core.model.interview_api import STOP, UNKNOWN, Interview, Probe
from towpath.core.model.interview_facts import ProbeCatalog


def catalog_of(interview: Interview) -> ProbeCatalog:
    listed, opening = interview.probes(), interview.opening()
    probes = {probe.id: probe for probe in listed}
    topics = {topic.id: topic for topic in interview.topics}
    mistakes = list(_mistakes(interview, probes))
    mistakes += ["two probes have the same id"] * (len(probes) < len(listed))
    mistakes += ["opening() must return text"] * (not isinstance(opening, str))
    if mistakes:
        raise ValueError("; ".join(mistakes[:5]))
    needed = interview.needed if topics else (0, 0)
    return ProbeCatalog(
        probes, topics, interview.since, interview.aim, needed, opening, interview.origin
    )


def _mistakes(interview: Interview, probes: Mapping[str, Probe]) -> Iterator[str]:
    if not 0 <= interview.slip < 1:
        yield "slip is a share, from 0 to under 1"
    for pair in (interview.aim, interview.needed):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            yield "aim and needed are pairs of numbers: events, and topics"
    for topic in interview.topics:
        if not _are_texts(topic.id, topic.label, *_each(topic.stem)) or not topic.stem:
            yield f"the topic {topic.id!r} needs an id, a label and a stem, as text"
    for probe in probes.values():
        if not _are_texts(probe.id, *probe.answers) or probe.id.startswith("#"):
            yield f"the ids of {probe.id!r} and its answers must be text, and not begin with #"
        if not _are_texts(
            *filter(None, [probe.label, *probe.answers.values(), *_each(probe.stem)])
        ):
            yield f"the stem and labels of {probe.id!r} must be text"
        if {UNKNOWN, STOP} & probe.answers.keys():
            yield f"{probe.id} has the answer '{UNKNOWN}' or '{STOP}', which are taken"
        if probe.bounds and len(probe.bounds) != len(probe.answers) - 1:
            yield f"{probe.id} needs a bound between every two answers"


def _each(stem: object) -> list[object]:
    return list(stem) if isinstance(stem, list | tuple) else [stem]


def _are_texts(*values: object) -> bool:
    return all(isinstance(each, str) and each for each in values)
